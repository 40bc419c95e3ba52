// Functions written in C++, and the tables that describe built-in objects.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

class NativeFunction;

struct Call {
  Value this_value;
  Arguments arguments;
  Object* new_target = nullptr;  // set only under `new`
  NativeFunction* callee = nullptr;

  Value operator[](std::size_t index) const {
    return index < arguments.size() ? arguments[index] : Value::undefined();
  }
  [[nodiscard]] Arguments from(std::size_t first) const {
    return first < arguments.size() ? arguments.subspan(first) : Arguments{};
  }
  // What make_function() was given. Changes last for later calls.
  [[nodiscard]] Value& captured(std::size_t index) const;
};

using NativeBody = Completion<Value> (*)(Agent&, const Call&);

class NativeFunction final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Function", .callable = true};

  enum class Role : std::uint8_t {
    Method,
    Constructor,
    // Has no effects, and calls nothing when its arguments are primitive. Given a tracked value it
    // returns a tracked one, where any other function would make the whole run depend on it.
    Pure,
  };

  NativeFunction(Object* prototype, BuiltinTable builtins, NativeBody body, const String* name,
                 std::uint8_t length, Role role)
      : Object(prototype, kClass, builtins),
        body_(body),
        name_(name),
        length_(length),
        role_(role) {}

  [[nodiscard]] NativeBody body() const { return body_; }
  [[nodiscard]] const String* name() const { return name_; }
  [[nodiscard]] std::uint8_t length() const { return length_; }

  Completion<Value> call(Agent& agent, Value this_value, Arguments arguments) override;
  Completion<Value> construct(Agent& agent, Arguments arguments, Object* new_target) override;
  [[nodiscard]] bool is_constructor() const override { return role_ == Role::Constructor; }
  void trace(Tracer& tracer) override;

  HeapVector<Value> captures;

 private:
  NativeBody body_;
  const String* name_;
  std::uint8_t length_;
  Role role_;
};

inline Value& Call::captured(std::size_t index) const { return callee->captures[index]; }

NativeFunction* make_native(Agent& agent, NativeBody body, const String* name, std::uint8_t length,
                            NativeFunction::Role role);
NativeFunction* make_function(Agent& agent, NativeBody body, std::uint8_t length,
                              std::initializer_list<Value> captures = {},
                              const String* name = ""_s);

// `statics` starts with function_basics() and prototype_is(). The body sees calls without `new`
// too. `parent` is the constructor that this one extends.
NativeFunction* make_constructor(Agent& agent, const String* name, std::uint8_t length,
                                 NativeBody body, BuiltinTable statics, Object* parent = nullptr);

// For where a host would call the method `key` of `object`, and the model does the work itself:
// unsupported unless the program has left the built-in there.
void require_original(Agent& agent, Object& object, const String* key);

// One row of a built-in object's table. Rows are made with the functions below.
struct Builtin {
  enum class Kind : std::uint8_t { Method, Accessor, Computed, Intrinsic, Include, Missing };
  struct Name {
    constexpr Name() = default;
    // NOLINTBEGIN(*-explicit-*)
    constexpr Name(const String* text) : string(text), hash(text->cached_hash) {}
    constexpr Name(const Symbol* well_known) : symbol(well_known) {}
    // NOLINTEND(*-explicit-*)

    const String* string = nullptr;
    const Symbol* symbol = nullptr;
    std::uint32_t hash = 0;
  };

  Name name;
  Kind kind = Kind::Method;
  Attributes attributes = kHidden;
  std::uint8_t length = 0;
  NativeFunction::Role role = NativeFunction::Role::Method;
  Change added_by = Change::None;
  Change removed_by = Change::None;
  bool is_replaceable = false;
  NativeBody body = nullptr;  // or the getter
  NativeBody setter = nullptr;
  Value (*compute)(Agent&, Object& holder) = nullptr;
  const Intrinsic* intrinsic = nullptr;
  const BuiltinTable* included = nullptr;
  std::string_view missing_names;

  // The property exists only in the versions that have this change.
  [[nodiscard]] constexpr Builtin since(Change change) const {
    Builtin row = *this;
    row.added_by = change;
    return row;
  }
  // Only in those that lack it.
  [[nodiscard]] constexpr Builtin until(Change change) const {
    Builtin row = *this;
    row.removed_by = change;
    return row;
  }
  // A program may change the property, or each that is included: either the real host never looks
  // at it, or the model looks wherever the host does. Otherwise that is unsupported.
  [[nodiscard]] constexpr Builtin replaceable() const {
    Builtin row = *this;
    row.is_replaceable = true;
    return row;
  }
  [[nodiscard]] constexpr Builtin with(Attributes changed) const {
    Builtin row = *this;
    row.attributes = changed;
    return row;
  }
};

constexpr Builtin method(Builtin::Name name, std::uint8_t length, NativeBody body) {
  return {.name = name, .length = length, .body = body};
}

constexpr Builtin pure_method(Builtin::Name name, std::uint8_t length, NativeBody body) {
  return {.name = name, .length = length, .role = NativeFunction::Role::Pure, .body = body};
}

constexpr Builtin accessor(Builtin::Name name, NativeBody getter, NativeBody setter = nullptr) {
  return {.name = name,
          .kind = Builtin::Kind::Accessor,
          .attributes = kConfigurable,
          .body = getter,
          .setter = setter};
}

// A data property whose value is worked out on first use.
constexpr Builtin computed(Builtin::Name name, Value (*compute)(Agent&, Object& holder),
                           Attributes attributes = kHidden) {
  return {
      .name = name, .kind = Builtin::Kind::Computed, .attributes = attributes, .compute = compute};
}

constexpr Builtin intrinsic(Builtin::Name name, const Intrinsic& object) {
  return {.name = name, .kind = Builtin::Kind::Intrinsic, .intrinsic = &object};
}

// The rows of another table, which may be defined in another file.
constexpr Builtin include(const BuiltinTable& table) {
  return {.kind = Builtin::Kind::Include, .included = &table};
}

// Properties that real runtimes have and the model does not, separated by single spaces.
constexpr Builtin missing(std::string_view names) {
  return {.kind = Builtin::Kind::Missing, .missing_names = names};
}

extern const BuiltinTable kFunctionBasics;
// A native function's `length` and `name`.
constexpr Builtin function_basics() { return include(kFunctionBasics); }

constexpr Builtin prototype_is(const Intrinsic& prototype) {
  return intrinsic("prototype"_s, prototype).with(kFrozen);
}

template <AsciiLiteral Tag>
constexpr Builtin to_string_tag() {
  return computed(
      &symbols::kToStringTag, [](Agent&, Object&) -> Value { return &kLiteralString<Tag>; },
      kConfigurable);
}

// The getter that Promise, Array and the like have under Symbol.species.
constexpr Builtin species_getter() {
  return accessor(&symbols::kSpecies,
                  [](Agent&, const Call& call) -> Completion<Value> { return call.this_value; });
}

// For Intrinsic: an ordinary object with these properties that inherits from `Parent`.
template <const auto& Table, const Intrinsic& Parent>
Object* table_object(Agent& agent) {
  return agent.make<Object>(agent.intrinsic(Parent), Object::kClass, BuiltinTable(Table));
}

}  // namespace tickwise
