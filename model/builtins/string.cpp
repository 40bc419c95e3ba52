// https://tc39.es/ecma262/#sec-string-objects
#include <algorithm>
#include <cmath>
#include <limits>

#include "model/builtins/array_like.h"
#include "model/builtins/globals.h"
#include "model/builtins/iterators.h"
#include "model/builtins/regexp.h"
#include "model/builtins/text.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Completion<Value> string_constructor(Agent& agent, const Call& args) {
  if (args.new_target == nullptr && args[0].is_symbol()) {
    return make_string(agent, key_to_text(args[0].as_symbol()));
  }
  const Value text = args.arguments.empty() ? ""_s : TRY(to_string_value(agent, args[0]));
  return wrap_if_new(agent, args, text, kStringPrototype);
}

Completion<Value> from_char_code(Agent& agent, const Call& args) {
  TextBuilder text(agent);
  for (const Value code : args.arguments) {
    text.append(static_cast<char16_t>(to_uint32(TRY(to_number(agent, code)))));
  }
  return text.finish();
}

Completion<Value> from_code_point(Agent& agent, const Call& args) {
  TextBuilder text(agent);
  for (const Value argument : args.arguments) {
    const double code = TRY(to_number(agent, argument));
    if (code < 0 || code > kMaxCodePoint || code != std::trunc(code)) {
      return throw_range_error(agent, "Invalid code point " + describe(agent, argument));
    }
    text.append_code_point(static_cast<char32_t>(code));
  }
  return text.finish();
}

Completion<Value> raw(Agent& agent, const Call& args) {
  Object* strings = TRY(to_object(agent, args[0]));
  const ArrayLike parts = TRY(ArrayLike::of(agent, TRY(get(agent, strings, "raw"_s))));
  TextBuilder text(agent);
  for (Index index = 0; index < parts.length(); ++index) {
    if (index != 0 && index < std::ssize(args.arguments)) TRY(text.append_value(args[index]));
    TRY(text.append_value(TRY(parts.get(index))));
  }
  return text.finish();
}

Completion<Value> at(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const Index index = TRY(exact_index(agent, args[0], std::ssize(text)));
  return index < 0 ? Value::undefined() : make_text(agent, text.substr(index, 1));
}

// The receiver from the position that the argument gives; empty if that is out of range.
Completion<std::u16string_view> text_at_argument(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const double index = TRY(to_integer_or_infinity(agent, args[0]));
  if (index < 0 || index >= static_cast<double>(text.size())) return u"";
  return text.substr(static_cast<std::size_t>(index));
}

Completion<Value> char_at(Agent& agent, const Call& args) {
  return make_text(agent, TRY(text_at_argument(agent, args)).substr(0, 1));
}

Completion<Value> char_code_at(Agent& agent, const Call& args) {
  const std::u16string_view rest = TRY(text_at_argument(agent, args));
  return Value::number(rest.empty() ? std::numeric_limits<double>::quiet_NaN() : rest[0]);
}

Completion<Value> string_code_point_at(Agent& agent, const Call& args) {
  const std::u16string_view rest = TRY(text_at_argument(agent, args));
  return rest.empty() ? Value::undefined() : Value::number(code_point_at(rest, 0));
}

Completion<Value> concat(Agent& agent, const Call& args) {
  TRY(require_receiver(agent, args));
  Value text = TRY(to_string_value(agent, args.this_value));
  for (const Value part : args.arguments) {
    text = TRY(concatenate_text(agent, text, TRY(to_string_value(agent, part))));
  }
  return text;
}

Completion<std::u16string_view> needle_argument(Agent& agent, const Call& args) {
  if (!TRY(is_regexp(agent, args[0]))) return to_text(agent, args[0]);
  return throw_type_error(agent, "First argument to String.prototype." +
                                     to_utf8(args.callee->name()) +
                                     " must not be a regular expression");
}

Completion<Value> includes(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const std::u16string_view needle = TRY(needle_argument(agent, args));
  const Index from = TRY(clamped_index(agent, args[1], std::ssize(text), 0));
  return Value::boolean(find_text(agent, text, needle, from) >= 0);
}

enum class Side : std::uint8_t { Start, End, Both };

