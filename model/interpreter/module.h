// https://tc39.es/ecma262/#sec-cyclic-module-records
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "model/async/promise.h"
#include "model/interpreter/frame.h"

namespace tickwise {

// A variable that another module imports. The importer's own variable holds this, as an internal
// value. What can never change, such as a namespace, is held as it is.
struct LiveBinding final : Cell {
  LiveBinding(interpreter::Environment& holder, std::uint32_t index)
      : environment(&holder), slot(index) {}
  void trace(Tracer& tracer) override { tracer(environment, slot); }

  interpreter::Environment* environment;
  std::uint32_t slot;
};

// Empty in the temporal dead zone.
inline Value current_value(Value binding) {
  if (binding.type() != Value::Type::Internal) return binding;
  const LiveBinding& live = *binding.as_internal<LiveBinding>();
  return live.environment->values()[live.slot];
}

struct Resolution {
  enum class Kind : std::uint8_t { Missing, Circular, Ambiguous, Found };

  Kind kind = Kind::Missing;
  Value binding;
};

// A module that the host makes up has no requests, and so needs nothing of its own here.
// No program sees one. It is an object so that a host's library can hold it.
class Module : public Object {
 public:
  static constexpr ObjectClass kClass{"module record"};
  enum class Status : std::uint8_t { New, Loaded, Linked, Evaluating, EvaluatingAsync, Evaluated };
  using ResolveSet = std::vector<std::pair<const Module*, std::u16string_view>>;

  // https://tc39.es/ecma262/#sec-LoadRequestedModules, for a host that answers at once.
  Completion<void> load_graph(Agent& agent);
  // https://tc39.es/ecma262/#sec-moduledeclarationlinking
  Completion<void> link(Agent& agent);
  // https://tc39.es/ecma262/#sec-moduleevaluation
  Promise* evaluate(Agent& agent);
  // The same without the promise, for a graph that has no top-level await.
  Completion<void> evaluate_now(Agent& agent);

  // This module and all that it needs, each after its own requests where no cycle prevents that.
  std::vector<Module*> graph(Agent& agent);
  bool has_async_graph(Agent& agent);

  // https://tc39.es/ecma262/#sec-resolveexport
  virtual Resolution resolve_export(Agent& agent, const String* name, ResolveSet& seen) = 0;
  // https://tc39.es/ecma262/#sec-getexportednames, with repeats.
  virtual void add_exported_names(Agent& agent, std::vector<const String*>& names,
                                  std::vector<const Module*>& seen) = 0;
  // https://tc39.es/ecma262/#sec-getmodulenamespace
  Object* namespace_object(Agent& agent);
  // The message for an import of a name that it lacks.
  virtual Value missing_export_message(Agent& agent, const String* specifier, const String* name);

  [[nodiscard]] virtual bool has_top_level_await() const { return false; }
  [[nodiscard]] Status status() const { return status_; }
  // What its evaluation threw, or empty.
  [[nodiscard]] Value error() const { return error_; }
  void trace(Tracer& tracer) override;

  HeapVector<Module*> requested;  // null until loaded

 protected:
  Module() : Object(nullptr, kClass) {}
  ~Module() = default;

  virtual Completion<Module*> load_request(Agent& agent, std::uint32_t index);
  virtual Completion<void> bind_imports(Agent& /*agent*/) { return {}; }
  // Gives a promise if it has a top-level await.
  virtual Completion<Value> execute(Agent& agent) = 0;

 private:
  class AsyncOutcome;

  Completion<void> load_requests(Agent& agent, std::vector<Module*>& reached);
  Completion<std::uint32_t> evaluate_inner(Agent& agent, std::vector<Module*>& stack,
                                           std::uint32_t index);
  void execute_async(Agent& agent);
  void gather_available_ancestors(Agent& agent, std::vector<Module*>& available);
  void finish_async(Agent& agent);
  void async_execution_fulfilled(Agent& agent);
  void async_execution_rejected(Agent& agent, Value error);

  Status status_ = Status::New;
  bool is_reached_ = false;  // by the walk that is under way
  Value error_ = Value::empty();
  Object* namespace_ = nullptr;
  Promise* top_level_promise_ = nullptr;
  Module* cycle_root_ = this;
  HeapVector<Module*> async_parents_;
  std::uint32_t ancestor_index_ = 0;
  std::uint32_t async_order_ = 0;  // 0 unless it is waiting, or waited and failed
  std::uint32_t pending_dependencies_ = 0;
};

// Exports whose names are known beforehand, and whose values the host gives as it is evaluated.
// https://tc39.es/ecma262/#sec-synthetic-module-records
class SyntheticModule : public Module {
 public:
  Resolution resolve_export(Agent& agent, const String* name, ResolveSet& seen) override;
  void add_exported_names(Agent& agent, std::vector<const String*>& names,
                          std::vector<const Module*>& seen) override;
  void trace(Tracer& tracer) override;

 protected:
  SyntheticModule(Agent& agent, std::span<const String* const> names);
  ~SyntheticModule() = default;

  HeapVector<const String*> names_;
  interpreter::Environment* values_;  // one for each name
};

// A module whose default export is `value`, as one of JSON is.
Module* make_value_module(Agent& agent, Value value);

}  // namespace tickwise
