#include "model/host/node/main_module.h"

#include <array>

#include "model/async/async.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/interpreter/interface.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"

namespace tickwise {
namespace {

constexpr const String* kOwnFile = "/program.js"_s;

Value own_folder() { return Value("/"_s).tracked_as(Tracking::Varying); }

// The promises of Node's loader, which pass the body's outcome on, one job each.
class LoaderChain final : public Continuation {
 public:
  explicit LoaderChain(int jobs) : jobs_left_(jobs) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (fulfilled || --jobs_left_ == 0) {
      node_host(agent).main_module_is_unsettled = false;
      if (!fulfilled) node_host(agent).raise(agent, result, "unhandledRejection"_s);
      return;
    }
    Promise* link = make_promise(agent);
    link->then(agent, *this);
    link->reject(agent, result);
  }

  [[nodiscard]] Label label() const override {
    return {"module loader",
            "Node's loader awaits the module. An error takes one job for each of its promises."};
  }
  void trace(Tracer& tracer) override { tracer(jobs_left_); }

 private:
  int jobs_left_;
};

// Because this runs as a microtask, the module's own microtasks all come before its first tick.
Completion<Value> evaluate_module(Agent& agent, const Call& /*call*/) {
  NodeHost& host = node_host(agent);
  const Script& script = host.program.script();
  agent.recorder.begin(Ticket{});
  host.main_module_is_unsettled = true;
  auto* evaluation =
      static_cast<Promise*>(start_async_function(agent, *make_module_body(agent, script)));
  // https://tc39.es/ecma262/#sec-execute-async-module adds a job of its own.
  const int jobs = host.rules().module_error_rounds + (has_top_level_await(script) ? 1 : 0);
  evaluation->then(agent, *agent.make<LoaderChain>(jobs));
  return Value::undefined();
}

const Intrinsic kExports(make_object);

constexpr std::array kModuleProperties{
    computed(
        "id"_s, [](Agent&, Object&) -> Value { return "."_s; }, kPlain)
        .replaceable(),
    intrinsic("exports"_s, kExports).with(kPlain).replaceable(),
    computed(
        "filename"_s, [](Agent&, Object&) { return own_file_path(); }, kPlain)
        .replaceable(),
    missing("path loaded children paths").with(kPlain),
    missing("parent require constructor isPreloading"),
};
const Intrinsic kModule(table_object<kModuleProperties, kObjectPrototype>);

constexpr std::array kRequireProperties{
    function_basics(),
    intrinsic("main"_s, kModule).with(kPlain).replaceable(),
    missing("resolve extensions cache").with(kPlain),
};

Completion<Value> require(Agent& agent, const Call& call) {
  return require_builtin_module(agent, call[0]);
}

bool run_commonjs(Agent& agent) {
  NodeHost& host = node_host(agent);
  Object* exports = agent.intrinsic(kExports);
  const std::array<Value, 5> arguments{
      exports, make_constructor(agent, "require"_s, 1, require, kRequireProperties),
      agent.intrinsic(kModule), own_file_path(), own_folder()};
  if (!run_as_commonjs(agent, host.program.script(), exports, arguments).threw()) return true;
  host.report_exception(agent, agent.exception());
  return false;
}

constexpr std::array kImportMetaProperties{
    computed(
        "dirname"_s, [](Agent&, Object&) { return own_folder(); }, kPlain)
        .replaceable()
        .since_v8(11),
    computed(
        "filename"_s, [](Agent&, Object&) { return own_file_path(); }, kPlain)
        .replaceable()
        .since_v8(11),
    computed(
        "main"_s, [](Agent&, Object&) { return Value::boolean(true); }, kPlain)
        .replaceable()
        .since_v8(12),
    missing("resolve url").with(kPlain),
};

}  // namespace

const Intrinsic kImportMeta([](Agent& agent) {
  return agent.make<Object>(nullptr, Object::kClass, kImportMetaProperties);
});

Value own_file_path() { return Value(kOwnFile).tracked_as(Tracking::Varying); }

bool is_own_file_path(Value path) {
  return path.is_string() && path.face_value().as_string() == kOwnFile;
}

bool start_main_module(Agent& agent) {
  if (node_host(agent).program.goal() == Goal::Module) {
    agent.recorder.label(
        enqueue_microtask(agent, *make_function(agent, evaluate_module, 0), TaskKind::HiddenJob),
        {"module loader", "Node's loader is asynchronous, and evaluates the module from a job."});
    return true;
  }
  agent.recorder.begin(Ticket{});
  return run_commonjs(agent);
}

}  // namespace tickwise
