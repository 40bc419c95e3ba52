// What judging and listing cost, beside a plain run of the same program from its source text.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

#include "model/model.h"

namespace tickwise {
namespace {

const Profile& node() {
  static const Profile profile = find_profile("node").value_or(Profile{});
  return profile;
}

std::string timer(unsigned label, unsigned delay) {
  return fmt::format("setTimeout(() => console.log('timer {}'), {});\n", label, delay);
}

std::string random_timers(unsigned count, std::mt19937& random) {
  std::string source;
  for (unsigned label = 0; label < count; ++label) source += timer(label, random() % 20);
  return source;
}

struct Observation {
  std::string source;
  Output output;
};

// Each is an order that `stalls` stalls of 1 to 3 ms brought about, and that is not the ideal one.
std::vector<Observation> observations(std::int64_t stalls) {
  std::mt19937 random(static_cast<unsigned>(stalls));
  std::vector<Observation> all;
  while (all.size() < 200) {
    const std::string source = random_timers(30, random);
    Schedule schedule;
    for (std::int64_t count = 0; count < stalls; ++count) {
      schedule.stalls.push_back(
          {.read = static_cast<std::uint32_t>(random() % 60),
           .length = static_cast<Nanoseconds>(1 + (random() % 3)) * kMillisecond});
    }
    std::ranges::sort(schedule.stalls, {}, &Schedule::Stall::read);
    const Output output = run(Program(source), node(), {.schedule = schedule}).output;
    if (output != run(Program(source), node()).output) all.push_back({source, output});
  }
  return all;
}

void run_thirty_timers(benchmark::State& state) {
  const std::vector<Observation> all = observations(1);
  for (std::size_t index = 0; state.KeepRunning(); ++index) {
    benchmark::DoNotOptimize(run(Program(all[index % all.size()].source), node()));
  }
}
BENCHMARK(run_thirty_timers)->Unit(benchmark::kMicrosecond);

void judge_thirty_timers(benchmark::State& state) {
  const std::vector<Observation> all = observations(state.range(0));
  for (std::size_t index = 0; state.KeepRunning(); ++index) {
    const Observation& observed = all[index % all.size()];
    if (judge(Program(observed.source), node(), observed.output).verdict != Verdict::Permitted) {
      state.SkipWithError("an order was not found to be permitted");
    }
  }
}
BENCHMARK(judge_thirty_timers)
    ->ArgName("stalls")
    ->Arg(1)
    ->Arg(4)
    ->Arg(12)
    ->Unit(benchmark::kMicrosecond);

void list_all(benchmark::State& state, const std::vector<std::string>& sources) {
  double orders = 0;
  for (std::size_t index = 0; state.KeepRunning(); ++index) {
    const Listing listing =
        list_orders(Program(sources[index % sources.size()]), node(), {.jitter_ms = std::nullopt});
    if (listing.incomplete) state.SkipWithError(listing.incomplete->message);
    orders += static_cast<double>(listing.orders.size());
  }
  state.counters["orders"] = {orders, benchmark::Counter::kAvgIterations};
}

void list_six_random_timers(benchmark::State& state) {
  std::mt19937 random(6);  // NOLINT(bugprone-random-generator-seed): the same programs each time
  std::vector<std::string> sources(50);
  for (std::string& source : sources) source = random_timers(6, random);
  list_all(state, sources);
}
BENCHMARK(list_six_random_timers)->Unit(benchmark::kMillisecond);

// With falling delays every one of the 720 permutations is permitted: the worst case.
void list_six_falling_timers(benchmark::State& state) {
  std::string source;
  for (unsigned label = 0; label < 6; ++label) source += timer(label, 60 - (label * 10));
  list_all(state, {source});
}
BENCHMARK(list_six_falling_timers)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tickwise
