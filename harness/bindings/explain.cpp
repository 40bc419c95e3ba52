// An explanation as plain data. Its types are declared in tickwise/explaining/story.py.
#include "model/explain/explain.h"

#include "harness/bindings/bindings.h"

namespace tickwise::bindings {
namespace {

using namespace nb::literals;
using explain::Step;
using explain::Task;

template <typename Items, typename Convert>
nb::list to_list(const Items& items, Convert convert) {
  nb::list list;
  for (const auto& item : items) list.append(convert(item));
  return list;
}

std::optional<std::uint32_t> line_of(Position position) {
  return position.line != 0 ? std::optional(position.line) : std::nullopt;
}

nb::dict description_data(const explain::Description& description) {
  nb::dict data;
  data["title"] = description.title;
  data["code"] = to_text(description.code);
  data["purpose"] = description.purpose;
  data["hidden"] = description.is_hidden;
  return data;
}

nb::dict task_data(const Task& task) {
  nb::dict data = description_data(task.description);
  data["kind"] = name_of(task.kind);
  data["while_pending"] =
      task.while_pending ? nb::object(description_data(*task.while_pending)) : nb::none();
  data["line"] = line_of(task.position);
  data["queue"] = task.queue ? std::optional(name_of(*task.queue)) : std::nullopt;
  data["queued_by"] = task.queued_by;
  data["queued_at_line"] = line_of(task.queued_at);
  data["due_ms"] = task.due_ms;
  return data;
}

nb::dict frame_data(const explain::StackEntry& entry) {
  nb::dict data;
  data["name"] = to_text(entry.name);
  data["line"] = line_of(entry.position);
  return data;
}

nb::dict queues_data(const Step& step) {
  nb::dict queues;
  for (const explain::QueueState& state : step.queues) {
    nb::dict queue;
    queue["length"] = state.length;
    queue["tasks"] = state.first;
    queues[to_text(name_of(state.queue))] = queue;
  }
  return queues;
}

nb::dict step_data(const Step& step) {
  nb::dict data;
  data["type"] = name_of(step.type);
  data["action"] = step.action;
  data["code"] = to_text(step.code);
  data["why"] = step.why;
  data["origin"] = step.origin;
  data["rule"] = step.rule.empty() ? std::nullopt : std::optional(step.rule);
  data["task"] = step.running;
  data["ends_task"] = step.ends_task;
  data["subject"] = step.subject;
  data["subject_is_pending"] = step.subject_is_pending;
  data["line"] = line_of(step.position);
  data["phase"] = name_of(step.phase);
  data["clock_ms"] = step.clock_ms;
  data["stack"] = to_list(step.stack, frame_data);
  data["depth"] = step.depth;
  data["queues"] = queues_data(step);
  return data;
}

nb::dict explain_order(const Program& program, const Profile& profile, const Schedule& schedule,
                       const Limits& limits, std::size_t most_steps) {
  const explain::Explanation explanation = explain::explain(
      program, profile, {.limits = limits, .schedule = schedule, .most_steps = most_steps});
  nb::dict data;
  data["phases"] = to_list(explanation.phases, [](Phase phase) { return name_of(phase); });
  data["queues"] = to_list(explanation.queues, [](explain::Queue queue) { return name_of(queue); });
  data["tasks"] = to_list(explanation.tasks, task_data);
  data["steps"] = to_list(explanation.steps, step_data);
  data["cut"] = explanation.is_cut;
  return data;
}

}  // namespace

void bind_explain(nb::module_& module) {
  module.attr("DEFAULT_MOST_STEPS") = explain::kDefaultMostSteps;
  module.def("explain", &explain_order, "program"_a, "profile"_a, "schedule"_a, "limits"_a,
             "most_steps"_a);
}

}  // namespace tickwise::bindings
