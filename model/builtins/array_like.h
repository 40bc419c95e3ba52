// Indexed access to any object, as the methods of arrays need it.
#pragma once

#include "model/builtins/iterators.h"

namespace tickwise {

class TypedArray;

// Every access counts a step, so a loop over a huge sparse array ends at the limit.
class ArrayLike {
 public:
  ArrayLike() = default;
  ArrayLike(Agent& agent, Object* object, Index length = 0)
      : agent_(&agent), object_(object), length_(length) {}
  // For the methods of typed arrays, which know no holes and make their like in their own way.
  ArrayLike(Agent& agent, TypedArray& array);

  static Completion<ArrayLike> of(Agent& agent, Value value);
  // The receiver of one of Array.prototype's methods.
  static Completion<ArrayLike> of_this(Agent& agent, const Call& args);
  // https://tc39.es/ecma262/#sec-arraycreate
  static Completion<ArrayLike> create(Agent& agent, Index length);
  // https://tc39.es/ecma262/#sec-arrayspeciescreate
  Completion<ArrayLike> create_like(Index length) const;

  [[nodiscard]] Object* object() const { return object_; }
  // As it was when first read.
  [[nodiscard]] Index length() const { return length_; }

  Completion<Value> get(Index index) const;
  // Like get, but empty for a hole.
  Completion<Value> find(Index index) const;
  // For a callback: like find, but only an array has holes.
  Completion<Value> visit(Index index) const { return is_typed_ ? get(index) : find(index); }
  // Assigns, or deletes if the value is empty.
  Completion<void> set(Index index, Value value) const;
  // Creates the element without calling setters; an empty value leaves a hole.
  Completion<void> define(Index index, Value value) const;
  Completion<void> set_length(Index length) const;
  // Copies `count` elements, holes included, starting with the last if `backwards`.
  Completion<void> move(Index from, Index to, Index count, bool backwards) const;
  Completion<void> copy_to(const ArrayLike& target, Index from, Index to, Index count) const;
  // Those elements, in an array of the same species.
  Completion<Object*> slice(Index start, Index count) const;

 private:
  [[nodiscard]] Value* stored_element(Index index) const;
  [[nodiscard]] PropertyKey key_at(Index index) const;

  Agent* agent_ = nullptr;
  Object* object_ = nullptr;
  Index length_ = 0;
  bool is_typed_ = false;
};

// The steps of a method that arrays and typed arrays share, once they have their receiver.
using ArrayAlgorithm = Completion<Value> (*)(Agent&, const Call&, const ArrayLike& self);

// For a table: such an algorithm as a method of arrays.
template <ArrayAlgorithm Algorithm>
Completion<Value> on_array(Agent& agent, const Call& args) {
  return Algorithm(agent, args, TRY(ArrayLike::of_this(agent, args)));
}

Completion<Value> reverse_elements(Agent& agent, const Call& args, const ArrayLike& self);
// The argument of `sort`.
Completion<void> require_comparator(Agent& agent, Value comparator);
Object* make_array_iterator(Agent& agent, Object* source, IterationKind kind);

// Replaces `removed` elements at `start`.
struct Splice {
  Index start = 0;
  Index removed = 0;
  Arguments inserted;

  static Completion<Splice> from_arguments(Agent& agent, const Call& args, Index length);
  [[nodiscard]] Index growth() const { return std::ssize(inserted) - removed; }
};

Completion<void> check_array_like_length(Agent& agent, Index length);

// Array.prototype's methods, by the file that holds them.
extern const BuiltinTable kArrayReadingMethods;
extern const BuiltinTable kArrayCallbackMethods;
extern const BuiltinTable kArrayChangingMethods;
extern const BuiltinTable kArraySortingMethods;

// What Array.from and its like fill: `new this(length)`, or a plain array.
Completion<ArrayLike> construct_array(Agent& agent, Value constructor, std::optional<Index> length);
Completion<Value> array_from_async(Agent& agent, const Call& args);

}  // namespace tickwise
