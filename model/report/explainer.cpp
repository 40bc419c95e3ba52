#include "model/report/explainer.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "model/report/json.h"
#include "model/report/wording.h"

namespace tickwise::report {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::size_t kMostExplainedSteps = 50'000;
constexpr std::size_t kMostStepsCompared = 100'000;
constexpr std::size_t kMostOrdersInStepper = 32;
constexpr std::size_t kMostStepsInStepper = 20'000;

template <typename Items, typename Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

Json json_of(const explain::Description& description) {
  return {{"title", description.title},
          {"code", description.code},
          {"purpose", description.purpose},
          {"hidden", description.is_hidden}};
}

Json task_json(const explain::Task& task, std::string_view main_file) {
  Json json = json_of(task.description);
  json["kind"] = name_of(task.kind);
  json["while_pending"] = task.while_pending ? json_of(*task.while_pending) : Json();
  json["line"] = counted_from_one(task.position.line);
  json["queue"] = task.queue ? Json(name_of(*task.queue)) : Json();
  json["queued_by"] = task.queued_by;
  json["queued_at_line"] = counted_from_one(task.queued_at.line);
  json["due_ms"] = task.due_ms;
  return with_file(std::move(json), task.position, main_file);
}

Json step_json(const explain::Step& step, std::string_view main_file) {
  const auto frame_json = [&](const explain::StackEntry& entry) {
    return with_file({{"name", entry.name}, {"line", counted_from_one(entry.position.line)}},
                     entry.position, main_file);
  };
  Json queues = Json::object();
  for (const explain::QueueState& state : step.queues) {
    queues[name_of(state.queue)] = {{"length", state.length}, {"tasks", state.first}};
  }
  Json json{{"type", name_of(step.type)},
            {"action", step.action},
            {"code", step.code},
            {"why", step.why},
            {"origin", step.origin},
            {"rule", step.rule.empty() ? Json() : Json(step.rule)},
            {"task", step.running},
            {"ends_task", step.ends_task},
            {"subject", step.subject},
            {"subject_is_pending", step.subject_is_pending},
            {"line", counted_from_one(step.position.line)},
            {"phase", name_of(step.phase)},
            {"clock_ms", step.clock_ms},
            {"stack", array_of(step.stack, frame_json)},
            {"depth", step.depth},
            {"queues", std::move(queues)}};
  return with_file(std::move(json), step.position, main_file);
}

void add_story(Json& json, const explain::Explanation& explanation, const std::vector<Fork>& forks,
               const Listing& listing, std::string_view main_file) {
  const auto name = [](auto value) { return name_of(value); };
  const auto branch_json = [&](const Branch& branch) -> Json {
    return {{"order", branch.order},
            {"step", branch.step},
            {"stall_ms", listing.orders[branch.order - 1].stall_ms},
            {"stall_step", branch.stall_step},
            {"action", branch.action},
            {"code", branch.code}};
  };
  json["phases"] = array_of(explanation.phases, name);
  json["queues"] = array_of(explanation.queues, name);
  json["tasks"] =
      array_of(explanation.tasks, [&](const auto& task) { return task_json(task, main_file); });
  json["steps"] =
      array_of(explanation.steps, [&](const auto& step) { return step_json(step, main_file); });
  json["cut"] = explanation.is_cut;
  json["races"] = array_of(forks, [&](const Fork& fork) -> Json {
    return {{"after", fork.after},
            {"why", fork.why},
            {"branches", array_of(fork.branches, branch_json)}};
  });
}

Listing list_for(const Subject& subject, const ExplainOptions& options) {
  if (options.most_steps > kMostExplainedSteps) {
    throw Refusal(
        fmt::format("at most {} steps can be shown", fmt::group_digits(kMostExplainedSteps)));
  }
  if (const auto& problem = subject.program.problem()) {
    throw Refusal(describe(subject.file, *problem));
  }
  Listing listing = list_orders(subject.program, subject.profile,
                                {.limits = subject.limits, .jitter_ms = options.jitter_ms});
  if (options.order == 0 || options.order > listing.orders.size()) {
    throw Refusal(fmt::format("{} has {}, not {}{}", subject.file, count_of_orders(listing),
                              options.order,
                              options.jitter_ms ? "; a larger --jitter may give more" : ""));
  }
  return listing;
}

bool text_varies(const Listing& listing) {
  return std::ranges::any_of(listing.orders,
                             [](const Order& order) { return !order.run.variable_spans.empty(); });
}

}  // namespace

