// https://tc39.es/ecma262/#sec-source-text-module-records
#pragma once

#include "model/interpreter/module.h"
#include "model/interpreter/script.h"
#include "model/runtime/host_hooks.h"

namespace tickwise {

class SourceModule final : public Module {
 public:
  SourceModule(Agent& agent, const Script& compiled);

  [[nodiscard]] ModuleRequest request(std::uint32_t index) const;
  Object* meta(Agent& agent);

  Resolution resolve_export(Agent& agent, const String* name, ResolveSet& seen) override;
  void add_exported_names(Agent& agent, std::vector<const String*>& names,
                          std::vector<const Module*>& seen) override;
  [[nodiscard]] bool has_top_level_await() const override { return script.main().is_async; }
  void trace(Tracer& tracer) override;

  const Script& script;

 private:
  Completion<Module*> load_request(Agent& agent, std::uint32_t index) override;
  Completion<void> bind_imports(Agent& agent) override;
  Completion<Value> execute(Agent& agent) override;
  [[nodiscard]] const syntax::Import& import_at(std::uint32_t index) const;
  // `name` is null for the namespace.
  Completion<Value> resolve_import(Agent& agent, const syntax::Import& from,
                                   const syntax::Name* name);

  interpreter::Environment* environment_ = nullptr;
  Object* meta_ = nullptr;
};

// Throws the SyntaxError of a file that has one, and ends the run if the model cannot compile it.
Completion<void> require_compiled(Agent& agent, const Script& script);

// Where a run keeps the module of a file, whether the language or the host makes it. Null at first.
Module* known_module(Agent& agent, const Script& script);
Module* remember_module(Agent& agent, const Script& script, Module& module);
Completion<SourceModule*> source_module(Agent& agent, const Script& script);

// The program itself, loaded and linked. A syntax error in any of its files is then the answer, as
// one in the first is.
Completion<SourceModule*> load_main_module(Agent& agent, const Script& script);

}  // namespace tickwise
