#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include "fuzz/claims/condition.h"
#include "model/base/ascii.h"

namespace tickwise::fuzz::claims {
namespace {

using Op = Formula::Op;

constexpr std::size_t kLongestClause = 2000;
constexpr unsigned kDeepestNesting = 40;
constexpr auto kKeywords = std::to_array<std::string_view>(
    {"and", "or", "not", "some", "no", "is", "before", "after", "waits", "with", "scheduled"});

using ascii::is_digit;
using ascii::is_letter;
bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '-' || c == '_' || static_cast<signed char>(c) < 0;
}
bool is_in_operator(char c) { return std::string_view("<>=!").find(c) != std::string_view::npos; }

std::string list_of(const auto& words) {
  std::string list;
  for (const auto& word : words) list.append(list.empty() ? "" : ", ").append(word.text);
  return list;
}

std::string_view name_of(Type type) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"a happening", "a moment", "a number", "a kind", "a phase",
                                       "an outcome", "something awaited", "a priority", "a name"});
  return kNames.at(static_cast<std::size_t>(type));
}

Formula negated(Formula formula) { return {.op = Op::Not, .parts = {std::move(formula)}}; }

Formula compared(Op op, Term left, Term right) {
  return {.op = op, .left = std::move(left), .right = std::move(right)};
}

Term followed(Term term, Property property) {
  term.operands.front().path.push_back(property);
  term.type = property_words()[static_cast<std::size_t>(property)].type;
  return term;
}

bool reads_time(const Term& term) {
  return std::ranges::any_of(term.operands, [](const Operand& operand) {
    return !operand.path.empty() &&
           (operand.path.back() == Property::Delay || operand.path.back() == Property::Waited);
  });
}

// The last of the claim's own variables that the formula depends on.
std::size_t last_variable(const Formula& formula, std::span<const Variable> variables) {
  std::size_t last = 0;
  if (formula.op == Op::Some) {
    // It skips whatever is bound, and one with a name takes the index after them all.
    for (std::size_t at = 0; at < variables.size(); ++at) {
      if (!formula.parts.empty() || (variables[at].kinds & formula.variable.kinds) != 0) last = at;
    }
    return last;
  }
  for (const Formula& part : formula.parts) last = std::max(last, last_variable(part, variables));
  for (const Term* term : {&formula.left, &formula.right}) {
    for (const Operand& operand : term->operands)
      last = std::max(last, operand.variable.value_or(0));
  }
  return last;
}

// Throws a Mistake.
class Parser {
 public:
  Condition parse(std::string_view variables, std::string_view premise,
                  std::string_view conclusion) && {
    open("for", variables);
    do {
      Variable variable = parse_range();
      variable.name = parse_new_name();
      declare(std::move(variable));
    } while (accept(","));
    close("a comma");
    condition_.variables = scope_;

    condition_.premises.resize(scope_.size());
    open("if", premise);
    if (!token_.empty()) add_premise(parse_any());
    close("`and` or `or`");

    open("then", conclusion);
    condition_.conclusion = parse_any();
    close("`and` or `or`");
    return std::move(condition_);
  }

 private:
  [[noreturn]] void fail(std::string cause) const {
    throw Mistake{std::string(clause_), std::move(cause)};
  }

  [[noreturn]] void expected(std::string_view what) const {
    fail(fmt::format("expected {}, but found {}", what,
                     token_.empty() ? "the end" : fmt::format("`{}`", token_)));
  }

  void open(std::string_view clause, std::string_view text) {
    clause_ = clause;
    if (text.size() > kLongestClause)
      fail(fmt::format("longer than the limit of {} characters", kLongestClause));
    rest_ = text;
    advance();
  }

  void close(std::string_view continuation) const {
    if (!token_.empty()) expected(continuation);
  }

