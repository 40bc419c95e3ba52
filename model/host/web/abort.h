// https://dom.spec.whatwg.org/#aborting-ongoing-activities
#pragma once

#include "model/host/web/event_target.h"

namespace tickwise::web {

class AbortSignal final : public EventTarget {
 public:
  static constexpr ObjectClass kClass{"AbortSignal"};

  explicit AbortSignal(Object* prototype) : EventTarget(prototype, kClass) {}

  [[nodiscard]] bool is_aborted() const { return !reason_.is_undefined(); }
  [[nodiscard]] Value reason() const { return reason_; }
  void abort(Agent& agent, Value reason);
  // Makes this the result of `AbortSignal.any`, and gives it.
  Completion<Value> follow(Agent& agent, Value signals);
  // Makes this abort after `source`, if that has not aborted yet.
  void depend_on(Agent& agent, AbortSignal& source);

  // For the host's own listeners.
  void watch(Agent& agent, Object& callback);
  void unwatch(Agent& agent, Object& callback) { remove_listener(agent, "abort"_s, callback); }

  void trace(Tracer& tracer) override;

 private:
  void announce(Agent& agent);

  Value reason_;
  // A signal has at most one of these two.
  HeapVector<AbortSignal*> sources_;
  HeapVector<AbortSignal*> dependents_;
};

Completion<Value> is_signal_aborted(Agent& agent, const Call& call);
Completion<Value> signal_reason(Agent& agent, const Call& call);
Completion<Value> throw_if_aborted(Agent& agent, const Call& call);

// The rest is Node's. A page has its own, in browser/signals.h.
extern const Intrinsic kAbortControllerConstructor;
extern const Intrinsic kAbortSignalConstructor;
extern const Intrinsic kAbortSignalPrototype;

// The `signal` of an options argument. Null if there is none.
Completion<AbortSignal*> signal_option(Agent& agent, Value options);

}  // namespace tickwise::web
