#include <fmt/format.h>
#include <fmt/os.h>
#include <sys/prctl.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <stdexcept>

#include "fuzz/cli/arguments.h"
#include "fuzz/cli/records.h"
#include "fuzz/differential/trials.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {
namespace {

constexpr double kSecondsBetweenProgress = 0.25;

volatile std::sig_atomic_t signalled = 0;

void stop_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    std::signal(signal, [](int) { signalled = 1; });
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Profile named_profile(const std::string& name) {
  auto profile = find_profile(name);
  if (!profile) throw std::invalid_argument("no host is named " + name);
  return std::move(*profile);
}

int run_fuzzer(const Arguments& arguments) {
  stop_on_signals();
  const auto oracle = oracle::open_oracle(arguments.runtime);
  Comparer comparer(
      *oracle, arguments.host.empty() ? profile_of(oracle->info()) : named_profile(arguments.host),
      kGeneratedLimits);
  const Generator generator(comparer.profile(), arguments.policy);

  const Stopwatch stopwatch;
  const auto out_of_time = [&] {
    return arguments.seconds && stopwatch.seconds() >= *arguments.seconds;
  };
  Step step(comparer, arguments.checks, Random(arguments.seed, ~arguments.first).next(),
            {.report = write_finding,
             .interrupted = [] { return signalled != 0; },
             .out_of_time = out_of_time});
  const auto reason_to_stop = [&]() -> std::string_view {
    if (signalled != 0) return "signal";
    if (arguments.programs && step.programs_taken() >= *arguments.programs) return "programs";
    return out_of_time() ? "time" : "";
  };

  write_start(comparer, step, arguments.seed);
  std::uint64_t index = arguments.first;
  std::string_view stopped;
  for (Stopwatch silence; (stopped = reason_to_stop()).empty(); index += arguments.stride) {
    if (silence.seconds() >= kSecondsBetweenProgress) {
      write_progress(step, {stopwatch.seconds(), index});
      silence = {};
    }
    step.submit(generator.generate(arguments.seed, index), index);
  }
  step.flush();
  write_progress(step, {stopwatch.seconds(), index, stopped});
  return std::ranges::all_of(step.findings(), &Cause::flaky, &Finding::cause) ? 0 : kExitFound;
}

void print_programs(const Arguments& arguments) {
  const Generator generator(named_profile(arguments.host.empty() ? "node" : arguments.host),
                            arguments.policy);
  const std::filesystem::path folder = arguments.folder;
  if (!folder.empty()) std::filesystem::create_directories(folder);
  for (std::uint64_t i = 0; i < arguments.programs.value_or(1); ++i) {
    const std::uint64_t index = arguments.first + (i * arguments.stride);
    const Source source = print(generator.generate(arguments.seed, index));
    const std::string name =
        fmt::format("{}-{}.{}", arguments.seed, index, source.goal == Goal::Module ? "mjs" : "cjs");
    if (arguments.json) {
      write_program(index, source);
    } else if (folder.empty()) {
      fmt::print("// {}\n{}", name, source.text);
    } else {
      auto file = fmt::output_file((folder / name).string());
      file.print("{}", source.text);
      file.close();
    }
  }
}

int execute(const Arguments& arguments) {
  using Command = Arguments::Command;
  try {
    if (arguments.command == Command::Run) return run_fuzzer(arguments);
    if (arguments.command == Command::Print) {
      print_programs(arguments);
    } else {
      for (const std::string_view name : feature_names(feature::kEvery)) fmt::println("{}", name);
    }
    return 0;
  } catch (const std::exception& error) {
    if (arguments.command == Command::Run) {
      write_error(error.what());
    } else {
      fmt::println(stderr, "tickwise-fuzz: {}", error.what());
    }
    return kExitTrouble;
  }
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): only a failed allocation
  const auto parsed = tickwise::fuzz::parse_arguments(count, words);
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  return tickwise::fuzz::execute(std::get<tickwise::fuzz::Arguments>(parsed));
}
