#include "model/builtins/collections.h"

#include "model/builtins/globals.h"
#include "model/builtins/symbol.h"

namespace tickwise {
namespace {

extern const Intrinsic kWeakMapPrototype;
extern const Intrinsic kWeakSetPrototype;

template <typename T, const Intrinsic& Prototype>
Completion<Value> collection_constructor(Agent& agent, const Call& args) {
  T* collection = agent.make<T>(TRY(prototype_for_new(agent, args, Prototype)));
  if (args[0].is_nullish()) return collection;
  const Value adder =
      TRY(require_callable(agent, TRY(get(agent, collection, T::kHasValues ? "set"_s : "add"_s))));
  const auto add = [&](auto... parts) -> Completion<void> {
    TRY(call(agent, adder, collection, {parts...}));
    return {};
  };
  if constexpr (T::kHasValues) {
    TRY(for_each_entry(agent, args[0], add));
  } else {
    TRY(for_each_item(agent, args[0], add));
  }
  return collection;
}

// https://tc39.es/ecma262/#sec-canbeheldweakly
bool can_be_held_weakly(Agent& agent, Value key) {
  return key.is_object() || (key.is_symbol() && agent.rules.has(Change::Es2023Library) &&
                             !is_registered_symbol(agent, key.as_symbol()));
}

template <typename T>
Completion<Value> insert(Agent& agent, const Call& args) {
  T* self = TRY(this_object<T>(agent, args));
  if (T::kIsWeak && !can_be_held_weakly(agent, args[0])) {
    return throw_type_error(agent, T::kHasValues ? "Invalid value used as weak map key"
                                                 : "Invalid value used in weak set");
  }
  OrderedTable::Entry& entry = self->table.find_or_add(agent, args[0]);
  entry.value = T::kHasValues ? args[1] : entry.key;
  return self;
}

template <typename T>
Completion<Value> look_up(Agent& agent, const Call& args) {
  const OrderedTable::Entry* entry = TRY(this_object<T>(agent, args))->table.find(agent, args[0]);
  return entry != nullptr ? entry->value : Value::undefined();
}

template <typename T>
Completion<Value> has(Agent& agent, const Call& args) {
  return Value::boolean(TRY(this_object<T>(agent, args))->table.find(agent, args[0]) != nullptr);
}

template <typename T>
Completion<Value> remove(Agent& agent, const Call& args) {
  return Value::boolean(TRY(this_object<T>(agent, args))->table.remove(agent, args[0]));
}

template <typename T>
Completion<Value> clear(Agent& agent, const Call& args) {
  TRY(this_object<T>(agent, args))->table.clear();
  return Value::undefined();
}

template <typename T>
Completion<Value> size(Agent& agent, const Call& args) {
  return Value::number(TRY(this_object<T>(agent, args))->table.size());
}

template <typename T>
Completion<Value> for_each(Agent& agent, const Call& args) {
  T* self = TRY(this_object<T>(agent, args));
  const Value callback = TRY(require_callable(agent, args[0]));
  OrderedTable::Cursor cursor = 0;
  while (const OrderedTable::Entry* entry = self->table.advance(agent, cursor)) {
    TRY(call(agent, callback, args[1], {entry->value, entry->key, self}));
  }
  return Value::undefined();
}

const Intrinsic kMapIteratorPrototype{
    kStandard,
    table_object<kIteratorRows<CollectionIterator<Map>, "Map Iterator">, kIteratorPrototype>};
const Intrinsic kSetIteratorPrototype{
    kStandard,
    table_object<kIteratorRows<CollectionIterator<Set>, "Set Iterator">, kIteratorPrototype>};

template <typename T, IterationKind Kind>
Completion<Value> iterate(Agent& agent, const Call& args) {
  const CollectionWalk walk{.source = TRY(this_object<T>(agent, args)), .kind = Kind};
  return agent.make<CollectionIterator<T>>(
      agent.intrinsic(T::kHasValues ? kMapIteratorPrototype : kSetIteratorPrototype), walk);
}

Completion<Value> group_by(Agent& agent, const Call& args) {
  auto* groups = agent.make<Map>(agent.intrinsic(kMapPrototype));
  TRY(for_each_grouped(agent, args, [&](Value group, Value item) -> Completion<void> {
    Value& members = groups->table.find_or_add(agent, group).value;
    if (members.is_undefined()) members = make_array(agent);
    members.as_if<Array>()->push(agent.heap, item);
    return {};
  }));
  return groups;
}

const Intrinsic kMapEntries{kStandard,
                            shared_method<"entries", 0, iterate<Map, IterationKind::Entries>>};
const Intrinsic kSetValues{kStandard,
                           shared_method<"values", 0, iterate<Set, IterationKind::Values>>};

constexpr std::array kMapStatics{function_basics(), prototype_is(kMapPrototype),
                                 method("groupBy"_s, 2, group_by).since(Change::Es2024Library),
                                 species_getter()};
constexpr std::array kMapMethods{
    intrinsic("constructor"_s, kMapConstructor),
    method("get"_s, 1, look_up<Map>),
    method("set"_s, 2, insert<Map>),
    method("has"_s, 1, has<Map>),
    method("delete"_s, 1, remove<Map>),
    method("clear"_s, 0, clear<Map>),
    intrinsic("entries"_s, kMapEntries),
    method("forEach"_s, 1, for_each<Map>),
    method("keys"_s, 0, iterate<Map, IterationKind::Keys>),
    accessor("size"_s, size<Map>),
    method("values"_s, 0, iterate<Map, IterationKind::Values>),
    missing("getOrInsert getOrInsertComputed").since(Change::Es2026Library),
    to_string_tag<"Map">(),
    intrinsic(&symbols::kIterator, kMapEntries),
};

constexpr std::array kSetStatics{function_basics(), prototype_is(kSetPrototype), species_getter()};
constexpr std::array kSetMethods{
    intrinsic("constructor"_s, kSetConstructor),
    method("has"_s, 1, has<Set>),
    method("add"_s, 1, insert<Set>),
    method("delete"_s, 1, remove<Set>),
    method("clear"_s, 0, clear<Set>),
    method("entries"_s, 0, iterate<Set, IterationKind::Entries>),
    method("forEach"_s, 1, for_each<Set>),
    accessor("size"_s, size<Set>),
    intrinsic("values"_s, kSetValues),
    intrinsic("keys"_s, kSetValues),
    include(kSetOperations).since(Change::Es2024Library),
    to_string_tag<"Set">(),
    intrinsic(&symbols::kIterator, kSetValues),
};

constexpr std::array kWeakMapStatics{function_basics(), prototype_is(kWeakMapPrototype)};
constexpr std::array kWeakMapMethods{
    intrinsic("constructor"_s, kWeakMapConstructor),
    method("delete"_s, 1, remove<WeakMap>),
    method("get"_s, 1, look_up<WeakMap>),
    method("set"_s, 2, insert<WeakMap>),
    method("has"_s, 1, has<WeakMap>),
    missing("getOrInsert getOrInsertComputed").since(Change::Es2026Library),
    to_string_tag<"WeakMap">(),
};

constexpr std::array kWeakSetStatics{function_basics(), prototype_is(kWeakSetPrototype)};
constexpr std::array kWeakSetMethods{
    intrinsic("constructor"_s, kWeakSetConstructor),
    method("delete"_s, 1, remove<WeakSet>),
    method("has"_s, 1, has<WeakSet>),
    method("add"_s, 1, insert<WeakSet>),
    to_string_tag<"WeakSet">(),
};

const Intrinsic kWeakMapPrototype{kStandard, table_object<kWeakMapMethods, kObjectPrototype>};
const Intrinsic kWeakSetPrototype{kStandard, table_object<kWeakSetMethods, kObjectPrototype>};

}  // namespace

Value CollectionWalk::step(Agent& agent) {
  const OrderedTable::Entry* entry =
      source != nullptr ? source->table.advance(agent, cursor) : nullptr;
  if (entry != nullptr) return iteration_item(agent, kind, entry->key, entry->value);
  source = nullptr;
  return Value::empty();
}

const Intrinsic kMapConstructor{
    kStandard,
    constructor_object<"Map", 0, collection_constructor<Map, kMapPrototype>, kMapStatics>};
const Intrinsic kSetConstructor{
    kStandard,
    constructor_object<"Set", 0, collection_constructor<Set, kSetPrototype>, kSetStatics>};
const Intrinsic kWeakMapConstructor{
    kStandard, constructor_object<"WeakMap", 0, collection_constructor<WeakMap, kWeakMapPrototype>,
                                  kWeakMapStatics>};
const Intrinsic kWeakSetConstructor{
    kStandard, constructor_object<"WeakSet", 0, collection_constructor<WeakSet, kWeakSetPrototype>,
                                  kWeakSetStatics>};
const Intrinsic kMapPrototype{kStandard, table_object<kMapMethods, kObjectPrototype>};
const Intrinsic kSetPrototype{kStandard, table_object<kSetMethods, kObjectPrototype>};

}  // namespace tickwise
