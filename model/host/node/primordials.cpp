#include "model/host/node/primordials.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "model/builtins/builtins.h"
#include "model/host/node/library.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

// Where one name starts another, the longer comes first.
constexpr auto kHolders =
    std::to_array<std::string_view>({"AggregateError", "ArrayBuffer", "Array",      "BigInt",
                                     "Boolean",        "DataView",    "Date",       "Error",
                                     "Function",       "JSON",        "Map",        "Math",
                                     "Number",         "Object",      "Promise",    "RangeError",
                                     "Reflect",        "RegExp",      "Set",        "String",
                                     "Symbol",         "SyntaxError", "TypedArray", "TypeError",
                                     "Uint8Array",     "URIError",    "WeakMap",    "WeakSet"});

// A program can replace the real global object's properties, and not these.
const Intrinsic kOriginalGlobals([](Agent& agent) {
  return agent.make<Object>(nullptr, Object::kClass, kLanguageGlobals);
});

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

const Property* find_member(Agent& agent, Value holder, PropertyKey key) {
  const Property* found = holder.is_object() ? holder.as_object()->find_own(agent, key) : nullptr;
  return found != nullptr && found->kind != Property::Kind::Missing ? found : nullptr;
}

// Empty if the model lacks it.
Value member(Agent& agent, Value holder, std::string_view name) {
  const Property* found = find_member(agent, holder, make_string(agent, name));
  return found != nullptr ? found->value : Value::empty();
}

// `Push` is `push`, and `MAX_VALUE` stays.
std::string property_name(std::string_view capitalized) {
  std::string name(capitalized);
  if (name.size() > 1 && std::isupper(name[1]) == 0)
    name[0] = static_cast<char>(std::tolower(name[0]));
  return name;
}

Value holder_named(Agent& agent, std::string_view name) {
  if (name != "TypedArray") return member(agent, agent.intrinsic(kOriginalGlobals), name);
  const Value one_kind = holder_named(agent, "Uint8Array");
  return one_kind.is_object() ? one_kind.as_object()->prototype() : one_kind;
}

Completion<Value> call_on_first(Agent& agent, const Call& args) {
  return call(agent, args.captured(0), args[0], args.from(1));
}

Completion<Value> call_on_holder(Agent& agent, const Call& args) {
  return call(agent, args.captured(0), args.captured(1), args.arguments);
}

bool is_original(Value function) { return function.as_if<NativeFunction>() != nullptr; }

Value prototype_method(Agent& agent, Value prototype, std::string_view name) {
  const bool is_getter = take_prefix(name, "Get");
  const PropertyKey key =
      take_prefix(name, "Symbol")
          ? member(agent, holder_named(agent, "Symbol"), property_name(name)).as_symbol()
          : PropertyKey(make_string(agent, property_name(name)));
  const Property* found = find_member(agent, prototype, key);
  if (found == nullptr || (found->kind == Property::Kind::Accessor) != is_getter)
    return Value::empty();
  const Value function =
      is_getter ? found->value.as_internal<AccessorPair>()->getter : found->value;
  return is_original(function) ? make_function(agent, call_on_first, 0, {function})
                               : Value::empty();
}

// Empty if the model lacks it, or the program has replaced it.
Value find_primordial(Agent& agent, std::string_view name) {
  if (name == "globalThis") return agent.realm->global;
  if (name == "AsyncIteratorPrototype") return agent.intrinsic(kAsyncIteratorPrototype);
  if (name.starts_with("SafePromise") || name == "SafeArrayIterator")
    return member(agent, require_library(agent, "tickwise:safe_builtins"), name);
  take_prefix(name, "Safe");
  const auto holder_name =
      std::ranges::find_if(kHolders, [&](std::string_view one) { return take_prefix(name, one); });
  if (holder_name == kHolders.end()) return Value::empty();
  const Value holder = holder_named(agent, *holder_name);
  if (name.empty()) return holder;
  if (take_prefix(name, "Prototype")) {
    const Value prototype = member(agent, holder, "prototype");
    return name.empty() ? prototype : prototype_method(agent, prototype, name);
  }
  const Value value = member(agent, holder, property_name(name));
  if (!is_callable(value)) return value;
  if (!is_original(value)) return Value::empty();
  return *holder_name == "Promise" ? make_function(agent, call_on_holder, 0, {value, holder})
                                   : value;
}

class Primordials final : public Object {
 public:
  Primordials() : Object(nullptr) {}

  Completion<Value> get(Agent& agent, PropertyKey key, Value /*receiver*/) override {
    if (const Property* known = find_own(agent, key)) return known->value;
    const std::string name = key_to_text(key);
    Value value = find_primordial(agent, name);
    if (value.is_empty())
      value = make_absent(agent, "the original " + name + ", for Node's library");
    return append(agent, key, value).value;
  }
};

}  // namespace

const Intrinsic kPrimordials([](Agent& agent) -> Object* { return agent.make<Primordials>(); });

}  // namespace tickwise::node
