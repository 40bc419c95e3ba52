// https://tc39.es/ecma262/#sec-boolean-objects
#include "model/builtins/globals.h"
#include "model/builtins/support.h"

namespace tickwise {
namespace {

Completion<Value> boolean_constructor(Agent& agent, const Call& args) {
  return wrap_if_new(agent, args, Value::boolean(to_boolean(args[0])), kBooleanPrototype);
}

Completion<Value> boolean_to_string(Agent& agent, const Call& args) {
  return to_string_value(agent, TRY(this_primitive(agent, args, Value::Type::Boolean)));
}

constexpr std::array kStatics{function_basics(), prototype_is(kBooleanPrototype)};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kBooleanConstructor),
    method("toString"_s, 0, boolean_to_string),
    method("valueOf"_s, 0, primitive_value_of<Value::Type::Boolean>),
};

}  // namespace

const Intrinsic kBooleanConstructor{
    kStandard, constructor_object<"Boolean", 1, boolean_constructor, kStatics>};
const Intrinsic kBooleanPrototype{kStandard, [](Agent& agent) -> Object* {
                                    return agent.make<PrimitiveWrapper>(
                                        agent.intrinsic(kObjectPrototype), Value::boolean(false),
                                        kMethods);
                                  }};

}  // namespace tickwise
