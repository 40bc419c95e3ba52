#include "model/report/broken_rule.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "model/host/host.h"
#include "model/report/divergence.h"
#include "model/report/rules.h"

namespace tickwise::report {
namespace {

using namespace rules;
using Kind = Divergence::Kind;

constexpr int kErrorInHandlerCode = 7;

Rule rule_of_exit_code(int code) {
  switch (code) {
    case 0:
      return kNoError;
    case kUncaughtError:
      return kFatalError;
    case kErrorInHandlerCode:
      return kErrorInHandler;
    case kUnsettledModule:
      return kUnsettledAwait;
    default:
      return kChosenExitCode;
  }
}

// Two outputs of one program, and what the model knows of the expected one.
class Case {
 public:
  Case(const Program& program, const Profile& profile, const Output& expected,
       const Output& observed)
      : is_browser_(profile.host == HostKind::Browser),
        expected_code_(expected.exit_code),
        wanted_(lines_of(expected.text)),
        seen_(lines_of(observed.text)),
        divergence_(first_divergence(expected.text, observed.text)),
        origins_(origins_of_lines(program, profile, expected).value_or(std::vector<Origin>())) {
    const Run bare = run(program, find_profile("es").value());
    needs_no_host_ = bare.finished() && bare.output == expected;
    uses_microtasks_ = std::ranges::count(origins_, TaskKind::Microtask, &Origin::kind) > 0;
  }

  [[nodiscard]] bool has_same_lines() const { return divergence_.kind == Kind::None; }

  [[nodiscard]] std::string evidence() const {
    const std::size_t at = divergence_.line;
    if (at == wanted_.size())
      return fmt::format(R"(The output must end where the runtime printed "{}".)", seen_[at]);
    const std::string opening = fmt::format("Output line {} must be {}", at + 1, quoted(at));
    if (divergence_.kind == Kind::Order)
      return fmt::format("{}, and {} overtook it.", opening, quoted(divergence_.overtaker));
    if (divergence_.kind == Kind::Lost) return opening + ", which the runtime never printed.";
    return fmt::format(R"({}, and the runtime printed "{}"{}.)", opening, seen_[at],
                       divergence_.kind == Kind::Repeated ? " once more" : "");
  }

  [[nodiscard]] Rule rule() const {
    const std::size_t at = divergence_.line;
    if (divergence_.kind == Kind::Order && !origins_.empty())
      return between(origins_[at].kind, origins_[divergence_.overtaker].kind);
    if (at == wanted_.size() && expected_code_ == kUncaughtError) return kFatalError;
    if (divergence_.kind != Kind::Extra && !origins_.empty()) {
      const auto repeated = [&] { return std::ranges::find(wanted_, seen_[at]) - wanted_.begin(); };
      const bool is_repeat = divergence_.kind == Kind::Repeated;
      return of_callback(origins_[is_repeat ? static_cast<std::size_t>(repeated()) : at]);
    }
    return otherwise();
  }

 private:
  [[nodiscard]] std::string quoted(std::size_t line) const {
    std::string text = fmt::format(R"("{}")", wanted_[line]);
    if (origins_.empty()) return text;
    const Origin& origin = origins_[line];
    if (origin.kind == TaskKind::Main) return text + " (from the main script)";
    const std::string place =
        origin.source_line == 0 ? "" : fmt::format(" of line {}", origin.source_line);
    return fmt::format("{} (from the {} callback{})", text, name_of(origin.kind), place);
  }

  [[nodiscard]] Rule otherwise() const {
    if (needs_no_host_) return uses_microtasks_ ? kMicrotaskOrder : kLanguage;
    return is_browser_ ? kBrowserLoop : kAsNodeDoes;
  }

  [[nodiscard]] Rule between(TaskKind overtaken, TaskKind overtaker) const {
    using enum TaskKind;
    const auto both = [&](auto is) { return is(overtaken) && is(overtaker); };
    const auto is_drained = [](TaskKind kind) { return is_job(kind) || kind == Tick; };
    if (overtaken == Main && overtaker != Main) return kToCompletion;
    if (both(is_job) && (overtaken == Microtask || overtaker == Microtask)) return kMicrotaskOrder;
    if (both(is_job)) return needs_no_host_ || is_browser_ ? kJobOrder : kLibraryJobs;
    if (is_browser_ || overtaker == Main) return otherwise();
    if (both(is_drained)) return kTicksAndJobs;
    if (overtaken == ProcessEvent || overtaker == ProcessEvent) return kAsNodeDoes;
    if (is_drained(overtaken)) return kDrain;
    if (both(is_timer)) return kTimerOrder;
    if (overtaken == Immediate && overtaker == Immediate) return kImmediateOrder;
    return is_drained(overtaker) ? kAsNodeDoes : kPhases;
  }

  // For a line that is lost, repeated or altered.
  [[nodiscard]] Rule of_callback(const Origin& origin) const {
    using enum TaskKind;
    if (origin.kind == Microtask && origin.phase != Phase::Exit) return kMicrotaskOrder;
    if (needs_no_host_ && is_job(origin.kind)) return kJobsRunOnce;
    if (origin.kind == Message) return kMessages;
    if (is_browser_) return otherwise();
    if (origin.kind == Tick) return kTicksRunOnce;
    if (is_timer(origin.kind) || origin.kind == Immediate) return kTimersRun;
    return origin.kind == ProcessEvent ? kProcessEvents : otherwise();
  }

  bool is_browser_;
  int expected_code_;
  std::vector<std::string_view> wanted_;
  std::vector<std::string_view> seen_;
  Divergence divergence_;
  std::vector<Origin> origins_;  // of `wanted_`, or none
  bool needs_no_host_;
  bool uses_microtasks_;
};

}  // namespace

std::string_view name_of(Authority authority) {
  constexpr std::array<std::string_view, 4> kNames{"ECMA-262", "WHATWG", "Node's docs",
                                                   "Node's behaviour"};
  return kNames.at(static_cast<std::size_t>(authority));
}

BrokenRule broken_rule(const Program& program, const Profile& profile, const Output& expected,
                       const Output& observed, Termination termination) {
  const bool is_browser = profile.host == HostKind::Browser;
  if (termination == Termination::Crashed) return {"The runtime crashed.", kNoCrash};
  if (termination == Termination::Hung) {
    const Rule ending =
        expected.exit_code == 0 ? kEndsWhenIdle : rule_of_exit_code(expected.exit_code);
    return {"The program must end by itself, and did not.", is_browser ? kBrowserLoop : ending};
  }
  const Case outputs(program, profile, expected, observed);
  if (expected.exit_code == observed.exit_code) {
    if (!outputs.has_same_lines()) return {outputs.evidence(), outputs.rule()};
    return {"What the program writes to standard error differs.",
            is_browser ? kBrowserLoop : kAsNodeDoes};
  }
  std::string evidence =
      fmt::format("The exit code must be {}, and was {}.", expected.exit_code, observed.exit_code);
  if (!outputs.has_same_lines()) evidence += ' ' + outputs.evidence();
  return {evidence, rule_of_exit_code(expected.exit_code)};
}

}  // namespace tickwise::report
