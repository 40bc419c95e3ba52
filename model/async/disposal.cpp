#include "model/async/disposal.h"

#include <utility>

#include "model/async/promise.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise {

// https://tc39.es/proposal-explicit-resource-management/#sec-getdisposemethod
Completion<void> Resources::add(Agent& agent, Value value, Disposal disposal) {
  const bool is_async = disposal == Disposal::Async;
  if (value.is_nullish()) {
    if (is_async) stack_.push_back(agent.heap, {.disposal = disposal});
    return {};
  }
  if (!value.is_object()) {
    return throw_type_error(agent, "An object is expected with `using` declarations");
  }
  const Symbol* key = is_async ? &symbols::kAsyncDispose : &symbols::kDispose;
  Value method = TRY(get(agent, value, key));
  const bool falls_back = is_async && method.is_nullish();
  if (falls_back) method = TRY(get(agent, value, key = &symbols::kDispose));
  if (!is_callable(method)) return throw_type_error(agent, key_to_text(key) + " is not a function");
  stack_.push_back(agent.heap, {.method = method.as_object(),
                                .receiver = value,
                                .disposal = disposal,
                                .ignores_result = falls_back});
  return {};
}

void Resources::add_callback(Agent& agent, Object& callback, Value argument, Disposal disposal) {
  stack_.push_back(agent.heap, {.method = &callback, .argument = argument, .disposal = disposal});
}

void Resources::fail(Agent& agent, Value error) {
  const Value suppressed = std::exchange(failure_, error);
  if (suppressed.is_empty()) return;
  Object* both =
      make_error(agent, kSuppressedErrorPrototype, "An error was suppressed during disposal");
  both->append(agent, "error"_s, error, kHidden);
  both->append(agent, "suppressed"_s, suppressed, kHidden);
  failure_ = both;
}

// However many resources of `await using` are null, they cost one await, and none if a real one
// has been awaited.
Completion<Value> Resources::dispose_until_await(Agent& agent) {
  while (true) {
    const bool is_before_sync = stack_.empty() || stack_.back().disposal == Disposal::Sync;
    if (is_before_sync && std::exchange(owes_await_, false) && !has_awaited_) {
      return Value::undefined();
    }
    if (stack_.empty()) break;
    const Resource resource = stack_.back();
    stack_.pop_back();
    if (resource.method == nullptr) {
      owes_await_ = true;
      continue;
    }
    const Completion<Value> result =
        call(agent, resource.method, resource.receiver,
             Arguments(&resource.argument, resource.argument.is_empty() ? 0 : 1));
    if (result.threw() && !resource.ignores_result) {
      fail(agent, agent.exception());
    } else if (resource.disposal == Disposal::Async) {
      has_awaited_ = true;
      if (result.threw()) return make_rejected_promise(agent, agent.exception());
      return resource.ignores_result ? Value::undefined() : result.take();
    }
  }
  if (failure_.is_empty()) return Value::empty();
  return agent.throw_value(failure_);
}

}  // namespace tickwise
