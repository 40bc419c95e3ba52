#include "model/builtins/iterators.h"

namespace tickwise {
namespace {

Completion<Value> iterator_constructor(Agent& /*agent*/, const Call& /*args*/) {
  unsupported("the built-in `Iterator`");
}

// https://tc39.es/proposal-explicit-resource-management/#sec-%iteratorprototype%-@@dispose
Completion<Value> dispose(Agent& agent, const Call& args) {
  const Value close = TRY(get_method(agent, args.this_value, "return"_s));
  if (!close.is_undefined()) TRY(call(agent, close, args.this_value));
  return Value::undefined();
}

constexpr std::array kMethods{
    // An accessor, as in the specification, so that console.log can pass over it.
    accessor("constructor"_s, iterator_constructor, iterator_constructor)
        .since(Change::Es2024Library),
    include(kIteratorHelpers).since(Change::Es2024Library),
    method(&symbols::kIterator, 0,
           [](Agent&, const Call& args) -> Completion<Value> { return args.this_value; }),
    method(&symbols::kDispose, 0, dispose).since(Change::Es2025Library),
    to_string_tag<"Iterator">().with(kHidden).since(Change::Es2024Library),
};

}  // namespace

const Intrinsic kIteratorPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

Value iteration_item(Agent& agent, IterationKind kind, Value key, Value value) {
  if (kind == IterationKind::Entries) return make_pair_array(agent, key, value);
  return kind == IterationKind::Keys ? key : value;
}

}  // namespace tickwise
