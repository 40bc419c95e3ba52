#include "model/host/node/listener_limit.h"

#include <fmt/format.h>

#include "model/host/node/event_emitter.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/web/abort.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

constexpr double kInitialLimit = 10;
// On an emitter or a target. The default is on EventEmitter.
constexpr Symbol kLimit{.description = "maxListeners"_s, .is_private = true};
constexpr Symbol kWarned{.description = "warned"_s, .is_private = true};

double limit_of(Agent& agent, Object* source) {
  if (source == nullptr) return kInitialLimit;
  if (const Property* own = source->find_own(agent, &kLimit)) return own->value.as_number();
  if (source->as_if<AbortSignal>() != nullptr && node_host(agent).rules().major >= 22) return 0;
  Object* defaults = agent.existing(kEventEmitterConstructor);
  return limit_of(agent, source == defaults ? nullptr : defaults);
}

void set_limit(Agent& agent, Value source, Value limit) {
  if (!source.is_object() || !limit.is_number() || !(limit.as_number() >= 0)) {
    unsupported("these arguments of setMaxListeners");
  }
  source.as_object()->put(agent, &kLimit, limit);
}

}  // namespace

void check_listener_limit(Agent& agent, Object& source, Object& scope, Value type,
                          std::uint32_t count) {
  const double limit = limit_of(agent, &source);
  if (limit == 0 || count <= limit || scope.find_own(agent, &kWarned) != nullptr) return;
  scope.append(agent, &kWarned, Value::boolean(true));
  const bool is_target = &source == &scope;
  Object* warning = make_error(
      agent, kErrorPrototype,
      fmt::format("Possible {} memory leak detected: {} {} listeners",
                  is_target ? "EventTarget" : "EventEmitter", count, describe(agent, type)));
  warning->append(agent, "name"_s, "MaxListenersExceededWarning"_s);
  warning->append(agent, is_target ? "target"_s : "emitter"_s, &source);
  warning->append(agent, "type"_s, type);
  warning->append(agent, "count"_s, Value::number(count));
  // Each version words it differently, so a listener may not read it.
  if (is_listened_for(agent, "warning"_s)) {
    warning->find_own(agent, "message"_s)->kind = Property::Kind::Missing;
  }
  queue_warning(agent, warning);
}

Completion<Value> set_own_listener_limit(Agent& agent, const Call& call) {
  set_limit(agent, call.this_value, call[0]);
  return call.this_value;
}

Completion<Value> get_own_listener_limit(Agent& agent, const Call& call) {
  return Value::number(limit_of(agent, &receiver<Object>(call)));
}

Completion<Value> set_listener_limits(Agent& agent, const Call& call) {
  if (call.from(1).empty()) set_limit(agent, agent.intrinsic(kEventEmitterConstructor), call[0]);
  for (const Value source : call.from(1)) set_limit(agent, source, call[0]);
  return Value::undefined();
}

Completion<Value> get_default_listener_limit(Agent& agent, const Call& /*call*/) {
  return Value::number(limit_of(agent, agent.intrinsic(kEventEmitterConstructor)));
}

}  // namespace tickwise