template <Side Which>
Completion<Value> has_affix(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const std::u16string_view affix = TRY(needle_argument(agent, args));
  const Index length = std::ssize(text);
  const Index edge = TRY(clamped_index(agent, args[1], length, Which == Side::Start ? 0 : length));
  count_bulk_work(agent, affix.size());
  return Value::boolean(Which == Side::Start ? text.substr(edge).starts_with(affix)
                                             : text.substr(0, edge).ends_with(affix));
}

Completion<Value> index_of(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const std::u16string_view needle = TRY(to_text(agent, args[0]));
  const Index from = TRY(clamped_index(agent, args[1], std::ssize(text), 0));
  return index_value(find_text(agent, text, needle, from));
}

Completion<Value> last_index_of(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const std::u16string_view needle = TRY(to_text(agent, args[0]));
  const double from = TRY(to_number(agent, args[1]));
  Index position = std::ssize(text);
  if (!std::isnan(from)) position = MUST(clamped_index(agent, Value::number(from), position, 0));
  while (position >= 0 && !occurs_at(agent, text, needle, position)) --position;
  return index_value(position);
}

// Appends `length` units of `filler`, repeated as often as it takes.
void append_repeated(TextBuilder& text, std::u16string_view filler, double length) {
  for (auto left = static_cast<std::size_t>(length); left != 0;) {
    const std::u16string_view part = filler.substr(0, left);
    text.append(part);
    left -= part.size();
  }
}

template <Side Which>
Completion<Value> pad(Agent& agent, const Call& args) {
  TRY(require_receiver(agent, args));
  const Value text = TRY(to_string_value(agent, args.this_value));
  const double length = TRY(to_length(agent, args[0]));
  const bool has_fixed_width = !varies(text) && !varies(args[0]);
  const double shortfall = length - (varies(text) ? text.face_value() : text).as_string()->length;
  if (shortfall <= 0 && has_fixed_width) return text;
  const std::u16string_view filler = args[1].is_undefined() ? u" " : TRY(to_text(agent, args[1]));
  if (filler.empty()) return text;
  TextBuilder filling(agent);
  TRY(filling.reserve(std::max(shortfall, 0.0)));
  append_repeated(filling, filler, std::max(shortfall, 0.0));
  Value padding = TRY(filling.finish());
  if (!has_fixed_width) {
    SpanKind kind = filler == u" " ? SpanKind::Spacing : SpanKind::Text;
    if (filler == u"0") kind = SpanKind::Digits;
    padding = variable_string(agent, kind, padding.as_string());
  }
  return Which == Side::End ? concatenate_text(agent, text, padding)
                            : concatenate_text(agent, padding, text);
}

Completion<Value> repeat(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const double count = TRY(to_integer_or_infinity(agent, args[0]));
  if (count < 0 || std::isinf(count)) {
    return throw_range_error(agent, "Invalid count value: " + describe(agent, args[0]));
  }
  const double length = count * static_cast<double>(text.size());
  TextBuilder repeated(agent);
  TRY(repeated.reserve(length));
  append_repeated(repeated, text, length);
  return repeated.finish();
}

Completion<Value> slice(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const Index start = TRY(relative_index(agent, args[0], std::ssize(text), 0));
  const Index end = TRY(relative_index(agent, args[1], std::ssize(text), std::ssize(text)));
  return make_text(agent, text.substr(start, std::max<Index>(end - start, 0)));
}

Completion<Value> substring(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const Index start = TRY(clamped_index(agent, args[0], std::ssize(text), 0));
  const Index end = TRY(clamped_index(agent, args[1], std::ssize(text), std::ssize(text)));
  return make_text(agent, text.substr(std::min(start, end), std::abs(end - start)));
}

Completion<Value> substr(Agent& agent, const Call& args) {
  const std::u16string_view text = TRY(this_text(agent, args));
  const Index start = TRY(relative_index(agent, args[0], std::ssize(text), 0));
  const Index count = TRY(clamped_index(agent, args[1], std::ssize(text), std::ssize(text)));
  return make_text(agent, text.substr(start, count));
}

