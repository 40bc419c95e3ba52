#include "fuzz/cli/records.h"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "fuzz/differential/lines.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kRecordVersion = 1;

void write(std::string_view type, const Json& fields) {
  Json record{{"version", kRecordVersion}, {"type", type}};
  record.update(fields);
  // A faulty runtime may print anything. A closed pipe shows as SIGPIPE.
  std::puts(record.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
  std::fflush(stdout);
}

std::string_view name_of(Goal goal) { return goal == Goal::Module ? "module" : "commonjs"; }

Json to_json(const Output& output) {
  return {{"lines", lines_of(output.text)}, {"exit_code", output.exit_code}};
}

Json to_json(const std::optional<Schedule>& schedule) {
  if (!schedule) return nullptr;
  Json stalls = Json::array();
  for (const auto& [read, length] : schedule->stalls)
    stalls.push_back({{"read", read}, {"length", length}});
  return {{"stalls", stalls},
          {"early_wakes", schedule->early_wakes},
          {"job_polls", schedule->job_polls},
          {"reorders_jobs", schedule->reorders_jobs},
          {"job_order", schedule->job_order},
          {"choices", schedule->choices},
          {"pinned_reads", schedule->pinned_reads}};
}

Json to_json(const Reach& reach) {
  return {
      {"edges", reach.edges}, {"edges_total", reach.edges_total}, {"scheduling", reach.scheduling}};
}

Json meetings_of(const Tally& tally) {
  Features used = 0;
  Json counts = Json::array();
  for (std::size_t i = 0; i < feature::kCount; ++i) {
    if (tally.meetings[i][i] == 0) continue;
    used |= Features{1} << i;
    Json& row = counts.emplace_back();
    for (std::size_t j = 0; j <= i; ++j) {
      if (tally.meetings[j][j] != 0) row.push_back(tally.meetings[i][j]);
    }
  }
  return {{"features", feature_names(used)}, {"counts", counts}};
}

}  // namespace

void write_start(const Comparer& comparer, const Step& step, std::uint64_t seed, bool guided) {
  const oracle::RuntimeInfo& runtime = comparer.runtime();
  Json checks = Json::array();
  for (const Check check : step.checks()) checks.push_back(name_of(check));
  write("start", {{"seed", seed},
                  {"guided", guided},
                  {"host", comparer.profile().name},
                  {"notice", comparer.profile().notice},
                  {"checks", checks},
                  {"runtime",
                   {{"kind", name_of(runtime.kind)},
                    {"executable", runtime.executable},
                    {"version", runtime.version},
                    {"versions", runtime.versions},
                    {"controlled_clock", runtime.has_controlled_clock},
                    {"worker", runtime.has_worker},
                    {"losses", runtime.losses}}}});
}

void write_progress(const Step& step, const Progress& progress) {
  const Tally& tally = step.tally();
  Json checks = Json::object();
  for (const Check check : step.checks()) {
    const CheckTally& of_check = tally.checks[check];
    checks[name_of(check)] = {{"programs", of_check.programs},
                              {"runs", of_check.runs},
                              {"inconclusive", of_check.inconclusive},
                              {"differences", of_check.differences},
                              {"seconds", of_check.seconds}};
  }
  Json hits = Json::object();
  for (const Finding& finding : step.findings()) hits[finding.cause.id()] = finding.hits;

  Json fields{{"seconds", progress.seconds},
              {"programs", tally.programs},
              {"inconclusive", tally.inconclusive},
              {"inconclusive_reasons", tally.inconclusive_reasons},
              {"checks", checks},
              {"thread_races", tally.thread_races},
              {"hits", hits},
              {"guided", progress.reach.has_value()},
              {"coverage", progress.reach ? to_json(*progress.reach) : nullptr},
              {"meetings", meetings_of(tally)},
              {"next", progress.next}};
  if (!progress.stopped.empty()) fields["stopped"] = progress.stopped;
  write(progress.stopped.empty() ? "progress" : "summary", fields);
}

void write_finding(const Finding& finding, const Profile& profile) {
  const auto& [specimen, check, comparison, index] = finding.difference;
  Json observed = to_json(comparison.observed.output);
  observed["ending"] = name_of(comparison.observed.ending);
  observed["reason"] = comparison.observed.reason;
  observed["stderr"] = comparison.observed.standard_error;
  std::vector<std::string> flipped = profile.flipped;
  std::erase(flipped, finding.cause.version_switch);
  write("finding", {{"id", finding.cause.id()},
                    {"cause", finding.cause.text()},
                    {"explanation", finding.explanation},
                    {"flipped", flipped},
                    {"symptom", name_of(finding.difference.comparison.symptom)},
                    {"check", name_of(check)},
                    {"flaky", finding.cause.flaky},
                    {"reduced", finding.fully_reduced},
                    {"source", specimen.source.text},
                    {"goal", name_of(specimen.source.goal)},
                    {"schedule", to_json(comparison.schedule)},
                    {"expected", to_json(comparison.expected)},
                    {"observed", observed},
                    {"tree", serialize(specimen.tree)},
                    {"original", {{"index", index}, {"source", finding.original_source}}}});
}

void write_variant(const Finding& variant, const Cause& base) {
  const Source& source = variant.difference.specimen.source;
  write("variant", {{"id", variant.cause.id()},
                    {"of", base.id()},
                    {"cause", variant.cause.text()},
                    {"source", source.text},
                    {"goal", name_of(source.goal)}});
}

void write_minimised(std::size_t before, std::size_t after, const Reach& reach) {
  write("minimised", {{"before", before}, {"after", after}, {"coverage", to_json(reach)}});
}

void write_error(std::string_view message) { write("error", {{"message", message}}); }

void write_program(std::uint64_t index, const Source& source) {
  write("program", {{"index", index}, {"goal", name_of(source.goal)}, {"source", source.text}});
}

}  // namespace tickwise::fuzz
