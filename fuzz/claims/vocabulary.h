// The words of the claim language. docs/claims.md lists them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "fuzz/claims/history.h"
#include "fuzz/language/feature.h"

namespace tickwise::fuzz::claims {

// A set of small codes, such as those of kinds: one bit each.
using Codes = std::uint64_t;

constexpr Codes codes_of(auto... enumerators) {
  return ((Codes{1} << static_cast<unsigned>(enumerators)) | ...);
}
constexpr bool contains(Codes codes, Datum code) {
  return ((codes >> static_cast<unsigned>(code)) & 1U) != 0;
}

struct Word {
  std::string_view text;
  Codes codes = 0;        // several, for a group of kinds
  Features features = 0;  // that bring it about in a program
  std::string_view noun;  // for a kind in a sentence, where `text` is no plain word
};

// Only values of one type can be compared.
enum class Type : std::uint8_t {
  Happening,
  Moment,
  Number,
  Kind,
  Phase,
  Outcome,
  Awaited,
  Priority,
  Name
};

struct PropertyWord {
  std::string_view text;
  Type type;
};

// Indexed by Property.
std::span<const PropertyWord> property_words();
// What may follow `is`. It is empty for a name, which may be any, and for moments and numbers.
std::span<const Word> words_of(Type type);
const Word& word_for(Type type, Datum code);
// kAbsent if the type has no such word.
Datum code_of_word(Type type, std::string_view text);
// What a program needs in order to call the function, or listen for the event, of this name.
Features features_for_name(std::string_view name);

}  // namespace tickwise::fuzz::claims
