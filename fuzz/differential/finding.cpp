#include "fuzz/differential/finding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace tickwise::fuzz {
namespace {

using Kind = report::Divergence::Kind;

// FNV-1a: ids are stored, so the hash may not vary with the platform or a library's version.
std::string hash_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:012x}", (hash ^ (hash >> 48U)) & 0xffff'ffff'ffff);
}

std::string_view name_of(Failure failure) {
  constexpr std::array<std::string_view, 6> kNames{
      "standard error", "order", "lost line", "extra line", "repeated line", "wrong value"};
  if (failure.symptom != Symptom::Order) return name_of(failure.symptom);
  return kNames.at(static_cast<std::size_t>(failure.divergence));
}

std::string with_features(std::string_view failure, Features features) {
  return fmt::format("{}{}{}", failure, features == 0 ? "" : ": ",
                     fmt::join(feature_names(features), ", "));
}

// A fully reduced program needs all its features. In any other, those of the language are likely
// bystanders, so they count only where they are all there is, or they are failures.
Features essential_features(Features of_program, bool fully_reduced) {
  const Features of_host = of_program & ~feature::kLanguage;
  if (of_host == 0 || fully_reduced) return of_program;
  return of_host | (of_program & (feature::Throw | feature::Reject));
}

// The expected and the observed output. Where order alone is no fault, the first divergence is
// looked for among the sorted lines.
std::array<Output, 2> outputs_of(const Comparison& comparison) {
  std::array outputs{comparison.expected, comparison.observed.output};
  if (comparison.compared == Compared::Order || comparison.symptom != Symptom::Lines)
    return outputs;
  for (Output& output : outputs) {
    std::vector<std::string_view> lines = report::lines_of(output.text);
    std::ranges::sort(lines);
    if (!lines.empty()) output.text = fmt::format("{}\n", fmt::join(lines, "\n"));
  }
  return outputs;
}

std::string detail_of(const Difference& difference, Failure failure, const Profile& profile) {
  const auto [expected, observed] = outputs_of(difference.comparison);
  if (failure.symptom == Symptom::ExitCode)
    return fmt::format("{} for {}", observed.exit_code, expected.exit_code);
  const report::Divergence divergence = report::first_divergence(expected.text, observed.text);
  if (failure.divergence == Kind::Altered) {
    const auto value = [&](const Output& output) {
      const std::string_view line = report::lines_of(output.text).at(divergence.line);
      return line.substr(std::min(line.find(' '), line.size()));
    };
    return fmt::format("{} for {}", value(observed), value(expected));
  }
  if (failure.divergence != Kind::Order) return "";
  const Source& source = difference.program.source;
  const auto origins =
      report::origins_of_lines(Program(source.text, {.goal = source.goal}), profile, expected);
  if (!origins) return "";
  const auto queue_of = [&](std::size_t line) -> std::string_view {
    const TaskKind kind = origins->at(line).kind;
    if (is_timer(kind)) return "timer";
    return report::is_job(kind) ? "job" : name_of(kind);
  };
  return fmt::format("{} before {}", queue_of(divergence.overtaker), queue_of(divergence.line));
}

}  // namespace

Failure Failure::of(const Comparison& comparison) {
  if (comparison.symptom >= Symptom::ExitCode) return {.symptom = comparison.symptom};
  const auto [expected, observed] = outputs_of(comparison);
  return {.divergence = report::first_divergence(expected.text, observed.text).kind};
}

Cause Cause::of(const Difference& difference, const Profile& profile, bool fully_reduced) {
  const Failure failure = Failure::of(difference.comparison);
  return {.failure = failure,
          .features = essential_features(difference.program.source.features, fully_reduced),
          .detail = detail_of(difference, failure, profile)};
}

std::string Cause::text() const {
  if (!name.empty()) return std::string(name);
  constexpr std::array<std::string_view, 3> kPrefixes{"", "warm ", "flaky "};
  return std::string(kPrefixes.at(static_cast<std::size_t>(needs))) +
         with_features(name_of(failure), features);
}

std::string Cause::id(bool is_exact) const {
  return name.empty() ? hash_of(is_exact ? text() + '\n' + detail : text()) : text();
}

std::string Cause::early_id() const {
  return hash_of(with_features(failure.is_of_output() ? "order" : name_of(failure), features));
}

}  // namespace tickwise::fuzz
