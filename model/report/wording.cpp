#include "model/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "model/report/variable_lines.h"

namespace tickwise::report {
namespace {

constexpr std::size_t kMostPlaces = 10;

std::string plural(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::string replaced(std::string_view text, char old, char with) {
  std::string result(text);
  std::ranges::replace(result, old, with);
  return result;
}

std::string place(std::string_view file, const Position& position) {
  if (position.line == 0) return std::string(file);
  return fmt::format("{}:{}:{}", position.file.empty() ? file : position.file, position.line,
                     position.column);
}

void tell_what_never_ran(std::string_view file, const Run& run, std::vector<std::string>& told) {
  std::map<std::string, std::size_t> times;
  std::vector<decltype(times)::const_iterator> in_order;
  for (const Waiting& task : run.waiting) {
    const auto [entry, is_new] = times.try_emplace(
        fmt::format("{}: never ran: {}", place(file, task.position), name_of(task.kind)));
    ++entry->second;
    if (is_new && in_order.size() < kMostPlaces) in_order.emplace_back(entry);
  }
  for (const auto& entry : in_order) {
    const auto& [line, count] = *entry;
    told.push_back(count == 1 ? line : fmt::format("{} ({})", line, plural(count, "time")));
  }
  if (times.size() > kMostPlaces) {
    told.push_back(fmt::format("{}: never ran: callbacks from {} more places", file,
                               times.size() - kMostPlaces));
  }
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::array kNames{"finished", "endless", "unsupported", "syntax-error", "limit"};
  return kNames.at(static_cast<std::size_t>(status));
}

std::string limit_flag(std::string_view field) { return "--max-" + replaced(field, '_', '-'); }

std::string message_of(const Problem& problem) {
  if (problem.limit.empty()) return problem.message;
  return fmt::format("{}; raise it with {}", problem.message, limit_flag(problem.limit));
}

std::string describe(std::string_view file, const Problem& problem) {
  return fmt::format("{}: {}: {}", place(file, problem.position),
                     replaced(name_of(problem.status), '-', ' '), message_of(problem));
}

std::vector<std::string> remarks(std::string_view file, const Run& run) {
  std::vector<std::string> told;
  // A program that exits means to leave the rest.
  if (!run.finished()) {
    told.push_back(describe(file, run.problem));
    tell_what_never_ran(file, run, told);
  }
  if (run.variable_order) {
    told.push_back(fmt::format(
        "{}: {}; this is one example", file,
        run.assumption.empty() ? "a clock or Math.random steers the program" : run.assumption));
  } else if (const std::size_t lines = variable_lines(run).size(); lines > 0) {
    told.push_back(
        fmt::format("{}: real runs vary on {}, through a clock, Math.random, a path or a stack",
                    file, plural(lines, "line")));
  }
  return told;
}

std::vector<std::string> remarks(std::string_view file, const Listing& listing) {
  std::vector<std::string> told;
  std::set<std::string> seen;
  const auto tell = [&](std::string remark) {
    if (seen.insert(remark).second) told.push_back(std::move(remark));
  };
  for (const Order& order : listing.orders) std::ranges::for_each(remarks(file, order.run), tell);
  if (listing.incomplete) tell(describe(file, *listing.incomplete));
  return told;
}

std::string stall_needed(std::int64_t stall_ms) {
  return stall_ms == 0 ? "needs no stall" : fmt::format("needs a stall of {} ms", stall_ms);
}

std::string count_of_orders(const Listing& listing) {
  return (listing.incomplete ? "at least " : "") + plural(listing.orders.size(), "order");
}

std::string headline(const Listing& listing, const Profile& profile,
                     std::optional<std::int64_t> jitter_ms) {
  return fmt::format("{} on {}, with {}", count_of_orders(listing), profile.rules(),
                     jitter_ms ? fmt::format("stalls of up to {} ms", *jitter_ms) : "any stalls");
}

}  // namespace tickwise::report
