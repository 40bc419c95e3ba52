// Why a race can go either way, in plain words.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "model/profiles/profile.h"
#include "model/trace/event.h"

namespace tickwise::report {

// A callback with which a branch begins.
struct Contender {
  TaskKind kind = TaskKind::Main;
  std::int64_t delay_ms = 0;     // a timer's
  bool is_from_startup = false;  // a timer that was set before the loop began
};

// `has_stall` says that some branch needs one.
std::string reason_for_race(HostKind host, std::span<const Contender> contenders, bool has_stall);

}  // namespace tickwise::report
