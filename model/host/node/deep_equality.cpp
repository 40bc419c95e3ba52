#include "model/host/node/deep_equality.h"

#include <algorithm>
#include <vector>

#include "model/builtins/array_buffer.h"
#include "model/builtins/collections.h"
#include "model/builtins/date.h"

namespace tickwise::node {
namespace {

// A cycle is deeper than this, and versions of Node differ in which cycles are equal.
constexpr int kDeepest = 200;

Completion<bool> are_equal(Agent& agent, Value left, Value right, int depth);

Completion<std::vector<PropertyKey>> compared_keys(Agent& agent, Object* object) {
  std::vector<PropertyKey> keys;
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    if (TRY(object->has_enumerable_own(agent, key))) keys.push_back(key);
  }
  return keys;
}

Completion<bool> have_equal(Agent& agent, Object* left, Object* right, PropertyKey key, int depth) {
  const Value ours = TRY(get(agent, left, key));
  return are_equal(agent, ours, TRY(get(agent, right, key)), depth);
}

Completion<bool> have_equal_members(Agent& agent, const Collection& left, const Collection& right,
                                    int depth) {
  if (left.table.size() != right.table.size()) return false;
  OrderedTable::Cursor cursor = 0;
  while (const OrderedTable::Entry* ours = left.table.advance(agent, cursor)) {
    const OrderedTable::Entry* theirs = right.table.find(agent, ours->key);
    if (theirs == nullptr && ours->key.is_object()) {
      unsupported("comparing the objects in two sets or maps deeply");
    }
    if (theirs == nullptr || !TRY(are_equal(agent, ours->value, theirs->value, depth)))
      return false;
  }
  return true;
}

// What two objects of one class hold apart from their enumerable properties.
Completion<bool> have_equal_insides(Agent& agent, Object* left, Object* right, int depth) {
  if (left->as_if<Object>() != nullptr) return true;
  if (left->as_if<Array>() != nullptr) return have_equal(agent, left, right, "length"_s, depth);
  if (const auto* date = left->as_if<Date>()) {
    return is_strictly_equal(date->time, right->as_if<Date>()->time);
  }
  if (left->as_if<Map>() != nullptr || left->as_if<Set>() != nullptr) {
    return have_equal_members(agent, *static_cast<Collection*>(left),
                              *static_cast<Collection*>(right), depth);
  }
  if (const std::optional<ByteRange> ours = bytes_of(left)) {
    count_bulk_work(agent, ours->size);
    return std::ranges::equal(ours->read(), bytes_of(right)->read());
  }
  unsupported("comparing two of the class " + std::string(left->object_class().name) + " deeply");
}

Completion<bool> are_equal(Agent& agent, Value left, Value right, int depth) {
  agent.count_steps();
  if (same_value(left, right)) return true;
  if (!left.is_object() || !right.is_object() || is_callable(left)) return false;
  if (++depth > kDeepest) unsupported("comparing cycles, or objects nested this deep");
  Object* ours = left.as_object();
  Object* theirs = right.as_object();
  if (TRY(ours->get_prototype_of(agent)) != TRY(theirs->get_prototype_of(agent))) return false;
  if (&ours->object_class() != &theirs->object_class()) {
    unsupported("comparing objects of two classes deeply");
  }
  if (!TRY(have_equal_insides(agent, ours, theirs, depth))) return false;
  const std::vector<PropertyKey> keys = TRY(compared_keys(agent, ours));
  if (keys.size() != TRY(compared_keys(agent, theirs)).size()) return false;
  for (const PropertyKey key : keys) {
    if (!TRY(theirs->has_enumerable_own(agent, key))) return false;
    if (!TRY(have_equal(agent, ours, theirs, key, depth))) return false;
  }
  return true;
}

}  // namespace

Completion<bool> is_deep_strict_equal(Agent& agent, Value left, Value right) {
  return are_equal(agent, left, right, 0);
}

}  // namespace tickwise::node