Explainer::Explainer(Subject subject, const ExplainOptions& options)
    : subject_(std::move(subject)),
      options_(options),
      listing_(list_for(subject_, options)),
      explanation_(explain_order(options.order)),
      forks_(subject_.profile.host, text_varies(listing_)) {
  forks_.add(options.order, explanation_);
  std::size_t steps = 0;
  for (std::size_t order = 1; order <= listing_.orders.size() && steps < kMostStepsCompared;
       ++order) {
    if (order == options.order) continue;
    const explain::Explanation other = explain_order(order);
    steps += other.steps.size();
    forks_.add(order, other);
  }
}

explain::Explanation Explainer::explain_order(std::size_t order) const {
  return explain::explain(subject_.program, subject_.profile,
                          {.limits = subject_.limits,
                           .schedule = listing_.orders[order - 1].schedule,
                           .most_steps = options_.most_steps});
}

std::vector<std::string> Explainer::caveats() const {
  std::vector<std::string> told;
  if (listing_.incomplete && chosen().run.finished()) {
    told.push_back(describe(subject_.file, *listing_.incomplete) + " (orders may be missing)");
  }
  if (const std::size_t compared = forks_.orders().size(); compared < listing_.orders.size()) {
    told.push_back(fmt::format(
        "{}: only the likeliest {} orders were compared, so races and branches may be missing",
        subject_.file, fmt::group_digits(compared)));
  }
  return told;
}

std::string Explainer::document() const {
  Json json{{"version", kFormatVersion},          {"file", subject_.file},
            {"host", subject_.profile.name},      {"order", options_.order},
            {"orders", listing_.orders.size()},   {"complete", !listing_.incomplete},
            {"compared", forks_.orders().size()}, {"stall_ms", chosen().stall_ms}};
  json.update(report::json_of(chosen().run, subject_.file));
  add_story(json, explanation_, forks_.forks_of(options_.order), listing_, subject_.file);
  json["mermaid"] = nullptr;
  return text_of(json);
}

std::string Explainer::stepper_data() const {
  std::vector<std::size_t> wanted{options_.order};
  for (const Fork& fork : forks_.forks_of(options_.order)) {
    for (const Branch& branch : fork.branches) wanted.push_back(branch.order);
  }
  std::ranges::copy(forks_.orders(), std::back_inserter(wanted));

  std::map<std::size_t, Json> stories;
  std::set<std::string> files;
  std::size_t steps = 0;
  for (const std::size_t order : wanted) {
    if (stories.size() == kMostOrdersInStepper || steps > kMostStepsInStepper) break;
    if (stories.contains(order)) continue;
    const explain::Explanation explanation = explain_order(order);
    steps += explanation.steps.size();
    for (const explain::Step& step : explanation.steps) files.insert(step.position.file);
    add_story(stories[order] = {{"number", order}}, explanation, forks_.forks_of(order), listing_,
              subject_.file);
  }

  Json json{{"file", subject_.file},
            {"host", subject_.profile.name},
            {"found", count_of_orders(listing_)},
            {"chosen", options_.order},
            {"caveats", caveats()}};
  json["stalls_needed"] =
      array_of(listing_.orders, [](const Order& order) { return stall_needed(order.stall_ms); });
  json["lanes"] = array_of(explain::kQueueNames, [](const explain::QueueName& queue) -> Json {
    return {{"name", queue.name}, {"title", queue.title}};
  });
  json["imports"] = Json::array();
  for (const std::string& file : files) {
    const std::string_view text = subject_.program.text_of(file);
    if (file != subject_.file && !text.empty())
      json["imports"].push_back({{"file", file}, {"text", text}});
  }
  for (Json& story : std::views::values(stories)) json["orders"].push_back(std::move(story));
  return text_of(json);
}

}  // namespace tickwise::report
