#include "oracle/engines/driven_shell.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include <tuple>
#include <utility>

#include "model/contract/bundle.h"
#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kMark = "tickwise:";  // as in driver.js

std::string contents_of(const std::string& path) {
  const File file = File::open(path);
  return file.read(0, file.size());
}

// Engines differ in the encoding that they take a file to have.
std::string in_ascii(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

// One for each program that ended, and one more with what was printed after that.
std::vector<Observation> read_report(const std::string& report) {
  std::vector<Observation> observations(1);
  std::istringstream lines(report);
  for (std::string line; std::getline(lines, line);) {
    Observation& current = observations.back();
    const Json said =
        line.starts_with(kMark) ? Json::parse(line.substr(kMark.size()), nullptr, false) : Json();
    if (said.is_string()) {
      current.output.text += said.get<std::string>() + '\n';
    } else if (said.is_object()) {
      current.output.exit_code = said.value("code", 0);
      current.standard_error += said.value("error", "");
      current.reason = said.value("obstacle", "");
      if (!current.reason.empty()) current.ending = Ending::CannotForce;
      observations.emplace_back();
    } else {
      current.standard_error += line + '\n';
    }
  }
  for (Observation& observation : observations) observation.has_all_errors = false;
  return observations;
}

}  // namespace

Command engine_command(const std::string& executable, std::span<const std::string> arguments,
                       const std::filesystem::path& file, const RuntimeOptions& options) {
  Command command = base_command(executable, options);
  for (std::string argument : arguments) {
    boost::replace_all(argument, "{file}", file.string());
    boost::replace_all(argument, "{folder}", file.parent_path().string());
    command.arguments.push_back(std::move(argument));
  }
  return command;
}

DrivenShell::DrivenShell(EngineDescription description, std::string executable,
                         RuntimeOptions options)
    : description_(std::move(description)),
      executable_(std::move(executable)),
      options_(std::move(options)) {
  if (options_.confinement) options_.confinement->readable.push_back(scratch_.path());
}

std::vector<Observation> DrivenShell::run(std::span<const Job* const> jobs,
                                          std::size_t jobs_at_once) {
  std::vector<Observation> observations;
  bool was_cut_short = false;
  while (!jobs.empty()) {
    // The program in which a process ended gets one of its own, which shows whose fault that was.
    const auto batch = jobs.first(was_cut_short ? 1 : std::min(jobs_at_once, jobs.size()));
    std::vector<Observation> seen = run_together(batch);
    was_cut_short = seen.size() < batch.size();
    jobs = jobs.subspan(seen.size());
    std::ranges::move(seen, std::back_inserter(observations));
  }
  return observations;
}

std::string DrivenShell::place_module(const Job& job, std::size_t folder) const {
  if (!job.file.empty() && !options_.confinement) return std::filesystem::absolute(job.file);
  const Bundle bundle(job.source);
  for (const auto& [name, text] : bundle.others)
    std::ignore = scratch_.write(fmt::format("{}/{}", folder, name), text);
  return scratch_.write(fmt::format("{}/{}", folder, Bundle::main_name(job.goal)), bundle.main);
}

std::string DrivenShell::driver_for(std::span<const Job* const> jobs) const {
  Json programs = Json::array();
  for (const Job* job : jobs) {
    if (job->goal == Goal::Module) {
      programs.push_back({{"path", place_module(*job, programs.size())}});
    } else {
      programs.push_back({{"source", job->source}});
    }
  }
  std::string shell;
  for (const auto& [name, expression] : description_.driver.value().expressions)
    shell += fmt::format("{}: ({}), ", name, expression);
  return fmt::format(
      "({})({{ {} }}, {}, {})", contents_of(support_file(options_, "engines/driver.js")), shell,
      in_ascii(options_.preload.empty() ? "" : contents_of(options_.preload)), in_ascii(programs));
}

// Gives those that ran to their end, and a single one however it ended.
std::vector<Observation> DrivenShell::run_together(std::span<const Job* const> jobs) {
  const std::string driver = driver_for(jobs);
  Job whole;
  for (const auto& [name, text] : description_.driver.value().files)
    whole.file = scratch_.write(name, boost::replace_all_copy(text, "{driver}", driver));
  const auto make_command = [&](const std::string& path, bool /*controlled*/) {
    return engine_command(executable_, description_.arguments, path, options_);
  };
  const Observation process =
      FreshRunner(make_command, options_).run(std::array{&std::as_const(whole)}, false).front();

  std::vector<Observation> observations = read_report(process.output.text);
  if (jobs.size() > 1 || observations.size() > 1) {
    observations.resize(std::min(observations.size() - 1, jobs.size()));
    return observations;
  }
  Observation& cut = observations.front();
  cut.output.exit_code = process.output.exit_code;
  cut.standard_error += process.standard_error;
  cut.ending = process.ending == Ending::Exited ? Ending::Crashed : process.ending;
  cut.reason = process.ending == Ending::Exited ? "the engine quit before the program's end"
                                                : process.reason;
  return observations;
}

}  // namespace tickwise::oracle
