// Chromium and Firefox. The work is done by js/driver.mjs, which runs on Node.

#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "model/contract/page.h"
#include "oracle/endings.h"
#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

using nlohmann::json;

// The driver stops each program itself. This much more is for starting a browser and its pages.
constexpr std::chrono::seconds kLongestStart{180};

std::string to_line(const json& message) {
  return message.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

json describe(const Job& job) {
  const PageSetup page(job.source);
  std::string html;
  for (const PageSetup::Directive& piece : page.html) html += piece.text;
  json clicks = json::array();
  for (const PageSetup::Directive& click : page.clicks) clicks.push_back(click.text);
  return {{"source", job.source},
          {"isModule", job.goal == Goal::Module},
          {"html", html},
          {"clicks", clicks},
          {"hidden", job.in_hidden_tab}};
}

class BrowserOracle final : public Oracle {
 public:
  BrowserOracle(RuntimeInfo info, RuntimeOptions options)
      : options_(std::move(options)), info_(std::move(info)) {
    info_.has_worker = !options_.fresh;
    if (!options_.preload.empty() && !std::filesystem::is_regular_file(options_.preload)) {
      throw OracleError(fmt::format("{}: no such file to preload", options_.preload));
    }
  }

  [[nodiscard]] const RuntimeInfo& info() const override { return info_; }
  std::vector<Observation> run(std::span<const Job> jobs) override {
    return run_all(jobs, options_.fresh);
  }
  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    return run_all(jobs, true);
  }

 private:
  std::vector<Observation> run_all(std::span<const Job> jobs, bool fresh) {
    return Batch(jobs, info_).finish([&](const std::vector<const Job*>& chosen) {
      json request{{"fresh", fresh}, {"jobs", json::array()}};
      for (const Job* job : chosen) request["jobs"].push_back(describe(*job));
      const json reply = ask(request, kLongestStart + (2 * options_.timeout * chosen.size()));
      if (reply.contains("error")) fail(reply["error"].get<std::string>());
      std::vector<Observation> observations;
      for (const json& seen : reply.at("observations"))
        observations.push_back(observation_of(seen));
      return observations;
    });
  }

  [[nodiscard]] Observation observation_of(const json& seen) const {
    Observation observation{.output = {.text = seen.at("text")},
                            .standard_error = seen.at("errors"),
                            .has_all_errors = seen.value("hasAllErrors", true)};
    const std::string ending = seen.at("ending");
    if (ending == name_of(Ending::TimedOut)) {
      record_timeout(observation, options_);
    } else if (ending == name_of(Ending::Flooded)) {
      record_flood(observation, options_);
    } else if (ending == name_of(Ending::Crashed)) {
      observation.ending = Ending::Crashed;
      observation.reason = "the page crashed or was left";
    } else if (ending == name_of(Ending::CannotForce)) {
      observation.ending = Ending::CannotForce;
      observation.reason = seen.at("reason");
    }
    return observation;
  }

  void start_driver() {
    const std::string driver = support_file(options_, "browser/driver.mjs");
    const std::filesystem::path folder = std::filesystem::path(driver).parent_path();
    if (!std::filesystem::exists(folder / "node_modules/puppeteer-core")) {
      throw OracleError(
          fmt::format("puppeteer-core is missing; run `npm ci` in {}", folder.string()));
    }
    scratch_.emplace();
    const json settings{
        {"kind", name_of(info_.kind)},         {"executable", info_.executable},
        {"flags", options_.arguments},         {"folder", scratch_->path().string()},
        {"preload", options_.preload},         {"timeout", options_.timeout.count()},
        {"outputLimit", options_.output_limit}};
    Command command = base_command(find_executable("node"), options_);
    command.arguments = {command.arguments.front(), driver, to_line(settings)};
    command.environment["TMPDIR"] = scratch_->path();
    auto [ours, theirs] = File::socket_pair();
    channel_ = std::move(ours);
    errors_ = File::in_memory();
    driver_.emplace(command,
                    std::vector{theirs.descriptor(), theirs.descriptor(), errors_.descriptor()});
  }

  json ask(const json& request, std::chrono::milliseconds limit) {
    if (!driver_) start_driver();
    const std::string line = to_line(request);
    for (std::string_view rest = line; !rest.empty();) {
      const ssize_t sent =
          TEMP_FAILURE_RETRY(send(channel_.descriptor(), rest.data(), rest.size(), MSG_NOSIGNAL));
      if (sent < 0) fail_with_driver();
      rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    std::string reply;
    std::array<char, 1U << 16U> buffer{};
    for (const auto deadline = Stopwatch::now() + limit; !reply.ends_with('\n');) {
      if (Stopwatch::now() > deadline) fail("it has stopped answering");
      if (!wait_for_any(std::array{channel_.descriptor()}, std::chrono::seconds(1))) continue;
      const ssize_t received = recv(channel_.descriptor(), buffer.data(), buffer.size(), 0);
      if (received <= 0) fail_with_driver();
      reply.append(buffer.data(), static_cast<std::size_t>(received));
    }
    return json::parse(reply);
  }

  [[noreturn]] void fail_with_driver() {
    Observation failure{.standard_error = errors_.read(0, options_.output_limit)};
    record_exit(failure, driver_->kill());
    fail(describe_failure(failure));
  }

  [[noreturn]] void fail(const std::string& reason) {
    driver_.reset();
    throw OracleError(
        fmt::format("{}: {}", name_of(info_.kind), reason.substr(0, reason.find('\n'))));
  }

  RuntimeOptions options_;
  RuntimeInfo info_;
  std::optional<ScratchDirectory> scratch_;
  File channel_;
  File errors_;
  std::optional<Process> driver_;  // the browser ends with it: see js/leash.sh
};

// `--version` gives a line such as "Chromium 156.0.8078.159 built on Debian" or "Mozilla Firefox
// 153.9.0esr".
RuntimeInfo identify_browser(RuntimeKind kind, const RuntimeOptions& options) {
  RuntimeInfo info{.kind = kind, .executable = find_executable(options.runtime)};
  const Observation seen = ask_executable(info.executable, "--version", options);
  const std::size_t start = seen.output.text.find_first_of("0123456789");
  if (start == std::string::npos) {
    throw OracleError(
        fmt::format("{} does not work as a browser: {}", info.executable, describe_failure(seen)));
  }
  std::istringstream(seen.output.text.substr(start)) >> info.version;
  info.versions[std::string(name_of(kind))] = info.version;
  return info;
}

}  // namespace

std::optional<RuntimeKind> browser_named(const std::string& runtime) {
  const std::string name = std::filesystem::path(runtime).filename();
  if (name.find("firefox") != std::string::npos) return RuntimeKind::Firefox;
  if (name.find("chrom") != std::string::npos) return RuntimeKind::Chromium;
  return std::nullopt;
}

std::unique_ptr<Oracle> open_browser(RuntimeKind kind, const RuntimeOptions& options) {
  // A browser cannot live in our confinement, and holds its pages in one of its own.
  RuntimeOptions own = options;
  if (std::exchange(own.confinement, std::nullopt)) {
    if (!own.arguments.empty()) {
      throw OracleError("a browser's arguments can lift its confinement, so they need --trust");
    }
    own.clears_environment = own.fresh = true;
  }
  return std::make_unique<BrowserOracle>(identify_browser(kind, own), own);
}

}  // namespace tickwise::oracle
