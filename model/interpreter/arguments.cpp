#include "model/interpreter/arguments.h"

#include <algorithm>
#include <limits>

#include "model/interpreter/closure.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/syntax/scopes.h"

namespace tickwise::interpreter {
namespace {

class ArgumentsObject final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Arguments", .exotic = true};

  explicit ArgumentsObject(Object* prototype) : Object(prototype, kClass) {}

  void map(Agent& agent, Environment* environment, const syntax::Function& function) {
    environment_ = environment;
    for (const syntax::Node& parameter : function.parameters) {
      const std::uint32_t slot = parameter.as<syntax::Identifier>().variable->slot;
      // Of two parameters with one name, only the last is mapped.
      agent.count_steps(slots_.size() / 16);
      std::ranges::replace(slots_, slot, kUnmapped);
      if (find_own(agent, PropertyKey::index(slots_.size())) != nullptr) {
        slots_.push_back(agent.heap, slot);
      }
    }
  }

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    std::optional<PropertyDescriptor> descriptor = TRY(Object::get_own_property(agent, key));
    if (const Value* parameter = parameter_of(key)) descriptor->value = *parameter;
    return descriptor;
  }

  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override {
    const bool defined = TRY(Object::define_own_property(agent, key, descriptor));
    Value* parameter = parameter_of(key);
    if (!defined || parameter == nullptr) return defined;
    if (descriptor.value) *parameter = *descriptor.value;
    if (descriptor.is_accessor() || descriptor.writable == false)
      slots_[key.as_index()] = kUnmapped;
    return true;
  }

  Completion<bool> delete_property(Agent& agent, PropertyKey key) override {
    const bool deleted = TRY(Object::delete_property(agent, key));
    if (deleted && parameter_of(key) != nullptr) slots_[key.as_index()] = kUnmapped;
    return deleted;
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(environment_, slots_);
  }

 private:
  static constexpr std::uint32_t kUnmapped = std::numeric_limits<std::uint32_t>::max();

  Value* parameter_of(PropertyKey key) {
    if (!key.is_index() || key.as_index() >= slots_.size()) return nullptr;
    const std::uint32_t slot = slots_[key.as_index()];
    return slot != kUnmapped ? &environment_->values()[slot] : nullptr;
  }

  Environment* environment_ = nullptr;
  HeapVector<std::uint32_t> slots_;
};

// https://tc39.es/ecma262/#sec-%throwtypeerror%
const Intrinsic kThrowTypeError(kStandard, [](Agent& agent) -> Object* {
  const NativeBody refuse = [](Agent& agent, const Call&) -> Completion<Value> {
    return throw_type_error(agent,
                            "'caller', 'callee', and 'arguments' properties may not be accessed on "
                            "strict mode functions or the arguments objects for calls to them");
  };
  Object* thrower = make_function(agent, refuse, 0);
  thrower->put(agent, "length"_s, Value::number(0), kFrozen);
  thrower->put(agent, "name"_s, ""_s, kFrozen);
  MUST(thrower->prevent_extensions(agent));
  return thrower;
});

}  // namespace

Object* make_arguments_object(Agent& agent, const Invocation& invocation) {
  Object* object = agent.make<ArgumentsObject>(agent.intrinsic(kObjectPrototype));
  std::uint32_t count = 0;
  for (const Value argument : invocation.arguments) {
    object->append(agent, PropertyKey::index(count++), argument);
  }
  object->append(agent, "length"_s, Value::number(count), kHidden);
  Object* thrower = agent.intrinsic(kThrowTypeError);
  object->put_accessor(agent, "callee"_s, thrower, thrower, kFrozen);
  object->append(agent, &symbols::kIterator, agent.intrinsic(kArrayValues), kHidden);
  return object;
}

void map_arguments(Agent& agent, Frame& frame, const syntax::Function& function) {
  auto* object = frame.peek().as_if<ArgumentsObject>();
  object->map(agent, frame.environment, function);
  if (frame.callee != nullptr) object->put(agent, "callee"_s, frame.callee, kHidden);
}

}  // namespace tickwise::interpreter
