#include "model/interpreter/classes.h"

#include <fmt/format.h>

#include "model/interpreter/closure.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise::interpreter {
namespace {

using syntax::PropertyKind;

// A field, a static block or a private method, kept until there is an object to put it on.
struct Element {
  PropertyKey key;
  Closure* function = nullptr;  // null for a field with no initializer
  PropertyKind kind = PropertyKind::Field;
  bool is_static = false;
  bool names_value = false;

  [[nodiscard]] bool is_method() const { return kind < PropertyKind::Field; }
  void trace(Tracer& tracer) { tracer(key, function); }
};

struct Elements final : Cell {
  void trace(Tracer& tracer) override { tracer(list); }

  HeapVector<Element> list;
};

std::string private_name(PropertyKey key) { return to_utf8(key.as_symbol()->description); }

void name_method(Agent& agent, Closure& method, PropertyKey key, PropertyKind kind) {
  if (kind == PropertyKind::Method) {
    method.name_after(agent, key);
  } else {
    method.name_after(agent, key, kind == PropertyKind::Getter ? "get " : "set ");
  }
}

// https://tc39.es/ecma262/#sec-runtime-semantics-methoddefinitionevaluation
Completion<void> define_method(Agent& agent, Object* object, PropertyKey key, Closure* method,
                               PropertyKind kind, bool enumerable) {
  PropertyDescriptor descriptor{.enumerable = enumerable, .configurable = true};
  if (kind == PropertyKind::Method) {
    descriptor.value = method;
    descriptor.writable = true;
  } else {
    (kind == PropertyKind::Getter ? descriptor.getter : descriptor.setter) = method;
  }
  return define_property_or_throw(agent, object, key, descriptor);
}

// https://tc39.es/ecma262/#sec-privatemethodoraccessoradd
Completion<void> add_private_method(Agent& agent, Object* object, const Element& element) {
  const Property* existing = object->find_own(agent, element.key);
  if (existing == nullptr && element.kind == PropertyKind::Method) {
    object->append(agent, element.key, element.function, kFrozen);
    return {};
  }
  if (existing == nullptr) {
    object->put_accessor(agent, element.key, Value::undefined(), Value::undefined(), kFrozen);
    existing = object->find_own(agent, element.key);
  }
  if (existing->kind == Property::Kind::Accessor) {
    auto* pair = existing->value.as_internal<AccessorPair>();
    Value& half = element.kind == PropertyKind::Getter ? pair->getter : pair->setter;
    if (std::exchange(half, element.function).is_undefined()) return {};
  }
  return throw_type_error(agent, "Cannot initialize private methods twice on the same object");
}

// https://tc39.es/ecma262/#sec-definefield
Completion<void> define_field(Agent& agent, Object* object, const Element& element) {
  const Value value =
      element.function != nullptr ? TRY(call(agent, element.function, object)) : Value::undefined();
  if (element.kind == PropertyKind::StaticBlock) return {};
  if (element.names_value) value.as_if<Closure>()->name_after(agent, element.key);
  if (!element.key.is_private()) {
    return create_data_property_or_throw(agent, object, element.key, value);
  }
  if (object->find_own(agent, element.key) != nullptr) {
    return throw_type_error(agent, fmt::format("Cannot initialize {} twice on the same object",
                                               private_name(element.key)));
  }
  object->append(agent, element.key, value, kWritable);
  return {};
}

// https://tc39.es/ecma262/#sec-initializeinstanceelements
Completion<void> install(Agent& agent, Object* object, Value constructor, bool statics) {
  const auto* elements = static_cast<Elements*>(constructor.as_if<Closure>()->elements);
  if (elements == nullptr) return {};
  for (const Element& element : elements->list) {
    if (element.is_static != statics || !element.is_method()) continue;
    TRY(add_private_method(agent, object, element));
  }
  for (const Element& element : elements->list) {
    if (element.is_static != statics || element.is_method()) continue;
    TRY(define_field(agent, object, element));
  }
  return {};
}

// https://tc39.es/ecma262/#sec-getsuperbase
Value super_base(Value method) {
  Object* above = method.as_if<Closure>()->home->prototype();
  return above != nullptr ? above : Value::null();
}

// https://tc39.es/ecma262/#sec-privateelementfind
Completion<Property*> find_private(Agent& agent, Value base, PropertyKey key, bool writing) {
  Property* property = base.is_object() ? base.as_object()->find_own(agent, key) : nullptr;
  if (property != nullptr) return property;
  if (base.is_nullish()) {
    return throw_type_error(agent, fmt::format("Cannot {} properties of {} ({} '{}')",
                                               writing ? "set" : "read", describe(agent, base),
                                               writing ? "setting" : "reading", private_name(key)));
  }
  return throw_type_error(
      agent, fmt::format("Cannot {} private member {} {} an object whose class did not declare it",
                         writing ? "write" : "read", private_name(key), writing ? "to" : "from"));
}

Completion<Value> private_accessor(Agent& agent, const Property& property, bool writing) {
  const auto* pair = property.value.as_internal<AccessorPair>();
  const Value half = writing ? pair->setter : pair->getter;
  if (!half.is_undefined()) return half;
  return throw_type_error(agent,
                          fmt::format("'{}' was defined without a {}", private_name(property.key),
                                      writing ? "setter" : "getter"));
}

}  // namespace

