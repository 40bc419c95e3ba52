#include "model/host/node/commonjs_exports.h"

#include <algorithm>

#include "model/runtime/strings.h"
#include "model/syntax/cursor.h"

namespace tickwise::node {
namespace {

using syntax::Token;

// Reads on from each place where the parser met `exports`, `module` or `require`.
class Finder : private syntax::Cursor {
 public:
  Finder(std::string_view source, syntax::Arena& arena)
      : Cursor(source, arena, /*html_comments=*/true, 1), source_(source) {}

  void look_at(std::uint32_t start) {
    std::string_view before = source_.substr(0, start);
    const std::string_view just_before = before;
    before = before.substr(0, before.find_last_not_of(" \t\r\n") + 1);
    rewind({.end = start});
    advance();
    if (just_before.ends_with("__exportStar(") || just_before.ends_with("__export(")) reexport();
    if (accept_word("module") && !accept(Token::Dot)) return;
    const bool is_of_module = offset() != start;
    if (!accept_word("exports")) return;
    if (before.ends_with("Object.defineProperty(")) {
      definition();
    } else if (is_of_module && accept(Token::Assign)) {
      found.reexports.clear();
      if (accept(Token::LeftBrace))
        literal();
      else
        reexport();
    } else {
      member();
    }
  }

  CommonJsExports found;
  std::vector<std::u16string> with_unsafe_getters;

 private:
  std::u16string take_name() {
    std::u16string name(current().name->string.view());
    advance();
    return name;
  }

  bool accept_any_word() { return syntax::is_word(token()) && (advance(), true); }

  bool reexport() {
    if (!accept_word("require") || !accept(Token::LeftParen) || !at(Token::String)) return false;
    std::string specifier = to_utf8(&current().name->string);
    advance();
    if (!accept(Token::RightParen)) return false;
    found.reexports.push_back(std::move(specifier));
    return true;
  }

  // Node looks only for a first `=`, so a comparison counts too.
  void member() {
    const bool is_computed = accept(Token::LeftBracket);
    if (is_computed ? !at(Token::String) : !accept(Token::Dot) || !syntax::is_word(token())) {
      found.may_have_more |= is_computed && copies_keys();
      return;
    }
    std::u16string name = take_name();
    if ((!is_computed || accept(Token::RightBracket)) && text().starts_with('='))
      found.names.push_back(std::move(name));
  }

  // As Babel and Rollup write `export *`.
  [[nodiscard]] bool copies_keys() const { return source_.find("Object.keys(") < offset(); }

  // It ends at the first entry that is more than names.
  void literal() {
    do {
      if (accept(Token::Ellipsis)) {
        if (!(at_word("require") ? reexport() : accept_any_word())) return;
        continue;
      }
      const bool is_quoted = at(Token::String);
      if (!is_quoted && !syntax::is_word(token())) return;
      std::u16string name = take_name();
      const bool has_value = accept(Token::Colon);
      if (has_value ? !accept_any_word() : is_quoted) return;
      found.names.push_back(std::move(name));
      if (has_value && offset() != current().previous_end) return;
    } while (accept(Token::Comma));
  }

  void definition() {
    if (!accept(Token::Comma)) return;
    if (!at(Token::String)) {
      found.may_have_more |= copies_keys();
      return;
    }
    std::u16string name = take_name();
    (is_safe_descriptor() ? found.names : with_unsafe_getters).push_back(std::move(name));
  }

  bool is_safe_descriptor() {
    if (!accept(Token::Comma) || !accept(Token::LeftBrace)) return false;
    if (accept_word("enumerable") &&
        !(accept(Token::Colon) && accept_word("true") && accept(Token::Comma)))
      return false;
    if (accept_word("value")) return at(Token::Colon);
    if (!accept_word("get")) return false;
    if (accept(Token::Colon)) {
      if (!accept(Token::Function)) return false;
      accept_any_word();
    }
    if (!accept_all({Token::LeftParen, Token::RightParen, Token::LeftBrace, Token::Return}) ||
        !accept_any_word())
      return false;
    if (accept(Token::Dot) && !accept_any_word()) return false;
    if (accept(Token::LeftBracket) && !accept_all({Token::String, Token::RightBracket}))
      return false;
    accept(Token::Semicolon);
    if (!accept(Token::RightBrace)) return false;
    accept(Token::Comma);
    return accept_all({Token::RightBrace, Token::RightParen});
  }

  bool accept_all(std::initializer_list<Token> tokens) {
    return std::ranges::all_of(tokens, [this](Token wanted) { return accept(wanted); });
  }

  std::string_view source_;
};

}  // namespace

CommonJsExports find_commonjs_exports(const Script& script) {
  syntax::Arena arena;
  Finder finder(script.source(), arena);
  for (const syntax::Identifier* reference : script.tree().wrapper_references)
    finder.look_at(reference->offset);
  std::erase_if(finder.found.names, [&](const std::u16string& name) {
    return std::ranges::count(finder.with_unsafe_getters, name) > 0;
  });
  return std::move(finder.found);
}

}  // namespace tickwise::node
