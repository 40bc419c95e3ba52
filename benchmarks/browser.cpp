// Programs that a browser judges in a second: in a persistent page, and in a new page for each.
// It also counts how often a new page prints the order that the model calls usual for that browser.
// Usage: benchmarks/run browser [EXECUTABLE [PROGRAMS [NEW_PAGES]]]
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "fuzz/differential/stopwatch.h"
#include "fuzz/differential/trials.h"
#include "fuzz/generate/generator.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {
namespace {

constexpr std::uint64_t kSeed = 1;
constexpr std::size_t kBatch = 512;
constexpr Features kTimersMessagesAndPromises =
    feature::kLanguage | feature::Microtask | feature::Timeout | feature::Interval |
    feature::Clear | feature::OddDelay | feature::WindowMessage | feature::Port;

struct Measurement {
  std::size_t judged = 0;
  std::size_t usual = 0;
  double seconds = 0;

  [[nodiscard]] double per_second() const { return static_cast<double>(judged) / seconds; }
};

// Generating, running and judging are all timed. No program is run twice.
Measurement measure(Comparer& comparer, const Generator& generator, Process process,
                    std::size_t count) {
  static std::uint64_t index = 0;
  Random random(kSeed);
  Measurement total;
  const Stopwatch stopwatch;
  for (std::size_t done = 0; done < count; done += kBatch) {
    std::vector<Trial> trials;
    while (trials.size() < std::min(kBatch, count - done)) {
      const Source source = print(generator.generate(kSeed, index++));
      trials.push_back(plan_trials(comparer, Check::RealClock, source, random).front());
    }
    auto trial = trials.begin();
    for (const Comparison& comparison : comparer.compare(trials, process)) {
      if (comparison.result == Comparison::Result::Agrees || comparison.differs()) ++total.judged;
      if (trial++->predicted.matches(comparison.observed.output)) ++total.usual;
    }
  }
  total.seconds = stopwatch.seconds();
  return total;
}

void report(Comparer& comparer, std::string_view title, const Policy& policy, std::size_t programs,
            std::size_t new_pages) {
  const Generator generator(comparer.profile(), policy);
  measure(comparer, generator, Process::Worker, programs / 10);  // opens the pages
  const Measurement shared = measure(comparer, generator, Process::Worker, programs);
  const Measurement alone = measure(comparer, generator, Process::Fresh, new_pages);
  fmt::println("{:<28}{:>12.1f}{:>12.2f}{:>8.0f}{:>9} of {}", title, shared.per_second(),
               alone.per_second(), shared.per_second() / alone.per_second(), alone.usual,
               alone.judged);
}

void run_benchmark(const std::string& executable, std::size_t programs, std::size_t new_pages) {
  const auto browser = oracle::open_oracle({.runtime = executable});
  Comparer comparer(*browser, profile_of(browser->info()), kGeneratedLimits);
  fmt::println("{} {}", name_of(browser->info().kind), browser->info().version);
  fmt::println("{:<28}{:>12}{:>12}{:>8}{:>15}", "programs a second", "persistent", "new page",
               "ratio", "usual order");
  report(comparer, "timers, messages, promises", {.excluded = ~kTimersMessagesAndPromises},
         programs, new_pages);
  report(comparer, "with frames",
         {.excluded = ~(kTimersMessagesAndPromises | feature::Frame), .favoured = feature::Frame},
         programs / 20, new_pages);
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) try {
  tickwise::fuzz::run_benchmark(count > 1 ? words[1] : "chromium",
                                count > 2 ? std::stoul(words[2]) : 5120,
                                count > 3 ? std::stoul(words[3]) : 30);
} catch (const std::exception& error) {
  std::fprintf(stderr, "browser_benchmark: %s\n", error.what());
  return 1;
}
