#include "model/async/jobs.h"

#include <utility>

#include "model/async/late_job.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/operations.h"
#include "model/runtime/repetition.h"

namespace tickwise {
namespace {

struct Job {
  enum class Kind : std::uint8_t { Fulfilled, Rejected, Thenable, Callback };

  void trace(Tracer& tracer) { tracer(kind, subject, function, argument, context); }

  Cell* subject = nullptr;  // a Reaction, or the Promise that follows a thenable
  Object* function = nullptr;
  Value argument;
  Cell* context = nullptr;  // see Realm::job_context
  Ticket ticket;
  Kind kind = Kind::Callback;
};

struct JobQueue final : Cell {
  void trace(Tracer& tracer) override { tracer(jobs, late.first, late.count, turns_to_give); }

  HeapQueue<Job> jobs;
  LateJobs late;
  std::uint32_t turns_to_give = 0;
};

HeapQueue<Job>& queue_of(Agent& agent) { return static_cast<JobQueue*>(agent.realm->jobs)->jobs; }

Completion<void> run_reaction(Agent& agent, const Reaction& reaction, bool fulfilled,
                              Value result) {
  if (reaction.continuation != nullptr) {
    reaction.continuation->settled(agent, fulfilled, result);
    return {};
  }
  if (Object* handler = fulfilled ? reaction.on_fulfilled : reaction.on_rejected) {
    const Completion<Value> outcome = call(agent, handler, Value::undefined(), {result});
    fulfilled = !outcome.threw();
    result = fulfilled ? outcome.take() : agent.exception();
  }
  if (reaction.derived.promise == nullptr) return {};
  return fulfilled ? reaction.derived.resolve(agent, result)
                   : reaction.derived.reject(agent, result);
}

Completion<void> run_job(Agent& agent, const Job& job) {
  if (job.kind == Job::Kind::Callback) {
    TRY(call(agent, job.function, Value::undefined()));
    return {};
  }
  if (job.kind != Job::Kind::Thenable) {
    return run_reaction(agent, *static_cast<Reaction*>(job.subject),
                        job.kind == Job::Kind::Fulfilled, job.argument);
  }
  const PromiseCapability functions =
      create_resolving_functions(agent, *static_cast<Promise*>(job.subject));
  if (call(agent, job.function, job.argument,
           {functions.resolve_function, functions.reject_function})
          .threw()) {
    return functions.reject(agent, agent.exception());
  }
  return {};
}

TaskKind kind_of(const Reaction& reaction, bool fulfilled) {
  if (reaction.continuation != nullptr) {
    return reaction.continuation->resumes_program() ? TaskKind::AwaitResume : TaskKind::HiddenJob;
  }
  const Object* handler = fulfilled ? reaction.on_fulfilled : reaction.on_rejected;
  return handler != nullptr ? TaskKind::Reaction : TaskKind::HiddenJob;
}

}  // namespace

void create_job_queue(Agent& agent) { agent.realm->jobs = agent.make<JobQueue>(); }

void enqueue_reaction_job(Agent& agent, Reaction& reaction, bool fulfilled, Value result) {
  if (Observer* observer = agent.recorder.observer()) [[unlikely]] {
    observer->triggered(reaction, fulfilled);
  }
  queue_of(agent).push(
      agent.heap, {.subject = &reaction,
                   .argument = result,
                   .context = reaction.context,
                   .ticket = agent.recorder.queue(kind_of(reaction, fulfilled), reaction.offset),
                   .kind = fulfilled ? Job::Kind::Fulfilled : Job::Kind::Rejected});
}

void enqueue_thenable_job(Agent& agent, Promise& promise, Value thenable, Object& then) {
  Cell* context =
      agent.rules.has(Change::ContextFrames) ? agent.realm->job_context : promise.context;
  queue_of(agent).push(agent.heap,
                       {.subject = &promise,
                        .function = &then,
                        .argument = thenable,
                        .context = context,
                        .ticket = agent.recorder.queue(TaskKind::Thenable, agent.source_offset),
                        .kind = Job::Kind::Thenable});
}

Ticket enqueue_microtask(Agent& agent, Object& callback, TaskKind kind) {
  const Ticket ticket = agent.recorder.queue(kind, agent.source_offset);
  agent.recorder.note_callback(ticket, callback);
  queue_of(agent).push(
      agent.heap, {.function = &callback, .context = agent.realm->job_context, .ticket = ticket});
  return ticket;
}

void make_jobs_late(Agent& agent, LateJobs late) {
  // The others may be waiting for them in a loop.
  constexpr std::uint32_t kMostRounds = 200;
  auto& queue = *static_cast<JobQueue*>(agent.realm->jobs);
  queue.late = late;
  queue.turns_to_give = kMostRounds * late.count;
}

bool has_jobs(Agent& agent) { return !queue_of(agent).empty(); }

void list_waiting_jobs(Agent& agent, std::vector<Ticket>& waiting) {
  for (const Job& job : queue_of(agent)) waiting.push_back(job.ticket);
}

void run_jobs(Agent& agent) {
  auto& state = *static_cast<JobQueue*>(agent.realm->jobs);
  HeapQueue<Job>& queue = state.jobs;
  RepetitionWatch watch;
  bool has_leaked_context = false;
  while (!queue.empty()) {
    if (watch.is_due()) {
      agent.prover.look(agent, watch, nullptr, "microtasks keep queueing microtasks");
    }
    const Job job = queue.pop();
    if (state.turns_to_give > 0 && job.ticket.id - state.late.first < state.late.count &&
        !queue.empty()) [[unlikely]] {
      --state.turns_to_give;
      queue.push(agent.heap, job);
      continue;
    }
    begin_task(agent, job.ticket);
    if (!std::exchange(has_leaked_context, false) || job.context != nullptr)
      agent.realm->job_context = job.context;
    if (run_job(agent, job).threw()) {
      // Without frames, a job has left its context by the time that its error is reported.
      const bool has_frames = agent.rules.has(Change::ContextFrames);
      if (!has_frames || job.context != nullptr)
        agent.realm->job_context = has_frames ? job.context : nullptr;
      agent.host().report_exception(agent, agent.exception());
      has_leaked_context = has_frames && agent.rules.throwing_job_leaks_context;
    }
    collect_garbage_if_due(agent);
  }
  if (Observer* observer = agent.recorder.observer()) [[unlikely]] {
    observer->ran_out_of_jobs();
  }
}

}  // namespace tickwise
