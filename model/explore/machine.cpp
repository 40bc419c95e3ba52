#include "model/explore/machine.h"

#include <algorithm>

#include "model/async/jobs.h"
#include "model/interpreter/interface.h"
#include "model/runtime/stack_room.h"
#include "model/runtime/tracking.h"

namespace tickwise::explore {
namespace {

constexpr std::size_t kMostWaitingListed = 1000;

Heap& fresh_heap(const Limits& limits) {
  // Enough for the realm and the host, so that a limit is only ever met inside a step.
  constexpr std::size_t kSmallestHeap = std::size_t{1} << 20U;
  thread_local Heap heap;
  heap.reset(std::max(limits.heap_bytes, kSmallestHeap));
  return heap;
}

}  // namespace

Machine::Machine(const Program& program, const HostFactory& host, const Limits& limits,
                 Clock& clock, bool tracing)
    : program_(program),
      recorder_(tracing, limits.output_bytes),
      agent_(fresh_heap(limits), *host.language, limits, recorder_, fresh_call_stack(), prover_),
      host_(host.make(agent_, clock, program)) {
  agent_.realm->host = host_;
  clock.watch(agent_);
  create_job_queue(agent_);
  observed_trackings = 0;
}

bool Machine::step() {
  prover_.forget_wait();
  try {
    const std::optional<int> exit_code = host_->step(agent_);
    if (!exit_code) return true;
    exit_code_ = *exit_code;
  } catch (const ProcessEnded& ended) {
    exit_code_ = ended.exit_code;
  } catch (const Stop& stop) {
    problem_ = {.status = stop.status,
                .message = stop.message,
                .position = program_.position_of(agent_.source_offset),
                .limit = stop.limit};
  }
  return false;
}

bool Machine::is_steered_by_chance() const {
  return (prover_.observations() & kVaryingTrackings) != 0;
}

bool Machine::has_variable_order() const {
  return agent_.realm->assumption != nullptr || is_steered_by_chance();
}

std::string_view Machine::assumption() const {
  if (agent_.realm->assumption != nullptr) return agent_.realm->assumption;
  return is_steered_by_chance() && has_measured_stack(agent_) ? kDeepStack : "";
}

OrderIdentity Machine::identity() const {
  return identity_of(recorder_.text, recorder_.spans, recorder_.errors, exit_code_,
                     problem_.status);
}

std::vector<Ticket> Machine::waiting() {
  std::vector<Ticket> tickets;
  host_->list_waiting(tickets);
  list_waiting_jobs(agent_, tickets);
  return tickets;
}

Run Machine::take_run() {
  Run run{.problem = problem_,
          .output = {.text = std::move(recorder_.text), .exit_code = exit_code_},
          .errors = std::move(recorder_.errors),
          .variable_spans = std::move(recorder_.spans),
          .variable_order = has_variable_order(),
          .assumption = assumption(),
          .trace = std::move(recorder_.trace),
          .paints = std::move(recorder_.paints)};
  if (problem_.status != Status::Unsupported) {
    std::vector<Ticket> waiting = this->waiting();
    std::ranges::sort(waiting, {}, &Ticket::id);
    waiting.resize(std::min(waiting.size(), kMostWaitingListed));
    for (const Ticket& ticket : waiting) {
      run.waiting.push_back({.kind = ticket.kind, .position = program_.position_of(ticket.offset)});
    }
  }
  return run;
}

void Machine::save(Snapshot& snapshot) {
  agent_.heap.save(snapshot.heap);
  snapshot.recorded = recorder_.mark();
  snapshot.steps = agent_.steps;
  snapshot.observations = prover_.observations();
}

void Machine::restore(const Snapshot& snapshot) {
  agent_.heap.restore(snapshot.heap);
  recorder_.rewind(snapshot.recorded);
  agent_.steps = snapshot.steps;
  fresh_call_stack();
  prover_.abandon();
  observed_trackings = snapshot.observations;
  problem_ = {};
  exit_code_ = 0;
}

}  // namespace tickwise::explore
