// Text as bytes, and bytes as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/builtins/array_buffer.h"

namespace tickwise {

enum class Encoding : std::uint8_t { Utf8, Utf16, Latin1, Ascii, Hex, Base64, Base64Url };

// By any of Node's names for it, in either case.
std::optional<Encoding> find_encoding(std::u16string_view name);
const String* name_of(Encoding encoding);

// As Node does it: hexadecimal ends at the first bad pair, and Base64 skips what is no digit.
std::string encode(Agent& agent, std::u16string_view text, Encoding encoding);
// The most bytes at the start of `encoded` that fit in `room` and are whole characters.
std::size_t fitting_size(std::string_view encoded, std::size_t room, Encoding encoding);
// The range is as long as the bytes.
void write_bytes(const ByteRange& range, std::string_view bytes);

// What is no UTF-8 becomes U+FFFD. The string varies if the bytes do.
Value decode(Agent& agent, const ByteRange& range, Encoding encoding);
bool is_utf8(Bytes bytes);
// How many bytes at the end begin a character of UTF-8 and do not finish it.
Index unfinished_utf8(Bytes bytes);

// "01 ff ... 3 more bytes", as marked text: see variable_text.h.
std::u16string hex_dump(const ByteRange& range, Index most);

}  // namespace tickwise
