// White space, comments, punctuators and words.
#include "model/syntax/lexer.h"

#include "model/base/ascii.h"
#include "model/syntax/rejection.h"
#include "model/syntax/unicode.h"

namespace tickwise::syntax {
namespace {

// The tokens of one character that start no longer token.
constexpr auto kSingles = [] {
  std::array<Token, 256> tokens{};
  tokens['('] = Token::LeftParen;
  tokens[')'] = Token::RightParen;
  tokens['['] = Token::LeftBracket;
  tokens[']'] = Token::RightBracket;
  tokens['{'] = Token::LeftBrace;
  tokens['}'] = Token::RightBrace;
  tokens[';'] = Token::Semicolon;
  tokens[','] = Token::Comma;
  tokens[':'] = Token::Colon;
  tokens['~'] = Token::Tilde;
  tokens['`'] = Token::Backtick;
  tokens['@'] = Token::At;
  return tokens;
}();

}  // namespace

Lexer::Lexer(std::string_view source, Arena& arena, bool html_comments)
    : source_(source), names_(arena), html_comments_(html_comments) {
  if (source.starts_with("#!")) current_.end = offset_of(skip_line(&source.front()));
}

void Lexer::fail(const char* at, std::string_view message) const { reject(offset_of(at), message); }

void Lexer::advance() {
  const char* at = source_.data() + current_.end;
  current_.previous_end = current_.end;
  current_.after_newline = false;
  for (;;) {
    at += *at == ' ' ? 1 : 0;
    if (*at == '\n' || *at == ' ') {
      current_.after_newline |= *at == '\n';
      at += 1 + Window(at + 1).count_spaces();
      continue;
    }
    current_.start = offset_of(at);
    if (const Token single = kSingles[static_cast<unsigned char>(*at)]; single != Token::End) {
      current_.token = single;
      current_.end = current_.start + 1;
      return;
    }
    if (*at == '.' && ascii::is(at[1], ascii::kWordStart)) {
      current_.token = Token::Dot;
      current_.end = current_.start + 1;
      return;
    }
    const char* end = ascii::is(*at, ascii::kWordStart) ? read_word(at) : read_token(at);
    if (end != nullptr) {
      current_.end = offset_of(end);
      return;
    }
    at = skip_unusual_space(at);
  }
}

Lexeme Lexer::peek() {
  const Lexeme here = current_;
  advance();
  return std::exchange(current_, here);
}

// Returns null at white space or a comment.
const char* Lexer::read_token(const char* at) {
  const std::string_view rest = source_.substr(offset_of(at));
  switch (*at) {
    case '"':
    case '\'':
      return read_string(at);
    case '.':
      if (ascii::is(at[1], ascii::kDigit)) return read_number(at);
      current_.token = rest.starts_with("...") ? Token::Ellipsis : Token::Dot;
      return at + (current_.token == Token::Dot ? 1 : 3);
    case '#':
      at = read_unusual_word(at);
      current_.token = Token::PrivateName;
      return at;
    case '\\':
      return read_unusual_word(at);
    case '\t':
    case '\v':
    case '\f':
    case '\r':
      return nullptr;
    case '/':
      return at[1] == '/' || at[1] == '*' ? nullptr : read_operator(at);
    // https://tc39.es/ecma262/#sec-html-like-comments
    case '<':
      return html_comments_ && rest.starts_with("<!--") ? nullptr : read_operator(at);
    case '-': {
      const bool starts_line = current_.after_newline || current_.previous_end == 0;
      return html_comments_ && starts_line && rest.starts_with("-->") ? nullptr : read_operator(at);
    }
    default:
      break;
  }
  if (ascii::is(*at, ascii::kDigit)) return read_number(at);
  if (rest.empty()) {
    current_.token = Token::End;
    return at;
  }
  if (!ascii::is_beyond(*at)) return read_operator(at);
  const char* next = at;
  if (line_end_length(at) > 0 || is_space_beyond_ascii(take_code_point(next))) return nullptr;
  return read_unusual_word(at);
}

const char* Lexer::skip_unusual_space(const char* at) {
  if (*at == '/' || *at == '<' || *at == '-') return skip_comment(at);
  if (line_end_length(at) > 0) current_.after_newline = true;
  if (!ascii::is_beyond(*at)) return at + 1;
  take_code_point(at);
  return at;
}

const char* Lexer::skip_comment(const char* at) {
  const char* end = at[0] == '/' && at[1] == '*' ? skip_block_comment(at) : skip_line(at);
  // After a look ahead, the same comment is passed again.
  if (comments_ != nullptr && (comments_->empty() || comments_->back().end <= offset_of(at))) {
    comments_->push_back({offset_of(at), offset_of(end)});
  }
  return end;
}

const char* Lexer::skip_line(const char* at) const {
  while (!at_end(at) && line_end_length(at) == 0) ++at;
  return at;
}

const char* Lexer::skip_block_comment(const char* at) {
  for (const char* next = at + 2; !at_end(next); ++next) {
    if (next[0] == '*' && next[1] == '/') return next + 2;
    if (line_end_length(next) > 0) current_.after_newline = true;
  }
  fail(at, "Unterminated comment");
}

const char* Lexer::read_operator(const char* at) {
  const auto plain = [&](Token token, int length) {
    current_.token = token;
    return at + length;
  };
  const auto assignable = [&](Token token, int length) {
    if (at[length] != '=') return plain(token, length);
    current_.operation = token;
    if (is_short_circuit(token)) require(Change::Es2021Syntax);
    return plain(Token::CompoundAssign, length + 1);
  };
  const auto equality = [&](Token loose, Token strict) {
    return at[2] == '=' ? plain(strict, 3) : plain(loose, 2);
  };
  const bool doubled = at[1] == at[0];
  switch (*at) {
    case '=':
      if (doubled) return equality(Token::Equal, Token::StrictEqual);
      return at[1] == '>' ? plain(Token::Arrow, 2) : plain(Token::Assign, 1);
    case '!':
      return at[1] == '=' ? equality(Token::NotEqual, Token::StrictNotEqual) : plain(Token::Not, 1);
    case '+':
      return doubled ? plain(Token::Increment, 2) : assignable(Token::Plus, 1);
    case '-':
      return doubled ? plain(Token::Decrement, 2) : assignable(Token::Minus, 1);
    case '*':
      return doubled ? assignable(Token::StarStar, 2) : assignable(Token::Star, 1);
    case '/':
      return assignable(Token::Slash, 1);
    case '%':
      return assignable(Token::Percent, 1);
    case '^':
      return assignable(Token::BitXor, 1);
    case '&':
      return doubled ? assignable(Token::And, 2) : assignable(Token::BitAnd, 1);
    case '|':
      return doubled ? assignable(Token::Or, 2) : assignable(Token::BitOr, 1);
    case '<':
      if (doubled) return assignable(Token::ShiftLeft, 2);
      return at[1] == '=' ? plain(Token::LessEqual, 2) : plain(Token::Less, 1);
    case '>':
      if (doubled && at[2] == '>') return assignable(Token::ShiftRightUnsigned, 3);
      if (doubled) return assignable(Token::ShiftRight, 2);
      return at[1] == '=' ? plain(Token::GreaterEqual, 2) : plain(Token::Greater, 1);
    case '?':
      if (!doubled && (at[1] != '.' || ascii::is(at[2], ascii::kDigit)))
        return plain(Token::Question, 1);
      require(Change::Es2021Syntax);
      return doubled ? assignable(Token::Coalesce, 2) : plain(Token::QuestionDot, 2);
    default:
      fail(at, "Invalid or unexpected token: a control character");
  }
}

const char* Lexer::read_word(const char* at) {
  const Window window(at);
  const char* end = at + window.count_word_characters();
  const bool is_long = end == at + Window::kSize;
  if (is_long) end = ascii::skip(end, ascii::kWordPart);
  if (*end == '\\' || ascii::is_beyond(*end)) [[unlikely]]
    return read_unusual_word(at);
  current_.name = is_long ? intern_ascii(at, end) : names_.intern_word({at, end}, window);
  current_.token = current_.name->word;
  return end;
}

// A private name, or a word with escapes or characters beyond ASCII.
const char* Lexer::read_unusual_word(const char* at) {
  buffer_.clear();
  if (*at == '#') buffer_ += static_cast<char16_t>(*at++);
  bool escaped = false;
  for (bool first = true;; first = false) {
    if (ascii::is(*at, first ? ascii::kWordStart : ascii::kWordPart)) {
      buffer_ += static_cast<char16_t>(*at++);
      continue;
    }
    const bool is_escape = *at == '\\';
    const char* next = at;
    char32_t code_point = 0;
    if (is_escape) {
      next = at[1] == 'u' ? read_unicode_escape(at + 2, code_point) : nullptr;
      if (next == nullptr) fail(at, "Invalid Unicode escape sequence");
    } else if (ascii::is_beyond(*at)) {
      code_point = take_code_point(next);
    }
    if (code_point == 0 ||
        !(first ? is_identifier_start(code_point) : is_identifier_part(code_point))) {
      if (first && !is_escape && code_point == U'\uFFFD') {
        fail(at, "The source is not UTF-8 text");
      }
      if (code_point > 0x7F && is_unassigned(code_point))
        reject(offset_of(at), "a character that is newer than Unicode 16", Status::Unsupported);
      if (first || is_escape) fail(at);
      break;
    }
    escaped = escaped || is_escape;
    append_code_point(buffer_, code_point);
    at = next;
  }
  current_.name = names_.intern(buffer_);
  current_.token = escaped ? Token::Identifier : current_.name->word;
  return at;
}

}  // namespace tickwise::syntax
