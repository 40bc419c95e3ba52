#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/contract/output.h"
#include "model/contract/schedule.h"
#include "oracle/protocol/job.h"

// Real runtimes behind one interface. See docs/oracles.md.
namespace tickwise::oracle {

enum class Ending : std::uint8_t {
  Exited,         // by itself, with `output.exit_code`; a fatal JavaScript error ends so too
  Crashed,        // by a signal
  TimedOut,       // stopped at RuntimeOptions::timeout
  Flooded,        // stopped at RuntimeOptions::output_limit
  CannotForce,    // not run, as the schedule is beyond this oracle
  Untransformed,  // not run, as the transform threw or what it gave does not parse
};

// "exited", "crashed", "timed-out", "flooded", "cannot-force" or "untransformed".
std::string_view name_of(Ending ending);

struct Observation {
  Output output;  // of a run that was cut short, what it had printed
  Ending ending = Ending::Exited;
  std::string reason;  // one line, unless it exited
  // A worker leaves out the runtime's report of a fatal JavaScript error.
  std::string standard_error;
  bool has_all_errors = true;  // false if some of what the program wrote there could not be read
  bool controlled = false;     // ran under the controlled clock
  Counts counts;               // only if `controlled`
  std::string transformed;     // the text that ran, if there is a transform
};

// For programs that are not the user's own: no writes, no network, no other process, and none of
// the user's files or environment. See docs/oracles.md.
struct Confinement {
  // Files and folders. The oracle adds the program, the preload and the runtime's own.
  std::vector<std::string> readable;
  // The oracle sets these.
  std::string directory = "/";  // to start in
  bool may_fork = false;        // as a wrapper round a runtime must
};

struct RuntimeOptions {
  // An executable, as a path or a name on PATH, or "v8" for the embedded engine. One with
  // "chrom" or "firefox" in its name is a browser. For an engine that is described as data, it is
  // the engine's name, its executable or its description.
  std::string runtime = "node";
  std::string preload;    // a file that is loaded before each program, as by `node -r`
  std::string transform;  // a module that rewrites each program before the runtime gets it
  std::vector<std::string> arguments;
  std::map<std::string, std::string> environment;  // on top of this process's own
  // For each program, in real time, less what it spends waiting for a core.
  std::chrono::milliseconds timeout{10'000};
  // The programs wait for no more than some tens of milliseconds, so `run` may take one for hung
  // long before the timeout. `run_fresh` never does.
  bool programs_are_brief = false;
  std::size_t output_limit = std::size_t{1} << 20U;
  // For code that is not the user's own: start from an empty environment, and let each process have
  // so many bytes of writable memory.
  bool clears_environment = false;
  std::optional<std::size_t> memory_limit;
  std::optional<Confinement> confinement;  // implies `fresh`
  bool fresh = false;                      // never use a worker
  // Holds the clock library and the workers. Empty: where the build put them.
  std::string support_directory;
};

enum class RuntimeKind : std::uint8_t { Node, Bun, Deno, V8, Engine, Chromium, Firefox };

// "node", "bun", "deno", "v8", "engine", "chromium" or "firefox".
std::string_view name_of(RuntimeKind kind);

// What the probe at start-up found.
struct RuntimeInfo {
  RuntimeKind kind = RuntimeKind::Node;
  std::string executable;                       // absolute
  std::string version;                          // the runtime's own, such as "26.10.0"
  std::map<std::string, std::string> versions;  // process.versions
  bool has_controlled_clock = false;
  bool has_worker = false;
  // A sentence for each of those two that such a runtime should have and this one lacks.
  std::vector<std::string> losses;
  // A preloaded file has put a clock of its own in the place of the timers.
  bool has_fake_timers = false;
  // It runs the language's jobs and nothing else, so a program has one order.
  bool is_clockless = false;
  std::vector<std::string> lacks;  // the generator's features that cannot be tested on it

  // Of an engine that is described as data.
  struct Engine {
    std::string name;
    std::string profile;
    std::string description;  // its file, if that was given in place of a name
  };
  Engine engine;

  // That of its kind, or an engine's own.
  [[nodiscard]] std::string_view kind_name() const {
    return kind == RuntimeKind::Engine ? engine.name : name_of(kind);
  }
  // Bun and Deno have the ideal schedule alone, on which they may print any permitted order. Their
  // worker imitates how a process starts and ends.
  [[nodiscard]] bool imitates_node() const {
    return kind == RuntimeKind::Bun || kind == RuntimeKind::Deno;
  }
  [[nodiscard]] bool replays_schedules() const {
    return has_controlled_clock && !imitates_node() && !has_fake_timers;
  }
  [[nodiscard]] bool is_browser() const { return kind >= RuntimeKind::Chromium; }
};

// Use an oracle from the thread that opened it. Its processes and files go when it does, and also
// when this process is killed.
class Oracle {
 public:
  Oracle() = default;
  Oracle(const Oracle&) = delete;
  Oracle(Oracle&&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  Oracle& operator=(Oracle&&) = delete;
  virtual ~Oracle() = default;

  [[nodiscard]] virtual const RuntimeInfo& info() const = 0;

  // One observation for each job, from a persistent worker where there is one; batches of some
  // hundreds are fastest. The programs share one realm, so they must leave globals and built-ins
  // as they found them, as generated programs do. Give any other program to `run_fresh`.
  virtual std::vector<Observation> run(std::span<const Job> jobs) = 0;

  // Whatever earlier programs have done to the worker is gone before the next `run`.
  virtual void restart_worker() {}

  // The same with a process for each job, several at a time.
  virtual std::vector<Observation> run_fresh(std::span<const Job> jobs) = 0;
};

// The engines that are described in the support directory, or in the user's own folder.
std::vector<std::string> engine_names(const RuntimeOptions& options);
// Whether the engine that `options.runtime` names has an executable.
bool is_installed(const RuntimeOptions& options);

// Probes the runtime, which takes a few starts of it. Throws OracleError.
std::unique_ptr<Oracle> open_oracle(const RuntimeOptions& options);

}  // namespace tickwise::oracle
