#include "model/report/race_reasons.h"

#include <fmt/format.h>

#include <algorithm>

namespace tickwise::report {
namespace {

bool has(std::span<const Contender> contenders, TaskKind kind) {
  return std::ranges::find(contenders, kind, &Contender::kind) != contenders.end();
}

std::string for_one_timer(const Contender& timer) {
  const std::string wait =
      timer.delay_ms == 1 ? "A timer waits at least 1 ms, as Node turns a delay of 0 ms into 1 ms."
                          : fmt::format("The timer is due {} ms after it was set.", timer.delay_ms);
  return fmt::format(
      "{} {} may take longer than that, or may not. If the time is up when the loop looks at its "
      "timers, the {} runs first. If not, it has to wait.",
      wait, timer.is_from_startup ? "Start-up" : "What runs meanwhile", name_of(timer.kind));
}

std::string for_node(std::span<const Contender> contenders) {
  if (has(contenders, TaskKind::Io)) {
    return "The thread pool works beside the loop, and nothing says at which turn a request is "
           "done.";
  }
  const auto timers = std::ranges::count_if(contenders, is_timer, &Contender::kind);
  if (timers == 1)
    return for_one_timer(*std::ranges::find_if(contenders, is_timer, &Contender::kind));
  if (timers > 1) {
    return "A timer's delay counts from the moment when it was set, and the clock may move between "
           "any two lines. So which timer is due first is not fixed.";
  }
  return "What the loop finds ready on each turn depends on how much time has passed.";
}

std::string for_browser(std::span<const Contender> contenders) {
  if (has(contenders, TaskKind::Render)) {
    return "The browser chooses when to draw a frame, and may run other tasks first.";
  }
  if (std::ranges::all_of(contenders, is_timer, &Contender::kind)) {
    return "A timer is sure to go first only if it was set earlier, with a delay as short.";
  }
  return "Tasks of one source keep their order, but among the sources the browser is free to "
         "choose.";
}

}  // namespace

std::string reason_for_race(HostKind host, std::span<const Contender> contenders, bool has_stall) {
  std::string reason =
      "What the program does here depends on something outside it, such as how much time has "
      "passed.";
  if (!contenders.empty()) {
    reason = host == HostKind::Browser ? for_browser(contenders) : for_node(contenders);
  }
  if (has_stall)
    reason += " A stall is time that passes because code is slow or the machine is busy.";
  return reason;
}

}  // namespace tickwise::report
