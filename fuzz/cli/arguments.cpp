#include "fuzz/cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "fuzz/generate/small_programs.h"
#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {
namespace {

// Its root, its block and one statement.
constexpr std::uint32_t kSmallestProgram = 3;

using Words = std::vector<std::string>;

void add_repeatable(CLI::App& command, const std::string& flag, const std::string& help,
                    const std::function<void(const std::string&)>& take) {
  const auto take_each = [take](const Words& words) { std::ranges::for_each(words, take); };
  command.add_option_function<Words>(flag, take_each, help)->allow_extra_args(false);
}

void add_features(CLI::App& command, const std::string& flag, const std::string& help,
                  Features& features) {
  add_repeatable(command, flag, help, [flag, &features](const std::string& name) {
    const auto found = find_feature(name);
    if (!found) throw CLI::ValidationError(flag, "no feature is named " + name);
    features |= *found;
  });
}

void add_program_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--seed", arguments.seed, "Decides the programs")->capture_default_str();
  command.add_option("--first", arguments.first, "The index of the first program");
  command.add_option("--stride", arguments.stride, "The step between indexes")
      ->check(CLI::PositiveNumber);
  command.add_option("--programs", arguments.programs, "Stop after this many programs");
  command.add_option("--host", arguments.host, "The model's profile");
  const auto set_goal = [&](const std::string& name) {
    arguments.policy.goal = name == "module" ? Goal::Module : Goal::CommonJs;
  };
  command.add_option_function<std::string>("--goal", set_goal, "Generate one module kind only")
      ->check(CLI::IsMember({"commonjs", "module"}));
  const auto set_size = [&](std::uint32_t nodes) {
    Policy& policy = arguments.policy;
    const std::uint32_t usual = (policy.smallest_program + policy.largest_program) / 2;
    for (auto* size : {&policy.smallest_program, &policy.largest_program, &policy.largest_mutant})
      *size = std::max(*size * nodes / usual, kSmallestProgram);
  };
  command.add_option_function<std::uint32_t>("--nodes", set_size, "The usual size of a program")
      ->check(CLI::Range(std::size_t{1}, kMaxNodes / 4));
  add_features(command, "--without", "Leave a feature out", arguments.policy.excluded);
  add_features(command, "--favour", "Lean toward a feature", arguments.policy.favoured);
}

void add_runtime_options(CLI::App& command, oracle::RuntimeOptions& runtime) {
  command.add_option("--runtime", runtime.runtime, "An executable, or v8")->capture_default_str();
  command.add_option("--preload", runtime.preload, "Load a file before each program")
      ->check(CLI::ExistingFile);
  command.add_option("--transform", runtime.transform, "Rewrite each program with this module")
      ->check(CLI::ExistingFile);
  add_repeatable(command, "--runtime-arg", "Pass an argument to the runtime",
                 [&](const std::string& word) { runtime.arguments.push_back(word); });
  add_repeatable(command, "--env", "Set NAME=VALUE for the runtime, or pass NAME on",
                 [&](const std::string& word) {
                   const std::size_t equals = word.find('=');
                   const std::string name = word.substr(0, equals);
                   const char* value =
                       equals == std::string::npos ? std::getenv(name.c_str()) : &word[equals + 1];
                   if (name.empty() || value == nullptr)
                     throw CLI::ValidationError(
                         "--env", "give NAME=VALUE, or the NAME of a variable that is set");
                   runtime.environment[name] = value;
                 });
  const auto set_timeout = [&](double seconds) {
    runtime.timeout =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
  };
  constexpr double kDay = 86'400;
  command.add_option_function<double>("--timeout", set_timeout, "Seconds allowed for each program")
      ->check(CLI::Range(0.001, kDay));
  command.add_flag("--fresh", runtime.fresh, "Use a process for each program");
  command.add_option("--support-dir", runtime.support_directory,
                     "Where the clock library and the workers are");
}

void add_run_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--time", arguments.seconds, "Stop after this many seconds")
      ->check(CLI::NonNegativeNumber);
  add_repeatable(
      command, "--check", "Make only this check: ideal, stalls, replay, real-clock or audit",
      [&](const std::string& name) {
        const auto* check = std::ranges::find(kChecks, name, [](Check c) { return name_of(c); });
        if (check == kChecks.end())
          throw CLI::ValidationError("--check", "no check is named " + name);
        arguments.checks.push_back(*check);
      });
  command.add_option("--last-good", arguments.last_good.runtime,
                     "The build that tells old from new");
  command.add_option("--last-good-preload", arguments.last_good.preload, "Its --preload");
  command.add_option("--last-good-transform", arguments.last_good.transform, "Its --transform");
  const auto set_compared = [&](const std::string& name) {
    arguments.compares_effects = name == "effects";
  };
  command.add_option_function<std::string>("--compare", set_compared, "What a run is held to")
      ->check(CLI::IsMember({"order", "effects"}));
  command
      .add_option("--audit-every", arguments.audit_every, "Repeat one program in so many afresh")
      ->check(CLI::PositiveNumber);
  add_repeatable(command, "--known", "An earlier finding, as JSON",
                 [&](const std::string& finding) { arguments.known.push_back(finding); });
  const auto ideal_only = [&] { arguments.checks.assign(kIdealOnly.begin(), kIdealOnly.end()); };
  command.add_flag_callback("--ideal-only", ideal_only, "Make only ideal runs and audits")
      ->excludes("--check");
}

}  // namespace

std::variant<Arguments, int> parse_arguments(int count, const char* const* words, bool guided) {
  using Command = Arguments::Command;
  Arguments arguments;
  CLI::App app("Generates JavaScript programs and compares a runtime's orders with the model's.",
               guided ? "tickwise-fuzz-guided" : "tickwise-fuzz");
  app.require_subcommand(1);
  const auto add_command = [&](Command command, const std::string& name, const std::string& help) {
    return app.add_subcommand(name, help)->callback([&arguments, command] {
      arguments.command = command;
    });
  };

  CLI::App& run = *add_command(Command::Run, "run", "Fuzz, and write JSON records");
  add_program_options(run, arguments);
  add_run_options(run, arguments);
  add_runtime_options(run, arguments.runtime);

  if (!guided) {
    run.add_flag("--hot", arguments.hot, "Run each program in loops");
    run.add_option("--exhaustive", arguments.exhaustive,
                   "Take every program of up to so many operations")
        ->check(CLI::Range(1U, kMostOperations));
  } else {
    run.add_option("--inputs", arguments.inputs,
                   "Start from the inputs kept here, and add to them");
    run.add_option("--cases", arguments.cases, "Also start from the programs in this folder")
        ->check(CLI::ExistingDirectory);
    CLI::App& minimise =
        *add_command(Command::Minimise, "minimise", "Keep only the inputs that add something");
    minimise.add_option("--inputs", arguments.inputs, "The folder of kept inputs")->required();
    minimise.add_option("--from", arguments.other_inputs, "Merge this folder's inputs too")
        ->check(CLI::ExistingDirectory);
    minimise.add_option("--host", arguments.host, "The model's profile");
  }

  CLI::App& print = *add_command(Command::Print, "print", "Print generated programs");
  add_program_options(print, arguments);
  print.add_flag("--hot", arguments.hot, "Put each program in loops");
  print.add_flag("--json", arguments.json, "Print one JSON object a line");
  print.add_option("--out", arguments.folder, "Write a file for each program here")
      ->excludes("--json");

  add_command(Command::ListFeatures, "features", "List the features of generated programs");

  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitTrouble;
  }
  return arguments;
}

}  // namespace tickwise::fuzz
