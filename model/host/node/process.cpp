#include "model/host/node/process.h"

#include <array>
#include <cmath>

#include "model/host/node/clocks.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/printing.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracking.h"

namespace tickwise {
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

Completion<Value> set_exit_code(Agent& agent, const Call& call) {
  std::optional<int>& code = node_host(agent).exit_code;
  if (call[0].is_nullish()) {
    code.reset();
  } else if (call[0].is_number() && call[0].as_number() == to_int32(call[0].as_number())) {
    code = to_int32(call[0].as_number());
  } else {
    unsupported("an exit code that is not an integer");
  }
  return Value::undefined();
}

Completion<Value> exit(Agent& agent, const Call& call) {
  if (!call[0].is_undefined()) TRY(set_exit_code(agent, call));
  return node_host(agent).exit(agent);
}

Completion<Value> deliver_warning(Agent& agent, const Call& call) {
  {
    const ObservationScope not_compared;
    print(agent, Stream::Error, "(node) " + describe(agent, call[0]) + '\n');
  }
  TRY(emit_on_process(agent, "warning"_s, {call[0]}));
  return Value::undefined();
}

Completion<Value> process_emit_warning(Agent& agent, const Call& call) {
  if (call[0].as_if<ErrorObject>() != nullptr) {
    queue_warning(agent, call[0]);
  } else if (call[0].is_string() && call.arguments.size() <= 2 && !call[1].is_object()) {
    emit_warning(agent, call[1].is_string() ? call[1].as_string() : "Warning"_s,
                 to_utf8(call[0].as_string()));
  } else {
    unsupported("these arguments of process.emitWarning");
  }
  return Value::undefined();
}

template <Stream Target>
Completion<Value> write(Agent& agent, const Call& call) {
  if (!call[0].is_string() || call.arguments.size() != 1) {
    unsupported("writing anything but one string to a stream");
  }
  const ObservationScope scope;
  const std::string text = to_utf8(call[0].as_string());
  print(agent, Target, text, ObservationScope::saw_varying());
  return Value::boolean(true);
}

template <Stream Target>
Value make_stream(Agent& agent, Object& /*process*/) {
  static constexpr ObjectClass kStreamClass{"Stream"};
  static constexpr std::array kProperties{
      method("write"_s, 3, write<Target>),
      missing("isTTY columns rows fd end cork uncork destroy pipe on once off emit addListener "
              "removeListener writable writableLength clearLine cursorTo moveCursor constructor "
              "setDefaultEncoding"),
  };
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kStreamClass, kProperties);
}

constexpr std::array kProperties{
    method("nextTick"_s, 1, next_tick).with(kPlain),
    method("exit"_s, 1, exit).with(kPlain),
    accessor("exitCode"_s, get_exit_code, set_exit_code).with(kEnumerable),
    method("emitWarning"_s, 4, process_emit_warning).with(kPlain),
    intrinsic("hrtime"_s, kHrtime).with(kPlain),
    computed("stdout"_s, make_stream<Stream::Out>, kPlain),
    computed("stderr"_s, make_stream<Stream::Error>, kPlain),
    to_string_tag<"process">(),
    missing("title version versions arch platform release moduleLoadList binding _linkedBinding "
            "_events _eventsCount _maxListeners domain _exiting config dlopen uptime reallyExit "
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
    missing("constructor"),
};

}  // namespace

const Intrinsic kProcess([](Agent& agent) {
  static constexpr ObjectClass kProcessClass{"process"};
  return agent.make<Object>(agent.intrinsic(kEventEmitterPrototype), kProcessClass, kProperties);
});

bool is_listened_for(Agent& agent, const String* event) {
  Object* process = agent.existing(kProcess);
  return process != nullptr && listener_count(agent, *process, event) != 0;
}

Completion<bool> emit_on_process(Agent& agent, const String* event,
                                 std::initializer_list<Value> arguments) {
  Object* process = agent.existing(kProcess);
  if (process == nullptr) return false;
  const bool is_replaced = process->find_own(agent, "emit"_s) != nullptr;
  if (!is_replaced && !is_listened_for(agent, event)) return false;
  const Ticket ticket = agent.recorder.queue(TaskKind::ProcessEvent, agent.source_offset);
  if (agent.recorder.observer() != nullptr) agent.recorder.label(ticket, {.name = to_utf8(event)});
  begin_task(agent, ticket);
  std::vector<Value> all{event};
  all.insert(all.end(), arguments);
  return to_boolean(TRY(call(agent, TRY(get(agent, process, "emit"_s)), process, all)));
}

void queue_warning(Agent& agent, Value warning) {
  node_host(agent).queues.next_tick(agent, *make_function(agent, deliver_warning, 1),
                                    {&warning, 1});
}

void emit_warning(Agent& agent, const String* name, std::string_view message) {
  Object* warning = make_error(agent, kErrorPrototype, message);
  warning->put(agent, "name"_s, name);
  queue_warning(agent, warning);
}

}  // namespace tickwise
