#include "model/interpreter/closure.h"

#include <fmt/format.h>

#include <array>

#include "model/async/async.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise::interpreter {
namespace {

Closure& closure_of(Object& holder) { return static_cast<Closure&>(holder); }

const Intrinsic& generator_prototype(const Code& code) {
  return code.is_async ? kAsyncGeneratorPrototype : kGeneratorPrototype;
}

// https://tc39.es/ecma262/#sec-makeconstructor
Value make_prototype_property(Agent& agent, Object& holder) {
  const Code& code = closure_of(holder).code;
  if (code.is_generator) return agent.make<Object>(agent.intrinsic(generator_prototype(code)));
  Object* prototype = make_object(agent);
  prototype->append(agent, "constructor"_s, &holder, kHidden);
  return prototype;
}

constexpr std::array kProperties{
    computed(
        "length"_s,
        [](Agent&, Object& holder) { return Value::number(closure_of(holder).code.length); },
        kConfigurable)
        .replaceable(),
    computed(
        "name"_s, [](Agent&, Object& holder) -> Value { return closure_of(holder).name; },
        kConfigurable)
        .replaceable(),
    computed("prototype"_s, make_prototype_property, kWritable).replaceable(),
};

bool is_ordinary_constructor(const Code& code) {
  return code.kind == syntax::FunctionKind::Normal && !code.is_coroutine();
}

BuiltinTable properties_of(const Code& code) {
  const bool has_prototype = code.is_generator || is_ordinary_constructor(code);
  return BuiltinTable(kProperties).first(has_prototype ? 3 : 2);
}

const Intrinsic& function_prototype(const Code& code) {
  if (code.is_generator) {
    return code.is_async ? kAsyncGeneratorFunctionPrototype : kGeneratorFunctionPrototype;
  }
  return code.is_async ? kAsyncFunctionPrototype : kFunctionPrototype;
}

// https://tc39.es/ecma262/#sec-runtime-semantics-evaluategeneratorbody
Completion<Value> start_generator(Agent& agent, Closure& function, Frame& body) {
  TRY(body.resume(agent, Resumption::Next, Value::undefined()));
  Object* prototype =
      TRY(get_prototype_from_constructor(agent, &function, generator_prototype(function.code)));
  return function.code.is_async ? make_async_generator(agent, prototype, body)
                                : make_generator(agent, prototype, body);
}

}  // namespace

Closure::Closure(Object* prototype, const Code& compiled, Environment* captured)
    : Object(prototype, kClass, properties_of(compiled)),
      code(compiled),
      environment(captured),
      name(compiled.name) {}

Closure* Closure::make(Agent& agent, const Code& code, Environment* environment) {
  return agent.make<Closure>(agent.intrinsic(function_prototype(code)), code, environment);
}

Completion<Value> Closure::call(Agent& agent, Value this_value, Arguments arguments) {
  const Invocation invocation{code, this, this_value, arguments};
  if (is_plain()) return run_to_completion(agent, invocation);
  if (code.is_class()) {
    return throw_type_error(agent,
                            fmt::format("Class constructor{}{} cannot be invoked without 'new'",
                                        name->length > 0 ? ' ' : 's', to_utf8(name)));
  }
  Frame& body = Frame::make_coroutine(agent, invocation);
  if (code.is_generator) return start_generator(agent, *this, body);
  return start_async_function(agent, body);
}

Completion<Value> Closure::construct(Agent& agent, Arguments arguments, Object* new_target) {
  const Value receiver = TRY(make_receiver(agent, new_target));
  return run_to_completion(agent, {code, this, receiver, arguments, new_target});
}

Completion<Value> Closure::make_receiver(Agent& agent, Object* new_target) const {
  if (code.is_derived()) return Value::undefined();
  Object* prototype = TRY(get_prototype_from_constructor(agent, new_target, kObjectPrototype));
  return agent.make<Object>(prototype);
}

bool Closure::is_constructor() const { return code.is_class() || is_ordinary_constructor(code); }

void Closure::name_after(Agent& agent, PropertyKey key, std::string_view prefix) {
  const String* base =
      key.is_symbol() ? key.as_symbol()->description : key_to_value(agent, key).as_string();
  const bool bracketed = key.is_symbol() && !key.is_private() && base != nullptr;
  name = base != nullptr ? base : ""_s;
  if (prefix.empty() && !bracketed) return;
  const std::string text = to_utf8(name);
  name = make_string(agent, std::string(prefix) + (bracketed ? '[' + text + ']' : text));
}

void Closure::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer.address(&code);
  tracer(environment, name, home, elements);
}

}  // namespace tickwise::interpreter
