#include "model/host/browser/idl.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/async/promise.h"
#include "model/builtins/proxy.h"
#include "model/host/web/dom_exception.h"

namespace tickwise::browser {
namespace {

using Kind = Invocation::Kind;

constexpr Symbol kSlotsKey{.description = "#slots"_s, .is_private = true};

struct Slots final : Object {
  static constexpr ObjectClass kClass{"slots"};

  explicit Slots(const Interface& of) : Object(nullptr, kClass), interface(&of) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer.address(interface);
  }

  const Interface* interface;
};

Slots* slots_of(Agent& agent, Object& object) {
  const Property* property = object.find_own(agent, &kSlotsKey);
  return property != nullptr ? property->value.as_if<Slots>() : nullptr;
}

// https://webidl.spec.whatwg.org/#interface-prototype-object
struct InterfacePrototype final : Object {
  static constexpr ObjectClass kClass{"interface prototype"};

  InterfacePrototype(Object* parent, const Interface& of)
      : Object(parent, kClass, of.members), interface(&of) {}

  Completion<bool> has_property(Agent& agent, PropertyKey key) override {
    if (interface->name == nullptr && find_own(agent, key) != nullptr)
      unsupported("whether this object has `" + key_to_text(key) + "`");
    return Object::has_property(agent, key);
  }
  // Each browser has an order of its own.
  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) override {
    unsupported("the keys that a browser's object inherits");
  }
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer.address(interface);
    tracer(constructor);
  }

  const Interface* interface;
  Object* constructor = nullptr;
};

Completion<void> require_arguments(Agent& agent, const Invocation& call) {
  const std::size_t required = call.kind == Kind::Attribute ? 0 : call.callee->length();
  if (call.arguments.size() >= required) return {};
  return call.type_error(agent,
                         fmt::format("{} argument{} required, but only {} present.", required,
                                     required == 1 ? "" : "s", call.arguments.size()));
}

Completion<Value> run_steps(Agent& agent, const Invocation& call, MemberSteps steps) {
  const bool has_receiver = call.kind != Kind::StaticOperation && call.kind != Kind::New;
  if (has_receiver && !implements(agent, call.this_value, *call.interface)) {
    return call.kind == Kind::PromiseOperation ? call.type_error(agent, "Illegal invocation")
                                               : throw_type_error(agent, "Illegal invocation");
  }
  TRY(require_arguments(agent, call));
  const Completion<Value> result = steps(agent, call);
  // The language's own conversions word their errors otherwise than a browser does.
  const auto resists_conversion = [](Value value) {
    return value.is_symbol() || value.is_bigint();
  };
  if (result.threw() && agent.exception().as_if<ErrorObject>() != nullptr &&
      std::ranges::any_of(call.arguments, resists_conversion)) {
    unsupported("a symbol or a BigInt where a browser wants text or a number");
  }
  return result;
}

// Captures the interface's prototype.
Completion<Value> construct_instance(Agent& agent, const Call& given) {
  auto* own = given.captured(0).as_if<InterfacePrototype>();
  Invocation call{given, own->interface, Kind::New, own};
  if (own->interface->construct == nullptr) {
    if (call.new_target == nullptr) unsupported("calling an interface that has no constructor");
    return call.type_error(agent, "Illegal constructor");
  }
  if (call.new_target == nullptr) {
    return call.type_error(agent,
                           "Please use the 'new' operator, this DOM object constructor cannot be "
                           "called as a function.");
  }
  const Value wanted = TRY(get(agent, call.new_target, "prototype"_s));
  if (wanted.is_object()) call.prototype = wanted.as_object();
  return run_steps(agent, call, own->interface->construct);
}

// The prototypes that the run has needed, by the names of their interfaces.
const Intrinsic kPrototypes([](Agent& agent) { return agent.make<Object>(nullptr); });

InterfacePrototype& realize(Agent& agent, const Interface& interface, Object* inherited = nullptr) {
  Object& known = *agent.intrinsic(kPrototypes);
  const String* name = interface.name != nullptr ? interface.name : ""_s;
  if (const Property* found = known.find_own(agent, name))
    return *found->value.as_if<InterfacePrototype>();

  InterfacePrototype* parent =
      interface.parent != nullptr ? &realize(agent, *interface.parent) : nullptr;
  if (inherited == nullptr)
    inherited = parent != nullptr ? parent : agent.intrinsic(kObjectPrototype);
  auto* prototype = agent.make<InterfacePrototype>(inherited, interface);
  NativeFunction* constructor =
      make_constructor(agent, name, interface.required_arguments, construct_instance,
                       interface.statics.empty() ? kFunctionBasics : interface.statics,
                       parent != nullptr ? parent->constructor : nullptr);
  constructor->captures.push_back(agent.heap, prototype);
  constructor->append(agent, "prototype"_s, prototype, kFrozen);
  prototype->constructor = constructor;
  const auto kind = interface.name != nullptr ? Property::Kind::Data : Property::Kind::Missing;
  prototype->append(agent, "constructor"_s, constructor, kHidden).kind = kind;
  prototype->append(agent, &symbols::kToStringTag, name, kConfigurable).kind = kind;
  known.append(agent, name, prototype);
  return *prototype;
}

}  // namespace

