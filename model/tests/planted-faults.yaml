# Faults that the model's tests must catch: see scripts/plant_faults.py.

# These give a wrong order.
- name: await wraps a native promise
  file: async/promise.cpp
  original: agent.rules.await_reuses_native_promise && value.is_object()
  planted: "false"
- name: a resolving function works twice
  file: async/promise.cpp
  original: std::exchange(resolve_function.captures[0], Value::undefined())
  planted: resolve_function.captures[0]
- name: finally passes its result on at once
  file: async/promise_prototype.cpp
  original: return invoke(agent, promise, "then"_s, {make_function(agent, PassOn, 0, {call[0]})});
  planted: return tickwise::call(agent, make_function(agent, PassOn, 0, {call[0]}), Value());
- name: return on a finished async generator does not await
  file: async/async_generator.cpp
  original: else if (request.how == Resumption::Return)
  planted: else if (false)
- name: for await leaves a sync iterator open on a rejection
  file: async/async_from_sync_iterator.cpp
  original: if (to_close_ != nullptr)
  planted: if (false)
- name: microtasks interrupt the tick queue
  file: host/node/task_queues.cpp
  original: TRY(tick.run(agent, Value::undefined()));
  planted: TRY(tick.run(agent, Value::undefined())); run_jobs(agent);
- name: a rejection caught by an earlier listener goes unreported
  file: host/node/task_queues.cpp
  original: if (promise.host_mark != BeingReported)
  planted: if (true)
- name: a handled throw does not turn the loop again
  file: host/node/node_host.cpp
  original: if (is_handled.take()) {
  planted: if (is_handled.take()) { return;
- name: a module's error arrives one job early
  file: host/node/main_module.cpp
  original: --jobs_left_ == 0
  planted: --jobs_left_ == 1
- name: an interval starts afresh after its callback
  file: host/node/timers.cpp
  original: insert(agent, timer, next_start);
  planted: insert(agent, timer, read_clock(agent));
- name: an overdue list does not wait a millisecond
  file: host/node/timers.cpp
  original: const Instant soonest = cached_time_ + 1;
  planted: const Instant soonest = cached_time_;
- name: clearing an unreferenced timer deletes its list
  file: host/node/timers.cpp
  original: if (!timer.is_referenced) return;
  planted: if (!timer.is_referenced) count_reference(true);

# These lose permitted orders, or misjudge their stalls.
- name: no poll wakes early
  file: explore/symbolic_clock.cpp
  original: if (!matters || choices_->choose(2) == 0)
  planted: if (true)
- name: Date.now is in step with the loop
  file: explore/symbolic_clock.cpp
  original: require(variable, state_.now, -1);
  planted: require(variable, state_.now, 0);
- name: states merge whatever is known of their times
  file: explore/visited_states.cpp
  original: wide.stall_left >= narrow.stall_left &&
  planted: "true ||"
- name: the earliest times are taken for the cheapest
  file: explore/timeline.cpp
  original: minimise(differences, weights, *whole);
  planted: ";"
- name: a longer list never overtakes in the proof of a sole order
  file: explore/waiting_timers.cpp
  original: founders_.at(other) < timer
  planted: founders_.at(other) == timer
- name: stalls make nothing late in the proof of a sole order
  file: explore/sole_order.cpp
  original: kCostOfAStall = 3;
  planted: kCostOfAStall = -1;

# These leave the ideal order alone, and only permit too much.
- name: either of two tied lists may go first
  file: explore/symbolic_clock.cpp
  original: "(other < winner ? 1 : 0)"
  planted: "0"
- name: a timer may be due and not due at the same time
  file: explore/symbolic_clock.cpp
  original: first.variable, second.variable, gap, gap - 1
  planted: first.variable, second.variable, gap, gap
- name: Date.now may lead the loop by two milliseconds
  file: explore/symbolic_clock.cpp
  original: require(variable, state_.now, -1);
  planted: require(variable, state_.now, -2);
- name: a busy wait may end early
  file: explore/symbolic_clock.cpp
  original: require(earlier, later, if_yes);
  planted: require(earlier, later, if_yes - 1);
- name: judging ignores the exit code
  file: explore/search.cpp
  original: machine_.exit_code() == options_.target->exit_code
  planted: "true"
- name: judging accepts an output with lines to spare
  file: explore/search.cpp
  original: agreement.is_whole &&
  planted: agreement.is_prefix &&
