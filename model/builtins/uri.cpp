// https://tc39.es/ecma262/#sec-uri-handling-functions
#include <simdutf.h>

#include <bit>

#include "model/builtins/globals.h"
#include "model/builtins/text.h"

namespace tickwise {
namespace {

enum class Part : std::uint8_t { Whole, Component };

Thrown throw_malformed(Agent& agent) {
  return agent.throw_value(make_error(agent, kUriErrorPrototype, "URI malformed"));
}

bool keeps_meaning(Part part, char32_t character) {
  return part == Part::Whole &&
         std::u32string_view(U";/?:@&=+$,#").find(character) != std::u32string_view::npos;
}

template <Part What>
Completion<Value> encode(Agent& agent, const Call& args) {
  constexpr std::string_view kMarks = "-_.!~*'()";
  const std::u16string_view text = TRY(to_text(agent, args[0]));
  if (!simdutf::validate_utf16(text.data(), text.size())) return throw_malformed(agent);
  TextBuilder encoded(agent);
  for (const char unit : narrow(text)) {
    const auto byte = static_cast<unsigned char>(unit);
    if (digit_value(byte) < 36 || kMarks.find(unit) != std::string_view::npos ||
        keeps_meaning(What, byte)) {
      encoded.append(byte);
    } else {
      encoded.append(u"%" + hex_digits(byte, 2, true));
    }
  }
  return encoded.finish();
}

// The bytes of one character, which its first byte counts; empty if an escape is broken.
std::string take_escaped_character(std::u16string_view& rest) {
  std::string bytes;
  do {
    const int byte = rest.starts_with('%') ? parse_hex(rest.substr(1), 2) : -1;
    if (byte < 0) return "";
    bytes += static_cast<char>(byte);
    rest.remove_prefix(3);
  } while (std::ssize(bytes) < std::countl_one(static_cast<unsigned char>(bytes[0])));
  return bytes;
}

template <Part What>
Completion<Value> decode(Agent& agent, const Call& args) {
  std::u16string_view rest = TRY(to_text(agent, args[0]));
  TextBuilder decoded(agent);
  while (!rest.empty()) {
    const std::u16string_view start = rest;
    if (!rest.starts_with('%')) {
      decoded.append(rest[0]);
      rest.remove_prefix(1);
      continue;
    }
    const std::string bytes = take_escaped_character(rest);
    std::array<char32_t, 8> characters{};
    if (simdutf::convert_utf8_to_utf32(bytes.data(), bytes.size(), characters.data()) != 1) {
      return throw_malformed(agent);
    }
    if (keeps_meaning(What, characters[0])) {
      decoded.append(start.substr(0, 3));
    } else {
      decoded.append_code_point(characters[0]);
    }
  }
  return decoded.finish();
}

constexpr std::array kRows{
    pure_method("decodeURI"_s, 1, decode<Part::Whole>),
    pure_method("decodeURIComponent"_s, 1, decode<Part::Component>),
    pure_method("encodeURI"_s, 1, encode<Part::Whole>),
    pure_method("encodeURIComponent"_s, 1, encode<Part::Component>),
};

}  // namespace

const BuiltinTable kUriGlobals = kRows;

}  // namespace tickwise
