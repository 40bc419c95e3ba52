#include "model/runtime/native.h"

#include <algorithm>
#include <array>
#include <vector>

#include "model/runtime/intrinsics.h"
#include "model/runtime/pinning.h"
#include "model/runtime/tracking.h"
#include "model/runtime/variable_text.h"
#include "model/trace/recorder.h"

namespace tickwise {
namespace {

constexpr std::array kBasics{
    computed(
        "length"_s,
        [](Agent&, Object& holder) {
          return Value::number(static_cast<NativeFunction&>(holder).length());
        },
        kConfigurable)
        .replaceable(),
    computed(
        "name"_s,
        [](Agent&, Object& holder) -> Value { return static_cast<NativeFunction&>(holder).name(); },
        kConfigurable)
        .replaceable(),
};

Completion<Value> run_body(Agent& agent, NativeBody body, const Call& call) {
  Observer* observer = agent.recorder.observer();
  if (observer == nullptr) [[likely]] {
    return body(agent, call);
  }
  observer->entered_builtin(call);
  Completion<Value> result = body(agent, call);
  observer->left_builtin();
  return result;
}

Completion<Value> run_on_tracked(Agent& agent, NativeBody body, Call call) {
  const Arguments given = call.arguments;
  std::vector<Value> exact(given.begin(), given.end());
  const bool is_exact = !call.this_value.is_tracked() && pin_all(agent, exact);
  if (is_exact) call.arguments = exact;
  Value derived;
  {
    ObservationScope scope;
    const Completion<Value> result = body(agent, call);
    if (is_exact) {
      if (result.take().is_plain_number() && observed_trackings == 0) return pinned(result.take());
      observed_trackings |= bit_of(Tracking::Varying);
    }
    derived = TRY(scope.derive(result));
  }
  return with_derived_kind(agent, derived, call.this_value, given);
}

}  // namespace

constinit const BuiltinTable kFunctionBasics = kBasics;

Completion<Value> NativeFunction::call(Agent& agent, Value this_value, Arguments arguments) {
  const Call call{.this_value = this_value, .arguments = arguments, .callee = this};
  if (role_ == Role::Pure &&
      (this_value.is_tracked() || std::ranges::any_of(arguments, &Value::is_tracked))) {
    return run_on_tracked(agent, body_, call);
  }
  return run_body(agent, body_, call);
}

Completion<Value> NativeFunction::construct(Agent& agent, Arguments arguments, Object* new_target) {
  return run_body(agent, body_, {.arguments = arguments, .new_target = new_target, .callee = this});
}

void NativeFunction::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer.address(body_);
  tracer(name_, captures);
}

NativeFunction* make_native(Agent& agent, NativeBody body, const String* name, std::uint8_t length,
                            NativeFunction::Role role) {
  return agent.make<NativeFunction>(agent.intrinsic(kFunctionPrototype), kBasics, body, name,
                                    length, role);
}

NativeFunction* make_function(Agent& agent, NativeBody body, std::uint8_t length,
                              std::initializer_list<Value> captures, const String* name) {
  NativeFunction* function = make_native(agent, body, name, length, NativeFunction::Role::Method);
  function->captures = {agent.heap, {captures.begin(), captures.size()}};
  return function;
}

NativeFunction* make_constructor(Agent& agent, const String* name, std::uint8_t length,
                                 NativeBody body, BuiltinTable statics, Object* parent) {
  return agent.make<NativeFunction>(
      parent != nullptr ? parent : agent.intrinsic(kFunctionPrototype), statics, body, name, length,
      NativeFunction::Role::Constructor);
}

}  // namespace tickwise
