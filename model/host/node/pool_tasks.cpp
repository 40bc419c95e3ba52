#include "model/host/node/pool_tasks.h"

#include <array>

#include "model/host/bound_method.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/runtime/opaque.h"

namespace tickwise::node {
namespace {

class RunningTask : public PoolJob {
 public:
  void trace(Tracer& tracer) override {
    PoolJob::trace(tracer);
    tracer(task_);
  }

 protected:
  explicit RunningTask(const PoolTask& task) : task_(task) {
    if (is_counted()) ++task.file->users;
  }
  ~RunningTask() = default;

  void submit(Agent& agent) {
    NodeHost& host = node_host(agent);
    host.loop.submit(agent, host.clock, *this);
  }

  void count_arrival() {
    if (--task_.requests == 0 && is_counted()) task_.file->release();
  }

  // A task of one request looks at its signal when that has arrived.
  bool notices_abort(Agent& agent) {
    const bool looks = task_.heeds_signal_from == 0
                           ? task_.requests == 0
                           : task_.requests > 1 && task_.requests <= task_.heeds_signal_from;
    if (!looks || task_.outcome.error != nullptr || task_.signal == nullptr ||
        !task_.signal->is_aborted()) {
      return false;
    }
    task_.outcome.error = make_abort_error(agent, *task_.signal);
    if (task_.requests == 0) return true;
    if (task_.file != nullptr && task_.file->is_changing) task_.file->contents = nullptr;
    task_.requests = 1;
    return true;
  }

  [[nodiscard]] const PoolTask& task() const { return task_; }

 private:
  // Nothing may change the program's own file, and a count would make its reads depend on each
  // other.
  [[nodiscard]] bool is_counted() const { return task_.file != nullptr && !task_.file->is_own; }

  PoolTask task_;
};

class CallbackTask final : public RunningTask {
 public:
  CallbackTask(const PoolTask& task, Object& callback, Value receiver)
      : RunningTask(task), callback_(&callback), receiver_(receiver) {}

  void submit_next(Agent& agent) {
    submit(agent);
    if (task().requests == 1) agent.recorder.note_callback(ticket, *callback_);
  }

  void on_done(Agent& agent) override {
    NodeHost& host = node_host(agent);
    count_arrival();
    notices_abort(agent);
    if (task().requests > 0) {
      submit_next(agent);
      host.drain(agent);
      return;
    }
    const auto [error, result] = task().outcome;
    const std::array arguments{error != nullptr ? error : Value::null(), result};
    const std::size_t count = error != nullptr || result.is_empty() ? 1 : 2;
    host.finish_callback(
        agent, call(agent, callback_, receiver_, Arguments(arguments).first(count)).threw());
  }

  void trace(Tracer& tracer) override {
    RunningTask::trace(tracer);
    tracer(callback_, receiver_);
  }

 private:
  Object* callback_;
  Value receiver_;
};

// Node resolves its own promises with arrays and buffers, which inherit any `then`.
void look_for_then(Agent& agent, const Intrinsic& prototype) {
  Object* holder = agent.existing(prototype);
  if (holder == nullptr) holder = agent.intrinsic(kObjectPrototype);
  Completion<bool> has_then = holder->has_property(agent, "then"_s);
  if (!has_then.threw() && !has_then.take()) return;
  Completion<Value> then = holder->get(agent, "then"_s, opaque_receiver(agent));
  if (then.threw() || is_callable(then.take()) ||
      !node_host(agent).rules().reads_file_in_one_request) {
    unsupported("reading a file while every object has a `then`");
  }
}

class PromiseTask final : public RunningTask {
 public:
  PromiseTask(Agent& agent, const PoolTask& task, std::span<const int> jobs)
      : RunningTask(task), promise_(make_promise(agent)), jobs_(agent.heap, jobs) {}

  Promise* start(Agent& agent) {
    submit(agent);
    return promise_;
  }

  void on_done(Agent& agent) override {
    if (task().outcome.error == nullptr) look_for_then(agent, kArrayPrototype);
    Promise* result = make_promise(agent);
    relay(agent, result, jobs_[jobs_.size() - task().requests] - 1)
        ->then(agent, bind_method<&PromiseTask::go_on>(agent, *this), Value::undefined(),
               {.promise = make_promise(agent)});
    count_arrival();
    result->resolve(agent, Value::undefined());
    node_host(agent).drain(agent);
  }

  void trace(Tracer& tracer) override {
    RunningTask::trace(tracer);
    tracer(promise_, jobs_);
  }

 private:
  Completion<Value> go_on(Agent& agent, const Call& /*call*/) {
    if (notices_abort(agent) && task().requests > 0) {
      unsupported("aborting the work of fs/promises halfway, on this Node");
    }
    const auto [error, result] = task().outcome;
    if (task().requests > 0) {
      submit(agent);
    } else if (error != nullptr) {
      promise_->reject(agent, error);
    } else {
      const auto* opaque =
          result.is_object() ? dynamic_cast<OpaqueValue*>(result.as_object()) : nullptr;
      if (opaque != nullptr && opaque->is_an_object) look_for_then(agent, kObjectPrototype);
      promise_->resolve(agent, result.is_empty() ? Value::undefined() : result);
    }
    return Value::undefined();
  }

  Promise* promise_;
  HeapVector<int> jobs_;
};

}  // namespace

void start_with_callback(Agent& agent, const PoolTask& task, Object& callback, Value receiver) {
  agent.make<CallbackTask>(task, callback, receiver)->submit_next(agent);
}

Promise* start_with_promise(Agent& agent, const PoolTask& task, std::span<const int> jobs) {
  return agent.make<PromiseTask>(agent, task, jobs)->start(agent);
}

Value opaque_receiver(Agent& agent) {
  static constexpr ObjectClass kClass{"request"};
  static constexpr std::array kInternals{
      missing("fd isUserFd size callback buffers buffer pos encoding options err signal userBuffer "
              "bufferByteLengthName overflowBuffer checkOverflow constructor prepare read close "
              "ondone run")
          .with(kPlain)};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kClass, kInternals);
}

}  // namespace tickwise::node
