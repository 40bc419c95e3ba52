#include "model/host/node/event_loop.h"

#include <algorithm>

#include "model/async/jobs.h"
#include "model/host/backlog.h"
#include "model/host/node/node_host.h"

namespace tickwise::node {
namespace {

void finish(Agent& agent, Cell& pool_job) {
  auto& job = static_cast<PoolJob&>(pool_job);
  agent.realm->job_context = job.context;
  job.on_done(agent);
}

}  // namespace

void EventLoop::open(Agent& agent, AsyncHandle& handle) {
  if (node_host(agent).clock.backlog() != nullptr) needs_time();
  handles_.push_back(agent.heap, &handle);
}

void EventLoop::signal(AsyncHandle& handle) {
  if (handle.is_closing || handle.is_signalled) return;
  handle.is_signalled = true;
  is_signalled_ = true;
}

void EventLoop::close(Heap& heap, AsyncHandle& handle) {
  if (!std::exchange(handle.is_closing, true)) closing_.push_back(heap, &handle);
}

void EventLoop::submit(Agent& agent, Clock& clock, PoolJob& job) {
  job.context = agent.realm->job_context;
  if (Backlog* backlog = clock.backlog()) {
    backlog->entries.push_back({.subject = &job, .run = finish});
    return;
  }
  job.number = clock.submit_job();
  job.ticket = agent.recorder.queue(TaskKind::Io, agent.source_offset);
  running_jobs_.push_back(agent.heap, &job);
}

bool EventLoop::has_referenced_work() const {
  return !running_jobs_.empty() || std::ranges::any_of(handles_, [](const AsyncHandle* handle) {
    return handle->is_referenced && !handle->is_closing;
  });
}

bool EventLoop::block(Agent& agent, Clock& clock, std::optional<Instant> deadline,
                      bool waking_matters) {
  has_stray_task_ = clock.wakes_early(waking_matters);
  collect_arrivals(agent, clock, !has_stray_task_ && !deadline);
  if (has_stray_task_ || !arrived_jobs_.empty()) {
    clock.wait_for_event(deadline);
    return true;
  }
  if (!deadline) {
    throw Stop{.status = Status::Endless,
               .message = "the loop waits for a message that nothing is left to send"};
  }
  clock.wait_until(*deadline);
  return false;
}

void EventLoop::collect_arrivals(Agent& agent, Clock& clock, bool must) {
  if (running_jobs_.empty()) return;
  std::vector<std::uint32_t> numbers;
  for (const PoolJob* job : running_jobs_) numbers.push_back(job->number);
  while (!numbers.empty()) {
    const auto index = clock.next_arrival(numbers, must && arrived_jobs_.empty());
    if (!index) return;
    agent.count_steps(numbers.size() / 64);
    arrived_jobs_.push(agent.heap, running_jobs_[*index]);
    running_jobs_.erase(*index);
    numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(*index));
  }
}

// Handles are served in the order they were made: the thread pool's, the platform's, the program's.
void EventLoop::dispatch(Agent& agent, Clock& clock) {
  is_signalled_ = false;
  agent.count_steps(handles_.size());
  // A handle that is opened from here on is not visited, and goes ahead of those not yet visited,
  // the platform's included.
  for (AsyncHandle* handle : handles_) unvisited_.push(agent.heap, handle);
  handles_.clear();
  while (!arrived_jobs_.empty()) {
    PoolJob* job = arrived_jobs_.pop();
    current_ = job;
    begin_task(agent, job->ticket);
    finish(agent, *job);
  }
  for (std::uint32_t left = handles_before_platform_; left > 0; --left) visit_next_handle(agent);
  put_handles_before_platform();
  // What wakes a poll for no reason of the program's is a task of V8's, and each ends with a drain:
  // PerIsolatePlatformData::RunForegroundTask in src/node_platform.cc.
  NodeHost& host = node_host(agent);
  bool has_stray_task = std::exchange(has_stray_task_, false);
  while (host.queues.has_work(agent) &&
         (std::exchange(has_stray_task, false) || clock.wakes_early(true))) {
    host.drain(agent);
  }
  while (!unvisited_.empty()) visit_next_handle(agent);
  current_ = nullptr;
}

void EventLoop::visit_next_handle(Agent& agent) {
  AsyncHandle* handle = unvisited_.pop();
  if (handle->is_closing) return;
  handles_.push_back(agent.heap, handle);
  if (std::exchange(handle->is_signalled, false)) handle->on_wake(agent);
}

// The last to be closed is the first to be told.
void EventLoop::run_closing_handles(Agent& agent) {
  if (closing_.empty()) return;
  agent.recorder.enter(Phase::Close);
  std::swap(closing_, closing_now_);
  for (; !closing_now_.empty(); closing_now_.pop_back()) closing_now_.back()->on_closed(agent);
}

void EventLoop::list_waiting(std::vector<Ticket>& waiting) const {
  for (const PoolJob* job : arrived_jobs_) waiting.push_back(job->ticket);
  for (const PoolJob* job : running_jobs_) waiting.push_back(job->ticket);
  for (AsyncHandle* handle : unvisited_) handle->list_waiting(waiting);
  for (AsyncHandle* handle : handles_) handle->list_waiting(waiting);
}

void EventLoop::trace(Tracer& tracer) {
  tracer(handles_, unvisited_, closing_, closing_now_, running_jobs_, arrived_jobs_, current_,
         handles_before_platform_, is_signalled_);
}

}  // namespace tickwise::node
