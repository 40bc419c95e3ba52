// A worker that runs programs on V8 alone, each in a new context that has console.log and
// queueMicrotask and nothing else of a host. Arguments: V8's flags, then perhaps a file to preload.

#include <libplatform/libplatform.h>
#include <v8.h>

#include <cstdio>
#include <fstream>
#include <optional>
#include <sstream>

#include "oracle/protocol/server.h"
#include "oracle/v8/console.h"

namespace tickwise::oracle {
namespace {

constexpr int kUncaughtError = 1;
constexpr int kBadUsage = 9;
constexpr int kUnsettledAwait = 13;

using Call = v8::FunctionCallbackInfo<v8::Value>;

class Engine {
 public:
  Engine(v8::Isolate* isolate, Server& server, std::string preload)
      : isolate_(isolate), server_(&server), preload_(std::move(preload)) {
    isolate->SetData(0, this);
    // V8 reports here what a queueMicrotask callback throws, and goes on with the queue.
    isolate->AddMessageListener([](v8::Local<v8::Message> /*message*/, v8::Local<v8::Value>) {
      Engine& engine = of(v8::Isolate::GetCurrent());
      engine.server_->finish(kUncaughtError);
      engine.isolate_->TerminateExecution();
    });
    log_.Reset(isolate, v8::FunctionTemplate::New(isolate, log));
    queue_microtask_.Reset(isolate, v8::FunctionTemplate::New(isolate, queue_microtask));
  }

  void run(std::string_view source, Goal goal) {
    const v8::HandleScope handles(isolate_);
    const auto queue = v8::MicrotaskQueue::New(isolate_, v8::MicrotasksPolicy::kExplicit);
    const v8::Local<v8::Context> context = v8::Context::New(isolate_, nullptr, {}, {}, {}, &*queue);
    const v8::Context::Scope entered(context);
    install_globals(context);
    const int exit_code = evaluate(context, source, goal);
    server_->finish(exit_code);
    isolate_->CancelTerminateExecution();
  }

 private:
  static Engine& of(v8::Isolate* isolate) { return *static_cast<Engine*>(isolate->GetData(0)); }

  static void log(const Call& call) {
    const std::string line = format_line(call);
    Server& server = *of(call.GetIsolate()).server_;
    if (server.running()) server.print(line);
  }

  static void queue_microtask(const Call& call) {
    v8::Isolate* isolate = call.GetIsolate();
    if (!call[0]->IsFunction()) {
      isolate->ThrowException(
          v8::Exception::TypeError(of(isolate).string("The callback must be a function")));
      return;
    }
    isolate->GetCurrentContext()->GetMicrotaskQueue()->EnqueueMicrotask(isolate,
                                                                        call[0].As<v8::Function>());
  }

  [[nodiscard]] v8::Local<v8::String> string(std::string_view text) const {
    return v8::String::NewFromUtf8(isolate_, text.data(), v8::NewStringType::kNormal,
                                   static_cast<int>(text.size()))
        .ToLocalChecked();
  }

  void install_globals(v8::Local<v8::Context> context) const {
    const auto define = [&](v8::Local<v8::Object> object, std::string_view name,
                            const v8::Global<v8::FunctionTemplate>& function) {
      const auto value = function.Get(isolate_)->GetFunction(context).ToLocalChecked();
      object->Set(context, string(name), value).Check();
    };
    const v8::Local<v8::Object> global = context->Global();
    define(global->Get(context, string("console")).ToLocalChecked().As<v8::Object>(), "log", log_);
    define(global, "queueMicrotask", queue_microtask_);
  }

