// V8 with no host around it. The engine lives in a worker of its own (v8/main.cpp).

#include <array>

#include "oracle/runtimes.h"
#include "oracle/worker_client.h"

namespace tickwise::oracle {
namespace {

class EmbeddedV8 final : public Oracle {
 public:
  explicit EmbeddedV8(RuntimeOptions options)
      : options_(std::move(options)),
        info_(identify(support_file(options_, "tickwise_v8"), "--version", options_)),
        worker_(command(), options_) {
    info_.has_worker = !options_.fresh;
    info_.is_clockless = true;
  }

  [[nodiscard]] const RuntimeInfo& info() const override { return info_; }

  std::vector<Observation> run(std::span<const Job> jobs) override {
    if (options_.fresh) return run_fresh(jobs);
    return Batch(jobs, info_).finish([this](const auto& all) { return run_on(worker_, all); });
  }

  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    return Batch(jobs, info_).finish([this](const auto& all) {
      std::vector<Observation> observations;
      observations.reserve(all.size());
      for (const Job* job : all) {
        WorkerClient own(command(), options_);
        observations.push_back(run_on(own, std::array{job}).front());
      }
      return observations;
    });
  }

 private:
  static std::vector<Observation> run_on(WorkerClient& worker, std::span<const Job* const> jobs) {
    std::vector<Observation> observations = worker.run(jobs);
    // It has only console.log.
    for (Observation& observation : observations) observation.has_all_errors = false;
    return observations;
  }

  [[nodiscard]] Command command() const {
    Command command = base_command(info_.executable, options_);
    if (!options_.preload.empty()) command.arguments.push_back(options_.preload);
    return command;
  }

  RuntimeOptions options_;
  RuntimeInfo info_;
  WorkerClient worker_;
};

}  // namespace

std::unique_ptr<Oracle> open_embedded_v8(const RuntimeOptions& options) {
  return std::make_unique<EmbeddedV8>(
      with_own_files(options, support_file(options, "tickwise_v8"), true));
}

}  // namespace tickwise::oracle
