// Any runtime, behind a user's transform.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/contract/bundle.h"
#include "oracle/runtimes.h"
#include "oracle/transform/transformer.h"

namespace tickwise::oracle {
namespace {

// The runtime works on so many while the transform works on the next.
constexpr std::size_t kJobsAtOnce = 64;
constexpr std::size_t kMostRemembered = 4096;

// The main file first.
std::vector<Transformer::Input> files_of(const Job& job) {
  if (!job.file.empty()) return {{job.source, job.file, job.goal}};
  const Bundle bundle(job.source);
  std::vector<Transformer::Input> files{
      {std::string(bundle.main), std::string(Bundle::main_name(job.goal)), job.goal}};
  for (const auto& [name, text] : bundle.others) {
    std::optional<Goal> goal;
    if (name.ends_with(".mjs")) goal = Goal::Module;
    if (name.ends_with(".cjs")) goal = Goal::CommonJs;
    files.push_back({std::string(text), std::string(name), goal});
  }
  return files;
}

class TransformedRuntime final : public Oracle {
 public:
  TransformedRuntime(std::unique_ptr<Oracle> runtime, const RuntimeOptions& options)
      : runtime_(std::move(runtime)), transformer_(options) {}

  [[nodiscard]] const RuntimeInfo& info() const override { return runtime_->info(); }
  void restart_worker() override { runtime_->restart_worker(); }

  std::vector<Observation> run(std::span<const Job> jobs) override {
    return observe(jobs, &Oracle::run);
  }
  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    return observe(jobs, &Oracle::run_fresh);
  }

 private:
  using Runner = std::vector<Observation> (Oracle::*)(std::span<const Job>);

  std::vector<Observation> observe(std::span<const Job> jobs, Runner runner) {
    if (results_.size() > kMostRemembered) results_.clear();
    std::deque<Transformer::Input> fresh;
    for (const Job& job : jobs) {
      for (Transformer::Input& file : files_of(job)) {
        const auto [entry, is_new] = results_.try_emplace(std::move(file));
        if (is_new && entry->first.filename.ends_with(".json")) {
          entry->second = {.text = entry->first.source};
        } else if (is_new) {
          fresh.push_back(entry->first);
        }
      }
    }
    transformer_.request(std::move(fresh));

    std::vector<Observation> observations(jobs.size());
    for (std::size_t at = 0; at < jobs.size(); at += kJobsAtOnce) {
      const std::size_t count = std::min(kJobsAtOnce, jobs.size() - at);
      observe_some(jobs.subspan(at, count), runner, std::span(observations).subspan(at, count));
    }
    return observations;
  }

  void observe_some(std::span<const Job> jobs, Runner runner, std::span<Observation> observations) {
    std::vector<Job> rewritten;
    std::vector<Observation*> places;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      const auto [text, refusal] = result_for(jobs[i]);
      if (!refusal.empty()) {
        observations[i] = {.ending = Ending::Untransformed, .reason = refusal, .transformed = text};
        continue;
      }
      Job& job = rewritten.emplace_back(jobs[i]);
      job.source = text;
      job.file.clear();
      places.push_back(&observations[i]);
    }
    if (rewritten.empty()) return;
    std::vector<Observation> seen = (*runtime_.*runner)(rewritten);
    for (std::size_t i = 0; i < seen.size(); ++i) {
      *places[i] = std::move(seen[i]);
      places[i]->transformed = std::move(rewritten[i].source);
    }
  }

  // The results come in the order in which their files first stand in the batch.
  Transformer::Result result_for(const Job& job) {
    Transformer::Result whole;
    bool is_main = true;
    for (const Transformer::Input& file : files_of(job)) {
      std::optional<Transformer::Result>& result = results_.at(file);
      if (!result) result = transformer_.take();
      if (!std::exchange(is_main, false))
        whole.text += fmt::format("{}{}\n", Bundle::kMarker, file.filename);
      whole.text += result->text;
      if (whole.refusal.empty()) whole.refusal = result->refusal;
    }
    return whole;
  }

  std::unique_ptr<Oracle> runtime_;
  Transformer transformer_;
  // One program runs many times, on several schedules and in several processes.
  std::map<Transformer::Input, std::optional<Transformer::Result>> results_;
};

}  // namespace

std::unique_ptr<Oracle> with_transform(std::unique_ptr<Oracle> runtime,
                                       const RuntimeOptions& options) {
  return std::make_unique<TransformedRuntime>(std::move(runtime), options);
}

}  // namespace tickwise::oracle
