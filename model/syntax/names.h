#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/base/string.h"
#include "model/syntax/arena.h"
#include "model/syntax/token.h"

namespace tickwise::syntax {

struct Identifier;
struct Variable;

// A word or string literal, stored once for each program. Scope analysis keeps what it knows of a
// name in the name itself, so it needs no tables.
struct Name {
  String string;
  Token word = Token::Identifier;
  bool exported = false;
  Variable* innermost = nullptr;     // among the declarations of the open scopes
  Identifier* unresolved = nullptr;  // the latest reference that awaits its declaration
};

class Names {
 public:
  explicit Names(Arena& arena);

  Name* intern(std::string_view ascii) { return find_or_add(ascii, hash_text(ascii)); }
  Name* intern(std::u16string_view text) { return find_or_add(text, hash_text(text)); }

 private:
  template <typename Char>
  Name* find_or_add(std::basic_string_view<Char> text, std::uint32_t hash) {
    const std::size_t mask = table_.size() - 1;
    for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
      Name* name = table_[index];
      if (name == nullptr) return add(text, hash, index);
      if (name->string.cached_hash == hash && spells(name->string, text)) return name;
    }
  }

  template <typename Char>
  static bool spells(const String& string, std::basic_string_view<Char> text) {
    if (string.length != text.size()) return false;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (string.units[i] != static_cast<char16_t>(text[i])) return false;
    }
    return true;
  }

  template <typename Char>
  Name* add(std::basic_string_view<Char> text, std::uint32_t hash, std::size_t index);
  void resize(std::size_t size);

  Arena& arena_;
  std::span<Name*> table_;
  std::size_t count_ = 0;
};

}  // namespace tickwise::syntax
