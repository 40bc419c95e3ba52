#include "fuzz/cli/records.h"

#include <algorithm>
#include <cstdio>

#include "fuzz/differential/documents.h"
#include "fuzz/read/reader.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

constexpr int kRecordVersion = 1;

void write(std::string_view type, const Json& fields) {
  Json record{{"version", kRecordVersion}, {"type", type}};
  record.update(fields);
  std::puts(text_of(record).c_str());  // a closed pipe shows as SIGPIPE
  std::fflush(stdout);
}

std::string_view name_of(Goal goal) { return goal == Goal::Module ? "module" : "commonjs"; }

Json sequence_json(std::span<const Repetition> sequence) {
  Json programs = Json::array();
  for (const auto& [job, times] : sequence) {
    programs.push_back({{"source", job.source},
                        {"goal", name_of(job.goal)},
                        {"schedule", to_json(job.schedule)},
                        {"times", times}});
  }
  return programs;
}

// The one of `values` that a field names.
template <typename Value>
Value named(const Json& name, std::initializer_list<Value> values) {
  const auto* found = std::ranges::find(values, name.get<std::string>(),
                                        [](Value value) { return name_of(value); });
  if (found == values.end()) throw std::invalid_argument("--known: " + name.dump() + " is unknown");
  return *found;
}

Output output_from(const Json& fields) {
  Output output{.exit_code = fields.at("exit_code")};
  for (const Json& line : fields.at("lines")) output.text += line.get<std::string>() + '\n';
  return output;
}

std::optional<Schedule> schedule_from(const Json& fields) {
  if (fields.is_null()) return std::nullopt;
  Schedule schedule{.early_wakes = fields.at("early_wakes"),
                    .job_polls = fields.at("job_polls"),
                    .reorders_jobs = fields.at("reorders_jobs"),
                    .job_order = fields.at("job_order"),
                    .choices = fields.at("choices"),
                    .pinned_reads = fields.at("pinned_reads")};
  for (const Json& stall : fields.at("stalls"))
    schedule.stalls.push_back({stall.at("read"), stall.at("length")});
  return schedule;
}

// An early release stored only the tree, and a program that someone wrote has neither.
Features features_from(const Json& fields) {
  if (!fields.contains("features")) {
    const std::string tree = fields.value("tree", "");
    const std::string text = fields.at("source");
    return print(tree.empty() ? read_program(text) : deserialize(tree)).features;
  }
  Features features = 0;
  for (const Json& name : fields.at("features"))
    features |= find_feature(name.get<std::string>()).value_or(0);
  return features;
}

Difference difference_from(const Json& fields) {
  using enum oracle::Ending;
  using enum Symptom;
  using enum Check;
  const std::string text = fields.at("source");
  const Goal goal = named(fields.at("goal"), {Goal::CommonJs, Goal::Module});
  TestProgram program(Source{text, goal, features_from(fields)});
  const Json& observed = fields.at("observed");
  const std::optional<Schedule> schedule = schedule_from(fields.at("schedule"));
  return {std::move(program),
          named(fields.at("check"), {Ideal, Stalls, Replay, RealClock, Audit}),
          {.result = Comparison::Result::Differs,
           .symptom = named(fields.at("symptom"), {Order, Lines, ExitCode, Crash, Hang}),
           .expected = output_from(fields.at("expected")),
           .observed = {.output = output_from(observed),
                        .ending = named(observed.at("ending"),
                                        {Exited, Crashed, TimedOut, Flooded, Untransformed}),
                        .controlled = schedule.has_value()},
           .schedule = schedule}};
}

Json reach_json(const Reach& reach) {
  return {
      {"edges", reach.edges}, {"edges_total", reach.edges_total}, {"scheduling", reach.scheduling}};
}

