// The language's jobs with no event loop around them: the script, then one microtask checkpoint.
#include "model/host/es/es_host.h"

#include <array>

#include "model/async/async.h"
#include "model/async/jobs.h"
#include "model/builtins/builtins.h"
#include "model/host/queue_microtask.h"
#include "model/interpreter/interface.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/strings.h"

namespace tickwise::es {
namespace {

constexpr std::array kGlobals{
    intrinsic("console"_s, kConsole).replaceable(),
    method("queueMicrotask"_s, 1, queue_microtask<>),
    include(kLanguageGlobals),
};

class EsHost final : public Host {
 public:
  EsHost(Clock& clock, const Program& program) : Host(clock, program) {}

  std::optional<int> step(Agent& agent) override {
    agent.recorder.begin(Ticket{});
    if (program.goal() == Goal::Module) {
      evaluation_ = static_cast<Promise*>(
          start_async_function(agent, *make_module_body(agent, program.script())));
    } else if (run_as_classic_script(agent, program.script()).threw()) {
      report_exception(agent, agent.exception());
    }
    run_jobs(agent);
    if (evaluation_ == nullptr || evaluation_->state() == Promise::State::Fulfilled) return 0;
    if (evaluation_->state() == Promise::State::Pending) return kUnsettledModule;
    print_fatal_error(agent, evaluation_->result());
    return kUncaughtError;
  }

  void report_exception(Agent& agent, Value error) override {
    agent.recorder.note_throw(agent.source_offset);
    print_fatal_error(agent, error);
    throw ProcessEnded{kUncaughtError};
  }

  void rejected_without_handler(Agent& /*agent*/, Promise& /*promise*/) override {}
  void handled_after_rejection(Agent& /*agent*/, Promise& /*promise*/) override {}
  void list_waiting(std::vector<Ticket>& /*waiting*/) override {}

  Completion<Value> import_module(Agent& /*agent*/, const String* specifier) override {
    unsupported("the module '" + to_utf8(specifier) + "'");
  }
  Object* import_meta(Agent& /*agent*/) override { unsupported("import.meta"); }

  void trace(Tracer& tracer) override { tracer(evaluation_); }

 private:
  Promise* evaluation_ = nullptr;
};

}  // namespace

Host* make_host(Agent& agent, Clock& clock, const Program& program) {
  agent.realm->global = table_object<kGlobals, kObjectPrototype>(agent);
  return agent.make<EsHost>(clock, program);
}

}  // namespace tickwise::es
