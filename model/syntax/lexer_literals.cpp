// Numbers, strings, templates and regular expressions.
#include <double-conversion/string-to-double.h>

#include "model/base/ascii.h"
#include "model/syntax/lexer.h"
#include "model/syntax/unicode.h"

namespace tickwise::syntax {
namespace {

constexpr int kExactDigits = 15;
constexpr char32_t kLastCodePoint = 0x10FFFF;

int radix_after_zero(char letter) {
  switch (letter) {
    case 'x':
    case 'X':
      return 16;
    case 'o':
    case 'O':
      return 8;
    case 'b':
    case 'B':
      return 2;
    default:
      return 10;
  }
}

double number_value(std::string_view digits, int radix) {
  if (radix == 10) {
    const double_conversion::StringToDoubleConverter converter(0, 0, 0, nullptr, nullptr);
    int used = 0;
    return converter.StringToDouble(digits.data(), static_cast<int>(digits.size()), &used);
  }
  long double value = 0;
  for (const char digit : digits) value = (value * radix) + ascii::digit_value(digit);
  return static_cast<double>(value);
}

const char* read_hex(const char* at, int length, char32_t& value) {
  for (value = 0; length > 0; --length, ++at) {
    if (ascii::digit_value(*at) >= 16) return nullptr;
    value = (value * 16) + static_cast<char32_t>(ascii::digit_value(*at));
  }
  return at;
}

// CR and CRLF in a template mean LF, so a file's line ends do not change what it prints.
const char* append_source_character(std::u16string& text, const char* at) {
  if (*at == '\r') {
    text += u'\n';
    return at + line_end_length(at);
  }
  append_code_point(text,
                    ascii::is_beyond(*at) ? take_code_point(at) : static_cast<char32_t>(*at++));
  return at;
}

bool are_regexp_flags(std::string_view flags) {
  const auto has = [](std::string_view text, char flag) {
    return text.find(flag) != std::string_view::npos;
  };
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (!has("dgimsuvy", flags[i]) || has(flags.substr(0, i), flags[i])) return false;
  }
  return !has(flags, 'u') || !has(flags, 'v');
}

}  // namespace

// https://tc39.es/ecma262/#sec-literals-numeric-literals
const char* Lexer::read_number(const char* at) {
  current_.token = Token::Number;
  current_.legacy_octal = at[0] == '0' && ascii::is(at[1], ascii::kDigit);
  const char* end = ascii::skip(at, ascii::kDigit);
  if (current_.legacy_octal || end - at > kExactDigits || *end == '.' ||
      ascii::is(*end, ascii::kWordStart)) {
    return read_unusual_number(at);
  }
  std::int64_t value = 0;
  for (; at != end; ++at) value = (value * 10) + (*at - '0');
  current_.number = static_cast<double>(value);
  return end;
}

const char* Lexer::read_unusual_number(const char* at) {
  const char* const start = at;
  std::string digits;
  int radix = *at == '0' ? radix_after_zero(at[1]) : 10;
  const std::string_view prefix(at, radix == 10 ? 0 : 2);
  if (current_.legacy_octal) {
    at = ascii::skip(at, ascii::kDigit);
    digits.assign(start, at);
    if (digits.find_first_of("89") == std::string::npos) radix = 8;
  } else if (at[0] == '0' && at[1] == '_') {
    fail(at, "Numeric separator can not be used after leading 0");
  } else if (*at != '.') {
    at = read_digits(at + prefix.size(), radix, digits);
  }
  if (*at == 'n' && !current_.legacy_octal) {
    current_.token = Token::BigInt;
    current_.name = names_.intern(digits.insert(0, prefix));
    ++at;
  } else {
    if (radix == 10 && *at == '.') {
      digits += *at++;
      if (ascii::is(*at, ascii::kDigit)) at = read_digits(at, radix, digits);
    }
    if (radix == 10 && (*at == 'e' || *at == 'E')) {
      digits += *at++;
      if (*at == '+' || *at == '-') digits += *at++;
      at = read_digits(at, radix, digits);
    }
    current_.number = number_value(digits, radix);
  }
  if (ascii::is(*at, ascii::kWordPart)) fail(start);
  return at;
}

const char* Lexer::read_digits(const char* at, int radix, std::string& digits) {
  for (;; ++at) {
    if (ascii::digit_value(*at) >= radix) fail(at);
    while (ascii::digit_value(*at) < radix) digits += *at++;
    if (*at != '_') return at;
    require(Change::Es2019Syntax);
  }
}

