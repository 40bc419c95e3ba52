#include "model/interpreter/import_call.h"

#include "model/interpreter/module.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

// Null if there is none.
Completion<const String*> type_attribute(Agent& agent, Value options) {
  const String* type = nullptr;
  if (options.is_undefined()) return type;
  if (!options.is_object())
    return throw_type_error(agent, "The second argument to import() must be an object");
  const Value attributes = TRY(get(agent, options, "with"_s));
  if (attributes.is_undefined()) return type;
  if (!attributes.is_object())
    return throw_type_error(agent, "The 'with' option must be an object");
  bool has_others = false;
  for (const PropertyKey key : TRY(attributes.as_object()->own_keys(agent))) {
    if (key.is_symbol() || !TRY(attributes.as_object()->has_enumerable_own(agent, key))) continue;
    const Value value = TRY(get(agent, attributes, key));
    if (!value.is_string())
      return throw_type_error(agent, "Import attribute value must be a string");
    has_others |= key != "type"_s;
    type = value.as_string();
  }
  if (has_others) unsupported("this import attribute");
  return type;
}

Completion<Object*> start_import(Agent& agent, const Script& referrer, Value specifier,
                                 Value options) {
  const Value text = TRY(to_string_value(agent, specifier));
  return agent.host().import_dynamically(
      agent,
      {.referrer = referrer, .specifier = text, .type = TRY(type_attribute(agent, options))});
}

class DynamicImport final : public Continuation {
 public:
  DynamicImport(Promise& result, Module& module) : result_(&result), module_(&module) {}

  void settled(Agent& agent, bool fulfilled, Value reason) override {
    if (!fulfilled) {
      result_->reject(agent, reason);
    } else if (std::exchange(is_evaluating_, true)) {
      result_->resolve(agent, module_->namespace_object(agent));
    } else if (module_->link(agent).threw()) {
      result_->reject(agent, agent.exception());
    } else {
      module_->evaluate(agent)->then(agent, *this);
    }
  }
  [[nodiscard]] Label label() const override {
    return {"import()", "It awaits the loading of the module, and then its evaluation."};
  }
  void trace(Tracer& tracer) override { tracer(result_, module_, is_evaluating_); }

 private:
  Promise* result_;
  Module* module_;
  bool is_evaluating_ = false;
};

}  // namespace

Object* evaluate_import_call(Agent& agent, const Script& referrer, Value specifier, Value options) {
  Completion<Object*> promise = start_import(agent, referrer, specifier, options);
  return promise.threw() ? make_rejected_promise(agent, agent.exception()) : promise.take();
}

Object* import_as_specified(Agent& agent, const ModuleRequest& request) {
  Completion<Module*> module = agent.host().load_module(agent, request);
  if (module.threw()) return make_rejected_promise(agent, agent.exception());
  Promise* loading = make_promise(agent);
  Promise* result = make_promise(agent);
  loading->then(agent, *agent.make<DynamicImport>(*result, *module.take()));
  if (module.take()->load_graph(agent).threw()) {
    loading->reject(agent, agent.exception());
  } else {
    loading->resolve(agent, Value::undefined());
  }
  return result;
}

}  // namespace tickwise
