#include "model/builtins/byte_encodings.h"

#include <simdutf.h>

#include <algorithm>
#include <array>
#include <bit>

#include "model/builtins/inspect_layout.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

struct EncodingName {
  const String* name;
  Encoding encoding;
};

// The usual name comes first.
constexpr auto kNames = std::to_array<EncodingName>({
    {"utf8"_s, Encoding::Utf8},
    {"utf-8"_s, Encoding::Utf8},
    {"utf16le"_s, Encoding::Utf16},
    {"utf-16le"_s, Encoding::Utf16},
    {"ucs2"_s, Encoding::Utf16},
    {"ucs-2"_s, Encoding::Utf16},
    {"latin1"_s, Encoding::Latin1},
    {"binary"_s, Encoding::Latin1},
    {"ascii"_s, Encoding::Ascii},
    {"hex"_s, Encoding::Hex},
    {"base64"_s, Encoding::Base64},
    {"base64url"_s, Encoding::Base64Url},
});

const char* chars_of(Bytes bytes) { return reinterpret_cast<const char*>(bytes.data()); }

bool is_continuation(std::uint8_t byte) { return std::countl_one(byte) == 1; }

// https://encoding.spec.whatwg.org/#utf-8-decoder
// How many bytes one U+FFFD stands for, where a character is ill-formed or cut short.
std::size_t ill_formed_size(Bytes bytes) {
  const std::uint8_t lead = bytes[0];
  if (lead < 0xE0 || lead > 0xF4 || bytes.size() < 2) return 1;
  const std::uint8_t second = bytes[1];
  const bool is_overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
  const bool is_no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
  if (!is_continuation(second) || is_overlong || is_no_character) return 1;
  return bytes.size() > 2 && is_continuation(bytes[2]) ? 3 : 2;
}

std::u16string from_utf8(Bytes bytes) {
  std::u16string text(bytes.size(), 0);
  std::size_t length = 0;
  while (!bytes.empty()) {
    const std::size_t valid =
        simdutf::validate_utf8_with_errors(chars_of(bytes), bytes.size()).count;
    length += simdutf::convert_valid_utf8_to_utf16(chars_of(bytes), valid, &text[length]);
    bytes = bytes.subspan(valid);
    if (bytes.empty()) break;
    text[length++] = u'\uFFFD';
    bytes = bytes.subspan(ill_formed_size(bytes));
  }
  text.resize(length);
  return text;
}

std::u16string to_base64(Bytes bytes, simdutf::base64_options alphabet) {
  std::string digits(simdutf::base64_length_from_binary(bytes.size(), alphabet), 0);
  simdutf::binary_to_base64(chars_of(bytes), bytes.size(), digits.data(), alphabet);
  return widen(digits);
}

std::string from_base64(std::u16string_view text) {
  std::string digits;
  for (const char16_t unit : text.substr(0, text.find(u'='))) {
    if (unit > 0xFF) unsupported("Base64 with characters beyond Latin-1");
    if (unit == '-' || unit == '_') {
      digits += unit == '-' ? '+' : '/';
    } else if (digit_value(unit) < 36 || unit == '+' || unit == '/') {
      digits += static_cast<char>(unit);
    }
  }
  if (digits.size() % 4 == 1) digits.pop_back();
  std::string bytes(digits.size(), 0);
  bytes.resize(simdutf::base64_to_binary(digits.data(), digits.size(), bytes.data()).count);
  return bytes;
}

