// The native half of the persistent worker, which worker.js loads as an addon. For each program it
// does what Node does for a process (src/node_main_instance.cc, Run): it calls the main script in a
// callback scope, and then Node's own SpinEventLoop, which turns the loop, emits `beforeExit` and
// `exit`, and returns the exit code.

#include "oracle/node/worker.h"

#include <node_api.h>
#include <unistd.h>

#include <array>

#include "oracle/node/addon.h"
#include "oracle/node/clock.h"
#include "oracle/protocol/server.h"

namespace tickwise::oracle {

// Node's embedding API, by symbol. Its headers are tied to one version; these symbols are not.
namespace embedding {
struct MaybeInt {
  bool has_value;
  int value;
};
void* current_isolate() asm("_ZN2v87Isolate10GetCurrentEv");
void* current_context(void* isolate) asm("_ZN2v87Isolate17GetCurrentContextEv");
void* environment_of(void* context) asm(
    "_ZN4node21GetCurrentEnvironmentEN2v85LocalINS0_7ContextEEE");
MaybeInt spin_event_loop(void* environment) asm("_ZN4node13SpinEventLoopEPNS_11EnvironmentE");
}  // namespace embedding

namespace {

class Worker {
 public:
  // The functions that worker.js passes to `serve`.
  struct Script {
    napi_ref start;   // (source, isModule): runs the main script
    napi_ref settle;  // (): does nothing, so that a drain follows
    napi_ref sweep;   // (): removes what a program left; returns whether a drain is still owed
  };

  Worker(napi_env env, Script script)
      : env_(env),
        script_(script),
        environment_(
            embedding::environment_of(embedding::current_context(embedding::current_isolate()))) {
    uv_prepare_init(loop(), &sweeper_);
    uv_unref(reinterpret_cast<uv_handle_t*>(&sweeper_));
    sweeper_.data = this;
    // Ticks are drained only by the outermost callback scope, so serving must start outside any.
    uv_idle_init(loop(), &starter_);
    starter_.data = this;
    uv_idle_start(&starter_, [](uv_idle_t* idle) { static_cast<Worker*>(idle->data)->serve(); });
  }

  [[nodiscard]] Server& server() { return server_; }

  // The process would be gone now. What is still queued runs unheard, and is swept before each
  // poll.
  void end_program(int exit_code) {
    clock_->end();
    server_.finish(exit_code);
    uv_prepare_start(&sweeper_,
                     [](uv_prepare_t* prepare) { static_cast<Worker*>(prepare->data)->sweep(); });
  }

 private:
  [[nodiscard]] uv_loop_t* loop() const { return clock_->loop(); }

  [[noreturn]] void serve() {
    uv_idle_stop(&starter_);
    end_program(0);
    clean_up();
    own_handles_ = count_handles();
    server_.serve([this](Slot& slot) { run(slot); });
  }

  void run(Slot& slot) {
    const HandleScope scope(env_);
    const std::string_view text = clock_->exchange().bytes(slot.source);
    napi_value source = nullptr;
    napi_value is_module = nullptr;
    napi_create_string_utf8(env_, text.data(), text.size(), &source);
    napi_get_boolean(env_, slot.goal == Goal::Module, &is_module);
    clock_->prepare(slot);
    call_and_drain(env_, resolve(env_, script_.start), {source, is_module});
    const embedding::MaybeInt exit_code = embedding::spin_event_loop(environment_);
    end_program(exit_code.has_value ? exit_code.value : 1);
    clean_up();
    if (count_handles() != own_handles_) Server::retire();
  }

  void clean_up() {
    const HandleScope scope(env_);
    call_and_drain(env_, resolve(env_, script_.settle), {});
    while (sweep() || uv_loop_alive(loop()) != 0) {
      uv_run(loop(), UV_RUN_DEFAULT);
      call_and_drain(env_, resolve(env_, script_.settle), {});
    }
    uv_prepare_stop(&sweeper_);
    clock_->pause();
  }

  bool sweep() {
    const HandleScope scope(env_);
    napi_value function = resolve(env_, script_.sweep);
    napi_value result = nullptr;
    bool owes_drain = false;
    if (napi_call_function(env_, function, function, 0, nullptr, &result) != napi_ok) {
      Server::retire();
    }
    napi_get_value_bool(env_, result, &owes_drain);
    // Clearing a timer never disarms libuv's.
    uv_timer_stop(clock_->node_timer());
    uv_unref(reinterpret_cast<uv_handle_t*>(clock_->node_timer()));
    return owes_drain;
  }

  // Timers are left out: V8 adds its own at any time.
  [[nodiscard]] int count_handles() const {
    int count = 0;
    for_each_handle(loop(),
                    [&](uv_handle_t* handle) { count += handle->type != UV_TIMER ? 1 : 0; });
    return count;
  }

  napi_env env_;
  Script script_;
  void* environment_;
  Clock* clock_ = Clock::current();
  Server server_{clock_->exchange()};
  uv_idle_t starter_{};
  uv_prepare_t sweeper_{};
  int own_handles_ = 0;
};

Worker* worker = nullptr;  // lives as long as the process

template <std::size_t Count>
std::array<napi_value, Count> arguments_of(napi_env env, napi_callback_info info) {
  std::array<napi_value, Count> arguments{};
  std::size_t count = Count;
  napi_get_cb_info(env, info, &count, arguments.data(), nullptr, nullptr);
  return arguments;
}

napi_value serve(napi_env env, napi_callback_info info) {
  const auto [start, settle, sweep] = arguments_of<3>(env, info);
  worker = new Worker(
      env, {.start = keep(env, start), .settle = keep(env, settle), .sweep = keep(env, sweep)});
  return nullptr;
}

napi_value print(napi_env env, napi_callback_info info) {
  Server& server = worker->server();
  if (!server.running()) return nullptr;
  const std::span<char> space = server.free_space();
  std::size_t size = 0;
  napi_get_value_string_utf8(env, arguments_of<1>(env, info)[0], space.data(), space.size(), &size);
  server.printed(size);
  return nullptr;
}

napi_value end_program(napi_env env, napi_callback_info info) {
  std::int32_t exit_code = 0;
  napi_get_value_int32(env, arguments_of<1>(env, info)[0], &exit_code);
  worker->end_program(exit_code);
  return nullptr;
}

napi_value retire(napi_env /*env*/, napi_callback_info /*info*/) { Server::retire(); }

}  // namespace

bool capture_write(int descriptor, std::string_view bytes) {
  if (worker == nullptr) return false;
  Server& server = worker->server();
  if (descriptor == STDOUT_FILENO && server.running()) server.print(bytes);
  return descriptor == STDOUT_FILENO || (descriptor == STDERR_FILENO && !server.running());
}

}  // namespace tickwise::oracle

NAPI_MODULE_INIT() {
  namespace oracle = tickwise::oracle;
  const std::array<napi_property_descriptor, 4> functions{{
      {.utf8name = "serve", .method = oracle::serve},
      {.utf8name = "print", .method = oracle::print},
      {.utf8name = "endProgram", .method = oracle::end_program},
      {.utf8name = "retire", .method = oracle::retire},
  }};
  napi_define_properties(env, exports, functions.size(), functions.data());
  oracle::keep(env, exports);
  oracle::Clock::current()->early_wake().drain_in(env);
  return exports;
}
