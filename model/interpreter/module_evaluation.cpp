// https://tc39.es/ecma262/#sec-moduleevaluation
#include <algorithm>
#include <utility>

#include "model/interpreter/module.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-IncrementModuleAsyncEvaluationCount
struct AsyncCount final : Object {
  AsyncCount() : Object(nullptr) {}
  void trace(Tracer& tracer) override { tracer(count); }

  std::uint32_t count = 0;
};
const Intrinsic kAsyncCount([](Agent& agent) -> Object* { return agent.make<AsyncCount>(); });

}  // namespace

class Module::AsyncOutcome final : public Continuation {
 public:
  explicit AsyncOutcome(Module& module) : module_(&module) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (fulfilled) {
      module_->async_execution_fulfilled(agent);
    } else {
      module_->async_execution_rejected(agent, result);
    }
  }
  [[nodiscard]] Label label() const override {
    return {"module's end",
            "A module with a top-level await has ended. Those that waited only for it run now."};
  }
  void trace(Tracer& tracer) override { tracer(module_); }

 private:
  Module* module_;
};

Promise* Module::evaluate(Agent& agent) {
  if (status_ >= Status::EvaluatingAsync && cycle_root_ != this && error_.is_empty())
    return cycle_root_->evaluate(agent);
  if (top_level_promise_ != nullptr) return top_level_promise_;
  top_level_promise_ = make_promise(agent);
  if (evaluate_now(agent).threw()) {
    top_level_promise_->reject(agent, agent.exception());
  } else if (status_ == Status::Evaluated) {
    top_level_promise_->resolve(agent, Value::undefined());
  }
  return top_level_promise_;
}

Completion<void> Module::evaluate_now(Agent& agent) {
  std::vector<Module*> stack;
  if (!evaluate_inner(agent, stack, 0).threw()) return {};
  for (Module* module : stack) {
    module->status_ = Status::Evaluated;
    module->error_ = agent.exception();
  }
  return Thrown{};
}

// https://tc39.es/ecma262/#sec-innermoduleevaluation
Completion<std::uint32_t> Module::evaluate_inner(Agent& agent, std::vector<Module*>& stack,
                                                 std::uint32_t index) {
  if (!error_.is_empty()) return agent.throw_value(error_);
  if (status_ >= Status::Evaluating) return index;
  agent.require_native_stack("imports");
  status_ = Status::Evaluating;
  const std::uint32_t own_index = index++;
  ancestor_index_ = own_index;
  stack.push_back(this);
  for (Module* required : requested) {
    index = TRY(required->evaluate_inner(agent, stack, index));
    if (required->status_ == Status::Evaluating) {
      ancestor_index_ = std::min(ancestor_index_, required->ancestor_index_);
    } else {
      required = required->cycle_root_;
      if (!required->error_.is_empty()) return agent.throw_value(required->error_);
    }
    if (required->async_order_ != 0) {
      ++pending_dependencies_;
      required->async_parents_.push_back(agent.heap, this);
    }
  }
  if (pending_dependencies_ > 0 || has_top_level_await()) {
    async_order_ = ++static_cast<AsyncCount*>(agent.intrinsic(kAsyncCount))->count;
    if (pending_dependencies_ == 0) execute_async(agent);
  } else {
    TRY(execute(agent));
  }
  for (Module* member = nullptr; ancestor_index_ == own_index && member != this; stack.pop_back()) {
    member = stack.back();
    member->status_ = member->async_order_ != 0 ? Status::EvaluatingAsync : Status::Evaluated;
    member->cycle_root_ = this;
  }
  return index;
}

// https://tc39.es/ecma262/#sec-execute-async-module
void Module::execute_async(Agent& agent) {
  Cell* const context_before = agent.realm->job_context;
  Promise& body = *MUST(execute(agent)).as_if<Promise>();
  // The specification adds this reaction first, so it has nothing that the body enters.
  Cell* const context_after = std::exchange(agent.realm->job_context, context_before);
  body.then(agent, *agent.make<AsyncOutcome>(*this));
  agent.realm->job_context = context_after;
}

// https://tc39.es/ecma262/#sec-gather-available-ancestors
void Module::gather_available_ancestors(Agent& agent, std::vector<Module*>& available) {
  agent.require_native_stack("imports");
  for (Module* parent : async_parents_) {
    if (!parent->error_.is_empty() || !parent->cycle_root_->error_.is_empty()) continue;
    if (--parent->pending_dependencies_ > 0) continue;
    available.push_back(parent);
    if (!parent->has_top_level_await()) parent->gather_available_ancestors(agent, available);
  }
}

void Module::finish_async(Agent& agent) {
  async_order_ = 0;
  status_ = Status::Evaluated;
  if (top_level_promise_ != nullptr) top_level_promise_->resolve(agent, Value::undefined());
}

// https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
void Module::async_execution_fulfilled(Agent& agent) {
  if (status_ == Status::Evaluated) return;
  finish_async(agent);
  std::vector<Module*> available;
  gather_available_ancestors(agent, available);
  std::ranges::sort(available, {}, &Module::async_order_);
  for (Module* module : available) {
    if (module->status_ == Status::Evaluated) continue;
    if (module->has_top_level_await()) {
      module->execute_async(agent);
    } else if (module->execute(agent).threw()) {
      module->async_execution_rejected(agent, agent.exception());
    } else {
      module->finish_async(agent);
    }
  }
}

// https://tc39.es/ecma262/#sec-async-module-execution-rejected
void Module::async_execution_rejected(Agent& agent, Value error) {
  if (status_ == Status::Evaluated) return;
  agent.require_native_stack("imports");
  error_ = error;
  status_ = Status::Evaluated;
  const auto reject = [&] {
    if (top_level_promise_ != nullptr) top_level_promise_->reject(agent, error);
  };
  const bool is_first = agent.rules.has(Change::ModuleRejectsBeforeImporters);
  if (is_first) reject();
  for (Module* parent : async_parents_) parent->async_execution_rejected(agent, error);
  if (!is_first) reject();
}

}  // namespace tickwise
