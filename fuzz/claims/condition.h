// The formal part of a claim: for all happenings of some kinds, if a premise holds then a
// conclusion does. docs/claims.md gives the grammar.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "fuzz/claims/vocabulary.h"

namespace tickwise::fuzz::claims {

// In scope at once. The time to evaluate a condition is a power of this.
inline constexpr std::size_t kMostVariables = 5;
// In one run. Several names of a common kind have more combinations than there is time for.
inline constexpr std::uint64_t kMostBindings = 50'000;

struct Variable {
  std::string name;
  Codes kinds = 0;
  bool may_not_run = false;
};

// A variable and the properties that are followed from it, or else a number.
struct Operand {
  std::optional<std::size_t> variable;
  std::vector<Property> path;
  Datum number = 0;
};

// Several operands are a sum.
struct Term {
  std::vector<Operand> operands;
  Type type = Type::Number;
};

struct Formula {
  enum class Op : std::uint8_t { All, Any, Not, Some, Less, AtMost, Equal, Differs, Is, Exists };

  Op op = Op::All;
  std::vector<Formula> parts;  // All, Any, Not, Some
  Term left;
  Term right;
  std::vector<Datum> codes;  // Is
  Variable variable;         // Some: it takes the first index that is not in scope
};

struct Condition {
  std::vector<Variable> variables;
  // For each variable, the parts of the premise that can be decided once it is bound.
  std::vector<Formula> premises;
  Formula conclusion;
  std::vector<Operand> measures;  // what the conclusion reads, other than moments
  Features features = 0;          // that what it mentions calls for
  Codes kinds = 0;                // of all its variables
  Codes properties = 0;           // that it names
  std::vector<Datum> times;       // the numbers that it holds a delay or a wait to
};

struct Mistake {
  std::string clause;  // "for", "if" or "then"
  std::string cause;
};

// `premise` may be empty.
std::variant<Condition, Mistake> parse_condition(std::string_view variables,
                                                 std::string_view premise,
                                                 std::string_view conclusion);

// The index of a happening for each variable.
using Binding = std::array<std::size_t, kMostVariables>;

// The bindings that met most of the premise.
struct NearestMatch {
  std::size_t progress = 0;  // how many names were bound and how many of its parts held
  std::size_t names = 0;
  std::vector<Binding> bindings;
};

struct Evaluation {
  bool premise_occurred = false;
  NearestMatch nearest;
  std::vector<Binding> violations;
  std::uint64_t bindings_tried = 0;

  // If not, some combinations were left untried, and those that were tried are judged rightly.
  [[nodiscard]] bool is_complete() const { return bindings_tried <= kMostBindings; }
};

Evaluation evaluate(const Condition& condition, const History& history);
Datum value_of(const Operand& operand, const History& history, const Binding& binding);

// One sentence on what the happenings of a violation did.
std::string describe(const Condition& condition, const History& history, const Binding& violation,
                     const Program& program);

}  // namespace tickwise::fuzz::claims
