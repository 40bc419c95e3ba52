#include <fmt/format.h>

#include <algorithm>

#include "fuzz/claims/condition.h"

namespace tickwise::fuzz::claims {
namespace {

using enum Property;

std::string title_of(const Happening& happening, const Program& program) {
  if (happening[Kind] == code_of(TaskKind::Main)) return "the main script";
  if (happening[Kind] == code_of(TaskKind::ProcessEvent))
    return fmt::format("the {} event", happening.name);
  const Word& kind = word_for(Type::Kind, happening[Kind]);
  return fmt::format("the {}{}{} of line {}", happening.name, happening.name.empty() ? "" : " ",
                     kind.noun.empty() ? kind.text : kind.noun,
                     program.position_of(happening.offset).line);
}

// `next` is when the next happening of the sentence started.
std::string action_of(const Happening& happening, Datum next) {
  if (!happening.ran()) return "never ran";
  if (happening.first_line.empty()) return "ran";
  if (happening.printed_at > next) return "started";
  const Datum kind = happening[Kind];
  const bool ran_a_function =
      kind == code_of(Other::Log) ||
      (kind != code_of(Other::Call) && happening[Ended] > happening[Started]);
  return fmt::format("{} \"{}\"", ran_a_function ? "printed" : "led to", happening.first_line);
}

// Such as "t.turn was 2". It is empty for what a title has already said.
std::string reading_of(const Operand& measure, const Condition& condition, const History& history,
                       const Binding& violation, const Program& program) {
  const Type type = property_words()[static_cast<std::size_t>(measure.path.back())].type;
  const Datum datum = value_of(measure, history, violation);
  if (type == Type::Name) return {};
  std::string text = condition.variables[*measure.variable].name;
  for (const Property property : measure.path)
    text.append(".").append(property_words()[static_cast<std::size_t>(property)].text);
  if (datum == kAbsent) return text + " had no value";
  if (type == Type::Happening)
    return text + " was " + title_of(history.happenings[static_cast<std::size_t>(datum)], program);
  if (type == Type::Number) return fmt::format("{} was {}", text, datum);
  return fmt::format("{} was {}", text, word_for(type, datum).text);
}

}  // namespace

std::string describe(const Condition& condition, const History& history, const Binding& violation,
                     const Program& program) {
  const auto bound_to = [&](std::size_t variable) -> const Happening& {
    return history.happenings[violation.at(variable)];
  };
  std::vector<std::size_t> order;
  while (order.size() < condition.variables.size()) order.push_back(order.size());
  std::ranges::stable_sort(order, {}, [&](std::size_t at) { return bound_to(at)[Started]; });

  std::string sentence;
  for (std::size_t at = 0; at < order.size(); ++at) {
    const std::size_t variable = order[at];
    const Datum next = at + 1 < order.size() ? bound_to(order[at + 1])[Started] : kNever;
    const Happening& happening = bound_to(variable);
    if (!sentence.empty()) sentence += happening.ran() ? ", then " : ", and ";
    sentence += title_of(happening, program);
    if (std::ranges::count(condition.measures, variable, &Operand::variable) != 0)
      sentence += fmt::format(" ({})", condition.variables[variable].name);
    sentence.append(" ").append(action_of(happening, next));
  }
  std::vector<std::string> readings;
  for (const Operand& measure : condition.measures) {
    std::string reading = reading_of(measure, condition, history, violation, program);
    if (reading.empty() || std::ranges::count(readings, reading) != 0) continue;
    sentence.append(readings.empty() ? "; " : ", ").append(reading);
    readings.push_back(std::move(reading));
  }
  sentence.front() = 'T';
  return sentence + '.';
}

}  // namespace tickwise::fuzz::claims
