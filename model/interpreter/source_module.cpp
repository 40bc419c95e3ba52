#include "model/interpreter/source_module.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/async/async.h"
#include "model/interpreter/closure.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

using Kind = Resolution::Kind;

// Each module, under the first offset of its file.
struct ModuleMap final : Object {
  ModuleMap() : Object(nullptr) {}

  bool is_loading_main = false;  // never between two jobs, so it is not traced
};
const Intrinsic kModuleMap([](Agent& agent) -> Object* { return agent.make<ModuleMap>(); });

ModuleMap& module_map(Agent& agent) {
  return static_cast<ModuleMap&>(*agent.intrinsic(kModuleMap));
}

bool is_same_binding(Value left, Value right) {
  if (left.type() != right.type()) return false;
  if (left.type() != Value::Type::Internal) return same_value(left, right);
  const LiveBinding& one = *left.as_internal<LiveBinding>();
  const LiveBinding& other = *right.as_internal<LiveBinding>();
  return one.environment == other.environment && one.slot == other.slot;
}

Thrown throw_syntax_error_with(Agent& agent, Value message) {
  Object* error = make_error(agent, kSyntaxErrorPrototype, "");
  error->put(agent, "message"_s, message, kHidden);
  return agent.throw_value(error);
}

// For a message whose gist the model knows, and not V8's very words.
Value roughly(Agent& agent, std::string_view message) {
  return variable_string(agent, SpanKind::Text, make_string(agent, message));
}

}  // namespace

// https://tc39.es/ecma262/#sec-source-text-module-record-initialize-environment, but for imports.
SourceModule::SourceModule(Agent& agent, const Script& compiled) : script(compiled) {
  const syntax::List<syntax::Import>& imports = script.tree().imports;
  if (!imports.empty()) requested.resize(agent.heap, imports.back().index + 1, nullptr);
  const interpreter::ModuleScope& scope = script.module_scope();
  if (scope.size == 0) return;
  environment_ = interpreter::Environment::make(agent.heap, nullptr, scope.size);
  for (const auto [slot, function] : scope.hoisted) {
    environment_->values()[slot] = function != nullptr
                                       ? interpreter::Closure::make(agent, *function, environment_)
                                       : Value::undefined();
  }
}

const syntax::Import& SourceModule::import_at(std::uint32_t index) const {
  auto import = script.tree().imports.begin();
  while ((*import).index != index) ++import;
  return *import;
}

ModuleRequest SourceModule::request(std::uint32_t index) const {
  const syntax::Import& import = import_at(index);
  return {.referrer = script,
          .specifier = &import.specifier->string,
          .type = import.type != nullptr ? &import.type->string : nullptr};
}

Completion<Module*> SourceModule::load_request(Agent& agent, std::uint32_t index) {
  agent.source_offset = script.first_offset() + import_at(index).offset;
  return agent.host().load_module(agent, request(index));
}

Resolution SourceModule::resolve_export(Agent& agent, const String* name, ResolveSet& seen) {
  const ResolveSet::value_type question{this, name->view()};
  if (std::ranges::find(seen, question) != seen.end()) return {Kind::Circular};
  agent.require_native_stack("exports");
  agent.count_steps(seen.size());
  seen.push_back(question);
  for (const syntax::Export& entry : script.tree().exports) {
    if (entry.name == nullptr || entry.name->string.view() != name->view()) continue;
    if (entry.local != nullptr) {
      return {Kind::Found,
              Value::internal(agent.make<LiveBinding>(*environment_, entry.local->variable->slot))};
    }
    Module& from = *requested[entry.from->index];
    if (entry.imported == nullptr) return {Kind::Found, from.namespace_object(agent)};
    return from.resolve_export(agent, &entry.imported->string, seen);
  }
  Resolution found;
  if (name->view() == u"default") return found;
  for (const syntax::Export& entry : script.tree().exports) {
    if (entry.name != nullptr) continue;
    const Resolution other = requested[entry.from->index]->resolve_export(agent, name, seen);
    if (other.kind == Kind::Ambiguous) return other;
    if (other.kind != Kind::Found) continue;
    if (found.kind == Kind::Found && !is_same_binding(found.binding, other.binding))
      return {Kind::Ambiguous};
    found = other;
  }
  return found;
}

