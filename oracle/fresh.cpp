#include "oracle/fresh.h"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>
#include <list>

#include "model/contract/bundle.h"
#include "oracle/endings.h"
#include "oracle/protocol/exchange.h"

namespace tickwise::oracle {
namespace {

constexpr std::chrono::milliseconds kLookInterval{20};
// On the real clock a process spends much of its life waiting for timers.
constexpr std::size_t kSleepersPerCore = 3;

std::size_t usable_cores() {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  return static_cast<std::size_t>(std::max(CPU_COUNT(&cores), 1));
}

bool is_one_file(const Job& job) { return !job.file.empty() && Bundle(job.source).others.empty(); }

// Bun lists the folder that its program is in, so a confined program is copied to one of its own.
bool runs_in_place(const Job& job, const RuntimeOptions& options) {
  if (!is_one_file(job)) return false;
  return !options.confinement ||
         std::ranges::any_of(options.confinement->readable, [&](const std::string& folder) {
           return job.file.starts_with(folder + '/');
         });
}

std::string file_name(const Job& job) {
  if (is_one_file(job)) return std::filesystem::path(job.file).filename();
  if (job.detects_module) return "program.js";
  return std::string(Bundle::main_name(job.goal));
}

// Gives the path of the main file.
std::filesystem::path write_program(ScratchDirectory& scratch, std::size_t folder, const Job& job) {
  const auto write = [&](std::string_view name, std::string_view text) {
    return scratch.write(fmt::format("{}/{}", folder, name), text);
  };
  const Bundle bundle(job.source);
  for (const Bundle::File& file : bundle.others) write(file.name, file.text);
  return write(file_name(job), bundle.main);
}

// The folder has another name in each run, which must not make two runs differ.
void give_stable_name(std::string& text, const std::string& folder) {
  constexpr std::string_view kStableName = "/folder";
  for (std::size_t at = 0; !folder.empty() && (at = text.find(folder, at)) != std::string::npos;
       at += kStableName.size()) {
    text.replace(at, folder.size(), kStableName);
  }
}

// One process. It prints to files, which every runtime writes synchronously: nothing is lost at
// exit, and the loop sees no writes.
class Run {
 public:
  Run(std::size_t index, const Command& command, const Job* controlled_job) : index_(index) {
    const File input = File::null_device();
    std::vector descriptors{input.descriptor(), output_.descriptor(), errors_.descriptor()};
    File memory;
    if (controlled_job != nullptr) {
      memory = File::in_memory(Exchange::size_for(0));
      exchange_.emplace(memory.descriptor());
      exchange_->clear(0);
      exchange_->add(*controlled_job);
      descriptors.push_back(memory.descriptor());
    }
    process_.emplace(command, std::move(descriptors));
  }

  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] int end_descriptor() const { return process_->end_descriptor(); }

  // Nothing while it may go on.
  std::optional<Observation> observe(const RuntimeOptions& options) {
    const bool ended = process_->has_ended();
    const bool flooded = std::max(output_.size(), errors_.size()) > options.output_limit;
    if (!ended && !flooded && !is_past(started_ + options.timeout)) return std::nullopt;
    const ExitStatus status = process_->kill();
    Observation observation{.output = {.text = output_.read(0, options.output_limit)},
                            .standard_error = errors_.read(0, options.output_limit)};
    if (exchange_) {
      const Slot& slot = exchange_->slots().front();
      observation.controlled = slot.controlled;
      observation.counts = slot.counts;
    }
    if (flooded) {
      record_flood(observation, options);
    } else if (exchange_ && exchange_->slots().front().stage == Stage::Stuck) {
      record_stuck(observation);
    } else if (ended) {
      record_exit(observation, status);
    } else {
      record_timeout(observation, options);
    }
    return observation;
  }

 private:
  [[nodiscard]] bool is_past(Stopwatch::time_point deadline) const {
    return Stopwatch::now() > deadline && process_->own_time() > deadline;
  }

  std::size_t index_;
  File output_ = File::in_memory();
  File errors_ = File::in_memory();
  std::optional<Exchange> exchange_;
  std::optional<Process> process_;
  Stopwatch::time_point started_ = Stopwatch::now();
};

}  // namespace

std::vector<Observation> FreshRunner::run(std::span<const Job* const> jobs, bool has_clock) {
  const auto is_controlled = [&](const Job* job) { return has_clock && job->schedule; };
  const std::size_t width =
      usable_cores() * (std::ranges::all_of(jobs, is_controlled) ? 1 : kSleepersPerCore);
  std::vector<Observation> observations(jobs.size());
  std::vector<std::filesystem::path> written(jobs.size());
  std::list<Run> runs;
  std::size_t next = 0;
  while (next < jobs.size() || !runs.empty()) {
    for (; next < jobs.size() && runs.size() < width; ++next) {
      const Job* job = jobs[next];
      std::filesystem::path path;
      if (runs_in_place(*job, options_)) {
        path = std::filesystem::absolute(job->file);
      } else {
        if (!scratch_) scratch_.emplace();
        path = write_program(*scratch_, next, *job);
        written[next] = path.parent_path();
      }
      Command command = make_command_(path, is_controlled(job));
      if (command.confinement) command.confinement->readable.push_back(written[next]);
      runs.emplace_back(next, command, is_controlled(job) ? job : nullptr);
    }
    std::vector<int> descriptors;
    for (const Run& run : runs) descriptors.push_back(run.end_descriptor());
    wait_for_any(descriptors, kLookInterval);
    runs.remove_if([&](Run& run) {
      std::optional<Observation> observation = run.observe(options_);
      if (!observation) return false;
      give_stable_name(observation->output.text, written[run.index()]);
      give_stable_name(observation->standard_error, written[run.index()]);
      observations[run.index()] = std::move(*observation);
      std::error_code ignored;
      std::filesystem::remove_all(written[run.index()], ignored);
      return true;
    });
  }
  return observations;
}

}  // namespace tickwise::oracle
