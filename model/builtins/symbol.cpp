// https://tc39.es/ecma262/#sec-symbol-objects
#include "model/builtins/symbol.h"

#include "model/builtins/globals.h"
#include "model/builtins/support.h"

namespace tickwise {
namespace {

Completion<Value> symbol_constructor(Agent& agent, const Call& args) {
  if (args.new_target != nullptr) return throw_type_error(agent, "Symbol is not a constructor");
  return make_symbol(agent, args[0].is_undefined() ? nullptr : TRY(to_string(agent, args[0])));
}

Completion<Value> symbol_for(Agent& agent, const Call& args) {
  return register_symbol(agent, TRY(to_string(agent, args[0])));
}

Completion<Value> key_for(Agent& agent, const Call& args) {
  if (!args[0].is_symbol()) {
    return throw_type_error(agent, describe(agent, args[0]) + " is not a symbol");
  }
  const Symbol* symbol = args[0].as_symbol();
  return is_registered_symbol(agent, symbol) ? symbol->description : Value::undefined();
}

Completion<Value> symbol_to_string(Agent& agent, const Call& args) {
  const Value symbol = TRY(this_primitive(agent, args, Value::Type::Symbol));
  return make_string(agent, key_to_text(symbol.as_symbol()));
}

Completion<Value> description(Agent& agent, const Call& args) {
  const String* text =
      TRY(this_primitive(agent, args, Value::Type::Symbol)).as_symbol()->description;
  return text != nullptr ? text : Value::undefined();
}

template <const Symbol& WellKnown>
constexpr Builtin well_known(const String* name) {
  return computed(name, [](Agent&, Object&) -> Value { return &WellKnown; }, kFrozen);
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kSymbolPrototype),
    method("for"_s, 1, symbol_for),
    method("keyFor"_s, 1, key_for),
    well_known<symbols::kAsyncIterator>("asyncIterator"_s),
    well_known<symbols::kHasInstance>("hasInstance"_s),
    well_known<symbols::kIsConcatSpreadable>("isConcatSpreadable"_s),
    well_known<symbols::kIterator>("iterator"_s),
    well_known<symbols::kMatch>("match"_s),
    well_known<symbols::kMatchAll>("matchAll"_s).since(Change::Es2019Library),
    well_known<symbols::kReplace>("replace"_s),
    well_known<symbols::kSearch>("search"_s),
    well_known<symbols::kSpecies>("species"_s),
    well_known<symbols::kSplit>("split"_s),
    well_known<symbols::kToPrimitive>("toPrimitive"_s),
    well_known<symbols::kToStringTag>("toStringTag"_s),
    well_known<symbols::kUnscopables>("unscopables"_s),
    well_known<symbols::kDispose>("dispose"_s).since(Change::FindLast),
    well_known<symbols::kAsyncDispose>("asyncDispose"_s).since(Change::FindLast),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kSymbolConstructor),
    method("toString"_s, 0, symbol_to_string),
    method("valueOf"_s, 0, primitive_value_of<Value::Type::Symbol>),
    accessor("description"_s, description).since(Change::Es2019Library),
    to_string_tag<"Symbol">(),
    method(&symbols::kToPrimitive, 1, primitive_value_of<Value::Type::Symbol>).with(kConfigurable),
};

}  // namespace

const Symbol* find_registered_symbol(Agent& agent, const String* name) {
  Object* registry = agent.realm->symbol_registry;
  const Property* entry = registry != nullptr ? registry->find_own(agent, key_of(name)) : nullptr;
  return entry != nullptr ? entry->value.as_symbol() : nullptr;
}

const Symbol* register_symbol(Agent& agent, const String* name) {
  if (const Symbol* known = find_registered_symbol(agent, name)) return known;
  Object*& registry = agent.realm->symbol_registry;
  if (registry == nullptr) registry = agent.make<Object>(nullptr);
  return registry->append(agent, key_of(name), make_symbol(agent, name)).value.as_symbol();
}

bool is_registered_symbol(Agent& agent, const Symbol* symbol) {
  return symbol->description != nullptr &&
         find_registered_symbol(agent, symbol->description) == symbol;
}

const Intrinsic kSymbolConstructor{kStandard,
                                   constructor_object<"Symbol", 0, symbol_constructor, kStatics>};
const Intrinsic kSymbolPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace tickwise
