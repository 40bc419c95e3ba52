// https://fetch.spec.whatwg.org/
// Nothing is sent. Each request succeeds, at any time, with a body that the model knows nothing of.
#include "model/host/browser/fetch.h"

#include <array>

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/node.h"
#include "model/host/browser/real_names.h"
#include "model/host/browser/signals.h"
#include "model/runtime/opaque.h"

namespace tickwise::browser {
namespace {

// Each transfer is a task source of its own, as the network orders none of them.
class Transfer final : public Task {
 public:
  Transfer(Promise& promise, Value result, web::AbortSignal* signal)
      : Task(TaskSource::Network), promise_(&promise), result_(result), signal_(signal) {}

  static Promise* start(Agent& agent, Value result, web::AbortSignal* signal) {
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
  web::AbortSignal* signal_;
};

struct Response final : Object {
  static constexpr ObjectClass kClass{"Response"};

  Response(Object* prototype, web::AbortSignal* of_request)
      : Object(prototype, kClass), signal(of_request) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(signal, is_body_used);
  }

  web::AbortSignal* signal;
  bool is_body_used = false;
};

// https://fetch.spec.whatwg.org/#concept-body-consume-body
Completion<Value> read_body(Agent& agent, const Invocation& call) {
  auto& response = receiver<Response>(call);
  if (std::exchange(response.is_body_used, true))
    return call.type_error(agent, "body stream already read");
  return Transfer::start(agent, agent.make<OpaqueValue>("the body of a response"), response.signal);
}

Completion<Value> is_body_used(Agent& /*agent*/, const Invocation& call) {
  return Value::boolean(receiver<Response>(call).is_body_used);
}

constexpr auto kPromise = Invocation::Kind::PromiseOperation;

extern const Interface kResponse;
constexpr std::array kResponseRows{
    slot_attribute<kResponse, "ok">(),
    slot_attribute<kResponse, "status">(),
    attribute<kResponse, is_body_used>("bodyUsed"_s),
    operation<kResponse, read_body, kPromise>("json"_s, 0),
    operation<kResponse, read_body, kPromise>("text"_s, 0),
    missing(real_names::kResponse),
};
constexpr std::array kResponseStatics{function_basics(), missing("error json redirect")};
const Interface kResponse{"Response"_s,           nullptr, kResponseRows,
                          unmodelled_constructor, 0,       kResponseStatics};

// A browser refuses some methods, and a body with others, before it sends anything.
Completion<void> require_plain_request(Agent& agent, const Dictionary& options) {
  const bool has_body = !TRY(options.member(agent, "body"_s)).is_nullish();
  const Value given = TRY(options.member(agent, "method"_s));
  const std::u16string method =
      given.is_undefined() ? u"get" : ascii_lower(TRY(to_string(agent, given))->view());
  if (!has_word(u"post put patch delete options", method) &&
      (has_body || !has_word(u"get head", method))) {
    unsupported("a request with this method and body");
  }
  return {};
}

Completion<Value> fetch(Agent& agent, const Invocation& call) {
  TRY(to_string_value(agent, call[0]));
  const Dictionary options(call, 1, "RequestInit");
  TRY(options.require_only_data(agent));
  TRY(require_plain_request(agent, options));
  const bool has_signal = !TRY(options.member(agent, "signal"_s)).is_nullish();
  web::AbortSignal* signal = has_signal ? TRY(signal_member(agent, call, options)) : nullptr;
  // https://fetch.spec.whatwg.org/#dom-request has a signal of its own.
  if (signal != nullptr && !signal->is_aborted()) {
    web::AbortSignal* given =
        std::exchange(signal, &instantiate<web::AbortSignal>(agent, kAbortSignalInterface));
    signal->depend_on(agent, *given);
  }
  auto& response = instantiate<Response>(agent, kResponse, signal);
  set_slot(agent, response, "ok"_s, Value::boolean(true));
  set_slot(agent, response, "status"_s, Value::number(200));
  return Transfer::start(agent, &response, signal);
}

constexpr std::array kGlobals{operation<kWindowInterface, fetch, kPromise>("fetch"_s, 1),
                              exposed<kResponse>("Response"_s)};

}  // namespace

const BuiltinTable kFetchGlobals = kGlobals;

}  // namespace tickwise::browser
