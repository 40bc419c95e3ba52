// Loading and linking a graph of modules.
#include "model/interpreter/module.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/interpreter/module_namespace.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

class ValueModule final : public SyntheticModule {
 public:
  ValueModule(Agent& agent, Value value) : SyntheticModule(agent, std::array{"default"_s}) {
    values_->values().front() = value;
  }

 private:
  Completion<Value> execute(Agent& /*agent*/) override { return Value::undefined(); }
};

}  // namespace

Completion<void> Module::load_graph(Agent& agent) {
  std::vector<Module*> reached;
  const Completion<void> outcome = load_requests(agent, reached);
  for (Module* module : reached) {
    module->is_reached_ = false;
    if (!outcome.threw()) module->status_ = Status::Loaded;
  }
  return outcome;
}

Completion<void> Module::load_requests(Agent& agent, std::vector<Module*>& reached) {
  if (status_ != Status::New || std::exchange(is_reached_, true)) return {};
  agent.require_native_stack("imports");
  reached.push_back(this);
  for (std::uint32_t index = 0; index < requested.size(); ++index) {
    if (requested[index] == nullptr) requested[index] = TRY(load_request(agent, index));
    TRY(requested[index]->load_requests(agent, reached));
  }
  return {};
}

Completion<Module*> Module::load_request(Agent& /*agent*/, std::uint32_t /*index*/) {
  assumption_failed("only a module with source text has requests");
}

std::vector<Module*> Module::graph(Agent& agent) {
  std::vector<Module*> order;
  std::vector<std::pair<Module*, std::uint32_t>> path{{this, 0}};
  is_reached_ = true;
  while (!path.empty()) {
    auto& [module, next] = path.back();
    if (next == module->requested.size()) {
      order.push_back(module);
      path.pop_back();
    } else if (Module* request = module->requested[next++];
               !std::exchange(request->is_reached_, true)) {
      path.emplace_back(request, 0);
    }
  }
  for (Module* module : order) module->is_reached_ = false;
  agent.count_steps(order.size());
  return order;
}

bool Module::has_async_graph(Agent& agent) {
  if (requested.empty()) return has_top_level_await();
  return std::ranges::any_of(graph(agent), &Module::has_top_level_await);
}

// Linking runs no code, so nothing can tell which modules a failure leaves linked.
Completion<void> Module::link(Agent& agent) {
  if (status_ >= Status::Linked) return {};
  std::vector<Module*> unlinked = graph(agent);
  std::erase_if(unlinked, [](const Module* module) { return module->status_ >= Status::Linked; });
  for (Module* module : unlinked) TRY(module->bind_imports(agent));
  for (Module* module : unlinked) module->status_ = Status::Linked;
  return {};
}

Object* Module::namespace_object(Agent& agent) {
  if (namespace_ == nullptr) namespace_ = agent.make<ModuleNamespace>(*this);
  return namespace_;
}

Value Module::missing_export_message(Agent& agent, const String* specifier, const String* name) {
  return make_string(agent,
                     fmt::format("The requested module '{}' does not provide an export named '{}'",
                                 to_utf8(specifier), to_utf8(name)));
}

void Module::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(requested, status_, error_, namespace_, top_level_promise_, cycle_root_, async_parents_,
         async_order_, pending_dependencies_);
}

SyntheticModule::SyntheticModule(Agent& agent, std::span<const String* const> names)
    : names_(agent.heap, names),
      values_(interpreter::Environment::make(agent.heap, nullptr, names_.size())) {
  std::ranges::fill(values_->values(), Value::undefined());
}

Resolution SyntheticModule::resolve_export(Agent& agent, const String* name, ResolveSet& /*seen*/) {
  const auto* found = std::ranges::find(names_, name->view(), &String::view);
  if (found == names_.end()) return {};
  const auto slot = static_cast<std::uint32_t>(found - names_.begin());
  return {Resolution::Kind::Found, Value::internal(agent.make<LiveBinding>(*values_, slot))};
}

void SyntheticModule::add_exported_names(Agent& /*agent*/, std::vector<const String*>& names,
                                         std::vector<const Module*>& /*seen*/) {
  names.insert(names.end(), names_.begin(), names_.end());
}

void SyntheticModule::trace(Tracer& tracer) {
  Module::trace(tracer);
  tracer(names_, values_);
}

Module* make_value_module(Agent& agent, Value value) {
  return agent.make<ValueModule>(agent, value);
}

}  // namespace tickwise