  // A throw that reaches this far goes to the message listener too.
  [[nodiscard]] int evaluate(v8::Local<v8::Context> context, std::string_view source,
                             Goal goal) const {
    if (!preload_.empty() && !run_script(context, preload_)) return kUncaughtError;
    v8::Local<v8::Value> evaluation;
    const bool ran = goal == Goal::Module ? run_module(context, source).ToLocal(&evaluation)
                                          : run_script(context, source);
    if (!ran) return kUncaughtError;
    context->GetMicrotaskQueue()->PerformCheckpoint(isolate_);
    if (goal == Goal::CommonJs) return 0;
    const v8::Promise::PromiseState state = evaluation.As<v8::Promise>()->State();
    if (state == v8::Promise::kPending) return kUnsettledAwait;
    return state == v8::Promise::kRejected ? kUncaughtError : 0;
  }

  [[nodiscard]] bool run_script(v8::Local<v8::Context> context, std::string_view source) const {
    v8::Local<v8::Script> script;
    return v8::Script::Compile(context, string(source)).ToLocal(&script) &&
           !script->Run(context).IsEmpty();
  }

  [[nodiscard]] v8::MaybeLocal<v8::Value> run_module(v8::Local<v8::Context> context,
                                                     std::string_view source) const {
    const v8::ScriptOrigin origin(string("program.mjs"), 0, 0, false, -1, {}, false, false,
                                  /*is_module=*/true);
    v8::ScriptCompiler::Source text(string(source), origin);
    v8::Local<v8::Module> module;
    if (!v8::ScriptCompiler::CompileModule(isolate_, &text).ToLocal(&module) ||
        module->InstantiateModule(context, refuse_import).IsNothing()) {
      return {};
    }
    return module->Evaluate(context);
  }

  static v8::MaybeLocal<v8::Module> refuse_import(v8::Local<v8::Context> /*context*/,
                                                  v8::Local<v8::String> /*specifier*/,
                                                  v8::Local<v8::FixedArray> /*attributes*/,
                                                  v8::Local<v8::Module> /*referrer*/) {
    v8::Isolate::GetCurrent()->ThrowError("There are no other modules");
    return {};
  }

  v8::Isolate* isolate_;
  Server* server_;
  std::string preload_;
  v8::Global<v8::FunctionTemplate> log_;
  v8::Global<v8::FunctionTemplate> queue_microtask_;
};

[[noreturn]] void serve(std::string preload) {
  const auto platform = v8::platform::NewDefaultPlatform(1);
  v8::V8::InitializePlatform(platform.get());
  v8::V8::Initialize();
  v8::Isolate::CreateParams parameters;
  parameters.array_buffer_allocator_shared.reset(v8::ArrayBuffer::Allocator::NewDefaultAllocator());
  v8::Isolate* isolate = v8::Isolate::New(parameters);
  const v8::Isolate::Scope entered(isolate);
  const v8::HandleScope handles(isolate);
  Exchange exchange(kExchangeDescriptor);
  Server server(exchange);
  Engine engine(isolate, server, std::move(preload));
  server.serve([&](const Slot& slot) {
    engine.run(exchange.bytes(slot.source), slot.goal);
    while (v8::platform::PumpMessageLoop(platform.get(), isolate)) {
    }
  });
}

}  // namespace
}  // namespace tickwise::oracle

int main(int count, char** values) {
  // Programs run once, so compiling all of each at once is quicker.
  v8::V8::SetFlagsFromString("--no-lazy --no-compilation-cache");
  v8::V8::SetFlagsFromCommandLine(&count, values, /*remove_flags=*/true);
  const std::span<char*> arguments = std::span(values, static_cast<std::size_t>(count)).subspan(1);
  std::ostringstream preload;
  for (const std::string argument : arguments) {
    if (argument == "--version") {
      std::printf("v8 %s\n", v8::V8::GetVersion());
      return 0;
    }
    const std::ifstream file(argument);
    if (!file) {
      std::fprintf(stderr, "%s is neither a flag of V8 nor a readable file\n", argument.c_str());
      return tickwise::oracle::kBadUsage;
    }
    preload << file.rdbuf();
  }
  tickwise::oracle::serve(preload.str());
}
