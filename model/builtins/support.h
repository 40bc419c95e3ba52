// What the built-ins share among themselves.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/runtime/array.h"
#include "model/runtime/code_points.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise {

// A position in an array-like object or a string.
using Index = std::int64_t;
inline constexpr Index kMaxSafeInteger = (Index{1} << 53) - 1;

inline Value index_value(Index index) { return Value::number(static_cast<double>(index)); }
inline Value object_or_null(Object* object) { return object != nullptr ? object : Value::null(); }

template <double Number>
constexpr Builtin constant(Builtin::Name name) {
  return computed(name, [](Agent&, Object&) { return Value::number(Number); }, kFrozen);
}

template <AsciiLiteral Text>
constexpr Builtin text_property(Builtin::Name name) {
  return computed(name, [](Agent&, Object&) -> Value { return &kLiteralString<Text>; });
}

// For Intrinsic: a method that is one and the same function under several names.
template <AsciiLiteral Name, std::uint8_t Length, NativeBody Body,
          NativeFunction::Role Role = NativeFunction::Role::Method>
Object* shared_method(Agent& agent) {
  return agent.make<NativeFunction>(agent.intrinsic(kFunctionPrototype), kFunctionBasics, Body,
                                    &kLiteralString<Name>, Length, Role);
}

// For Intrinsic.
template <AsciiLiteral Name, std::uint8_t Length, NativeBody Body, const auto& Statics>
Object* constructor_object(Agent& agent) {
  return make_constructor(agent, &kLiteralString<Name>, Length, Body, Statics);
}

// Counts work that is much cheaper than a call, such as copying or comparing that many units.
inline void count_bulk_work(Agent& agent, std::size_t units) { agent.count_steps(units / 16); }

Completion<Value> require_callable(Agent& agent, Value value);
// The prototype for what a constructor makes; throws if it was called without `new`.
Completion<Object*> prototype_for_new(Agent& agent, const Call& args, const Intrinsic& fallback);
// The same, for a constructor that may be called without `new`.
inline Completion<Object*> prototype_for_call(Agent& agent, const Call& args,
                                              const Intrinsic& fallback) {
  return get_prototype_from_constructor(
      agent, args.new_target != nullptr ? args.new_target : args.callee, fallback);
}

// The receiver of a method that works on one class alone.
template <typename T>
Completion<T*> this_object(Agent& agent, const Call& args) {
  if (T* object = args.this_value.as_if<T>()) return object;
  const std::string name = std::string(T::kClass.name) + ".prototype.";
  return throw_incompatible_receiver(agent, name + to_utf8(args.callee->name()), args.this_value);
}

// thisNumberValue and its like.
Completion<Value> this_primitive(Agent& agent, const Call& args, Value::Type type);
template <Value::Type Type>
Completion<Value> primitive_value_of(Agent& agent, const Call& args) {
  return this_primitive(agent, args, Type);
}
// What `Number(x)` and its like give: the primitive, or under `new` its wrapper.
Completion<Value> wrap_if_new(Agent& agent, const Call& args, Value primitive,
                              const Intrinsic& prototype);
// "Number", "String" and so on.
std::string_view wrapper_name(Value::Type type);

// An integer argument clamped to 0..length; `fallback` if it is undefined.
Completion<Index> clamped_index(Agent& agent, Value argument, Index length, Index fallback);
// The same, with a negative one counted from the end.
Completion<Index> relative_index(Agent& agent, Value argument, Index length, Index fallback);
// The argument of `at` and `with`; negative if it is out of range.
Completion<Index> exact_index(Agent& agent, Value argument, Index length);

// Error.prototype.toString
Completion<Value> error_text(Agent& agent, Object* error);
// Object.prototype.toString
Completion<Value> object_to_string(Agent& agent, const Call& args);
std::string narrow(std::u16string_view text);

Array* make_pair_array(Agent& agent, Value first, Value second);
// The string keys, as Object.keys lists them.
Completion<std::vector<PropertyKey>> enumerable_own_keys(Agent& agent, Object* object);

// Builds a string within the run's limits. The result is tracked if one of its parts was, and
// keeps their variable spans.
class TextBuilder {
 public:
  explicit TextBuilder(Agent& agent) : agent_(agent) {}

  void append(std::u16string_view units);
  void append(char16_t unit) { append(std::u16string_view(&unit, 1)); }
  void append_code_point(char32_t code_point);
  // Converts the value to a string first.
  Completion<void> append_value(Value value);
  // The marked text of a value, for the caller to append in some form.
  Completion<std::u16string_view> take_text_of(Value value);
  // Throws or stops the run at once if a result of that length is out of reach.
  Completion<void> reserve(double length);

  Completion<Value> finish();

 private:
  using TextReader = std::u16string_view (*)(Agent&, Value);

  std::u16string_view read(Value text, TextReader reader);
  void check_room(double length) const;

  Agent& agent_;
  std::u16string units_;
  unsigned trackings_ = 0;
};

}  // namespace tickwise
