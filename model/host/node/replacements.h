// Where Node's library calls one of its own functions by name, and so meets a program's spy.
#pragma once

#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise::node {

// A row for a function that a program may replace: Node never calls it by this name, or the model
// does so wherever Node does.
constexpr Builtin exported(Builtin::Name name, std::uint8_t length, NativeBody body) {
  return method(name, length, body).with(kPlain).replaceable();
}
constexpr Builtin exported(Builtin::Name name, const Intrinsic& object) {
  return intrinsic(name, object).with(kPlain).replaceable();
}

inline bool has_body(Value function, NativeBody body) {
  const auto* native = function.as_if<NativeFunction>();
  return native != nullptr && native->body() == body;
}

// Whether `object[key]` is no longer the built-in with that body. The object may not exist yet.
inline bool is_replaced(Agent& agent, Object* object, PropertyKey key, NativeBody body) {
  return object != nullptr && !has_body(peek(agent, object, key), body);
}

// Node's own `object.key(...)`, whose TypeError would quote Node's source.
inline Completion<Value> invoke_method(Agent& agent, Value object, const String* key,
                                       std::initializer_list<Value> arguments) {
  const Value method = TRY(get(agent, object, key));
  if (!is_callable(method)) unsupported("Node's own call of a missing `" + to_utf8(key) + "`");
  return call(agent, method, object, arguments);
}

// For state that Node reads more often than the model does, which only a getter could tell.
inline void require_no_accessor(Agent& agent, Object& object, const String* key) {
  const Property* property = object.find_own(agent, key);
  if (property != nullptr && property->kind == Property::Kind::Accessor) {
    unsupported("an accessor for the host's property `" + to_utf8(key) + "`");
  }
}

// For a replacement that is called where the model cannot pass an exception on.
inline void invoke_replacement(Agent& agent, Object& object, PropertyKey key, Arguments arguments) {
  Completion<Value> function = get(agent, &object, key);
  if (function.threw() || call(agent, function.take(), &object, arguments).threw()) {
    unsupported("an exception from a replacement for one of Node's own functions");
  }
}

}  // namespace tickwise::node
