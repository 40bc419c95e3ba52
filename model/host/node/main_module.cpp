#include "model/host/node/main_module.h"

#include <array>

#include "model/async/async.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/interpreter/interface.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

constexpr const String* kOwnFile = "/folder/program.js"_s;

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

// The jobs that an error takes through the loader: lib/internal/modules/run_main.js.
int error_rounds(const NodeHost& host) {
  // https://tc39.es/ecma262/#sec-execute-async-module adds a job of its own.
  const bool is_async = has_top_level_await(host.program.script());
  const int rounds = host.rules().module_error_rounds + (is_async ? 1 : 0);
  if (!host.rules().evaluates_module_synchronously) return rounds;
  // This loader awaits only an async module, and goes through import() only for a detected one.
  return rounds - (is_async ? 0 : 1) - (host.program.is_module_by_syntax() ? 0 : 1);
}

// Because this runs as a microtask, the module's own microtasks all come before its first tick.
Completion<Value> evaluate_module(Agent& agent, const Call& /*call*/) {
  NodeHost& host = node_host(agent);
  const Script& script = host.program.script();
  agent.recorder.begin(Ticket{});
  host.main_module_is_unsettled = true;
  auto* evaluation =
      static_cast<Promise*>(start_async_function(agent, *make_module_body(agent, script)));
  evaluation->then(agent, *agent.make<LoaderChain>(error_rounds(host)));
  return Value::undefined();
}

const Intrinsic kExports(make_object);

constexpr std::array kModuleProperties{
    computed(
        "id"_s, [](Agent&, Object&) -> Value { return "."_s; }, kPlain),
    intrinsic("exports"_s, kExports).with(kPlain).replaceable(),
    computed(
        "filename"_s, [](Agent& agent, Object&) { return own_file_path(agent); }, kPlain)
        .replaceable(),
    missing("path loaded children paths").with(kPlain),
    missing("parent require constructor isPreloading load _compile"),
};
const Intrinsic kModule(table_object<kModuleProperties, kObjectPrototype>);

constexpr std::array kRequireProperties{
    function_basics(),
    intrinsic("main"_s, kModule).with(kPlain).replaceable(),
    missing("resolve extensions cache").with(kPlain),
    missing("prototype"),
};

Completion<Value> require(Agent& agent, const Call& call) {
  return require_builtin_module(agent, call[0]);
}

Completion<Value> run_commonjs(Agent& agent) {
  Object* exports = agent.intrinsic(kExports);
  const std::array<Value, 5> arguments{
      exports, make_constructor(agent, "require"_s, 1, require, kRequireProperties),
      agent.intrinsic(kModule), own_file_path(agent), own_folder(agent)};
  const Completion<Value> outcome =
      run_as_commonjs(agent, node_host(agent).program.script(), exports, arguments);
  require_no_accessor(agent, *agent.intrinsic(kModule), "exports"_s);
  return outcome;
}

// DEVIATION: Node's manual says that a module is evaluated from the microtask queue, under "When to
// use queueMicrotask() vs. process.nextTick()". importForEntryPoint (lib/internal/modules/esm/
// loader.js, 26.14) does not, unless the module has a top-level await or was only detected.
bool is_evaluated_from_job(const NodeHost& host) {
  return !host.rules().evaluates_module_synchronously || host.program.is_module_by_syntax() ||
         has_top_level_await(host.program.script());
}

bool evaluation_throws(Agent& agent) {
  const Program& program = node_host(agent).program;
  if (program.goal() == Goal::CommonJs) return run_commonjs(agent).threw();
  return make_module_body(agent, program.script())->resume(agent, Resumption::Next, {}).threw();
}

constexpr std::array kImportMetaProperties{
    computed(
        "dirname"_s, [](Agent& agent, Object&) { return own_folder(agent); }, kPlain)
        .replaceable()
        .since(Change::Node20Additions),
    computed(
        "filename"_s, [](Agent& agent, Object&) { return own_file_path(agent); }, kPlain)
        .replaceable()
        .since(Change::Node20Additions),
    computed(
        "main"_s, [](Agent&, Object&) { return Value::boolean(true); }, kPlain)
        .replaceable()
        .since(Change::Node22Additions),
    missing("resolve url").with(kPlain),
};

}  // namespace

const Intrinsic kImportMeta([](Agent& agent) {
  return agent.make<Object>(nullptr, Object::kClass, kImportMetaProperties);
});

Value own_folder(Agent& agent) { return variable_string(agent, SpanKind::Path, "/folder"_s); }
Value own_file_path(Agent& agent) { return variable_string(agent, SpanKind::Path, kOwnFile); }

bool is_own_file_path(Value path) {
  return path.is_string() && forms_of(*path.face_value().as_string()).face == kOwnFile;
}

bool start_main_module(Agent& agent) {
  NodeHost& host = node_host(agent);
  if (host.program.goal() == Goal::Module && is_evaluated_from_job(host)) {
    agent.recorder.label(
        enqueue_microtask(agent, *make_function(agent, evaluate_module, 0), TaskKind::HiddenJob),
        {"module loader", "Node's loader is asynchronous, and evaluates the module from a job."});
    return true;
  }
  agent.recorder.begin(Ticket{});
  if (!evaluation_throws(agent)) return true;
  host.report_exception(agent, agent.exception());
  return false;
}

}  // namespace tickwise::node
