#include "model/host/node/main_module.h"

#include "model/async/jobs.h"
#include "model/host/node/commonjs.h"
#include "model/host/node/es_modules.h"
#include "model/host/node/node_host.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/native.h"

namespace tickwise::node {
namespace {

bool is_synchronous(const NodeHost& host) {
  return host.rules().loader_shape == LoaderShape::WhollySynchronous;
}

// The promises of Node's loader, which pass the body's outcome on, one job each.
class LoaderChain final : public Continuation {
 public:
  LoaderChain(Module& module, int jobs) : module_(&module), jobs_left_(jobs) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    // The loader began to wait before the module could enter any store.
    agent.realm->job_context = nullptr;
    NodeHost& host = node_host(agent);
    if (--jobs_left_ > 0) {
      Promise* link = make_promise(agent);
      link->then(agent, *this);
      fulfilled ? link->resolve(agent, Value::undefined()) : link->reject(agent, result);
    }
    if (fulfilled) {
      host.main_module_is_unsettled = false;
      module_->put(agent, "evaluation"_s, Value::undefined());
    } else if (jobs_left_ == 0) {
      host.main_module_is_unsettled = false;
      if (!is_synchronous(host) || !module_->has_async_graph(agent))
        explain_missing_wrapper(agent, *module_, result);
      host.raise(agent, result, "unhandledRejection"_s);
    }
  }

  [[nodiscard]] Label label() const override {
    return {"module loader",
            "Node's loader awaits the module. Its outcome takes one job for each promise there."};
  }
  void trace(Tracer& tracer) override { tracer(module_, jobs_left_); }

 private:
  Module* module_;
  int jobs_left_;
};

// The jobs that an outcome takes through the loader: lib/internal/modules/run_main.js.
int loader_rounds(const NodeHost& host, bool is_async) {
  const int rounds = host.rules().module_error_rounds;
  if (!is_synchronous(host)) return rounds;
  // This loader awaits only an async graph, and goes through import() only for a detected module.
  return rounds - (is_async ? 0 : 1) - (host.program.is_module_by_syntax() ? 0 : 1);
}

// Because this runs as a microtask, the module's own microtasks all come before its first tick.
Completion<Value> evaluate_from_job(Agent& agent, const Call& call) {
  NodeHost& host = node_host(agent);
  auto& module = static_cast<Module&>(*call.captured(0).as_object());
  const bool is_async = module.has_async_graph(agent);
  agent.recorder.begin(Ticket{});
  host.main_module_is_unsettled = true;
  Promise* evaluation = module.evaluate(agent);
  if (is_async) module.put(agent, "evaluation"_s, evaluation);  // for library/import.js
  evaluation->then(agent, *agent.make<LoaderChain>(module, loader_rounds(host, is_async)));
  return Value::undefined();
}

// DEVIATION: Node's manual says that a module is evaluated from the microtask queue, under "When to
// use queueMicrotask() vs. process.nextTick()". importForEntryPoint (lib/internal/modules/esm/
// loader.js, 26.14) does not, unless the graph has a top-level await or was only detected.
Completion<void> start(Agent& agent) {
  const NodeHost& host = node_host(agent);
  const Script& script = host.program.script();
  if (script.goal() == Goal::CommonJs) {
    agent.recorder.begin(Ticket{});
    TRY(load_commonjs(agent, script));
    return {};
  }
  Module& module = *TRY(load_main_module(agent, script));
  if (is_synchronous(host) && !script.is_module_by_syntax() && !module.has_async_graph(agent)) {
    agent.recorder.begin(Ticket{});
    return evaluate_synchronously(agent, module);
  }
  agent.recorder.label(
      enqueue_microtask(agent, *make_function(agent, evaluate_from_job, 0, {&module}),
                        TaskKind::HiddenJob),
      {"module loader", "Node's loader is asynchronous, and evaluates the module from a job."});
  return {};
}

}  // namespace

bool start_main_module(Agent& agent) {
  if (!start(agent).threw()) return true;
  node_host(agent).report_exception(agent, agent.exception());
  return false;
}

}  // namespace tickwise::node
