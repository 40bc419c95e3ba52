#include "model/host/node/listener_limit.h"

#include <fmt/format.h>

#include "model/builtins/inspect.h"
#include "model/builtins/support.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/host/node/warnings.h"
#include "model/host/web/abort.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

constexpr double kInitialLimit = 10;
// On a target. The default is on EventEmitter.
constexpr Symbol kLimit{.description = "maxListeners"_s, .is_private = true};
constexpr Symbol kWarned{.description = "warned"_s, .is_private = true};

double default_limit(Agent& agent) {
  const Value limit = peek(agent, agent.existing(kEventEmitterConstructor), &kLimit);
  return limit.is_undefined() ? kInitialLimit : limit.as_number();
}

Value valid_limit(Value limit) {
  if (!limit.is_number() || !(limit.as_number() >= 0)) {
    unsupported("these arguments of setMaxListeners");
  }
  return limit;
}

Completion<Value> limit_of_emitter(Agent& agent, Value emitter) {
  const Value own = TRY(get(agent, emitter, "_maxListeners"_s));
  return own.is_undefined() ? Value::number(default_limit(agent)) : own;
}

// Unless `is_exact`, the message is for standard error alone, and a program may not read it.
void warn(Agent& agent, std::string_view message, bool is_exact, const String* role, Value source,
          Value type, std::uint32_t count) {
  Object* warning = make_error(agent, kErrorPrototype, message);
  warning->append(agent, "name"_s, "MaxListenersExceededWarning"_s);
  warning->append(agent, role, source);
  warning->append(agent, "type"_s, type);
  warning->append(agent, "count"_s, Value::number(count));
  if (!is_exact) warning->find_own(agent, "message"_s)->kind = Property::Kind::Missing;
  emit_warning(agent, *warning);
}

}  // namespace

void check_target_limit(Agent& agent, Object& target, const String* type, std::uint32_t count) {
  const Property* own = target.find_own(agent, &kLimit);
  const bool is_signal = target.as_if<web::AbortSignal>() != nullptr;
  if (own == nullptr && is_signal && agent.rules.has(Change::EmitterKeepsOwnLimit)) return;
  const double limit = own != nullptr ? own->value.as_number() : default_limit(agent);
  if (limit == 0 || count <= limit || to_boolean(peek(agent, &target, &kWarned))) return;
  target.put(agent, &kWarned, Value::boolean(true));
  warn(agent,
       fmt::format("Possible EventTarget memory leak detected. {} {} listeners added", count,
                   to_utf8(type)),
       false, "target"_s, &target, type, count);
}

Completion<void> check_emitter_limit(Agent& agent, Value emitter, Array& listeners, Value type) {
  const double limit = TRY(to_number(agent, TRY(limit_of_emitter(agent, emitter))));
  if (!(limit > 0) || listeners.length() <= limit ||
      to_boolean(TRY(get(agent, &listeners, "warned"_s)))) {
    return {};
  }
  TRY(set(agent, &listeners, "warned"_s, Value::boolean(true)));
  const bool is_exact =
      agent.rules.has(Change::Node18Messages) && emitter.as_if<Object>() != nullptr;
  if (Object* base = agent.existing(kEventEmitterConstructor))
    require_no_accessor(agent, *base, "name"_s);
  const std::string name =
      is_exact ? to_utf8(make_string(
                     agent, without_marks(TRY(inspect_value(agent, emitter, {.depth = -1})))))
               : "an emitter";
  warn(agent,
       fmt::format("Possible EventEmitter memory leak detected. {} {} listeners added to {}. {}"
                   "Use emitter.setMaxListeners() to increase limit",
                   listeners.length(), describe(agent, type), name,
                   agent.rules.has(Change::Node20Messages)
                       ? "MaxListeners is " + number_to_text(limit) + ". "
                       : ""),
       is_exact, "emitter"_s, emitter, type, listeners.length());
  return {};
}

Completion<Value> set_own_listener_limit(Agent& agent, const Call& call) {
  TRY(set(agent, call.this_value, "_maxListeners"_s, valid_limit(call[0])));
  return call.this_value;
}

Completion<Value> get_own_listener_limit(Agent& agent, const Call& call) {
  return limit_of_emitter(agent, call.this_value);
}

Completion<Value> set_listener_limits(Agent& agent, const Call& call) {
  if (call.from(1).empty()) return set_default_listener_limit(agent, call);
  const Value limit = valid_limit(call[0]);
  for (const Value source : call.from(1)) {
    if (source.is_object() && dynamic_cast<web::EventTarget*>(source.as_object()) != nullptr) {
      source.as_object()->put(agent, &kLimit, limit);
      source.as_object()->put(agent, &kWarned, Value::boolean(false));
    } else if (source.is_object() && is_callable(TRY(get(agent, source, "setMaxListeners"_s)))) {
      TRY(invoke_method(agent, source, "setMaxListeners"_s, {limit}));
    } else {
      unsupported("these arguments of setMaxListeners");
    }
  }
  return Value::undefined();
}

Completion<Value> set_default_listener_limit(Agent& agent, const Call& call) {
  agent.intrinsic(kEventEmitterConstructor)->put(agent, &kLimit, valid_limit(call[0]));
  return Value::undefined();
}

Completion<Value> get_default_listener_limit(Agent& agent, const Call& /*call*/) {
  return Value::number(default_limit(agent));
}

}  // namespace tickwise::node
