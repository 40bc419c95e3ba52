#include "fuzz/read/compact.h"

#include <cctype>
#include <vector>

#include "model/syntax/lexer.h"
#include "model/syntax/window.h"

namespace tickwise::fuzz {
namespace {

using syntax::Token;

void append_plain(std::string& text, std::string_view content) {
  for (const char c : content) {
    if (c == ' ' || c == '/' || std::isalnum(static_cast<unsigned char>(c)) != 0) text += c;
  }
}

// From the backtick or the closing brace at which the lexer stands. Tells whether a substitution
// follows.
bool append_template_text(std::string& text, syntax::Lexer& lexer) {
  const bool is_last = lexer.read_template_text(true).last;
  text += lexer.text().front();
  append_plain(text, lexer.text());
  text += is_last ? "`" : "${";
  return !is_last;
}

// Only a parser could tell it from the start of a regular expression.
bool may_start_regexp(const syntax::Lexer& lexer) { return lexer.text().starts_with('/'); }

}  // namespace

std::string compacted(std::string_view source) {
  std::string padded(source);
  padded.append(syntax::Window::kSize, '\0');
  syntax::Arena arena;
  syntax::Lexer lexer({padded.data(), source.size()}, arena, false);

  std::string text;
  std::vector<bool> opens_substitution;  // for each open brace
  Token previous = Token::End;
  for (lexer.advance(); lexer.current().token != Token::End; lexer.advance()) {
    if (may_start_regexp(lexer)) return {};
    const Token token = lexer.current().token;
    const bool closes =
        token == Token::RightParen || token == Token::RightBracket || token == Token::RightBrace;
    if (closes && previous == Token::Comma) text.pop_back();
    bool is_template = token == Token::Backtick;
    if (token == Token::LeftBrace) opens_substitution.push_back(false);
    if (token == Token::RightBrace) {
      is_template = opens_substitution.back();
      opens_substitution.pop_back();
    }

    if (is_template) {
      if (append_template_text(text, lexer)) opens_substitution.push_back(true);
    } else if (token == Token::String) {
      append_plain(text += '"', lexer.text());
      text += '"';
    } else if (token == Token::Arrow && syntax::is_word(previous)) {
      const std::size_t word = text.find_last_of(" (,=:>{[") + 1;
      text.insert(word, "(") += ")=>";
    } else {
      if (syntax::is_word(previous) && (syntax::is_word(token) || token == Token::Number))
        text += ' ';
      text += lexer.text();
    }
    previous = token;
  }
  return text;
}

}  // namespace tickwise::fuzz
