#include "model/builtins/array_like.h"

#include "model/builtins/globals.h"
#include "model/builtins/proxy.h"
#include "model/builtins/typed_array.h"

namespace tickwise {

ArrayLike::ArrayLike(Agent& agent, TypedArray& array)
    : agent_(&agent), object_(&array), length_(array.length()), is_typed_(true) {}

Completion<ArrayLike> ArrayLike::of(Agent& agent, Value value) {
  if (auto* array = value.as_if<Array>()) return ArrayLike(agent, array, array->length());
  Object* object = TRY(to_object(agent, value));
  return ArrayLike(agent, object, static_cast<Index>(TRY(length_of_array_like(agent, object))));
}

Completion<ArrayLike> ArrayLike::of_this(Agent& agent, const Call& args) {
  if (!args.this_value.is_nullish()) return of(agent, args.this_value);
  return throw_type_error(
      agent, "Array.prototype." + to_utf8(args.callee->name()) + " called on null or undefined");
}

Completion<ArrayLike> ArrayLike::create(Agent& agent, Index length) {
  const ArrayLike array(agent, make_array(agent), length);
  if (length != 0) TRY(array.set_length(length));
  return array;
}

Completion<ArrayLike> ArrayLike::create_like(Index length) const {
  Agent& agent = *agent_;
  if (is_typed_) {
    const std::array arguments{index_value(length)};
    return ArrayLike(agent, *TRY(object_->as_if<TypedArray>()->create_like(agent, arguments)));
  }
  if (!TRY(is_array(agent, object_))) return create(agent, length);
  Value constructor = TRY(tickwise::get(agent, object_, "constructor"_s));
  if (constructor.is_object()) {
    constructor = TRY(tickwise::get(agent, constructor, &symbols::kSpecies));
    if (constructor.is_null()) constructor = Value::undefined();
  }
  if (!constructor.is_undefined() && !is_constructor(constructor)) {
    return throw_type_error(agent, "object.constructor[Symbol.species] is not a constructor");
  }
  return construct_array(agent, constructor, length);
}

Completion<ArrayLike> construct_array(Agent& agent, Value constructor,
                                      std::optional<Index> length) {
  if (!is_constructor(constructor) ||
      constructor.as_object() == agent.intrinsic(kArrayConstructor)) {
    return ArrayLike::create(agent, length.value_or(0));
  }
  const Value argument = index_value(length.value_or(0));
  const Value made = TRY(construct(agent, constructor, Arguments(&argument, length ? 1 : 0)));
  return ArrayLike(agent, made.as_object());
}

Value* ArrayLike::stored_element(Index index) const {
  agent_->count_steps();
  const Array* array = object_->as_if<Array>();
  if (array == nullptr || index >= std::ssize(array->elements())) return nullptr;
  Value& element = array->elements()[index];
  return element.is_empty() ? nullptr : &element;
}

PropertyKey ArrayLike::key_at(Index index) const {
  return key_of(*agent_, static_cast<double>(index));
}

Completion<Value> ArrayLike::get(Index index) const {
  if (const Value* element = stored_element(index)) return *element;
  return tickwise::get(*agent_, object_, key_at(index));
}

Completion<Value> ArrayLike::find(Index index) const {
  if (const Value* element = stored_element(index)) return *element;
  const PropertyKey key = key_at(index);
  if (!TRY(object_->has_property(*agent_, key))) return Value::empty();
  return tickwise::get(*agent_, object_, key);
}

Completion<void> ArrayLike::set(Index index, Value value) const {
  Value* element = stored_element(index);
  if (value.is_empty()) return delete_property_or_throw(*agent_, object_, key_at(index));
  if (element == nullptr) return tickwise::set(*agent_, object_, key_at(index), value);
  *element = value;
  return {};
}

Completion<void> ArrayLike::define(Index index, Value value) const {
  agent_->count_steps();
  if (value.is_empty()) return {};
  if (is_typed_) return set(index, value);
  return create_data_property_or_throw(*agent_, object_, key_at(index), value);
}

Completion<void> ArrayLike::set_length(Index length) const {
  return tickwise::set(*agent_, object_, "length"_s, index_value(length));
}

Completion<void> ArrayLike::move(Index from, Index to, Index count, bool backwards) const {
  for (Index done = 0; done < count; ++done) {
    const Index offset = backwards ? count - 1 - done : done;
    const Value element = TRY(find(from + offset));
    TRY(set(to + offset, element));
  }
  return {};
}

Completion<void> ArrayLike::copy_to(const ArrayLike& target, Index from, Index to,
                                    Index count) const {
  for (Index offset = 0; offset < count; ++offset) {
    const Value element = TRY(find(from + offset));
    TRY(target.define(to + offset, element));
  }
  return {};
}

Completion<Object*> ArrayLike::slice(Index start, Index count) const {
  const ArrayLike result = TRY(create_like(count));
  TRY(copy_to(result, start, 0, count));
  TRY(result.set_length(count));
  return result.object();
}

Completion<Splice> Splice::from_arguments(Agent& agent, const Call& args, Index length) {
  Splice splice{.inserted = args.from(2)};
  splice.start = TRY(relative_index(agent, args[0], length, 0));
  const Index rest = length - splice.start;
  splice.removed = args.arguments.size() == 1 ? rest : TRY(clamped_index(agent, args[1], rest, 0));
  TRY(check_array_like_length(agent, length + splice.growth()));
  return splice;
}

Completion<void> check_array_like_length(Agent& agent, Index length) {
  if (length > kMaxSafeInteger) return throw_type_error(agent, "Invalid array length");
  return {};
}

}  // namespace tickwise
