// https://tc39.es/ecma262/#sec-set.prototype.union and its six siblings, between two plain sets.
#include "model/builtins/collections.h"

namespace tickwise {
namespace {

struct Operands {
  Set* self = nullptr;
  Set* other = nullptr;
};

// Anything else is asked through its `size`, `has` and `keys`, which a program could watch.
Completion<Operands> operands_of(Agent& agent, const Call& args) {
  Set* self = TRY(this_object<Set>(agent, args));
  Set* other = args[0].as_if<Set>();
  if (other == nullptr || other->prototype() != agent.intrinsic(kSetPrototype) ||
      !MUST(other->own_keys(agent)).empty()) {
    unsupported(to_utf8(args.callee->name()) + " with anything but a plain Set");
  }
  return Operands{.self = self, .other = other};
}

enum class Which : std::uint8_t { All, Shared, Own };

// Adds members of `from`, in its order, by whether `beside` has them too.
Set* add_members(Agent& agent, Set* result, const Set& from, Which which, const Set& beside) {
  if (result == nullptr) result = agent.make<Set>(agent.intrinsic(kSetPrototype));
  OrderedTable::Cursor cursor = 0;
  while (const OrderedTable::Entry* entry = from.table.advance(agent, cursor)) {
    const bool is_shared = beside.table.find(agent, entry->key) != nullptr;
    if (which != Which::All && is_shared != (which == Which::Shared)) continue;
    result->table.find_or_add(agent, entry->key).value = entry->key;
  }
  return result;
}

// `Ours` of this set, and then the other's own.
template <Which Ours>
Completion<Value> join(Agent& agent, const Call& args) {
  const auto [self, other] = TRY(operands_of(agent, args));
  return add_members(agent, add_members(agent, nullptr, *self, Ours, *other), *other, Which::Own,
                     *self);
}

Completion<Value> difference(Agent& agent, const Call& args) {
  const auto [self, other] = TRY(operands_of(agent, args));
  return add_members(agent, nullptr, *self, Which::Own, *other);
}

// In the order of the smaller set.
Set* shared_members(Agent& agent, Operands sets) {
  if (sets.self->table.size() > sets.other->table.size()) std::swap(sets.self, sets.other);
  return add_members(agent, nullptr, *sets.self, Which::Shared, *sets.other);
}

Completion<Value> intersection(Agent& agent, const Call& args) {
  return shared_members(agent, TRY(operands_of(agent, args)));
}

template <Set* Operands::* Smaller>
Completion<Value> is_within(Agent& agent, const Call& args) {
  const Operands sets = TRY(operands_of(agent, args));
  return Value::boolean(shared_members(agent, sets)->table.size() == (sets.*Smaller)->table.size());
}

Completion<Value> is_disjoint(Agent& agent, const Call& args) {
  return Value::boolean(shared_members(agent, TRY(operands_of(agent, args)))->table.size() == 0);
}

constexpr std::array kRows{
    method("union"_s, 1, join<Which::All>),
    method("intersection"_s, 1, intersection),
    method("difference"_s, 1, difference),
    method("symmetricDifference"_s, 1, join<Which::Own>),
    method("isSubsetOf"_s, 1, is_within<&Operands::self>),
    method("isSupersetOf"_s, 1, is_within<&Operands::other>),
    method("isDisjointFrom"_s, 1, is_disjoint),
};

}  // namespace

const BuiltinTable kSetOperations = kRows;

}  // namespace tickwise
