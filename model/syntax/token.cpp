#include "model/syntax/token.h"

#include <array>

namespace tickwise::syntax {

std::string_view spelling_of(Token operation) {
  // From Token::Not to Token::StarStar.
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"!", "~",  "??", "||", "&&", "|",   "^", "&", "==", "!=", "===", "!==", "<",
       ">", "<=", ">=", "<<", ">>", ">>>", "+", "-", "*",  "/",  "%",   "**"});
  constexpr auto kFirst = static_cast<std::size_t>(Token::Not);
  static_assert(kFirst + kSigns.size() - 1 == static_cast<std::size_t>(Token::StarStar));
  switch (operation) {
    case Token::Comma:
      return ",";
    case Token::In:
      return "in";
    case Token::Instanceof:
      return "instanceof";
    case Token::Typeof:
      return "typeof ";
    case Token::Void:
      return "void ";
    case Token::Delete:
      return "delete ";
    default:
      return kSigns[static_cast<std::size_t>(operation) - kFirst];
  }
}

}  // namespace tickwise::syntax