  std::string_view advance() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    std::size_t length = rest_.empty() ? 0 : 1;
    for (const auto belongs : {is_in_word, is_in_operator}) {
      while (length < rest_.size() && belongs(rest_[0]) && belongs(rest_[length])) ++length;
    }
    const std::string_view previous = std::exchange(token_, rest_.substr(0, length));
    rest_.remove_prefix(length);
    return previous;
  }

  bool accept(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) expected(fmt::format("`{}`", token));
  }

  [[nodiscard]] bool is_at_name() const {
    return !token_.empty() && is_letter(token_[0]) && std::ranges::count(kKeywords, token_) == 0;
  }

  std::string parse_new_name() {
    if (!is_at_name()) expected("a name for it, as in `timeout t`");
    if (std::ranges::count(scope_, token_, &Variable::name) != 0)
      fail(fmt::format("the name `{}` is taken", token_));
    return std::string(advance());
  }

  void declare(Variable variable) {
    if (scope_.size() == kMostVariables)
      fail(fmt::format("more than the limit of {} names at once", kMostVariables));
    condition_.kinds |= variable.kinds;
    scope_.push_back(std::move(variable));
  }

  Codes parse_words(Type type) {
    Codes codes = 0;
    do {
      const auto words = words_of(type);
      const auto word = std::ranges::find(words, token_, &Word::text);
      if (word == words.end()) expected(fmt::format("{} ({})", name_of(type), list_of(words)));
      codes |= word->codes;
      lean_toward(word->features);
      advance();
    } while (accept("|"));
    return codes;
  }

  // What a premise rules out is not worth generating.
  void lean_toward(Features features) {
    if (clause_ != "if" || !is_negated_) condition_.features |= features;
  }

  Variable parse_range() {
    const bool may_not_run = accept("scheduled");
    return {.kinds = parse_words(Type::Kind), .may_not_run = may_not_run};
  }

  void add_premise(Formula formula) {
    if (formula.op != Op::All) {
      const std::size_t last = last_variable(formula, scope_);
      condition_.premises[last].parts.push_back(std::move(formula));
      return;
    }
    for (Formula& part : formula.parts) add_premise(std::move(part));
  }

  Formula parse_list(Op op, std::string_view separator, Formula (Parser::*parse_part)()) {
    Formula list{.op = op};
    do {
      list.parts.push_back((this->*parse_part)());
    } while (accept(separator));
    if (list.parts.size() == 1) return std::move(list.parts.front());
    return list;
  }

  Formula parse_any() { return parse_list(Op::Any, "or", &Parser::parse_all); }
  Formula parse_all() { return parse_list(Op::All, "and", &Parser::parse_nested); }

  Formula parse_nested() {
    if (++nesting_ > kDeepestNesting)
      fail(fmt::format("nested deeper than the limit of {}", kDeepestNesting));
    Formula formula = parse_primary();
    --nesting_;
    return formula;
  }

  Formula parse_negated(auto parse_inner) {
    is_negated_ = !is_negated_;
    Formula formula = negated(parse_inner());
    is_negated_ = !is_negated_;
    return formula;
  }

  Formula parse_primary() {
    if (accept("not")) return parse_negated([this] { return parse_nested(); });
    if (accept("no")) return parse_negated([this] { return parse_some(); });
    if (accept("some")) return parse_some();
    if (!accept("(")) return parse_relation();
    Formula formula = parse_any();
    expect(")");
    return formula;
  }

  Formula parse_some() {
    Formula some{.op = Op::Some, .variable = parse_range()};
    const bool is_named = is_at_name();
    if (is_named) some.variable.name = parse_new_name();
    declare(some.variable);
    if (is_named) {
      expect("(");
      some.parts.push_back(parse_any());
      expect(")");
    }
    scope_.pop_back();
    return some;
  }

  Formula parse_relation() {
    Term left = parse_term();
    if (accept("is")) {
      if (!accept("not")) return parse_is(std::move(left));
      Formula exists{.op = Op::Exists, .left = left};
      return {.parts = {std::move(exists), parse_negated([&] { return parse_is(left); })}};
    }
    if (accept("waits")) return parse_waits_with(left);

    Formula chain;
    while (token_ == "before" || token_ == "after" ||
           (!token_.empty() && is_in_operator(token_[0]))) {
      const std::string_view sign = advance();
      Term right = parse_term();
      if (reads_time(left) || reads_time(right)) note_times({&left, &right});
      chain.parts.push_back(comparison(std::move(left), sign, right));
      left = std::move(right);
    }
    if (!chain.parts.empty()) return chain;
    if (left.type != Type::Moment) expected("a comparison, `is`, `before` or `waits with`");
    return {.op = Op::Exists, .left = std::move(left)};
  }

  void note_times(std::initializer_list<const Term*> terms) {
    for (const Term* term : terms) {
      for (const Operand& operand : term->operands) {
        if (!operand.variable) condition_.times.push_back(operand.number);
      }
    }
  }

  Formula parse_is(Term subject) {
    if (subject.type == Type::Happening) subject = followed(std::move(subject), Property::Kind);
    Formula is{.op = Op::Is, .left = std::move(subject)};
    const Type type = is.left.type;
    if (type == Type::Name) {
      do {
        if (!is_at_name()) expected("the name of a function or an event, without quotes");
        lean_toward(features_for_name(token_));
        is.codes.push_back(code_of_name(advance()));
      } while (accept("|"));
      return is;
    }
    if (words_of(type).empty())
      fail(fmt::format("`is` does not apply to {}; use `==`", name_of(type)));
    const Codes codes = parse_words(type);
    for (Datum code = 0; code < std::numeric_limits<Codes>::digits; ++code) {
      if (contains(codes, code)) is.codes.push_back(code);
    }
    return is;
  }

  Formula parse_waits_with(const Term& left) {
    expect("with");
    const Term right = parse_term();
    if (left.type != Type::Happening || right.type != Type::Happening)
      fail("`waits with` goes between two happenings, as in `a waits with b`");
    const auto in_time = [](const Term& one, const Term& other) {
      return compared(Op::Less, followed(one, Property::Queued),
                      followed(other, Property::Started));
    };
    return {.parts = {in_time(left, right), in_time(right, left)}};
  }

  [[nodiscard]] Formula comparison(Term left, std::string_view sign, Term right) const {
    if (sign == "before" || sign == "after") {
      for (Term* term : {&left, &right}) {
        if (term->type == Type::Happening) *term = followed(std::move(*term), Property::Started);
        if (term->type != Type::Moment)
          fail(fmt::format("`{}` does not apply to {}", sign, name_of(term->type)));
      }
      sign = sign == "before" ? "<" : ">";
    }
    if (left.type != right.type)
      fail(fmt::format("cannot compare {} with {}", name_of(left.type), name_of(right.type)));
    if (sign == "==" || sign == "!=")
      return compared(sign == "==" ? Op::Equal : Op::Differs, std::move(left), std::move(right));
    if (sign != "<" && sign != "<=" && sign != ">" && sign != ">=")
      fail(fmt::format("`{}` is no comparison; there are ==, !=, <, <=, > and >=", sign));
    if (left.type != Type::Moment && left.type != Type::Number && left.type != Type::Priority)
      fail(fmt::format("`{}` does not apply to {}", sign, name_of(left.type)));
    if (sign[0] == '>') std::swap(left, right);
    return compared(sign.size() == 1 ? Op::Less : Op::AtMost, std::move(left), std::move(right));
  }

  Term parse_term() {
    Term sum = parse_operand();
    while (accept("+")) {
      Term next = parse_operand();
      if (sum.type != Type::Number || next.type != Type::Number) fail("`+` adds only numbers");
      sum.operands.push_back(std::move(next.operands.front()));
    }
    return sum;
  }

  Term parse_number() {
    std::int32_t number = 0;
    const char* const first = token_.data();
    const auto [end, error] = std::from_chars(first, first + token_.size(), number);
    if (error != std::errc{} || end != first + token_.size()) expected("a whole number");
    advance();
    return {.operands = {{.number = number}}};
  }

  Term parse_operand() {
    if (!token_.empty() && is_digit(token_[0])) return parse_number();
    if (!is_at_name()) expected("a name or a number");
    const auto variable = std::ranges::find(scope_, token_, &Variable::name);
    if (variable == scope_.end()) {
      fail(fmt::format("unknown name `{}`; declare it in `for`, or put `is` before a kind or phase",
                       token_));
    }
    advance();
    const auto index = static_cast<std::size_t>(variable - scope_.begin());
    Term term{.operands = {{.variable = index}}, .type = Type::Happening};
    while (accept(".")) term = parse_property(std::move(term));
    const bool is_measure = term.type != Type::Moment && !term.operands.front().path.empty();
    if (clause_ == "then" && index < condition_.variables.size() && is_measure)
      condition_.measures.push_back(term.operands.front());
    return term;
  }

  Term parse_property(Term owner) {
    if (owner.type != Type::Happening)
      fail(fmt::format("{} has no property `{}`", name_of(owner.type), token_));
    const auto words = property_words();
    const auto word = std::ranges::find(words, token_, &PropertyWord::text);
    if (word == words.end()) expected(fmt::format("a property ({})", list_of(words)));
    advance();
    const auto property = static_cast<Property>(word - words.begin());
    condition_.properties |= codes_of(property);
    if (property == Property::Cancelled) lean_toward(feature::Clear);
    if (property == Property::Priority) lean_toward(feature::PostTask);
    if (property == Property::Nesting) lean_toward(feature::Nesting);
    if (property == Property::Waited) lean_toward(feature::DateWait | feature::Refresh);
    return followed(std::move(owner), property);
  }

  Condition condition_;
  std::vector<Variable> scope_;
  std::string_view clause_;
  std::string_view token_;  // empty at the end
  std::string_view rest_;
  unsigned nesting_ = 0;
  bool is_negated_ = false;
};

}  // namespace

std::variant<Condition, Mistake> parse_condition(std::string_view variables,
                                                 std::string_view premise,
                                                 std::string_view conclusion) {
  try {
    return Parser().parse(variables, premise, conclusion);
  } catch (const Mistake& mistake) {
    return mistake;
  }
}

}  // namespace tickwise::fuzz::claims
