// https://tc39.es/ecma262/#sec-promise-jobs
#pragma once

#include <vector>

#include "model/async/promise.h"
#include "model/trace/recorder.h"

namespace tickwise {

void create_job_queue(Agent& agent);

// https://tc39.es/ecma262/#sec-newpromisereactionjob
void enqueue_reaction_job(Agent& agent, Reaction& reaction, bool fulfilled, Value result);
// https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
void enqueue_thenable_job(Agent& agent, Promise& promise, Value thenable, Object& then);
// queueMicrotask. What the callback throws is reported to the host.
Ticket enqueue_microtask(Agent& agent, Object& callback, TaskKind kind = TaskKind::Microtask);

bool has_jobs(Agent& agent);
void list_waiting_jobs(Agent& agent, std::vector<Ticket>& waiting);

// Runs jobs until none is left. Garbage may be collected, so whatever the caller still needs must
// be reachable from the realm.
void run_jobs(Agent& agent);

inline void begin_task(Agent& agent, const Ticket& ticket) {
  // It takes about as long as this many rounds of a loop.
  constexpr std::uint64_t kStepsOfATask = 10;
  agent.count_steps(kStepsOfATask);
  agent.source_offset = ticket.offset;
  agent.recorder.begin(ticket);
}

// For a host between two callbacks, under the same condition as run_jobs.
inline void collect_garbage_if_due(Agent& agent) {
  if (agent.heap.wants_collection()) agent.heap.collect(*agent.realm);
}

}  // namespace tickwise
