#include "model/report/divergence.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

namespace tickwise::report {
namespace {

constexpr std::uint64_t kPathsForListing = 5'000;

std::string_view first_word(std::string_view line) { return line.substr(0, line.find(' ')); }

bool has(std::span<const std::string_view> lines, std::string_view line) {
  return std::ranges::find(lines, line) != lines.end();
}

std::optional<Run> traced_run(const Program& program, const Profile& profile,
                              const Output& output) {
  if (Run ideal = run(program, profile, {.trace = true}); ideal.output == output) return ideal;
  const ListOptions options{
      .limits = {.paths = kPathsForListing}, .jitter_ms = std::nullopt, .trace = true};
  for (Order& order : list_orders(program, profile, options).orders) {
    if (order.run.output == output) return std::move(order.run);
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

Divergence first_divergence(std::string_view expected, std::string_view observed) {
  using enum Divergence::Kind;
  const std::vector<std::string_view> wanted = lines_of(expected);
  const std::vector<std::string_view> seen = lines_of(observed);
  const auto at =
      static_cast<std::size_t>(std::ranges::mismatch(wanted, seen).in1 - wanted.begin());
  const auto still_wanted = std::span(wanted).subspan(at);
  const auto still_seen = std::span(seen).subspan(at);
  if (still_seen.empty()) return {still_wanted.empty() ? None : Lost, at};

  const bool comes_later = !still_wanted.empty() && has(still_seen, wanted[at]);
  if (const auto early = std::ranges::find(still_wanted, seen[at]); early != still_wanted.end()) {
    if (!comes_later) return {Lost, at};
    return {Order, at, at + static_cast<std::size_t>(early - still_wanted.begin())};
  }
  if (!still_wanted.empty() && !comes_later && first_word(wanted[at]) == first_word(seen[at]))
    return {Altered, at};
  return {has(std::span(seen).first(at), seen[at]) ? Repeated : Extra, at};
}

std::optional<std::vector<Origin>> origins_of_lines(const Program& program, const Profile& profile,
                                                    const Output& output) {
  const std::optional<Run> traced = traced_run(program, profile, output);
  if (!traced) return std::nullopt;
  std::unordered_map<TaskId, std::uint32_t> queued_at;
  std::vector<Origin> origins;
  Origin running;
  std::size_t line_start = 0;
  for (const Event& event : traced->trace) {
    if (event.type == Event::Type::Queued) queued_at[event.task] = event.offset;
    if (event.type == Event::Type::Began) {
      const auto place = queued_at.find(event.task);
      running = {
          .kind = event.kind,
          .source_line = place == queued_at.end() ? 0 : program.position_of(place->second).line};
    }
    running.phase = event.phase;
    for (; event.type == Event::Type::Printed && line_start < event.detail;
         line_start = std::min(output.text.find('\n', line_start), output.text.size()) + 1) {
      origins.push_back(running);
    }
  }
  origins.resize(lines_of(output.text).size(), running);
  return origins;
}

}  // namespace tickwise::report