template <Side Which>
Completion<Value> trim_side(Agent& agent, const Call& args) {
  TRY(require_receiver(agent, args));
  const Value self = TRY(to_string_value(agent, args.this_value));
  ObservationScope scope;
  std::u16string_view text = marked_text(agent, self);
  count_bulk_work(agent, text.size());
  while (Which != Side::End && !text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  while (Which != Side::Start && !text.empty() && is_white_space(text.back()))
    text.remove_suffix(1);
  // Spacing at either end would go too.
  for (std::u16string_view rest = varies(self) ? text : u""; !rest.empty();) {
    const bool is_first = rest.size() == text.size();
    if (take_piece(rest).kind == SpanKind::Spacing && (is_first || rest.empty())) {
      return make_text(agent, trim(self.as_string()->view())).tracked_as(Tracking::Varying);
    }
  }
  return derive_text(agent, scope, text);
}

// https://tc39.es/ecma262/#sec-string-iterator-objects
class StringIterator final : public Object {
 public:
  static constexpr ObjectClass kClass{"String Iterator"};

  StringIterator(Object* prototype, const String* text) : Object(prototype, kClass), text_(text) {}

  Completion<Value> step(Agent& agent) {
    const std::u16string_view rest = text_->view().substr(next_);
    if (rest.empty()) return Value::empty();
    const std::size_t units = units_in(code_point_at(rest, 0));
    next_ += units;
    return make_string(agent, rest.substr(0, units));
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(text_, next_);
  }

 private:
  const String* text_;
  std::size_t next_ = 0;
};

const Intrinsic kStringIteratorPrototype{
    kStandard, table_object<kIteratorRows<StringIterator, "String Iterator">, kIteratorPrototype>};

Completion<Value> iterate(Agent& agent, const Call& args) {
  TRY(require_receiver(agent, args));
  const String* text = TRY(to_string(agent, args.this_value));
  return agent.make<StringIterator>(agent.intrinsic(kStringIteratorPrototype), text);
}

const Intrinsic kTrimStart{
    kStandard, shared_method<"trimStart", 0, trim_side<Side::Start>, NativeFunction::Role::Pure>};
const Intrinsic kTrimEnd{
    kStandard, shared_method<"trimEnd", 0, trim_side<Side::End>, NativeFunction::Role::Pure>};

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kStringPrototype),
    pure_method("fromCharCode"_s, 1, from_char_code),
    pure_method("fromCodePoint"_s, 1, from_code_point),
    method("raw"_s, 1, raw),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kStringConstructor),
    pure_method("at"_s, 1, at).since(Change::Es2022Library),
    pure_method("charAt"_s, 1, char_at),
    pure_method("charCodeAt"_s, 1, char_code_at),
    pure_method("codePointAt"_s, 1, string_code_point_at),
    pure_method("concat"_s, 1, concat),
    method("endsWith"_s, 1, has_affix<Side::End>),
    method("includes"_s, 1, includes),
    pure_method("indexOf"_s, 1, index_of),
    pure_method("lastIndexOf"_s, 1, last_index_of),
    pure_method("padEnd"_s, 1, pad<Side::End>),
    pure_method("padStart"_s, 1, pad<Side::Start>),
    pure_method("repeat"_s, 1, repeat),
    pure_method("slice"_s, 2, slice),
    pure_method("substr"_s, 2, substr),
    pure_method("substring"_s, 2, substring),
    method("startsWith"_s, 1, has_affix<Side::Start>),
    method("toString"_s, 0, primitive_value_of<Value::Type::String>),
    pure_method("trim"_s, 0, trim_side<Side::Both>),
    intrinsic("trimStart"_s, kTrimStart),
    intrinsic("trimLeft"_s, kTrimStart),
    intrinsic("trimEnd"_s, kTrimEnd),
    intrinsic("trimRight"_s, kTrimEnd),
    method("valueOf"_s, 0, primitive_value_of<Value::Type::String>),
    include(kStringPatternMethods),
    include(kStringLetterMethods),
    missing("anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup"),
    missing("isWellFormed toWellFormed").since(Change::Es2023Library),
    method(&symbols::kIterator, 0, iterate),
};

}  // namespace

const Intrinsic kStringConstructor{kStandard,
                                   constructor_object<"String", 1, string_constructor, kStatics>};
const Intrinsic kStringPrototype{kStandard, [](Agent& agent) -> Object* {
                                   return agent.make<PrimitiveWrapper>(
                                       agent.intrinsic(kObjectPrototype), ""_s, kMethods);
                                 }};

}  // namespace tickwise