Json feature_pairs_of(const Tally& tally) {
  Features used = 0;
  Json counts = Json::array();
  for (std::size_t i = 0; i < feature::kCount; ++i) {
    if (tally.feature_pairs[i][i] == 0) continue;
    used |= Features{1} << i;
    Json& row = counts.emplace_back();
    for (std::size_t j = 0; j <= i; ++j) {
      if (tally.feature_pairs[j][j] != 0) row.push_back(tally.feature_pairs[i][j]);
    }
  }
  return {{"features", feature_names(used)}, {"counts", counts}};
}

}  // namespace

void write_start(const Comparer& comparer, const Step& step, std::uint64_t seed, bool guided) {
  Json checks = Json::array();
  for (const Check check : step.checks()) checks.push_back(name_of(check));
  write("start", {{"seed", seed},
                  {"guided", guided},
                  {"host", comparer.profile().name},
                  {"notice", comparer.profile().notice},
                  {"checks", checks},
                  {"audit_every", step.audit_every()},
                  {"runtime", to_json(comparer.runtime())}});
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
  for (const Finding& finding : step.findings()) hits[finding.id] = finding.hits;

  Json fields{{"seconds", progress.seconds},
              {"programs", tally.programs},
              {"inconclusive", tally.inconclusive},
              {"inconclusive_reasons", tally.inconclusive_reasons},
              {"untransformed", tally.untransformed},
              {"first_refusal", tally.first_refusal},
              {"refused", feature_names(step.refused_features())},
              {"checks", checks},
              {"thread_races", tally.thread_races},
              {"old", tally.old},
              {"unexamined", step.triage().unexamined()},
              {"triage_seconds", step.triage().seconds()},
              {"hits", hits},
              {"guided", progress.reach.has_value()},
              {"coverage", progress.reach ? reach_json(*progress.reach) : nullptr},
              {"meetings", feature_pairs_of(tally)},
              {"next", progress.next}};
  if (!progress.stopped.empty()) fields["stopped"] = progress.stopped;
  write(progress.stopped.empty() ? "progress" : "summary", fields);
}

void write_finding(std::string_view type, const Finding& finding, const Profile& profile,
                   const Finding* base) {
  const auto& [program, check, comparison, index] = finding.difference;
  std::vector<std::string> flipped = profile.flipped;
  std::erase(flipped, finding.cause.name);
  Json fields{
      {"id", base == nullptr ? finding.id : finding.cause.id(true)},
      {"cause", finding.cause.text()},
      {"features", feature_names(program.source.features)},
      {"explanation", finding.explanation},
      {"flipped", flipped},
      {"check", name_of(check)},
      {"flaky", finding.is_flaky()},
      {"keeps_coming", finding.keeps_coming},
      {"reduced", finding.fully_reduced},
      {"source", program.source.text},
      {"goal", name_of(program.source.goal)},
      {"warm_up", sequence_json(finding.warm_up)},
      {"on_last_good", comparison.on_last_good ? to_json(*comparison.on_last_good) : nullptr},
      {"tree", program.tree.empty() ? "" : serialize(program.tree)},
      {"original", {{"index", index}, {"source", finding.original_source}}}};
  fields.update(to_json(comparison));
  if (base != nullptr) fields["of"] = base->id;
  write(type, fields);
}

KnownFinding read_known_finding(const std::string& text) {
  const Json fields = Json::parse(text);
  KnownFinding finding{.id = fields.at("id"), .is_accepted = fields.at("accepted")};
  for (const Json& program : fields.at("programs"))
    finding.programs.push_back(difference_from(program));
  return finding;
}

void write_minimised(std::size_t before, std::size_t after, const Reach& reach) {
  write("minimised", {{"before", before}, {"after", after}, {"coverage", reach_json(reach)}});
}

void write_error(std::string_view message) { write("error", {{"message", message}}); }

void write_program(std::uint64_t index, const Source& source) {
  write("program", {{"index", index}, {"goal", name_of(source.goal)}, {"source", source.text}});
}

}  // namespace tickwise::fuzz
