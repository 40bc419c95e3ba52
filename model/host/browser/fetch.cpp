// https://fetch.spec.whatwg.org/
// Nothing is sent. Each request succeeds, at any time, with a body that the model knows nothing of.
#include "model/host/browser/fetch.h"

#include <array>

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/real_names.h"
#include "model/host/web/abort.h"
#include "model/runtime/opaque.h"

namespace tickwise {
namespace {

// Each transfer is a task source of its own, as the network orders none of them.
class Transfer final : public Task {
 public:
  Transfer(Promise& promise, Value result, AbortSignal* signal)
      : Task(TaskSource::Network), promise_(&promise), result_(result), signal_(signal) {}

  static Promise* start(Agent& agent, Value result, AbortSignal* signal) {
    if (signal != nullptr && signal->is_aborted())
      return make_rejected_promise(agent, signal->reason());
    auto* transfer = agent.make<Transfer>(*make_promise(agent), result, signal);
    transfer->owner = transfer;
    transfer->ticket = agent.recorder.queue(TaskKind::Io, agent.source_offset);
    if (signal != nullptr) signal->watch(agent, *bind_method<&Transfer::abort>(agent, *transfer));
    browser_host(agent).tasks.add(agent, *transfer);
    return transfer->promise_;
  }

  void run(Agent& agent) override { promise_->resolve(agent, result_); }
  void trace(Tracer& tracer) override {
    Task::trace(tracer);
    tracer(promise_, result_, signal_);
  }

 private:
  Completion<Value> abort(Agent& agent, const Call& /*call*/) {
    browser_host(agent).tasks.cancel(agent, *this);
    if (promise_->state() == Promise::State::Pending) promise_->reject(agent, signal_->reason());
    return Value::undefined();
  }

  Promise* promise_;
  Value result_;
  AbortSignal* signal_;
};

struct Response final : Object {
  static constexpr ObjectClass kClass{"Response"};

  Response(Object* prototype, AbortSignal* of_request)
      : Object(prototype, kClass), signal(of_request) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(signal, is_body_used);
  }

  AbortSignal* signal;
  bool is_body_used = false;
};

// https://fetch.spec.whatwg.org/#concept-body-consume-body
Completion<Value> read_body(Agent& agent, const Call& call) {
  auto& response = receiver<Response>(call);
  if (std::exchange(response.is_body_used, true)) {
    return make_rejected_promise(
        agent, make_error(agent, kTypeErrorPrototype, "body stream already read"));
  }
  return Transfer::start(agent, agent.make<OpaqueValue>("the body of a response"), response.signal);
}

Completion<Value> is_body_used(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<Response>(call).is_body_used);
}

constexpr std::array kResponseRows{
    computed("ok"_s, [](Agent&, Object&) { return Value::boolean(true); }),
    constant<200.0>("status"_s),
    accessor("bodyUsed"_s, is_body_used),
    method("json"_s, 0, read_body),
    method("text"_s, 0, read_body),
    to_string_tag<"Response">(),
    missing("constructor"),
    missing(real_names::kResponse),
};
const Intrinsic kResponsePrototype(table_object<kResponseRows, kObjectPrototype>);

Completion<Value> fetch(Agent& agent, const Call& call) {
  AbortSignal* signal = TRY(signal_option(agent, call[1]));
  return Transfer::start(agent, agent.make<Response>(agent.intrinsic(kResponsePrototype), signal),
                         signal);
}

constexpr std::array kGlobals{method("fetch"_s, 1, fetch)};

}  // namespace

const BuiltinTable kFetchGlobals = kGlobals;

}  // namespace tickwise
