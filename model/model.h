// The three questions that the model answers about a program: run, list and judge.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/limits.h"
#include "model/base/problem.h"
#include "model/contract/output.h"
#include "model/contract/schedule.h"
#include "model/interpreter/program.h"
#include "model/profiles/profile.h"
#include "model/trace/run.h"

namespace tickwise {

struct RunOptions {
  Limits limits;
  Schedule schedule;
  bool trace = false;
};

Run run(const Program& program, const Profile& profile, const RunOptions& options = {});

inline constexpr std::int64_t kDefaultJitterMs = 4;

struct Order {
  Run run;
  std::int64_t stall_ms = 0;  // the least total stall that brings it about
  Schedule schedule;          // one that does
};

struct ListOptions {
  Limits limits;
  std::optional<std::int64_t> jitter_ms = kDefaultJitterMs;  // absent: any stall
  bool trace = false;
};

struct Listing {
  std::vector<Order> orders;  // the ideal one first, then by stall
  // Why orders may be missing or a stall may not be the least; absent when the list is complete.
  std::optional<Problem> incomplete;
};

Listing list_orders(const Program& program, const Profile& profile,
                    const ListOptions& options = {});

enum class Verdict : std::uint8_t { Permitted, Forbidden, Inconclusive };

struct Judgement {
  Verdict verdict = Verdict::Inconclusive;
  Problem problem;  // Inconclusive: why
  // Forbidden: the permitted order that shares the most leading lines with the observed one.
  Output nearest;
  std::string nearest_errors;
};

// Whether some schedule, with any stalls, prints `observed`.
Judgement judge(const Program& program, const Profile& profile, const Output& observed,
                const Limits& limits = {}, std::optional<std::string_view> standard_error = {});

}  // namespace tickwise