std::u16string text_of(Bytes bytes, Encoding encoding) {
  std::u16string text;
  switch (encoding) {
    case Encoding::Utf8:
      return from_utf8(bytes);
    case Encoding::Base64:
      return to_base64(bytes, simdutf::base64_default);
    case Encoding::Base64Url:
      return to_base64(bytes, simdutf::base64_url);
    case Encoding::Utf16:
      for (std::size_t at = 1; at < bytes.size(); at += 2) {
        text += static_cast<char16_t>(bytes[at - 1] + (bytes[at] << 8U));
      }
      break;
    case Encoding::Latin1:
      text.assign(bytes.begin(), bytes.end());
      break;
    case Encoding::Ascii:
      for (const std::uint8_t byte : bytes) text += static_cast<char16_t>(byte & 0x7FU);
      break;
    case Encoding::Hex:
      for (const std::uint8_t byte : bytes) text += hex_digits(byte, 2, false);
      break;
  }
  return text;
}

}  // namespace

std::optional<Encoding> find_encoding(std::u16string_view name) {
  const auto lower = [](char16_t unit) { return unit >= 'A' && unit <= 'Z' ? unit | 0x20 : +unit; };
  for (const EncodingName& each : kNames) {
    if (std::ranges::equal(name, each.name->view(), {}, lower)) return each.encoding;
  }
  return std::nullopt;
}

const String* name_of(Encoding encoding) {
  return std::ranges::find(kNames, encoding, &EncodingName::encoding)->name;
}

std::string encode(Agent& agent, std::u16string_view text, Encoding encoding) {
  count_bulk_work(agent, text.size());
  std::string bytes;
  switch (encoding) {
    case Encoding::Utf8:
      append_utf8(bytes, text);
      break;
    case Encoding::Base64:
    case Encoding::Base64Url:
      return from_base64(text);
    case Encoding::Hex:
      for (; parse_hex(text, 2) >= 0; text.remove_prefix(2)) {
        bytes += static_cast<char>(parse_hex(text, 2));
      }
      break;
    case Encoding::Utf16:
    case Encoding::Latin1:
    case Encoding::Ascii:
      for (const char16_t unit : text) {
        bytes += static_cast<char>(unit);
        if (encoding == Encoding::Utf16) bytes += static_cast<char>(unit >> 8U);
      }
      break;
  }
  return bytes;
}

std::size_t fitting_size(std::string_view encoded, std::size_t room, Encoding encoding) {
  if (encoded.size() <= room) return encoded.size();
  if (encoding == Encoding::Utf16) return room / 2 * 2;
  while (encoding == Encoding::Utf8 && is_continuation(encoded[room])) --room;
  return room;
}

void write_bytes(const ByteRange& range, std::string_view bytes) {
  std::ranges::copy(bytes, range.overwrite().begin());
}

Value decode(Agent& agent, const ByteRange& range, Encoding encoding) {
  count_bulk_work(agent, range.size);
  const ObservationScope unobserved;
  const String* text = make_string(agent, text_of(range.read(), encoding));
  if (!range.varies()) return text;
  // The others may come out as anything, a line break too.
  const SpanKind kind = encoding >= Encoding::Base64 ? SpanKind::Text : SpanKind::Unknown;
  return variable_string(agent, encoding == Encoding::Hex ? SpanKind::Digits : kind, text);
}

bool is_utf8(Bytes bytes) { return simdutf::validate_utf8(chars_of(bytes), bytes.size()); }

Index unfinished_utf8(Bytes bytes) {
  constexpr int kLongest = 4;
  for (Index count = 1; count < kLongest && count <= std::ssize(bytes); ++count) {
    const int size = std::countl_one(bytes[bytes.size() - count]);
    if (size != 1) return size > count && size <= kLongest ? count : 0;
  }
  return 0;
}

std::u16string hex_dump(const ByteRange& range, Index most) {
  std::u16string text;
  for (Index at = 0; at < std::min(range.size, most); ++at) {
    const ByteRange byte = range.part(at, 1);
    if (at != 0) text += u' ';
    text += byte.varies() ? mark(SpanKind::Digits, u"00") : hex_digits(byte.read()[0], 2, false);
  }
  return range.size > most ? text + u' ' + more_text(range.size - most, u"byte") : text;
}

}  // namespace tickwise