std::u16string_view Invocation::member() const {
  const std::u16string_view name = callee->name()->view();
  return name.substr(name.find(' ') + 1);  // an accessor's starts with `get ` or `set `
}

std::string Invocation::context() const {
  if (kind == Kind::New) return fmt::format("Failed to construct '{}': ", to_utf8(interface->name));
  return fmt::format("Failed to execute '{}' on '{}': ", narrow(member()),
                     to_utf8(interface->name));
}

Thrown Invocation::type_error(Agent& agent, const std::string& cause) const {
  return throw_type_error(agent, context() + cause);
}

Thrown Invocation::dom_exception(Agent& agent, const String* name, const std::string& cause) const {
  return agent.throw_value(
      web::make_dom_exception(agent, name, make_string(agent, context() + cause)));
}

Thrown Invocation::wrong_argument(Agent& agent, std::size_t index, std::string_view type) const {
  return type_error(agent, fmt::format("parameter {} is not of type '{}'.", index + 1, type));
}

Completion<Value> unmodelled_constructor(Agent& /*agent*/, const Invocation& call) {
  unsupported("constructing " + to_utf8(call.interface->name));
}

Completion<Value> unmodelled_member(Agent& /*agent*/, const Invocation& call) {
  unsupported("this use of `" + narrow(call.member()) + "`");
}

Completion<Value> replace_attribute(Agent& agent, const Invocation& call) {
  TRY(call.this_value.as_object()->define_own_property(agent, make_string(agent, call.member()),
                                                       PropertyDescriptor::data(call[0], kPlain)));
  return Value::undefined();
}

Object* constructor_of(Agent& agent, const Interface& interface) {
  return realize(agent, interface).constructor;
}

Object* prototype_of(Agent& agent, const Interface& interface) {
  return &realize(agent, interface);
}

Object* make_global_prototype(Agent& agent, const Interface& interface, Object& named_properties) {
  return &realize(agent, interface, &named_properties);
}

void brand(Agent& agent, Object& object, const Interface& interface) {
  object.append(agent, &kSlotsKey, agent.make<Slots>(interface));
}

bool implements(Agent& agent, Value value, const Interface& interface) {
  const Slots* slots = value.is_object() ? slots_of(agent, *value.as_object()) : nullptr;
  const Interface* own = slots != nullptr ? slots->interface : nullptr;
  while (own != nullptr && own != &interface) own = own->parent;
  return own != nullptr;
}

Value slot(Agent& agent, Object& object, const String* name) {
  const Property* property = slots_of(agent, object)->find_own(agent, name);
  return property != nullptr ? property->value : Value::empty();
}

void set_slot(Agent& agent, Object& object, const String* name, Value value) {
  slots_of(agent, object)->put(agent, name, value);
}

// https://webidl.spec.whatwg.org/#dfn-create-operation-function
Completion<Value> call_member(Agent& agent, Invocation call, MemberSteps steps) {
  if (call.this_value.is_nullish()) call.this_value = agent.realm->global;
  const Completion<Value> result = run_steps(agent, call, steps);
  if (result.threw() && call.kind == Kind::PromiseOperation)
    return make_rejected_promise(agent, agent.exception());
  return result;
}

Completion<Value> callback_argument(Agent& agent, const Invocation& call) {
  if (!is_callable(call[0])) return call.wrong_argument(agent, 0, "Function");
  return call[0];
}

Completion<Value> Dictionary::member(Agent& agent, const String* name) const {
  if (given_.is_nullish()) return Value::undefined();
  if (given_.is_object()) return get(agent, given_, name);
  return call_.type_error(agent, fmt::format("The provided value is not of type '{}'.", type_));
}

Completion<void> Dictionary::require_only_data(Agent& agent) const {
  Object* holder = given_.is_object() ? given_.as_object() : nullptr;
  for (; holder != nullptr && holder != agent.intrinsic(kObjectPrototype);
       holder = holder->prototype()) {
    const auto is_accessor = [&](PropertyKey key) {
      const Property* property = holder->find_own(agent, key);
      return property != nullptr && property->kind == Property::Kind::Accessor;
    };
    if (Proxy::from(holder) != nullptr ||
        std::ranges::any_of(TRY(holder->own_keys(agent)), is_accessor)) {
      unsupported(fmt::format("a getter or a proxy as a {}", type_));
    }
  }
  return {};
}

std::string Dictionary::context(const String* name) const {
  return fmt::format("Failed to read the '{}' property from '{}': ", to_utf8(name), type_);
}

Completion<std::uint32_t> to_milliseconds(Agent& agent, const Invocation& call, Value value,
                                          const std::string& context) {
  const double delay = TRY(to_number(agent, value));
  if (std::isfinite(delay) && delay <= -1)
    return call.type_error(agent,
                           context + "Value is outside the 'unsigned long long' value range.");
  if (std::isnan(delay))
    return call.type_error(agent, context + "Value is not of type 'unsigned long long'.");
  if (std::abs(delay) > to_uint32(-1)) unsupported("so long a delay");
  return to_uint32(delay);
}

}  // namespace tickwise::browser
