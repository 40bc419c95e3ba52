#include "model/host/node/process.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/node/clocks.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/host/node/standard_streams.h"
#include "model/host/node/warnings.h"

namespace tickwise::node {
namespace {

Completion<Value> next_tick(Agent& agent, const Call& call) {
  Object* callback = TRY(require_function(agent, call[0], "callback"));
  node_host(agent).queues.next_tick(agent, *callback, call.from(1));
  return Value::undefined();
}

Completion<Value> get_exit_code(Agent& agent, const Call& /*call*/) {
  const std::optional<int> code = node_host(agent).exit_code;
  return code ? Value::number(*code) : Value::undefined();
}

// Before Node 22 the property would keep the string.
std::optional<int> code_in_digits(Agent& agent, Value text) {
  if (!text.is_string() || text.as_string()->length == 0 ||
      !agent.rules.has(Change::ExitKeepsAnnouncedCode)) {
    return std::nullopt;
  }
  const double code = MUST(to_number(agent, text));
  return code == to_int32(code) ? std::optional(to_int32(code)) : std::nullopt;
}

Completion<Value> set_exit_code(Agent& agent, const Call& call) {
  std::optional<int>& code = node_host(agent).exit_code;
  if (call[0].is_nullish()) {
    code.reset();
  } else if (call[0].is_number() && call[0].as_number() == to_int32(call[0].as_number())) {
    code = to_int32(call[0].as_number());
  } else if (const std::optional<int> digits = code_in_digits(agent, call[0])) {
    code = digits;
  } else {
    unsupported("an exit code that is not an integer");
  }
  return Value::undefined();
}

Completion<Value> exit(Agent& agent, const Call& call) {
  const bool sets_code =
      agent.rules.has(Change::ExitTakesUndefined) ? !call.arguments.empty() : !call[0].is_nullish();
  if (sets_code) TRY(set_exit_code(agent, call));
  return node_host(agent).exit(agent);
}

// Node watches which events are listened for, to catch signals, and prints warnings.
Object* make_own_listeners(Agent& agent) {
  auto* events = agent.make<Object>(nullptr);
  const auto watch = [&](const String* event, const String* name) {
    Value entry = make_function(agent, ignore_event, 1, {}, name);
    if (agent.rules.has(Change::ProcessWatchesListenersTwice) &&
        !agent.rules.has(Change::ProcessWatchesListenersOnce)) {
      entry = make_pair_array(agent, make_function(agent, ignore_event, 1), entry);
    }
    events->append(agent, event, entry);
  };
  watch("newListener"_s, "startListeningIfSignal"_s);
  watch("removeListener"_s, "stopListeningIfSignal"_s);
  events->append(agent, "warning"_s, make_function(agent, print_warning, 1, {}, "onWarning"_s));
  return events;
}
const Intrinsic kOwnListeners(make_own_listeners);

constexpr std::array kProperties{
    exported("nextTick"_s, 1, next_tick),
    exported("_events"_s, kOwnListeners),
    constant<3.0>("_eventsCount"_s).with(kPlain).replaceable(),
    computed(
        "_maxListeners"_s, [](Agent&, Object&) { return Value(); }, kPlain)
        .replaceable(),
    exported("exit"_s, 1, exit),
    accessor("exitCode"_s, get_exit_code, set_exit_code).with(kEnumerable),
    exported("emitWarning"_s, 4, process_emit_warning),
    exported("hrtime"_s, kHrtime),
    accessor("stdout"_s, get_stdout).with(kEnumerable | kConfigurable),
    accessor("stderr"_s, get_stderr).with(kEnumerable | kConfigurable),
    to_string_tag<"process">().with(kWritable | kConfigurable).replaceable(),
    missing("title version versions arch platform release moduleLoadList binding _linkedBinding "
            "domain _exiting config dlopen uptime reallyExit "
            "_getActiveRequests _getActiveHandles getActiveResourcesInfo _kill loadEnvFile "
            "cpuUsage threadCpuUsage resourceUsage memoryUsage constrainedMemory availableMemory "
            "execve ref unref finalization kill openStdin getuid geteuid getgid getegid getgroups "
            "allowedNodeEnvironmentFlags features _fatalException _rawDebug _tickCallback "
            "setUncaughtExceptionCaptureCallback addUncaughtExceptionCaptureCallback "
            "hasUncaughtExceptionCaptureCallback sourceMapsEnabled setSourceMapsEnabled "
            "getBuiltinModule stdin abort umask chdir cwd initgroups setgroups setegid seteuid "
            "setgid setuid env argv execArgv pid ppid execPath debugPort argv0 report mainModule "
            "_preload_modules _debugProcess _debugEnd assert _startProfilerIdleNotifier "
            "_stopProfilerIdleNotifier")
        .with(kPlain),
};

// The only way to EventEmitter.prototype but through the module. Taking it counts as loading that,
// so that other runs need not look for replaced methods.
class ProcessPrototype final : public Object {
 public:
  static constexpr std::array kRows{missing("constructor")};

  explicit ProcessPrototype(Object* prototype) : Object(prototype, kClass, kRows) {}
  Completion<Object*> get_prototype_of(Agent& agent) override {
    agent.intrinsic(kEventEmitterConstructor);
    return prototype();
  }
};

}  // namespace

const Intrinsic kProcess([](Agent& agent) {
  static constexpr ObjectClass kProcessClass{"process"};
  return agent.make<Object>(agent.make<ProcessPrototype>(agent.intrinsic(kEventEmitterPrototype)),
                            kProcessClass, kProperties);
});

bool is_listened_for(Agent& agent, const String* event) {
  Object* process = agent.existing(kProcess);
  // Most programs never listen, and then `_events` need not be made.
  if (process == nullptr || agent.existing(kOwnListeners) == nullptr) return false;
  const Value events = peek(agent, process, "_events"_s);
  if (events.as_if<Object>() == nullptr) unsupported("replacing the `_events` of `process`");
  const Property* entry = events.as_object()->find_own(agent, event);
  return entry != nullptr && !has_body(entry->value, print_warning);
}

Completion<bool> emit_on_process(Agent& agent, const String* event,
                                 std::initializer_list<Value> arguments) {
  Object* process = agent.existing(kProcess);
  Object* emitter = process != nullptr ? process : agent.existing(kEventEmitterPrototype);
  if (emitter == nullptr) return false;
  if (has_replaced_emit(agent, *emitter) || is_listened_for(agent, event)) {
    const Ticket ticket = agent.recorder.queue(TaskKind::ProcessEvent, agent.source_offset);
    if (agent.recorder.observer() != nullptr)
      agent.recorder.label(ticket, {.name = to_utf8(event)});
    begin_task(agent, ticket);
  } else if (event->view() != u"warning") {
    return false;
  }
  process = agent.intrinsic(kProcess);
  require_no_accessor(agent, *process, "_eventsCount"_s);
  std::vector<Value> all{event};
  all.insert(all.end(), arguments);
  return to_boolean(TRY(call(agent, TRY(get(agent, process, "emit"_s)), process, all)));
}

bool has_replaced_next_tick(Agent& agent) {
  return is_replaced(agent, agent.existing(kProcess), "nextTick"_s, next_tick);
}

void queue_tick(Agent& agent, std::initializer_list<Value> arguments) {
  const Arguments all(arguments.begin(), arguments.size());
  if (has_replaced_next_tick(agent)) {
    invoke_replacement(agent, *agent.intrinsic(kProcess), "nextTick"_s, all);
  } else {
    node_host(agent).queues.next_tick(agent, *all[0].as_object(), all.subspan(1));
  }
}

}  // namespace tickwise::node
