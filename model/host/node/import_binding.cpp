#include "model/host/node/import_binding.h"

#include <array>

#include "model/host/node/es_modules.h"
#include "model/host/node/library.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/array.h"
#include "model/runtime/operations.h"

namespace tickwise::node {
namespace {

using Result = Completion<Value>;

class HeldRequest final : public Object {
 public:
  explicit HeldRequest(const ModuleRequest& held) : Object(nullptr), request(held) {}
  void trace(Tracer& tracer) override {
    tracer.address(&request.referrer);
    tracer(request.specifier, request.type);
  }

  ModuleRequest request;
};

const ModuleRequest& request_in(const Call& call) {
  return static_cast<HeldRequest*>(call[0].as_object())->request;
}

Module& module_in(const Call& call, std::size_t index = 0) {
  return *static_cast<Module*>(call[index].as_object());
}

// A read by `fs/promises`: open, fstat, read and close.
class FileArrival final : public PoolJob {
 public:
  explicit FileArrival(Promise& promise) : promise_(&promise) {}

  void on_done(Agent& agent) override {
    NodeHost& host = node_host(agent);
    if (--requests_left_ > 0) {
      host.loop.submit(agent, host.clock, *this);
    } else {
      promise_->resolve(agent, Value::undefined());
    }
    host.drain(agent);
  }
  void trace(Tracer& tracer) override { tracer(promise_, requests_left_); }

 private:
  Promise* promise_;
  int requests_left_ = 4;
};

Result read(Agent& agent, const Call& call) {
  Promise* promise = make_promise(agent);
  if (dynamic_cast<SourceModule*>(&module_in(call)) == nullptr) {
    promise->resolve(agent, Value::undefined());
    return relay(agent, promise, 3);
  }
  NodeHost& host = node_host(agent);
  host.loop.submit(agent, host.clock, *agent.make<FileArrival>(*promise));
  return promise;
}

Result requests_of(Agent& agent, const Call& call) {
  Array* requests = make_array(agent);
  for (std::uint32_t index = 0; index < module_in(call).requested.size(); ++index) {
    const ModuleRequest request = static_cast<SourceModule&>(module_in(call)).request(index);
    requests->push(agent.heap, agent.make<HeldRequest>(request));
  }
  return requests;
}

Result dependencies_of(Agent& agent, const Call& call) {
  Array* dependencies = make_array(agent);
  for (Module* dependency : module_in(call).requested) dependencies->push(agent.heap, dependency);
  return dependencies;
}

// For a record that V8 would call evaluating, evaluated or errored. The last throws.
Result has_begun(Agent& agent, const Call& call) {
  const Module& module = module_in(call);
  if (!module.error().is_empty()) return agent.throw_value(module.error());
  return Value::boolean(module.status() > Module::Status::Linked);
}

Result load_graph(Agent& agent, const Call& call) {
  TRY(module_in(call).load_graph(agent));
  for (Module* member : module_in(call).graph(agent))
    member->put(agent, "wasImported"_s, Value::boolean(true));
  return Value::undefined();
}

// V8 gives no promise for a synthetic module that throws as the root of an evaluation.
Result evaluate(Agent& agent, const Call& call) {
  Module& module = module_in(call);
  if (dynamic_cast<SourceModule*>(&module) == nullptr && module.status() == Module::Status::Linked)
    TRY(module.evaluate_now(agent));
  return module.evaluate(agent);
}

Result evaluate_if_synchronous(Agent& agent, const Call& call) {
  if (module_in(call).has_async_graph(agent)) return Value::boolean(false);
  TRY(evaluate_synchronously(agent, module_in(call)));
  return Value::boolean(true);
}

template <Module::Status Least>
Result has_reached(Agent& /*agent*/, const Call& call) {
  return Value::boolean(module_in(call).status() >= Least);
}

constexpr std::array kFunctions{
    computed("shape"_s,
             [](Agent& agent, Object&) {
               return Value::number(static_cast<int>(node_host(agent).rules().loader_shape));
             }),
    method("resolve"_s, 1,
           [](Agent& agent, const Call& call) -> Result {
             TRY(require_resolvable(agent, request_in(call)));
             return Value::undefined();
           }),
    method("load"_s, 1,
           [](Agent& agent, const Call& call) -> Result {
             return TRY(load_module(agent, request_in(call)));
           }),
    method("loadGraph"_s, 1, load_graph),
    method("link"_s, 1,
           [](Agent& agent, const Call& call) -> Result {
             TRY(module_in(call).load_graph(agent));
             TRY(module_in(call).link(agent));
             return Value::undefined();
           }),
    method("evaluate"_s, 1, evaluate),
    method("explain"_s, 2,
           [](Agent& agent, const Call& call) -> Result {
             explain_missing_wrapper(agent, module_in(call), call[1]);
             return call[1];
           }),
    method("namespaceOf"_s, 1,
           [](Agent& agent, const Call& call) -> Result {
             return module_in(call).namespace_object(agent);
           }),
    method("setDependency"_s, 3,
           [](Agent&, const Call& call) -> Result {
             module_in(call).requested[static_cast<std::size_t>(call[1].as_number())] =
                 &module_in(call, 2);
             return Value::undefined();
           }),
    method("read"_s, 1, read),
    method("requestsOf"_s, 1, requests_of),
    method("dependenciesOf"_s, 1, dependencies_of),
    method("hasBegun"_s, 1, has_begun),
    method("evaluateIfSynchronous"_s, 1, evaluate_if_synchronous),
    method("isLoaded"_s, 1, has_reached<Module::Status::Loaded>),
    method("isLinked"_s, 1, has_reached<Module::Status::Linked>),
};

}  // namespace

const Intrinsic kImportBinding([](Agent& agent) {
  return agent.make<Object>(nullptr, Object::kClass, kFunctions);
});

Object* import_dynamically(Agent& agent, const ModuleRequest& request) {
  if (!agent.rules.has(Change::Node18Additions)) unsupported("import() before Node 18");
  if (node_host(agent).rules().loader_shape == LoaderShape::ReadsInPool)
    agent.assume("the jobs that import() takes differ among the releases of this Node");
  require_no_inherited_then(agent);
  Completion<Value> promise = call(agent, require_library(agent, "tickwise:import"),
                                   Value::undefined(), {agent.make<HeldRequest>(request)});
  if (promise.threw()) return make_rejected_promise(agent, agent.exception());
  // ImportModuleDynamically in src/module_wrap.cc passes it on once more.
  Promise* result = make_promise(agent);
  result->resolve(agent, promise.take());
  return result;
}

}  // namespace tickwise::node
