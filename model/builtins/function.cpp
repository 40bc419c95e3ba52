// https://tc39.es/ecma262/#sec-function-objects
#include <algorithm>

#include "model/builtins/support.h"
#include "model/interpreter/interface.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-bound-function-exotic-objects
class BoundFunction final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Function", .callable = true};

  BoundFunction(Heap& heap, Object* prototype, Object* target, Value receiver, Arguments leading)
      : Object(prototype, kClass),
        target_(target),
        receiver_(receiver),
        leading_(heap, leading),
        is_constructor_(target->is_constructor()) {}

  [[nodiscard]] Object* target() const { return target_; }
  [[nodiscard]] bool is_constructor() const override { return is_constructor_; }

  Completion<Value> call(Agent& agent, Value /*this_value*/, Arguments arguments) override {
    if (leading_.empty()) return tickwise::call(agent, target_, receiver_, arguments);
    return tickwise::call(agent, target_, receiver_, after_leading(agent, arguments));
  }

  Completion<Value> construct(Agent& agent, Arguments arguments, Object* new_target) override {
    return tickwise::construct(agent, target_, after_leading(agent, arguments),
                               new_target == this ? target_ : new_target);
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(target_, receiver_, leading_);
  }

 private:
  std::vector<Value> after_leading(Agent& agent, Arguments arguments) const {
    agent.count_steps(leading_.size() + arguments.size());
    std::vector<Value> all(leading_.begin(), leading_.end());
    all.insert(all.end(), arguments.begin(), arguments.end());
    return all;
  }

  Object* target_;
  Value receiver_;
  HeapVector<Value> leading_;
  bool is_constructor_;
};

Completion<Value> function_apply(Agent& agent, const Call& args) {
  const Value function = TRY(require_callable(agent, args.this_value));
  if (args[1].is_nullish()) return call(agent, function, args[0]);
  const std::vector<Value> arguments = TRY(create_list_from_array_like(agent, args[1]));
  return call(agent, function, args[0], arguments);
}

Completion<Value> function_call(Agent& agent, const Call& args) {
  return call(agent, args.this_value, args[0], args.from(1));
}

Completion<Value> function_bind(Agent& agent, const Call& args) {
  if (!is_callable(args.this_value)) {
    return throw_type_error(agent, "Bind must be called on a function");
  }
  Object* target = args.this_value.as_object();
  Object* prototype = TRY(target->get_prototype_of(agent));
  auto* bound = agent.make<BoundFunction>(agent.heap, prototype, target, args[0], args.from(1));

  double length = 0;
  if (TRY(target->get_own_property(agent, "length"_s))) {
    const Value target_length = TRY(get(agent, target, "length"_s));
    if (target_length.is_number()) length = MUST(to_integer_or_infinity(agent, target_length));
  }
  length = std::max(0.0, length - static_cast<double>(args.from(1).size()));
  bound->append(agent, "length"_s, Value::number(length), kConfigurable);

  const Value target_name = TRY(get(agent, target, "name"_s));
  const String* name =
      TRY(concatenate(agent, "bound "_s, target_name.is_string() ? target_name.as_string() : ""_s));
  bound->append(agent, "name"_s, name, kConfigurable);
  return bound;
}

Completion<Value> function_to_string(Agent& agent, const Call& args) {
  if (!is_callable(args.this_value)) {
    return throw_type_error(agent,
                            "Function.prototype.toString requires that 'this' be a Function");
  }
  if (const auto source = source_of(*args.this_value.as_object())) {
    // The parser keeps no text where it has erased something.
    if (source->text.empty()) unsupported("the text of a function with types in it");
    count_bulk_work(agent, source->text.size());
    return make_string(agent, source->text);
  }
  const auto* native = args.this_value.as_if<NativeFunction>();
  const std::string name = native != nullptr ? to_utf8(native->name()) : "";
  return make_string(agent, "function " + name + "() { [native code] }");
}

Completion<Value> has_instance(Agent& agent, const Call& args) {
  if (const auto* bound = args.this_value.as_if<BoundFunction>()) {
    TRY(agent.check_native_stack());
    return Value::boolean(TRY(instance_of(agent, args[0], bound->target())));
  }
  return Value::boolean(TRY(ordinary_has_instance(agent, args.this_value, args[0])));
}

Completion<Value> function_constructor(Agent& /*agent*/, const Call& /*args*/) {
  unsupported("the Function constructor");
}

constexpr std::array kStatics{function_basics(), prototype_is(kFunctionPrototype)};

constexpr std::array kMethods{
    function_basics(),
    intrinsic("constructor"_s, kFunctionConstructor),
    method("apply"_s, 2, function_apply),
    method("bind"_s, 1, function_bind),
    method("call"_s, 1, function_call),
    method("toString"_s, 0, function_to_string),
    missing("arguments caller"),
    method(&symbols::kHasInstance, 1, has_instance).with(kFrozen),
};

Object* make_function_prototype(Agent& agent) {
  return agent.make<NativeFunction>(
      agent.intrinsic(kObjectPrototype), kMethods,
      [](Agent&, const Call&) -> Completion<Value> { return Value::undefined(); }, ""_s, 0,
      NativeFunction::Role::Method);
}

}  // namespace

const Intrinsic kFunctionConstructor{
    kStandard, constructor_object<"Function", 1, function_constructor, kStatics>};
const Intrinsic kFunctionPrototype{kStandard, make_function_prototype};

}  // namespace tickwise
