// Programs a second on one core: the fuzzer against the bare worker and a process for each program.
// Usage: fuzz_benchmark [SEED [ROUNDS]]
#include <fmt/format.h>
#include <sched.h>

#include <stdexcept>
#include <string>

#include "fuzz/differential/step.h"
#include "fuzz/differential/trials.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {
namespace {

// The contestants take turns at each round's programs, so that a busy machine slows them alike.
constexpr std::uint64_t kProgramsInRound = 4096;
constexpr std::size_t kWorkerBatch = 512;
constexpr std::size_t kProcessesInRound = 8;

struct Rate {
  std::string_view name;
  std::uint64_t programs = 0;
  double seconds = 0;

  // `work` tells how many programs it got through.
  void add(const auto& work) {
    const Stopwatch stopwatch;
    programs += work();
    seconds += stopwatch.seconds();
  }
  [[nodiscard]] double per_second() const { return static_cast<double>(programs) / seconds; }
};

// Each has a worker of its own, as V8 would remember what it compiled for another.
class Fuzzer {
 public:
  Fuzzer(std::span<const Check> checks, std::uint64_t seed)
      : seed_(seed), step_(comparer_, checks, seed) {}

  // Tells how many programs of the round it judged.
  std::uint64_t judge_round(const Generator& generator, std::uint64_t first) {
    const std::uint64_t before = step_.tally().programs;

    for (std::uint64_t index = first; index < first + kProgramsInRound; ++index) {
      step_.submit(generator.generate(seed_, index), index);
    }
    step_.flush();
    return step_.tally().programs - before;
  }

 private:
  std::uint64_t seed_;
  std::unique_ptr<oracle::Oracle> node_ = oracle::open_oracle({});
  Comparer comparer_{*node_, profile_of(node_->info()), kGeneratedLimits};
  Step step_;
};

// Children inherit it.
void pin_to_one_core() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(sched_getcpu(), &cores);
  if (sched_setaffinity(0, sizeof cores, &cores) != 0)
    throw std::runtime_error("cannot pin to one core");
}

void measure(std::uint64_t seed, std::uint64_t rounds) {
  pin_to_one_core();
  const auto node = oracle::open_oracle({});
  const Generator generator(profile_of(node->info()));
  Fuzzer ideal_fuzzer(kIdealOnly, seed);
  Fuzzer default_fuzzer(kChecks, seed);

  Rate generating{"generating and printing"};
  Rate processes{"a Node process for each program"};
  Rate worker{"the bare worker"};
  Rate ideal{"fuzz --ideal-only"};
  Rate defaults{"fuzz with its defaults"};
  std::size_t bytes = 0;
  for (std::uint64_t first = 0; first < rounds * kProgramsInRound; first += kProgramsInRound) {
    std::vector<oracle::Job> jobs;
    generating.add([&] {
      for (std::uint64_t index = first; index < first + kProgramsInRound; ++index) {
        Source source = print(generator.generate(seed, index));
        bytes += source.text.size();
        jobs.push_back({.source = std::move(source.text), .goal = source.goal});
      }
      return jobs.size();
    });

    processes.add([&] { return node->run_fresh(std::span(jobs).first(kProcessesInRound)).size(); });
    worker.add([&] {
      for (std::size_t at = 0; at < jobs.size(); at += kWorkerBatch)
        node->run(std::span(jobs).subspan(at, kWorkerBatch));
      return jobs.size();
    });
    ideal.add([&] { return ideal_fuzzer.judge_round(generator, first); });
    defaults.add([&] { return default_fuzzer.judge_round(generator, first); });
  }

  fmt::println("Node {}, seed {}, {} programs of {} bytes on average", node->info().version, seed,
               generating.programs, bytes / generating.programs);
  for (const Rate& rate : {generating, processes, worker, ideal, defaults}) {
    fmt::println("{:<34}{:>10.1f} programs/s", rate.name, rate.per_second());
  }
  const auto print_ratio = [](const Rate& rate, const Rate& against, double goal) {
    fmt::println("{} against {}: {:.2f}x (goal {}x)", rate.name, against.name,
                 rate.per_second() / against.per_second(), goal);
  };
  print_ratio(ideal, processes, 200);
  print_ratio(ideal, worker, 0.8);
  print_ratio(defaults, processes, 100);
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) try {
  tickwise::fuzz::measure(count > 1 ? std::stoull(words[1]) : 1,
                          count > 2 ? std::stoull(words[2]) : 5);
} catch (const std::exception& error) {
  fmt::println(stderr, "fuzz_benchmark: {}", error.what());
  return 2;
}