// https://tc39.es/ecma262/#sec-literals-string-literals
const char* Lexer::read_string(const char* at) {
  const char* const quote = at;
  current_.token = Token::String;
  current_.legacy_octal = false;
  at = ascii::skip(quote + 1, ascii::kPlainText);
  if (*at == *quote) {
    current_.name = intern_ascii(quote + 1, at);
    return at + 1;
  }
  buffer_.assign(quote + 1, at);
  while (*at != *quote) {
    if (at_end(at) || *at == '\n' || *at == '\r') fail(quote, "Unterminated string");
    const char* next = *at == '\\' ? read_escape(at + 1) : append_source_character(buffer_, at);
    if (next == nullptr) fail(at, "Invalid escape sequence");
    at = next;
  }
  current_.name = names_.intern(buffer_);
  return at + 1;
}

const char* Lexer::read_escape(const char* at) {
  constexpr std::string_view kLetters = "bfnrtv";
  constexpr std::u16string_view kMeanings = u"\b\f\n\r\t\v";
  if (at_end(at)) return nullptr;
  if (const int length = line_end_length(at); length > 0) return at + length;
  char32_t code_point = 0;
  if (const std::size_t letter = kLetters.find(*at); letter != std::string_view::npos) {
    code_point = kMeanings[letter];
    ++at;
  } else if (*at == 'x' || *at == 'u') {
    at = *at == 'x' ? read_hex(at + 1, 2, code_point) : read_unicode_escape(at + 1, code_point);
    if (at == nullptr) return nullptr;
  } else {
    if (ascii::is(*at, ascii::kDigit) && (*at != '0' || ascii::is(at[1], ascii::kDigit))) {
      current_.legacy_octal = true;
    }
    if (ascii::digit_value(*at) >= 8) return append_source_character(buffer_, at);
    for (int left = *at <= '3' ? 3 : 2; left > 0 && ascii::digit_value(*at) < 8; --left) {
      code_point = (code_point * 8) + static_cast<char32_t>(*at++ - '0');
    }
  }
  append_code_point(buffer_, code_point);
  return at;
}

const char* Lexer::read_unicode_escape(const char* at, char32_t& code_point) {
  if (*at++ != '{') return read_hex(at - 1, 4, code_point);
  code_point = 0;
  do {
    char32_t digit = 0;
    at = read_hex(at, 1, digit);
    code_point = (code_point * 16) + digit;
    if (at == nullptr || code_point > kLastCodePoint) return nullptr;
  } while (*at != '}');
  return at + 1;
}

// https://tc39.es/ecma262/#sec-template-literal-lexical-components
TemplateText Lexer::read_template_text(bool tagged) {
  const auto ends_text = [](const char* at) {
    return *at == '`' || (at[0] == '$' && at[1] == '{');
  };
  const char* const start = source_.data() + current_.end;
  const char* at = ascii::skip(start, ascii::kPlainText);
  TemplateText text;
  if (ends_text(at)) {
    text.cooked = intern_ascii(start, at);
  } else {
    buffer_.assign(start, at);
    bool well_formed = true;
    while (!ends_text(at)) {
      if (at_end(at)) fail(start - 1, "Unterminated template");
      current_.legacy_octal = false;
      const char* next = *at == '\\' ? read_escape(at + 1) : append_source_character(buffer_, at);
      if (next == nullptr || current_.legacy_octal) {
        if (!tagged) fail(at, "Invalid escape sequence in a template");
        well_formed = false;
      }
      at = next != nullptr ? next : at + 1;
    }
    if (well_formed) text.cooked = names_.intern(buffer_);
  }
  if (tagged) text.raw = intern_source(start, at);
  text.last = *at == '`';
  current_.end = offset_of(at) + (text.last ? 1 : 2);
  return text;
}

// https://tc39.es/ecma262/#sec-literals-regular-expression-literals
RegExpText Lexer::read_regexp() {
  const char* const slash = source_.data() + current_.start;
  const char* at = slash + 1;
  for (bool in_class = false, escaped = false; escaped || in_class || *at != '/'; ++at) {
    if (at_end(at) || line_end_length(at) > 0) fail(slash, "Invalid regular expression: missing /");
    if (!escaped && (*at == '[' || *at == ']')) in_class = *at == '[';
    escaped = !escaped && *at == '\\';
  }
  const char* const end = ascii::skip(at + 1, ascii::kWordPart);
  if (!are_regexp_flags({at + 1, end})) fail(at + 1, "Invalid regular expression flags");
  current_.end = offset_of(end);
  return {.pattern = intern_source(slash + 1, at), .flags = intern_ascii(at + 1, end)};
}

Name* Lexer::intern_source(const char* from, const char* to) {
  buffer_.clear();
  while (from < to) from = append_source_character(buffer_, from);
  return names_.intern(buffer_);
}

}  // namespace tickwise::syntax
