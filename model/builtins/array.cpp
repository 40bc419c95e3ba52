// https://tc39.es/ecma262/#sec-array-objects
#include "model/builtins/array_like.h"
#include "model/builtins/globals.h"
#include "model/builtins/iterators.h"
#include "model/builtins/proxy.h"
#include "model/builtins/typed_array.h"

namespace tickwise {
namespace {

Completion<Value> array_constructor(Agent& agent, const Call& args) {
  auto* array = agent.make<Array>(TRY(prototype_for_call(agent, args, kArrayPrototype)));
  if (args.arguments.size() == 1 && args[0].is_number()) {
    TRY(set(agent, array, "length"_s, args[0]));
  } else {
    for (const Value element : args.arguments) array->push(agent.heap, element);
  }
  return array;
}

Completion<Value> array_is_array(Agent& agent, const Call& args) {
  return Value::boolean(TRY(is_array(agent, args[0])));
}

// https://tc39.es/ecma262/#sec-array.from
Completion<Value> array_from(Agent& agent, const Call& args) {
  const Value mapper = args[1];
  if (!mapper.is_undefined()) TRY(require_callable(agent, mapper));
  ArrayLike result;
  Index count = 0;
  const auto add = [&](Value item) -> Completion<void> {
    if (!mapper.is_undefined())
      item = TRY(call(agent, mapper, args[2], {item, index_value(count)}));
    return result.define(count++, item);
  };

  // Asking for the iterator of undefined or null gives V8's message.
  if (args[0].is_nullish()) TRY(get_iterator(agent, args[0]));
  const Value iterate = TRY(get_method(agent, args[0], &symbols::kIterator));
  if (iterate.is_undefined()) {
    const ArrayLike source = TRY(ArrayLike::of(agent, args[0]));
    result = TRY(construct_array(agent, args.this_value, source.length()));
    if (mapper.is_undefined()) agent.count_steps(source.length());
    while (count < source.length()) TRY(add(TRY(source.get(count))));
  } else {
    result = TRY(construct_array(agent, args.this_value, std::nullopt));
    IteratorRecord record = TRY(get_iterator_from_method(agent, args[0], iterate));
    while (true) {
      const Value item = TRY(iterator_step_value(agent, record));
      if (item.is_empty()) break;
      if (add(item).threw()) return iterator_close_after_throw(agent, record.iterator);
    }
  }
  TRY(result.set_length(count));
  return result.object();
}

Completion<Value> array_of(Agent& agent, const Call& args) {
  const Index count = std::ssize(args.arguments);
  const ArrayLike result = TRY(construct_array(agent, args.this_value, count));
  for (Index index = 0; index < count; ++index) TRY(result.define(index, args[index]));
  TRY(result.set_length(count));
  return result.object();
}

// https://tc39.es/ecma262/#sec-array-iterator-objects
class ArrayIterator final : public Object {
 public:
  static constexpr ObjectClass kClass{"Array Iterator"};

  ArrayIterator(Object* prototype, Object* source, IterationKind kind)
      : Object(prototype, kClass), source_(source), kind_(kind) {}

  Completion<Value> step(Agent& agent) {
    if (source_ == nullptr) return Value::empty();
    auto* typed = source_->as_if<TypedArray>();
    if (typed != nullptr) TRY(typed->valid_bytes(agent, "Array Iterator.prototype.next"));
    const ArrayLike items =
        typed != nullptr ? ArrayLike(agent, *typed) : TRY(ArrayLike::of(agent, source_));
    if (next_ >= items.length()) {
      source_ = nullptr;
      return Value::empty();
    }
    const Index index = next_++;
    const Value value = kind_ == IterationKind::Keys ? Value() : TRY(items.get(index));
    return iteration_item(agent, kind_, index_value(index), value);
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(source_, next_, kind_);
  }

 private:
  Object* source_;
  Index next_ = 0;
  IterationKind kind_;
};

const Intrinsic kArrayIteratorPrototype{
    kStandard, table_object<kIteratorRows<ArrayIterator, "Array Iterator">, kIteratorPrototype>};

template <IterationKind Kind>
Completion<Value> iterate(Agent& agent, const Call& args) {
  return make_array_iterator(agent, TRY(to_object(agent, args.this_value)), Kind);
}

Value unscopables(Agent& agent, Object& /*holder*/) {
  auto* names = agent.make<Object>(nullptr);
  for (const String* name : {"at"_s, "copyWithin"_s, "entries"_s, "fill"_s, "find"_s, "findIndex"_s,
                             "findLast"_s, "findLastIndex"_s, "flat"_s, "flatMap"_s, "includes"_s,
                             "keys"_s, "toReversed"_s, "toSorted"_s, "toSpliced"_s, "values"_s}) {
    names->append(agent, name, Value::boolean(true));
  }
  return names;
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kArrayPrototype),
    method("isArray"_s, 1, array_is_array),
    method("from"_s, 1, array_from),
    method("fromAsync"_s, 1, array_from_async).since(Change::Es2024Library),
    method("of"_s, 0, array_of),
    species_getter(),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kArrayConstructor),
    include(kArrayChangingMethods),
    include(kArrayCallbackMethods),
    include(kArrayReadingMethods),
    include(kArraySortingMethods),
    method("keys"_s, 0, iterate<IterationKind::Keys>),
    method("entries"_s, 0, iterate<IterationKind::Entries>),
    intrinsic("values"_s, kArrayValues),
    missing("toLocaleString"),
    intrinsic(&symbols::kIterator, kArrayValues),
    computed(&symbols::kUnscopables, unscopables, kConfigurable),
};

}  // namespace

Object* make_array_iterator(Agent& agent, Object* source, IterationKind kind) {
  return agent.make<ArrayIterator>(agent.intrinsic(kArrayIteratorPrototype), source, kind);
}

const Intrinsic kArrayValues{kStandard, shared_method<"values", 0, iterate<IterationKind::Values>>};
const Intrinsic kArrayConstructor{kStandard,
                                  constructor_object<"Array", 1, array_constructor, kStatics>};
const Intrinsic kArrayPrototype{kStandard, [](Agent& agent) -> Object* {
                                  return agent.make<Array>(agent.intrinsic(kObjectPrototype),
                                                           kMethods);
                                }};

}  // namespace tickwise
