#include "model/host/node/timers.h"

#include "model/host/node/node_host.h"

namespace tickwise::node {
namespace {

void trace_optional(Tracer& tracer, const std::optional<Instant>& moment) {
  tracer(moment.has_value());
  if (moment) tracer(*moment);
}

}  // namespace

void SharedTimer::offer(Heap& heap, Instant key, Instant deadline) {
  if (offered_keys_.empty() && earliest_key_) {
    offered_keys_.push_back(heap, *earliest_key_);
    offered_deadlines_.push_back(heap, deadline_.value_or(deadline));
  }
  offered_keys_.push_back(heap, key);
  offered_deadlines_.push_back(heap, deadline);
}

void SharedTimer::arm(Instant key, Instant deadline) {
  earliest_key_ = key;
  deadline_ = deadline;
  offered_keys_.clear();
  offered_deadlines_.clear();
}

std::optional<Instant> SharedTimer::deadline(Clock& clock) {
  if (!offered_keys_.empty()) {
    const std::size_t winner = clock.earliest(offered_keys_.span());
    arm(offered_keys_[winner], offered_deadlines_[winner]);
  }
  return deadline_;
}

void SharedTimer::forget_earliest_key(Clock& clock) {
  deadline(clock);
  earliest_key_.reset();
}

void SharedTimer::trace(Tracer& tracer) {
  trace_optional(tracer, earliest_key_);
  trace_optional(tracer, deadline_);
  tracer(offered_keys_, offered_deadlines_, is_referenced);
}

Timeout& Timers::start(Agent& agent, Object* prototype, const Callback& callback, double delay,
                       TimerOptions options) {
  auto* timer = agent.make<Timeout>(prototype, callback);
  timer->duration = static_cast<std::uint32_t>(delay);
  timer->repeats = options.repeats;
  timer->is_referenced = options.is_referenced;
  are_plain_ = are_plain_ && timer->is_referenced;
  if (timer->is_referenced) count_reference(true);
  insert(agent, *timer, read_clock(agent));
  return *timer;
}

void Timers::insert(Agent& agent, Timeout& timer, Instant start) {
  TimerList* list = find_list(agent, timer.duration);
  if (list == nullptr) {
    list = agent.make<TimerList>(timer.duration);
    lists_by_duration_->append(agent, PropertyKey::index(timer.duration), Value::internal(list));
    queue_.insert(agent.heap, *list, start + timer.duration);
    shared_.offer(agent.heap, start + timer.duration, cached_time_ + timer.duration);
  }
  timer.start = start;
  agent.recorder.note_due(timer.callback.ticket, start.offset + timer.duration);
  list->append(timer);
}

TimerList* Timers::find_list(Agent& agent, std::uint32_t duration) {
  if (lists_by_duration_ == nullptr) lists_by_duration_ = agent.make<Object>(nullptr);
  const Property* entry = lists_by_duration_->find_own(agent, PropertyKey::index(duration));
  return entry != nullptr ? entry->value.as_internal<TimerList>() : nullptr;
}

void Timers::delete_list(Agent& agent, TimerList& list) {
  queue_.remove(list);
  MUST(lists_by_duration_->delete_property(agent, PropertyKey::index(list.duration)));
}

// incRefCount and decRefCount
void Timers::count_reference(bool is_added) {
  if (is_added ? referenced_count_++ == 0 : --referenced_count_ == 0) {
    shared_.is_referenced = is_added;
  }
}

// clearTimeout and unenroll. The list keeps its key, and the shared timer stays as it is.
void Timers::clear(Agent& agent, Timeout& timer) {
  if (std::exchange(timer.callback.function, nullptr) == nullptr || timer.is_destroyed) return;
  agent.recorder.cancel(timer.callback.ticket, agent.source_offset);
  timer.is_destroyed = timer.is_unenrolled = true;
  TimerChain::unlink(timer);
  if (!timer.is_referenced) return;
  TimerList* list = find_list(agent, timer.duration);
  if (list != nullptr && list->head == nullptr) delete_list(agent, *list);
  count_reference(false);
}

// insertGuarded
void Timers::refresh(Agent& agent, Timeout& timer) {
  if (timer.is_unenrolled) return;
  are_plain_ = false;
  requeue(agent, timer, timer.list != nullptr, agent.source_offset);
  insert(agent, timer, read_clock(agent));
  if (timer.is_destroyed) timer.callback.context = agent.realm->job_context;
  if (std::exchange(timer.is_destroyed, false) && timer.is_referenced) count_reference(true);
}

Value Timers::set_referenced(Agent& /*agent*/, Timeout& timer, bool is_referenced) {
  are_plain_ = are_plain_ && is_referenced;
  if (std::exchange(timer.is_referenced, is_referenced) != is_referenced && !timer.is_destroyed) {
    count_reference(is_referenced);
  }
  return &timer;
}

// Inside a batch the shared timer is left alone: the end of the batch sets it.
void Timers::destroy(Timeout& timer) {
  timer.answers_to_number = false;
  if (!std::exchange(timer.is_destroyed, true) && timer.is_referenced) --referenced_count_;
}

bool Timers::run_pass(Agent& agent) {
  NodeHost& host = node_host(agent);
  read_clock(agent);
  bool has_run = false;
  while (!has_run || !host.rules().timers_pass_collects_first) {
    const std::optional<Instant> due = shared_.deadline(host.clock);
    if (!due || !host.clock.at_or_before(*due, cached_time_)) break;
    shared_.disarm();
    cached_time_ = has_run ? host.clock.read() : host.clock.read_again();
    run_batch(agent, cached_time_);
    has_run = true;
  }
  return has_run;
}

// Environment::RunTimers
void Timers::run_batch(Agent& agent, Instant now) {
  NodeHost& host = node_host(agent);
  Completion<TimerList*> outcome = process_lists(agent, now);
  for (; outcome.threw(); outcome = process_lists(agent, now)) {
    host.report_exception(agent, agent.exception());
  }
  picked_list_ = nullptr;
  picked_timer_ = nullptr;
  const TimerList* next = outcome.take();
  shared_.is_referenced = next != nullptr && referenced_count_ > 0;
  if (next != nullptr) {
    // Even an overdue list waits a millisecond.
    const Instant key = next->deadline.key;
    const Instant soonest = cached_time_ + 1;
    shared_.arm(key, host.clock.at_or_before(soonest, key) ? key : soonest);
  }
  host.drain(agent);
}

// processTimers. Gives the first list that is not due, if any is left.
Completion<TimerList*> Timers::process_lists(Agent& agent, Instant now) {
  NodeHost& host = node_host(agent);
  shared_.forget_earliest_key(host.clock);
  for (bool is_first = true; !queue_.empty(); is_first = false) {
    TimerList& list = queue_.top(host.clock);
    if (!host.clock.at_or_before(list.deadline.key, now)) return &list;
    picked_list_ = &list;
    if (!is_first) TRY(host.queues.drain(agent));
    TRY(process_list(agent, list, now));
  }
  return nullptr;
}

// listOnTimeout. All of a list that is due runs in one go, even past another's earlier deadline.
Completion<void> Timers::process_list(Agent& agent, TimerList& list, Instant now) {
  NodeHost& host = node_host(agent);
  for (bool is_first = true; list.head != nullptr; is_first = false) {
    Timeout& timer = *list.head;
    if (!host.clock.at_or_before(timer.start + list.duration, now)) {
      queue_.remove(list);
      queue_.insert(agent.heap, list, timer.start + list.duration);
      return {};
    }
    // The timer is already picked, so a refresh during this drain is lost.
    picked_timer_ = &timer;
    if (!is_first) TRY(host.queues.drain(agent));
    TimerChain::unlink(timer);
    TRY(fire(agent, timer));
  }
  if (find_list(agent, list.duration) == &list) delete_list(agent, list);
  return {};
}

Completion<void> Timers::fire(Agent& agent, Timeout& timer) {
  if (timer.callback.function == nullptr) {
    destroy(timer);
    return {};
  }
  const Instant next_start = timer.repeats ? read_clock(agent) : Instant{};
  const Completion<Value> outcome = timer.callback.run(agent, &timer);
  if (timer.repeats && !timer.is_unenrolled) {
    requeue(agent, timer, false, timer.callback.ticket.offset);
    insert(agent, timer, next_start);
  } else if (timer.list == nullptr) {
    destroy(timer);
  }
  TRY(outcome);
  return {};
}

void Timers::list_waiting(std::vector<Ticket>& waiting) const {
  for (const TimerList* list : queue_.in_sequence()) list->list_waiting(waiting);
}

void Timers::trace(Tracer& tracer) {
  tracer(cached_time_, shared_, queue_, lists_by_duration_, picked_list_, picked_timer_,
         referenced_count_);
}

}  // namespace tickwise::node
