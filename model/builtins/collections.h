// https://tc39.es/ecma262/#sec-keyed-collections
#pragma once

#include "model/builtins/iterators.h"
#include "model/builtins/ordered_table.h"

namespace tickwise {

class Collection : public Object {
 public:
  using Object::Object;

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(table);
  }

  OrderedTable table;  // a set has each member as both key and value
};

// No program can tell that a weak one holds its keys strongly.
template <bool HasValues, bool IsWeak>
class CollectionOf final : public Collection {
 public:
  static constexpr bool kHasValues = HasValues;
  static constexpr bool kIsWeak = IsWeak;
  static constexpr std::array kNames{"Set", "Map", "WeakSet", "WeakMap"};
  static constexpr ObjectClass kClass{kNames[(IsWeak ? 2 : 0) + (HasValues ? 1 : 0)]};

  explicit CollectionOf(Object* prototype) : Collection(prototype, kClass) {}
};

extern const Intrinsic kMapPrototype;
extern const Intrinsic kSetPrototype;
extern const BuiltinTable kSetOperations;

using Map = CollectionOf<true, false>;
using Set = CollectionOf<false, false>;
using WeakMap = CollectionOf<true, true>;
using WeakSet = CollectionOf<false, true>;

// Where an iteration over a collection stands.
struct CollectionWalk {
  Collection* source = nullptr;  // null once it has ended
  IterationKind kind = IterationKind::Values;
  OrderedTable::Cursor cursor = 0;

  // Empty at the end.
  Value step(Agent& agent);
  void trace(Tracer& tracer) {
    tracer(source, kind, source != nullptr ? source->table.rank(cursor) : 0);
  }
};

template <typename Source>
class CollectionIterator final : public Object {
 public:
  static constexpr ObjectClass kClass{Source::kHasValues ? "Map Iterator" : "Set Iterator"};

  CollectionIterator(Object* prototype, CollectionWalk start)
      : Object(prototype, kClass), walk(start) {}

  Completion<Value> step(Agent& agent) { return walk.step(agent); }
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(walk);
  }

  CollectionWalk walk;
};

}  // namespace tickwise
