// https://tc39.es/ecma262/#sec-async-function-objects
#include "model/async/async_function.h"

#include "model/async/async.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-asyncblockstart
class AsyncCall final : public Continuation {
 public:
  AsyncCall(Coroutine& body, Promise& promise) : body_(&body), promise_(&promise) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    auto outcome = resume_until_awaiting(agent, *body_, resumption_after(fulfilled), result, *this);
    if (outcome.threw()) {
      promise_->reject(agent, agent.exception());
    } else if (const std::optional<Suspension> end = outcome.take()) {
      promise_->resolve(agent, end->value);
    }
  }

  [[nodiscard]] bool resumes_program() const override { return true; }
  void trace(Tracer& tracer) override { tracer(body_, promise_); }

 private:
  Coroutine* body_;
  Promise* promise_;
};

}  // namespace

Completion<std::optional<Suspension>> resume_until_awaiting(Agent& agent, Coroutine& body,
                                                            Resumption how, Value value,
                                                            Continuation& continuation) {
  Suspension suspension = TRY(body.resume(agent, how, value));
  while (suspension.kind == Suspension::Kind::Await) {
    if (!await(agent, suspension.value, continuation).threw()) {
      if (agent.forgets.dead_variables) body.forget_dead_variables(agent);
      return std::nullopt;
    }
    suspension = TRY(body.fail_await(agent, agent.exception()));
  }
  return suspension;
}

Object* start_async_function(Agent& agent, Coroutine& body) {
  Promise* promise = make_promise(agent);
  agent.make<AsyncCall>(body, *promise)->settled(agent, true, Value::undefined());
  return promise;
}

}  // namespace tickwise
