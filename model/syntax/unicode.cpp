#include "model/syntax/unicode.h"

#include <simdutf.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <tuple>

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

namespace tickwise::syntax {
namespace {

PCRE2_SPTR units(std::u16string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

}  // namespace

CharacterClass::CharacterClass(std::u16string_view pattern) {
  int error = 0;
  PCRE2_SIZE error_offset = 0;
  code_.reset(pcre2_compile(units(pattern), pattern.size(), PCRE2_UTF | PCRE2_MATCH_INVALID_UTF,
                            &error, &error_offset, nullptr),
              pcre2_code_free);
}

bool CharacterClass::contains(char32_t code_point) const {
  std::u16string text;
  append_code_point(text, code_point);
  return occurs_in(text);
}

bool CharacterClass::occurs_in(std::u16string_view text) const {
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
      pcre2_match_data_create(1, nullptr), &pcre2_match_data_free);
  return pcre2_match(static_cast<pcre2_code*>(code_.get()), units(text), text.size(), 0, 0,
                     match.get(), nullptr) > 0;
}

bool is_unassigned(char32_t code_point) {
  static const CharacterClass unassigned(u"(?!\\p{NChar})\\p{Cn}");
  return unassigned.contains(code_point);
}

bool is_identifier_start(char32_t code_point) {
  static const CharacterClass start(u"[\\p{ID_Start}$_]");
  return start.contains(code_point);
}

bool is_identifier_part(char32_t code_point) {
  static const CharacterClass part(u"[\\p{ID_Continue}$\\x{200C}\\x{200D}]");
  return part.contains(code_point);
}

bool is_space_beyond_ascii(char32_t code_point) {
  constexpr std::u32string_view kOthers = U"\u00A0\u1680\u202F\u205F\u3000\uFEFF";
  return (code_point >= U'\u2000' && code_point <= U'\u200A') ||
         kOthers.find(code_point) != std::u32string_view::npos;
}

char32_t take_code_point(const char*& text) {
  const int length = std::max(1, std::countl_one(static_cast<unsigned char>(*text)));
  char32_t code_point = 0;
  std::ignore =
      simdutf::convert_valid_utf8_to_utf32(text, static_cast<std::size_t>(length), &code_point);
  text += length;
  return code_point;
}

void append_code_point(std::u16string& text, char32_t code_point) {
  // An escape may name half of a surrogate pair, which a converter would refuse.
  if (code_point <= u'\xFFFF') {
    text += static_cast<char16_t>(code_point);
    return;
  }
  std::array<char16_t, 2> pair{};
  text.append(pair.data(), simdutf::convert_valid_utf32_to_utf16(&code_point, 1, pair.data()));
}

std::string message_text(std::u16string_view text) {
  std::u16string whole(text.size(), u'\0');
  simdutf::to_well_formed_utf16(text.data(), text.size(), whole.data());
  std::string result(simdutf::utf8_length_from_utf16(whole.data(), whole.size()), '\0');
  result.resize(simdutf::convert_valid_utf16_to_utf8(whole.data(), whole.size(), result.data()));
  return result;
}

}  // namespace tickwise::syntax
