#include "model/builtins/iterators.h"

namespace tickwise {
namespace {

Completion<Value> iterator_constructor(Agent& /*agent*/, const Call& /*args*/) {
  unsupported("the built-in `Iterator`");
}

constexpr std::array kMethods{
    // An accessor, as in the specification, so that console.log can pass over it.
    accessor("constructor"_s, iterator_constructor, iterator_constructor).since_v8(12),
    include(kIteratorHelpers).since_v8(12),
    method(&symbols::kIterator, 0,
           [](Agent&, const Call& args) -> Completion<Value> { return args.this_value; }),
    to_string_tag<"Iterator">().with(kHidden).since_v8(12),
};

}  // namespace

const Intrinsic kIteratorPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

Value iteration_item(Agent& agent, IterationKind kind, Value key, Value value) {
  if (kind == IterationKind::Entries) return make_pair_array(agent, key, value);
  return kind == IterationKind::Keys ? key : value;
}

}  // namespace tickwise
