// https://webidl.spec.whatwg.org/#javascript-binding
// How a program reaches the browser's objects. Errors are worded as Chromium words them.
#pragma once

#include <string>
#include <string_view>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"

namespace tickwise::browser {

struct Interface;

// A call of an interface's member or constructor, with the right receiver and enough arguments.
struct Invocation : Call {
  enum class Kind : std::uint8_t { Operation, PromiseOperation, StaticOperation, Attribute, New };

  // The name of the operation or attribute.
  [[nodiscard]] std::u16string_view member() const;
  // What an error's message starts with.
  [[nodiscard]] std::string context() const;
  Thrown type_error(Agent& agent, const std::string& cause) const;
  Thrown dom_exception(Agent& agent, const String* name, const std::string& cause) const;
  // The argument at `index` is not of this type.
  Thrown wrong_argument(Agent& agent, std::size_t index, std::string_view type) const;

  const Interface* interface = nullptr;
  Kind kind = Kind::Operation;
  Object* prototype = nullptr;  // for what a constructor makes
};
using MemberSteps = Completion<Value> (*)(Agent&, const Invocation&);

struct Interface {
  const String* name = nullptr;  // null if it stands in for several, which the model lacks
  const Interface* parent = nullptr;
  BuiltinTable members;
  MemberSteps construct = nullptr;  // null if programs may not
  std::uint8_t required_arguments = 0;
  BuiltinTable statics;  // which start with function_basics(), if there are any
};

// For an interface that programs may construct, and the model cannot.
Completion<Value> unmodelled_constructor(Agent& agent, const Invocation& call);

Object* constructor_of(Agent& agent, const Interface& interface);
Object* prototype_of(Agent& agent, const Interface& interface);
// For the window, whose prototype inherits from `named_properties`. It must come before any use.
Object* make_global_prototype(Agent& agent, const Interface& interface, Object& named_properties);

// An object that has nothing but slots.
struct PlatformObject final : Object {
  static constexpr ObjectClass kClass{"platform object"};
  explicit PlatformObject(Object* prototype) : Object(prototype, kClass) {}
};

// What an object implements is its own, whatever a program makes of its prototypes.
void brand(Agent& agent, Object& object, const Interface& interface);
bool implements(Agent& agent, Value value, const Interface& interface);

// A branded object keeps values that programs cannot reach. One that was never set is empty.
Value slot(Agent& agent, Object& object, const String* name);
void set_slot(Agent& agent, Object& object, const String* name, Value value);

template <typename T = PlatformObject, typename... Rest>
T& instantiate(Agent& agent, const Interface& interface, Rest&&... rest) {
  T& object = *agent.make<T>(prototype_of(agent, interface), std::forward<Rest>(rest)...);
  brand(agent, object, interface);
  return object;
}
template <typename T = PlatformObject, typename... Rest>
T& instantiate(Agent& agent, const Invocation& under_new, Rest&&... rest) {
  T& object = *agent.make<T>(under_new.prototype, std::forward<Rest>(rest)...);
  brand(agent, object, *under_new.interface);
  return object;
}

// Rows of an interface's tables.

Completion<Value> call_member(Agent& agent, Invocation call, MemberSteps steps);

template <const Interface& Of, MemberSteps Steps, Invocation::Kind Kind>
Completion<Value> bound_member(Agent& agent, const Call& call) {
  return call_member(agent, {call, &Of, Kind}, Steps);
}

template <const Interface& Of, MemberSteps Steps,
          Invocation::Kind Kind = Invocation::Kind::Operation>
constexpr Builtin operation(Builtin::Name name, std::uint8_t required_arguments) {
  return method(name, required_arguments, bound_member<Of, Steps, Kind>).with(kPlain);
}

template <const Interface& Of, MemberSteps Get>
constexpr Builtin attribute(Builtin::Name name) {
  return accessor(name, bound_member<Of, Get, Invocation::Kind::Attribute>)
      .with(kEnumerable | kConfigurable);
}
template <const Interface& Of, MemberSteps Get, MemberSteps Set>
constexpr Builtin attribute(Builtin::Name name) {
  Builtin row = attribute<Of, Get>(name);
  row.setter = bound_member<Of, Set, Invocation::Kind::Attribute>;
  return row;
}

// For a getter or setter that the model lacks.
Completion<Value> unmodelled_member(Agent& agent, const Invocation& call);

template <AsciiLiteral Name>
Completion<Value> read_slot(Agent& agent, const Invocation& call) {
  const Value value = slot(agent, *call.this_value.as_object(), &kLiteralString<Name>);
  return value.is_empty() ? unmodelled_member(agent, call) : value;
}
// An attribute that gives the slot of its name, and is unsupported where that is empty.
template <const Interface& Of, AsciiLiteral Name>
constexpr Builtin slot_attribute() {
  return attribute<Of, read_slot<Name>>(&kLiteralString<Name>);
}

// https://webidl.spec.whatwg.org/#SameObject
template <AsciiLiteral Name, MemberSteps Make>
Completion<Value> same_object(Agent& agent, const Invocation& call) {
  Object& holder = *call.this_value.as_object();
  if (slot(agent, holder, &kLiteralString<Name>).is_empty())
    set_slot(agent, holder, &kLiteralString<Name>, TRY(Make(agent, call)));
  return slot(agent, holder, &kLiteralString<Name>);
}

// The setter of https://webidl.spec.whatwg.org/#Replaceable
Completion<Value> replace_attribute(Agent& agent, const Invocation& call);

// The window's property for an interface.
template <const Interface& Of>
constexpr Builtin exposed(const String* name) {
  return computed(name, [](Agent& agent, Object&) -> Value { return constructor_of(agent, Of); });
}

// Arguments.

Completion<Value> callback_argument(Agent& agent, const Invocation& call);

// A dictionary, which may be left out. Browsers read its members in alphabetical order.
class Dictionary {
 public:
  Dictionary(const Invocation& call, std::size_t index, std::string_view type)
      : call_(call), given_(call[index]), type_(type) {}

  Completion<Value> member(Agent& agent, const String* name) const;
  Completion<bool> flag(Agent& agent, const String* name) const {
    return to_boolean(TRY(member(agent, name)));
  }
  // For a dictionary of which the model reads a part: unsupported if a program could tell which.
  Completion<void> require_only_data(Agent& agent) const;
  // What comes before the cause, in an error about one member.
  [[nodiscard]] std::string context(const String* name) const;

 private:
  const Invocation& call_;
  Value given_;
  std::string_view type_;
};

// A delay, as `[EnforceRange] unsigned long long`.
Completion<std::uint32_t> to_milliseconds(Agent& agent, const Invocation& call, Value value,
                                          const std::string& context = "");

}  // namespace tickwise::browser
