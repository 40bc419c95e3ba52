#include "model/host/node/timer_scheduler.h"

#include <array>

#include "model/host/node/node_host.h"
#include "model/runtime/native.h"

namespace tickwise::node {
namespace {

constexpr std::array kInternals{
    missing("_idleTimeout _idlePrev _idleNext _idleStart _onTimeout _timerArgs _repeat _destroyed")
        .with(kPlain),
};

}  // namespace

Timeout::Timeout(Object* prototype, const Callback& to_run)
    : Object(prototype, kClass, kInternals), callback(to_run) {}

void Timeout::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(callback, list, previous, next, duration, repeats, is_referenced, is_destroyed,
         is_unenrolled, answers_to_number);
  if (list != nullptr) tracer(start);
}

void TimerChain::append(Timeout& timer) {
  unlink(timer);
  timer.list = this;
  timer.previous = tail;
  (tail != nullptr ? tail->next : head) = &timer;
  tail = &timer;
}

void TimerChain::unlink(Timeout& timer) {
  TimerChain* list = std::exchange(timer.list, nullptr);
  if (list == nullptr) return;
  (timer.previous != nullptr ? timer.previous->next : list->head) = timer.next;
  (timer.next != nullptr ? timer.next->previous : list->tail) = timer.previous;
  timer.previous = timer.next = nullptr;
}

void TimerChain::list_waiting(std::vector<Ticket>& waiting) const {
  for (const Timeout* timer = head; timer != nullptr; timer = timer->next) {
    if (timer->callback.function != nullptr) waiting.push_back(timer->callback.ticket);
  }
}

Instant TimerScheduler::read_clock(Agent& agent) {
  return cached_time_ = node_host(agent).clock.read();
}

void TimerScheduler::requeue(Agent& agent, Timeout& timer, bool was_waiting, std::uint32_t offset) {
  Ticket& ticket = timer.callback.ticket;
  if (was_waiting) agent.recorder.cancel(ticket, agent.source_offset);
  ticket = agent.recorder.queue(ticket.kind, offset, timer.duration);
  if (Object* callback = timer.callback.function) agent.recorder.note_callback(ticket, *callback);
}

}  // namespace tickwise::node
