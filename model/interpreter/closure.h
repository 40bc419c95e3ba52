#pragma once

#include "model/interpreter/frame.h"
#include "model/runtime/object.h"

namespace tickwise::interpreter {

// https://tc39.es/ecma262/#sec-ecmascript-function-objects
class Closure final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Function", .callable = true};

  Closure(Object* prototype, const Code& compiled, Environment* captured);
  static Closure* make(Agent& agent, const Code& code, Environment* environment);

  Completion<Value> call(Agent& agent, Value this_value, Arguments arguments) override;
  Completion<Value> construct(Agent& agent, Arguments arguments, Object* new_target) override;
  [[nodiscard]] bool is_constructor() const override;
  void trace(Tracer& tracer) override;

  // Whether a call is nothing but a new frame.
  [[nodiscard]] bool is_plain() const { return !code.is_coroutine() && !code.is_class(); }
  // The `this` that a construction starts with.
  Completion<Value> make_receiver(Agent& agent, Object* new_target) const;
  // https://tc39.es/ecma262/#sec-setfunctionname
  void name_after(Agent& agent, PropertyKey key, std::string_view prefix = {});

  const Code& code;
  Environment* const environment;
  const String* name;
  Object* home = nullptr;    // what `super` looks above
  Cell* elements = nullptr;  // a class's fields and private methods
};

}  // namespace tickwise::interpreter
