#include "model/builtins/support.h"

#include <algorithm>

#include "model/runtime/operators.h"
#include "model/runtime/variable_text.h"

namespace tickwise {

Completion<Value> require_callable(Agent& agent, Value value) {
  if (is_callable(value)) return value;
  std::string shown = to_utf8(type_of(value));
  if (value.is_string()) shown += " \"" + describe(agent, value) + '"';
  if (value.is_number() || value.is_boolean() || value.is_null())
    shown += ' ' + describe(agent, value);
  return throw_type_error(agent, shown + " is not a function");
}

Completion<Object*> prototype_for_new(Agent& agent, const Call& args, const Intrinsic& fallback) {
  if (args.new_target == nullptr) {
    return throw_type_error(agent,
                            "Constructor " + to_utf8(args.callee->name()) + " requires 'new'");
  }
  return get_prototype_from_constructor(agent, args.new_target, fallback);
}

std::string_view wrapper_name(Value::Type type) {
  switch (type) {
    case Value::Type::Boolean:
      return "Boolean";
    case Value::Type::Number:
      return "Number";
    case Value::Type::BigInt:
      return "BigInt";
    case Value::Type::String:
      return "String";
    default:
      return "Symbol";
  }
}

Completion<Value> this_primitive(Agent& agent, const Call& args, Value::Type type) {
  const auto* wrapper = args.this_value.as_if<PrimitiveWrapper>();
  const Value primitive = wrapper != nullptr ? wrapper->primitive : args.this_value;
  if (primitive.type() == type) return primitive;
  const std::string name(wrapper_name(type));
  return throw_type_error(agent, name + ".prototype." + to_utf8(args.callee->name()) +
                                     " requires that 'this' be a " + name);
}

Completion<Value> wrap_if_new(Agent& agent, const Call& args, Value primitive,
                              const Intrinsic& prototype) {
  if (args.new_target == nullptr) return primitive;
  return agent.make<PrimitiveWrapper>(TRY(prototype_for_new(agent, args, prototype)), primitive);
}

Completion<Index> clamped_index(Agent& agent, Value argument, Index length, Index fallback) {
  if (argument.is_undefined()) return fallback;
  const double index = TRY(to_integer_or_infinity(agent, argument));
  return static_cast<Index>(std::clamp(index, 0.0, static_cast<double>(length)));
}

Completion<Index> relative_index(Agent& agent, Value argument, Index length, Index fallback) {
  if (argument.is_undefined()) return fallback;
  const auto size = static_cast<double>(length);
  const double index = TRY(to_integer_or_infinity(agent, argument));
  return static_cast<Index>(std::clamp(index < 0 ? size + index : index, 0.0, size));
}

Completion<Index> exact_index(Agent& agent, Value argument, Index length) {
  const auto size = static_cast<double>(length);
  const double index = TRY(to_integer_or_infinity(agent, argument));
  if (index < -size || index >= size) return -1;
  return static_cast<Index>(index < 0 ? size + index : index);
}

std::string narrow(std::u16string_view text) {
  std::string utf8;
  append_utf8(utf8, text);
  return utf8;
}

Array* make_pair_array(Agent& agent, Value first, Value second) {
  return make_array(agent, std::array{first, second});
}

Completion<std::vector<PropertyKey>> enumerable_own_keys(Agent& agent, Object* object) {
  std::vector<PropertyKey> keys;
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    if (!key.is_symbol() && TRY(object->has_enumerable_own(agent, key))) keys.push_back(key);
  }
  return keys;
}

// The buffer may be twice as large as its text, which is then copied into the heap.
void TextBuilder::check_room(double length) const {
  if (length * sizeof(char16_t) * 4 > static_cast<double>(agent_.limits.heap_bytes)) {
    exceeded("heap_bytes", agent_.limits.heap_bytes);
  }
}

void TextBuilder::append(std::u16string_view units) {
  check_room(static_cast<double>(units_.size() + units.size()));
  units_ += units;
}

void TextBuilder::append_code_point(char32_t code_point) {
  if (code_point > 0xFFFF) {
    append(static_cast<char16_t>(0xD7C0 + (code_point >> 10U)));
    code_point = 0xDC00 + (code_point & 0x3FFU);
  }
  append(static_cast<char16_t>(code_point));
}

std::u16string_view TextBuilder::read(Value text, TextReader reader) {
  const ObservationScope scope;
  const std::u16string_view marked = reader(agent_, text);
  trackings_ |= observed_trackings;
  return marked;
}

Completion<std::u16string_view> TextBuilder::take_text_of(Value value) {
  return read(TRY(to_string_value(agent_, value)), marked_line);
}

Completion<void> TextBuilder::append_value(Value value) {
  append(read(TRY(to_string_value(agent_, value)), marked_text));
  return {};
}

Completion<void> TextBuilder::reserve(double length) {
  TRY(check_string_length(agent_, length));
  check_room(length);
  units_.reserve(static_cast<std::size_t>(length));
  return {};
}

Completion<Value> TextBuilder::finish() {
  TRY(check_string_length(agent_, static_cast<double>(units_.size())));
  count_bulk_work(agent_, units_.size());
  ObservationScope scope;
  observed_trackings = trackings_;
  return derive_text(agent_, scope, units_);
}

}  // namespace tickwise
