#include "model/runtime/strings.h"

#include <double-conversion/double-conversion.h>
#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "model/runtime/errors.h"

namespace tickwise {
namespace {

constexpr std::uint32_t kMaxStringLength = (1U << 29U) - 24;  // V8's
constexpr std::size_t kShortestGrowingString = 64;

// Room shared by strings that are prefixes of one another. The longest can grow in place.
struct GrowingBuffer {
  std::size_t used = 0;
  std::size_t capacity = 0;

  char16_t* units() { return reinterpret_cast<char16_t*>(this + 1); }
};

struct HeapString : String {
  bool has_forms = false;
  GrowingBuffer* buffer = nullptr;  // when null, the units follow
};

// Its units are those of its face.
struct StringWithForms : HeapString {
  StringForms forms;
};

// The caller fills in the units.
std::pair<HeapString*, char16_t*> allocate_string(Agent& agent, std::size_t length) {
  auto* string = agent.heap.make_with_tail<HeapString>(length * sizeof(char16_t));
  auto* units = reinterpret_cast<char16_t*>(string + 1);
  string->units = units;
  string->length = static_cast<std::uint32_t>(length);
  string->in_heap = true;
  return {string, units};
}

GrowingBuffer* buffer_to_extend(Agent& agent, const String& prefix, std::size_t length) {
  GrowingBuffer* buffer = prefix.in_heap ? static_cast<const HeapString&>(prefix).buffer : nullptr;
  const bool is_growing = buffer != nullptr && buffer->used == prefix.length;
  if (is_growing && length <= buffer->capacity) return buffer;
  const std::size_t capacity =
      is_growing ? std::min<std::size_t>(length * 2, kMaxStringLength) : length;
  buffer = agent.heap.make_with_tail<GrowingBuffer>(capacity * sizeof(char16_t));
  buffer->capacity = capacity;
  buffer->used = prefix.view().copy(buffer->units(), prefix.length);
  agent.count_steps(prefix.length / 256);
  return buffer;
}

double digits_to_number(std::u16string_view digits, int radix) {
  double value = digits.empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
  for (const char16_t unit : digits) {
    const int lower = unit | 0x20;
    int digit = radix;
    if (unit >= u'0' && unit <= u'9') digit = unit - u'0';
    if (lower >= 'a' && lower <= 'f') digit = lower - 'a' + 10;
    if (digit >= radix) return std::numeric_limits<double>::quiet_NaN();
    value = (value * radix) + digit;
  }
  return value;
}

}  // namespace

const String* make_string(Agent& agent, std::u16string_view units) {
  const auto [string, target] = allocate_string(agent, units.size());
  units.copy(target, units.size());
  return string;
}

const String* make_string(Agent& agent, std::string_view utf8) {
  const auto [string, target] = allocate_string(agent, utf8.size());
  string->length =
      static_cast<std::uint32_t>(simdutf::convert_utf8_to_utf16(utf8.data(), utf8.size(), target));
  return string;
}

const String* make_string(Agent& agent, StringForms forms) {
  auto* string = agent.heap.make_with_tail<StringWithForms>(0);
  string->units = forms.face->units;
  string->length = forms.face->length;
  string->in_heap = string->has_forms = true;
  string->forms = forms;
  return string;
}

StringForms forms_of(const String& string) {
  const bool has_forms = string.in_heap && static_cast<const HeapString&>(string).has_forms;
  return has_forms ? static_cast<const StringWithForms&>(string).forms : StringForms{};
}

Completion<void> check_string_length(Agent& agent, double length) {
  if (length > kMaxStringLength) return throw_range_error(agent, "Invalid string length");
  return {};
}

Completion<const String*> concatenate(Agent& agent, const String* left, const String* right) {
  if (left->length == 0) return right;
  if (right->length == 0) return left;
  const std::size_t length = std::size_t{left->length} + right->length;
  TRY(check_string_length(agent, static_cast<double>(length)));
  if (length < kShortestGrowingString) {
    const auto [string, target] = allocate_string(agent, length);
    right->view().copy(target + left->view().copy(target, left->length), right->length);
    return string;
  }
  GrowingBuffer* buffer = buffer_to_extend(agent, *left, length);
  buffer->used += right->view().copy(buffer->units() + buffer->used, right->length);
  agent.count_steps(right->length / 256);
  HeapString* string = allocate_string(agent, 0).first;
  string->units = buffer->units();
  string->length = static_cast<std::uint32_t>(length);
  string->buffer = buffer;
  return string;
}

void trace_string_storage(const String& string, Tracer& tracer) {
  tracer.storage(&string);
  tracer.storage(static_cast<const HeapString&>(string).buffer);
  const auto [face, marked] = forms_of(string);
  for (const String* form : {face, marked}) {
    if (form != nullptr && form->in_heap) trace_string_storage(*form, tracer);
  }
}

void append_utf8(std::string& out, std::u16string_view units) {
  const std::size_t start = out.size();
  out.resize(start + (units.size() * 3));
  out.resize(start + simdutf::convert_utf16_to_utf8_with_replacement(units.data(), units.size(),
                                                                     &out[start]));
}

std::string to_utf8(const String* string) {
  std::string text;
  append_utf8(text, string->view());
  return text;
}

std::string number_to_text(double number) {
  if (std::abs(number) < 1e15 && number == std::trunc(number)) {
    return fmt::format_int(static_cast<std::int64_t>(number)).str();
  }
  std::array<char, 32> text{};
  double_conversion::StringBuilder builder(text.data(), text.size());
  double_conversion::DoubleToStringConverter::EcmaScriptConverter().ToShortest(number, &builder);
  return builder.Finalize();
}

bool is_white_space(char16_t unit) {
  constexpr std::u16string_view kOthers = u" \u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  return (unit >= u'\t' && unit <= u'\r') || (unit >= 0x2000 && unit <= 0x200A) ||
         kOthers.find(unit) != std::u16string_view::npos;
}

std::u16string_view trim(std::u16string_view text) {
  while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
  return text;
}

double string_to_number(std::u16string_view text) {
  text = trim(text);
  if (text.size() >= 2 && text[0] == u'0') {
    const int prefix = text[1] | 0x20;
    if (prefix == 'x') return digits_to_number(text.substr(2), 16);
    if (prefix == 'o') return digits_to_number(text.substr(2), 8);
    if (prefix == 'b') return digits_to_number(text.substr(2), 2);
  }
  const double_conversion::StringToDoubleConverter converter(
      0, 0, std::numeric_limits<double>::quiet_NaN(), "Infinity", nullptr);
  int consumed = 0;
  return converter.StringToDouble(reinterpret_cast<const uc16*>(text.data()),
                                  static_cast<int>(text.size()), &consumed);
}

PropertyKey key_of(const String* string) {
  const std::u16string_view text = string->view();
  if (!text.empty() && text[0] <= u'9' && text.size() <= 10 && (text[0] != u'0' || text == u"0")) {
    const double index = digits_to_number(text, 10);
    if (index <= PropertyKey::kMaxIndex) {
      return PropertyKey::index(static_cast<std::uint32_t>(index));
    }
  }
  // NOLINTNEXTLINE(*-const-cast): only a string in this run's heap is without its hash.
  if (string->cached_hash == 0) const_cast<String*>(string)->cached_hash = string->hash();
  return string;
}

PropertyKey key_of(Agent& agent, double number) {
  if (number >= 0 && number <= PropertyKey::kMaxIndex && number == std::trunc(number)) {
    return PropertyKey::index(static_cast<std::uint32_t>(number));
  }
  return key_of(make_string(agent, number_to_text(number)));
}

Value key_to_value(Agent& agent, PropertyKey key) {
  if (key.is_name()) return key.as_name();
  if (key.is_symbol()) return key.as_symbol();
  return make_string(agent, key_to_text(key));
}

std::string key_to_text(PropertyKey key) {
  if (key.is_index()) return number_to_text(key.as_index());
  if (key.is_name()) return to_utf8(key.as_name());
  const String* description = key.as_symbol()->description;
  const std::string text = description == nullptr ? "" : to_utf8(description);
  return key.is_private() ? text : fmt::format("Symbol({})", text);
}

const Symbol* make_symbol(Agent& agent, const String* description, bool is_private) {
  return agent.make<Symbol>(
      Symbol{.description = description, .in_heap = true, .is_private = is_private});
}

}  // namespace tickwise
