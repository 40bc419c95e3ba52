// The language's jobs with no event loop around them: the script, then one microtask checkpoint.
#include "model/host/es/es_host.h"

#include <array>

#include "model/async/jobs.h"
#include "model/builtins/builtins.h"
#include "model/host/files.h"
#include "model/host/queue_microtask.h"
#include "model/interpreter/import_call.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/errors.h"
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
      Completion<SourceModule*> main = load_main_module(agent, program.script());
      if (main.threw()) report_exception(agent, agent.exception());
      evaluation_ = main.take()->evaluate(agent);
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

  // A specifier is a relative path, and each file is a module unless it is asked for as JSON.
  Completion<Module*> load_module(Agent& agent, const ModuleRequest& request) override {
    const std::string specifier = to_utf8(request.specifier.as_string());
    const DirectoryEntry& file =
        program.look_up(join_path(folder_of(request.referrer.path), specifier));
    const bool is_json = request.type != nullptr && request.type->view() == u"json";
    if (!is_relative_path(specifier) || (!file.is_file() && !program.sees_every_file()) ||
        (request.type != nullptr && !is_json)) {
      unsupported("the module '" + specifier + "'");
    }
    if (!file.is_file()) return throw_type_error(agent, "Cannot find module '" + specifier + "'");
    const Script& script = program.script_of(file, {.goal = Goal::Module, .json = is_json});
    if (script.goal() != Goal::Module || script.is_json() != is_json)
      unsupported("one file as two kinds of program");
    if (!is_json) return TRY(source_module(agent, script));
    if (Module* known = known_module(agent, script)) return known;
    return remember_module(agent, script,
                           *make_value_module(agent, TRY(parse_json_file(agent, script.source()))));
  }
  Object* import_dynamically(Agent& agent, const ModuleRequest& request) override {
    return import_as_specified(agent, request);
  }
  Object* make_import_meta(Agent& agent, const Script& /*script*/) override {
    return agent.make<Object>(nullptr);
  }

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
