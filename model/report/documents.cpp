#include "model/report/documents.h"

#include <cstddef>
#include <utility>

#include "model/report/captions.h"
#include "model/report/divergence.h"
#include "model/report/json.h"
#include "model/report/races.h"
#include "model/report/variable_lines.h"
#include "model/report/wording.h"

namespace tickwise::report {
namespace {

Json json_of(const Problem& problem, std::string_view main_file) {
  return with_file({{"status", name_of(problem.status)},
                    {"message", message_of(problem)},
                    {"line", counted_from_one(problem.position.line)},
                    {"column", counted_from_one(problem.position.column)}},
                   problem.position, main_file);
}

Json json_of(TaskKind kind, const Position& position, std::string_view main_file) {
  return with_file({{"kind", name_of(kind)}, {"line", position.line}, {"column", position.column}},
                   position, main_file);
}

Json json_of(const std::optional<Racer>& racer, std::string_view main_file) {
  if (!racer) return nullptr;
  Json json = json_of(racer->kind, racer->position, main_file);
  json["delay_ms"] = racer->delay_ms;
  return json;
}

Json json_of(const std::optional<Race>& race, std::string_view main_file) {
  if (!race) return nullptr;
  return {{"rival", race->rival},
          {"winner", json_of(race->winner, main_file)},
          {"loser", json_of(race->loser, main_file)}};
}

Json heading_of(const Subject& subject) {
  return {
      {"file", subject.file}, {"host", subject.profile.name}, {"rules", subject.profile.rules()}};
}

}  // namespace

Json json_of(const Output& output) {
  return {{"lines", lines_of(output.text)}, {"exit_code", output.exit_code}};
}

Json json_of(const Schedule& schedule) {
  Json stalls = Json::array();
  for (const auto& [read, length] : schedule.stalls) {
    stalls.push_back({{"read", read}, {"length", length}});
  }
  return {{"stalls", stalls},
          {"early_wakes", schedule.early_wakes},
          {"job_polls", schedule.job_polls},
          {"reorders_jobs", schedule.reorders_jobs},
          {"job_order", schedule.job_order},
          {"choices", schedule.choices},
          {"pinned_reads", schedule.pinned_reads}};
}

Json with_file(Json json, const Position& position, std::string_view main_file) {
  if (position.line != 0 && position.file != main_file) json["file"] = position.file;
  return json;
}

Json json_of(const Run& run, std::string_view main_file) {
  Json json{{"status", name_of(run.problem.status)}};
  json.update(json_of(run.output));
  if (!run.finished()) json["exit_code"] = nullptr;  // It never exited.
  std::string errors;
  for (const ErrorText& error : run.errors) errors += error.text;
  json["stderr"] = std::move(errors);
  json["problem"] = run.finished() ? Json() : json_of(run.problem, main_file);
  Json& waiting = json["waiting"] = Json::array();
  for (const Waiting& task : run.waiting)
    waiting.push_back(json_of(task.kind, task.position, main_file));

  Json spans = Json::array();
  for (const auto& [line, kind, example] : placed_spans(run)) {
    spans.push_back({{"line", line}, {"kind", name_of(kind)}, {"example", example}});
  }
  if (!spans.empty() || run.variable_order) {
    json["variable"] = {
        {"lines", variable_lines(run)}, {"spans", spans}, {"order", run.variable_order}};
  }
  if (!run.assumption.empty()) json["assumption"] = run.assumption;
  return json;
}

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string run_document(const Subject& subject, const Run& run) {
  Json document = heading_of(subject);
  document.update(json_of(run, subject.file));
  return text_of(document);
}

std::string orders_document(const Subject& subject, const Listing& listing,
                            std::optional<std::int64_t> jitter_ms) {
  Json document = heading_of(subject);
  document["runtime"] = nullptr;
  document["jitter_ms"] = jitter_ms;
  document["complete"] = !listing.incomplete;
  document["problem"] = listing.incomplete ? json_of(*listing.incomplete, subject.file) : Json();
  const auto races = find_races(subject.program, listing.orders);
  const auto usual = usual_browsers(subject, listing);
  Json& orders = document["orders"] = Json::array();
  for (const Order& order : listing.orders) {
    const std::size_t index = orders.size();
    Json& json = orders.emplace_back(json_of(order.run, subject.file));
    json["stall_ms"] = order.stall_ms;
    json["schedule"] = json_of(order.schedule);
    json["race"] = json_of(races[index], subject.file);
    json["usual"] = usual[index];
    json["confirmed"] = nullptr;
  }
  return text_of(document);
}

std::string schedule_document(const Schedule& schedule) { return text_of(json_of(schedule)); }

}  // namespace tickwise::report
