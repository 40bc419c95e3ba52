#include "model/host/node/immediates.h"

#include "model/host/backlog.h"
#include "model/host/node/node_host.h"
#include "model/runtime/errors.h"

namespace tickwise::node {

namespace {

void run_alone(Agent& agent, Cell& subject) {
  auto& immediate = static_cast<Immediate&>(subject);
  immediate.is_destroyed = true;
  immediate.is_referenced = false;
  immediate.callback.require_plain_spreading(agent);
  const bool threw = immediate.callback.run(agent, &immediate).threw();
  immediate.callback = {};
  node_host(agent).finish_callback(agent, threw);
}

}  // namespace

void Immediates::add(Agent& agent, Immediate& immediate) {
  if (Backlog* backlog = node_host(agent).clock.backlog()) {
    immediate.is_referenced = true;
    backlog->entries.push_back({.subject = &immediate, .run = run_alone});
    return;
  }
  ++count_;
  count_reference(immediate, true);
  immediate.previous = tail_;
  (tail_ != nullptr ? tail_->next : head_) = &immediate;
  tail_ = &immediate;
}

void Immediates::set_referenced(Agent& agent, Immediate& immediate, bool is_referenced) {
  if (!is_referenced && node_host(agent).clock.backlog() != nullptr) needs_time();
  count_reference(immediate, is_referenced);
}

void Immediates::count_reference(Immediate& immediate, bool is_referenced) {
  if (immediate.is_destroyed || immediate.is_referenced == is_referenced) return;
  immediate.is_referenced = is_referenced;
  referenced_count_ = is_referenced ? referenced_count_ + 1 : referenced_count_ - 1;
}

void Immediates::destroy(Immediate& immediate) {
  --count_;
  count_reference(immediate, false);
  immediate.is_destroyed = true;
}

void Immediates::clear(Agent& agent, Immediate& immediate) {
  if (immediate.is_destroyed) return;
  // Clearing one in the middle of a batch can lose or upset the others.
  if (node_host(agent).clock.backlog() != nullptr) needs_time();
  destroy(immediate);
  agent.recorder.cancel(immediate.callback.ticket, agent.source_offset);
  if (immediate.next != nullptr) immediate.next->previous = immediate.previous;
  if (immediate.previous != nullptr) immediate.previous->next = immediate.next;
  if (&immediate == head_) head_ = immediate.next;
  if (&immediate == tail_) tail_ = immediate.previous;
  immediate.next = immediate.previous = nullptr;
}

void Immediates::run_check_phase(Agent& agent) {
  NodeHost& host = node_host(agent);
  if (host.rules().check_phase_opens_with_drain) host.drain(agent);
  if (count_ == 0) return;
  if (!host.rules().drains_between_callbacks) {
    run_without_drains(agent);
    return;
  }
  // A throw skips the drain, so the next immediate gets ahead of the thrower's ticks and jobs.
  while (process(agent).threw()) host.finish_callback(agent, true);
  last_run_ = nullptr;
  host.drain(agent);
}

// processImmediate
Completion<void> Immediates::process(Agent& agent) {
  NodeHost& host = node_host(agent);
  Immediate* immediate = outstanding_;
  if (immediate == nullptr) {
    immediate = std::exchange(head_, nullptr);
    tail_ = nullptr;
  }
  last_run_ = nullptr;
  while (immediate != nullptr) {
    if (last_run_ != nullptr) TRY(host.queues.drain(agent));
    if (immediate->is_destroyed) {
      agent.count_steps();
      // DEVIATION: a bug of Node's. It finds the way on through the immediate that ran last, and
      // after a throw there is none, so it throws an error of its own each time it tries again.
      if (last_run_ == nullptr) {
        return throw_type_error(agent, "Cannot read properties of undefined (reading '_idleNext')");
      }
      outstanding_ = immediate = last_run_->next;
      continue;
    }
    destroy(*immediate);
    last_run_ = immediate;
    immediate->callback.require_plain_spreading(agent);
    const Completion<Value> outcome = immediate->callback.run(agent, immediate);
    immediate->callback = {};
    outstanding_ = immediate = immediate->next;
    TRY(outcome);
  }
  return {};
}

void Immediates::list_waiting(std::vector<Ticket>& waiting) const {
  for (const Immediate* first : {outstanding_, head_}) {
    for (const Immediate* immediate = first; immediate != nullptr; immediate = immediate->next) {
      if (!immediate->is_destroyed) waiting.push_back(immediate->callback.ticket);
    }
  }
}

void Immediates::trace(Tracer& tracer) {
  tracer(head_, tail_, outstanding_, last_run_, count_, referenced_count_, has_outstanding_);
}

}  // namespace tickwise::node