Completion<void> define_object_method(Agent& agent, Frame& frame,
                                      const syntax::Property& property) {
  auto* method = frame.pop().as_if<Closure>();
  const PropertyKey key = MUST(to_property_key(agent, frame.pop()));
  method->home = frame.peek().as_object();
  name_method(agent, *method, key, property.property_kind);
  return define_method(agent, method->home, key, method, property.property_kind,
                       /*enumerable=*/true);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
Completion<void> new_class(Agent& agent, Frame& frame, const Code& code) {
  const Value parent = frame.pop();
  Object* constructor_parent = agent.intrinsic(kFunctionPrototype);
  Object* prototype_parent = parent.is_empty() ? agent.intrinsic(kObjectPrototype) : nullptr;
  if (!parent.is_empty() && !parent.is_null()) {
    if (!is_constructor(parent)) {
      return throw_type_error(agent,
                              fmt::format("Class extends value {} is not a constructor or null",
                                          describe(agent, parent)));
    }
    const Value inherited = TRY(get(agent, parent, "prototype"_s));
    if (!inherited.is_object() && !inherited.is_null()) {
      return throw_type_error(agent, "Class extends value does not have valid prototype property " +
                                         describe(agent, inherited));
    }
    constructor_parent = parent.as_object();
    if (inherited.is_object()) prototype_parent = inherited.as_object();
  }
  auto* constructor = agent.make<Closure>(constructor_parent, code, frame.environment);
  auto* prototype = agent.make<Object>(prototype_parent);
  constructor->home = prototype;
  constructor->append(agent, "prototype"_s, prototype, kFrozen);
  prototype->append(agent, "constructor"_s, constructor, kHidden);
  frame.push(constructor);
  frame.push(prototype);
  return {};
}

// https://tc39.es/ecma262/#sec-static-semantics-classelementevaluation
Completion<void> define_element(Agent& agent, Frame& frame, const Instruction& instruction) {
  const auto& member = instruction.node->as<syntax::Property>();
  Element element{.function = frame.pop().as_if<Closure>(),
                  .kind = member.property_kind,
                  .is_static = member.is_static,
                  .names_value = instruction.flag != 0};
  element.key = MUST(to_property_key(agent, frame.pop()));
  if (member.is_static && element.key == "prototype"_s) {
    return throw_type_error(agent, "Classes may not have a static property named 'prototype'");
  }
  auto* constructor = frame.peek(1).as_if<Closure>();
  Object* home = member.is_static ? constructor : frame.peek().as_object();
  if (element.function != nullptr) element.function->home = home;
  if (element.is_method()) {
    name_method(agent, *element.function, element.key, element.kind);
    if (!element.key.is_private()) {
      return define_method(agent, home, element.key, element.function, element.kind,
                           /*enumerable=*/false);
    }
  }
  if (constructor->elements == nullptr) constructor->elements = agent.make<Elements>();
  static_cast<Elements*>(constructor->elements)->list.push_back(agent.heap, element);
  return {};
}

Completion<void> initialize_statics(Agent& agent, Frame& frame) {
  return install(agent, frame.peek().as_object(), frame.peek(), /*statics=*/true);
}

Completion<void> initialize_instance(Agent& agent, Frame& frame) {
  const Value object = frame.pop();
  const Value constructor = std::exchange(frame.peek(), object);
  return install(agent, object.as_object(), constructor, /*statics=*/false);
}

// https://tc39.es/ecma262/#sec-getsuperconstructor
void push_super_constructor(Frame& frame) {
  Object* parent = frame.peek(1).as_object()->prototype();
  frame.push(parent != nullptr ? parent : Value::null());
}

Thrown throw_bad_super_constructor(Agent& agent, Value constructor, Value parent) {
  const String* name = constructor.as_if<Closure>()->name;
  if (same_value(parent, agent.intrinsic(kFunctionPrototype))) parent = Value::null();
  return throw_type_error(
      agent, fmt::format("Super constructor {} of {} is not a constructor", describe(agent, parent),
                         name->length > 0 ? to_utf8(name) : "anonymous class"));
}

Completion<void> get_super(Agent& agent, Frame& frame) {
  const Value base = super_base(frame.peek(1));
  const PropertyKey key = TRY(to_property_key(agent, frame.pop()));
  frame.pop();
  frame.peek() =
      TRY(base.is_null() ? get(agent, base, key) : base.as_object()->get(agent, key, frame.peek()));
  return {};
}

Completion<void> set_super(Agent& agent, Frame& frame) {
  const Value value = frame.pop();
  const Value base = super_base(frame.peek(1));
  const PropertyKey key = TRY(to_property_key(agent, frame.pop()));
  frame.pop();
  const Value receiver = frame.pop();
  if (base.is_null()) return set(agent, base, key, value);
  const bool done = TRY(base.as_object()->set(agent, key, value, receiver));
  if (done || !frame.code.strict) return {};
  return throw_type_error(agent,
                          fmt::format("Cannot assign to read only property '{}' of object '{}'",
                                      key_to_text(key), describe(agent, receiver)));
}

// https://tc39.es/ecma262/#sec-privateget
Completion<void> get_private(Agent& agent, Frame& frame) {
  const PropertyKey key = frame.pop().as_symbol();
  Value& base = frame.peek();
  const Property& property = *TRY(find_private(agent, base, key, /*writing=*/false));
  if (property.kind == Property::Kind::Data) {
    base = property.value;
    return {};
  }
  const Value getter = TRY(private_accessor(agent, property, /*writing=*/false));
  base = TRY(call(agent, getter, base));
  return {};
}

// https://tc39.es/ecma262/#sec-privateset
Completion<void> set_private(Agent& agent, Frame& frame) {
  const Value value = frame.pop();
  const PropertyKey key = frame.pop().as_symbol();
  const Value base = frame.pop();
  Property& property = *TRY(find_private(agent, base, key, /*writing=*/true));
  if (property.kind == Property::Kind::Accessor) {
    const Value setter = TRY(private_accessor(agent, property, /*writing=*/true));
    TRY(call(agent, setter, base, {value}));
  } else if (property.attributes == kWritable) {
    property.value = value;
  } else {
    return throw_type_error(agent,
                            fmt::format("Private method '{}' is not writable", private_name(key)));
  }
  return {};
}

}  // namespace tickwise::interpreter
