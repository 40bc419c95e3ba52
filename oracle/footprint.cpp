// Which files a runtime needs. Only the runtime can tell, as it may be installed anywhere, and be
// started by a wrapper.

#include <fmt/format.h>

#include <fstream>
#include <set>
#include <sstream>

#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

namespace fs = std::filesystem;

void add_mapped_files(const fs::path& process, std::set<std::string>& files) {
  std::ifstream maps(process / "maps");
  for (std::string line; std::getline(maps, line);) {
    if (const auto start = line.find('/'); start != std::string::npos) {
      files.insert(line.substr(start));
    }
  }
}

// This run is not confined, so it gets nothing but the executable: no argument, preload or
// variable.
void add_footprint(const std::string& executable, const RuntimeOptions& options,
                   Confinement& confinement) {
  Command command = base_command(executable, {});
  command.arguments.push_back(support_file(options, "footprint.cjs"));
  const File null = File::null_device();
  const File output = File::in_memory();
  const Process process(command, {null.descriptor(), output.descriptor(), null.descriptor()});
  const RuntimeOptions limits = with_probe_limits(options);
  const auto deadline = Stopwatch::now() + limits.timeout;
  std::string report;
  while (!report.ends_with("\n\n")) {
    if (process.has_ended() || Stopwatch::now() > deadline) return;  // the next probe tells why
    wait_for_any({}, std::chrono::milliseconds(1));
    report = output.read(0, limits.output_limit);
  }
  std::istringstream lines(report);
  int id = 0;
  lines >> id;
  std::set<std::string> files;
  for (std::string line; std::getline(lines, line);) {
    if (fs::is_regular_file(line)) files.insert(line);
  }
  const fs::path runtime = fmt::format("/proc/{}", id);
  add_mapped_files(runtime, files);
  add_mapped_files(fmt::format("/proc/{}", process.id()), files);
  confinement.readable.insert(confinement.readable.end(), files.begin(), files.end());
  std::error_code unknown;
  confinement.may_fork = !fs::equivalent(runtime / "exe", executable, unknown);
}

// The dynamic loader lists them.
void add_libraries(const std::string& executable, Confinement& confinement) {
  const RuntimeOptions listing{.environment = {{"LD_TRACE_LOADED_OBJECTS", "1"}}};
  std::istringstream lines(ask_executable(executable, "--version", listing).output.text);
  for (std::string line; std::getline(lines, line);) {
    if (const auto start = line.find('/'); start != std::string::npos) {
      confinement.readable.push_back(line.substr(start, line.rfind(" (") - start));
    }
  }
}

}  // namespace

RuntimeOptions with_own_files(RuntimeOptions options, const std::string& executable,
                              bool is_bare_engine) {
  if (!options.confinement) return options;
  Confinement& confinement = *options.confinement;
  options.fresh = true;  // or a program could answer for those after it
  confinement.directory = support_file(options, ".");
  if (is_bare_engine) {
    add_libraries(executable, confinement);
  } else {
    add_footprint(executable, options, confinement);
  }
  confinement.readable.insert(confinement.readable.end(), {executable, confinement.directory});
  if (!options.preload.empty()) confinement.readable.push_back(options.preload);
  return options;
}

}  // namespace tickwise::oracle
