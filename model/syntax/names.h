#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "model/base/string.h"
#include "model/syntax/arena.h"
#include "model/syntax/token.h"
#include "model/syntax/window.h"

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
  Window::Words spelling{};          // of a short word
};

class Names {
 public:
  explicit Names(Arena& arena);

  Name* intern(std::string_view ascii) { return find_or_add(ascii, hash_text(ascii)); }
  Name* intern(std::u16string_view text) { return find_or_add(text, hash_text(text)); }

  // For a word that fits the window it was seen through.
  Name* intern_word(std::string_view ascii, const Window& window) {
    const Window::Words spelling = window.prefix(ascii.size());
    Name*& recent = recent_words_[((spelling[0] + spelling[1]) * 0x9E37'79B9'7F4A'7C15U) >> 56U];
    if (recent == nullptr || recent->spelling[0] != spelling[0] ||
        recent->spelling[1] != spelling[1]) {
      recent = intern(ascii);
      recent->spelling = spelling;
    }
    return recent;
  }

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
  std::array<Name*, 256> recent_words_{};
};

}  // namespace tickwise::syntax