// A `default` from behind a star is listed too, and then fails to resolve.
void SourceModule::add_exported_names(Agent& agent, std::vector<const String*>& names,
                                      std::vector<const Module*>& seen) {
  if (std::ranges::find(seen, this) != seen.end()) return;
  agent.require_native_stack("exports");
  seen.push_back(this);
  for (const syntax::Export& entry : script.tree().exports) {
    if (entry.name != nullptr) {
      names.push_back(&entry.name->string);
    } else {
      requested[entry.from->index]->add_exported_names(agent, names, seen);
    }
  }
}

Completion<Value> SourceModule::resolve_import(Agent& agent, const syntax::Import& from,
                                               const syntax::Name* name) {
  Module& module = *requested[from.index];
  if (name == nullptr) return module.namespace_object(agent);
  agent.source_offset = script.first_offset() + from.offset;
  ResolveSet seen;
  const Resolution resolution = module.resolve_export(agent, &name->string, seen);
  if (resolution.kind == Kind::Found) return resolution.binding;
  const String* specifier = &from.specifier->string;
  if (resolution.kind == Kind::Missing && seen.size() <= 1) {
    return throw_syntax_error_with(agent,
                                   module.missing_export_message(agent, specifier, &name->string));
  }
  return throw_syntax_error_with(
      agent, roughly(agent, fmt::format("The requested module '{}' has no one export named '{}'",
                                        to_utf8(specifier), to_utf8(&name->string))));
}

Completion<void> SourceModule::bind_imports(Agent& agent) {
  for (const syntax::Import& import : script.tree().imports) {
    for (const syntax::ImportBinding& binding : import.bindings) {
      environment_->values()[binding.local->variable->slot] =
          TRY(resolve_import(agent, import, binding.imported));
    }
  }
  for (const syntax::Export& entry : script.tree().exports) {
    if (entry.imported != nullptr) TRY(resolve_import(agent, *entry.from, entry.imported));
  }
  return {};
}

Completion<Value> SourceModule::execute(Agent& agent) {
  interpreter::Frame& body =
      interpreter::Frame::make_coroutine(agent, {script.main(), nullptr, Value::undefined(), {}});
  body.environment = environment_;
  if (has_top_level_await()) return start_async_function(agent, body);
  TRY(body.resume(agent, Resumption::Next, {}));
  return Value::undefined();
}

Object* SourceModule::meta(Agent& agent) {
  if (meta_ == nullptr) meta_ = agent.host().make_import_meta(agent, script);
  return meta_;
}

void SourceModule::trace(Tracer& tracer) {
  Module::trace(tracer);
  tracer.address(&script);
  tracer(environment_, meta_);
}

Completion<void> require_compiled(Agent& agent, const Script& script) {
  const std::optional<syntax::Rejection>& rejection = script.rejection();
  if (!rejection) {
    if (agent.rules.has(script.tree().newest_syntax)) return {};
    return throw_syntax_error_with(agent, roughly(agent, "The syntax is newer than this V8"));
  }
  if (rejection->status == Status::SyntaxError && !module_map(agent).is_loading_main)
    return throw_syntax_error_with(agent, roughly(agent, rejection->message));
  agent.source_offset = script.first_offset() + rejection->offset;
  throw Stop{.status = rejection->status, .message = rejection->message, .limit = rejection->limit};
}

Module* known_module(Agent& agent, const Script& script) {
  const Property* known =
      module_map(agent).find_own(agent, PropertyKey::index(script.first_offset()));
  return known != nullptr ? static_cast<Module*>(known->value.as_object()) : nullptr;
}

Module* remember_module(Agent& agent, const Script& script, Module& module) {
  module_map(agent).append(agent, PropertyKey::index(script.first_offset()), &module);
  return &module;
}

Completion<SourceModule*> source_module(Agent& agent, const Script& script) {
  Module* module = known_module(agent, script);
  if (module == nullptr) {
    TRY(require_compiled(agent, script));
    module = remember_module(agent, script, *agent.make<SourceModule>(agent, script));
  }
  return static_cast<SourceModule*>(module);
}

Completion<SourceModule*> load_main_module(Agent& agent, const Script& script) {
  SourceModule* main = TRY(source_module(agent, script));
  module_map(agent).is_loading_main = true;
  const Completion<void> loaded = main->load_graph(agent);
  module_map(agent).is_loading_main = false;
  if (loaded.threw()) return Thrown{};
  TRY(main->link(agent));
  return main;
}

}  // namespace tickwise
