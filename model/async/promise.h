// https://tc39.es/ecma262/#sec-promise-abstract-operations
#pragma once

#include <cstdint>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"
#include "model/trace/observer.h"

namespace tickwise {

class Promise;

// https://tc39.es/ecma262/#sec-promisecapability-records
// For the intrinsic constructor nobody can see the resolving functions, so they are left unmade.
struct PromiseCapability {
  Object* promise = nullptr;
  Object* resolve_function = nullptr;
  Object* reject_function = nullptr;

  Completion<void> resolve(Agent& agent, Value resolution) const;
  Completion<void> reject(Agent& agent, Value reason) const;
  void trace(Tracer& tracer) { tracer(promise, resolve_function, reject_function); }
};

// C++ code that waits for a promise.
class Continuation : public Cell {
 public:
  virtual void settled(Agent& agent, bool fulfilled, Value result) = 0;
  // Whether it goes on with the program's own code after an `await`.
  [[nodiscard]] virtual bool resumes_program() const { return false; }
  // If it does not: what its job is for.
  [[nodiscard]] virtual Label label() const {
    return {"built-in's own await", "A built-in function awaits a promise, as any code may."};
  }

 protected:
  ~Continuation() = default;
};

// https://tc39.es/ecma262/#sec-promisereaction-records
// Both reactions of one `then`, or a continuation.
struct Reaction final : Cell {
  void trace(Tracer& tracer) override {
    tracer(next, on_fulfilled, on_rejected, derived, continuation, context);
  }

  Reaction* next = nullptr;
  Object* on_fulfilled = nullptr;
  Object* on_rejected = nullptr;
  PromiseCapability derived;
  Continuation* continuation = nullptr;
  Cell* context = nullptr;   // see Realm::job_context
  std::uint32_t offset = 0;  // in the source
};

class Promise final : public Object {
 public:
  static constexpr ObjectClass kClass{"Promise"};
  enum class State : std::uint8_t { Pending, Fulfilled, Rejected };

  explicit Promise(Object* prototype) : Object(prototype, kClass) {}

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] Value result() const { return result_; }

  // https://tc39.es/ecma262/#sec-promise-resolve-functions
  // The caller sees to it that only one of these is called, once.
  void resolve(Agent& agent, Value resolution);
  void reject(Agent& agent, Value reason);

  // https://tc39.es/ecma262/#sec-performpromisethen
  void then(Agent& agent, Value on_fulfilled, Value on_rejected, const PromiseCapability& derived);
  void then(Agent& agent, Continuation& continuation);

  void trace(Tracer& tracer) override;

  // See Realm::job_context. That of the code which rejected it, for a host to report it in. Without
  // Change::ContextFrames it is that of the code which made it, and a thenable is asked in it too.
  Cell* context = nullptr;
  // How far the host has come with reporting it as unhandled. The host gives the numbers meaning.
  std::uint8_t host_mark = 0;

 private:
  void settle(Agent& agent, State state, Value result);
  void add(Agent& agent, Reaction& reaction);

  Value result_;
  Reaction* first_reaction_ = nullptr;
  Reaction* last_reaction_ = nullptr;
  State state_ = State::Pending;
  bool is_handled_ = false;
};

// `prototype` defaults to Promise.prototype.
Promise* make_promise(Agent& agent, Object* prototype = nullptr);
Promise* make_rejected_promise(Agent& agent, Value reason);

// https://tc39.es/ecma262/#sec-createresolvingfunctions
PromiseCapability create_resolving_functions(Agent& agent, Promise& promise);
// https://tc39.es/ecma262/#sec-newpromisecapability
Completion<PromiseCapability> new_promise_capability(Agent& agent, Value constructor);
// The same, for a caller that hands the functions to the program or may call them twice.
Completion<PromiseCapability> new_promise_capability_with_functions(Agent& agent,
                                                                    Value constructor);
// https://tc39.es/ecma262/#sec-promise-resolve
Completion<Object*> promise_resolve(Agent& agent, Object* constructor, Value value);
// https://tc39.es/ecma262/#await
// If this throws, the continuation is not called.
Completion<void> await(Agent& agent, Value value, Continuation& continuation);

}  // namespace tickwise
