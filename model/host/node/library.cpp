#include "model/host/node/library.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <memory>
#include <mutex>

#include "model/async/promise.h"
#include "model/host/node/globals.h"
#include "model/host/node/import_binding.h"
#include "model/host/node/library_sources.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/host/node/primordials.h"
#include "model/host/node/process.h"
#include "model/host/web/event_target.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/script.h"
#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"
#include "model/syntax/source_manager.h"

namespace tickwise::node {
namespace {

// Node passes these as parameters.
constexpr std::string_view kPrologue =
    "'use strict'; const { process, primordials, internalBinding } = require;";

// Compiled once, for every program. Null if the build has no such text.
const Script* library_script(std::string_view id) {
  static std::mutex mutex;
  static syntax::SourceManager sources;
  static std::map<std::string, std::unique_ptr<Script>, std::less<>> scripts;
  const std::scoped_lock lock(mutex);
  if (const auto known = scripts.find(id); known != scripts.end()) return known->second.get();
  std::unique_ptr<Script> script;
  if (const std::optional<std::string_view> text = library_source(id)) {
    const syntax::SourceFile& file = sources.add({}, std::string(kPrologue).append(*text));
    script = std::make_unique<Script>(file.text(), interpreter::kInLibrary + file.start(),
                                      Format{.goal = Goal::CommonJs}, Limits{});
  }
  return scripts.emplace(id, std::move(script)).first->second.get();
}

Completion<Value> require(Agent& agent, const Call& call) {
  return require_library(agent, to_utf8(call[0].as_string()));
}

Completion<Value> internal_binding(Agent& agent, const Call& call) {
  return require_library(agent, "binding:" + to_utf8(call[0].as_string()));
}

constexpr std::array kRequireProperties{
    computed("process"_s,
             [](Agent& agent, Object&) -> Value {
               auto* process = agent.make<Object>(agent.intrinsic(kProcess));
               process->append(agent, "platform"_s, "linux"_s);
               return process;
             }),
    // As they were before the program could replace any.
    computed("globals"_s, [](Agent& agent, Object&) -> Value { return make_node_global(agent); }),
    computed("frames"_s,
             [](Agent& agent, Object&) {
               return variable_string(agent, SpanKind::Frames, "\n    at <anonymous>"_s);
             }),
    computed("resistsStop"_s, [](Agent&, Object&) -> Value { return &web::kResistsStop; }),
    method("hasContext"_s, 0,
           [](Agent& agent, const Call&) -> Completion<Value> {
             return Value::boolean(agent.realm->job_context != nullptr);
           }),
    method("isPending"_s, 1,
           [](Agent&, const Call& call) -> Completion<Value> {
             const auto* promise = call[0].as_if<Promise>();
             return Value::boolean(promise != nullptr &&
                                   promise->state() == Promise::State::Pending);
           }),
    intrinsic("primordials"_s, kPrimordials),
    method("internalBinding"_s, 1, internal_binding),
    method("absent"_s, 1,
           [](Agent& agent, const Call& call) -> Completion<Value> {
             return make_absent(agent, to_utf8(call[0].as_string()));
           }),
    intrinsic("loader"_s, kImportBinding),
};
const Intrinsic kRequire([](Agent& agent) -> Object* {
  return make_constructor(agent, "require"_s, 1, require, kRequireProperties);
});

// The `module` of each, by its id.
const Intrinsic kLoaded([](Agent& agent) { return agent.make<Object>(nullptr); });

void doubt_library(const Agent& agent) {
  static const std::string kDoubt =
      fmt::format("the model has Node {}'s streams, and this Node's may differ", library_version());
  agent.assume(kDoubt.c_str());
}

// Where fuzzing 26.15 against the source of 26.10 shows a difference: in transform streams, and in
// a pipe between web streams that is given a signal.
bool is_known_to_differ(Agent& agent, std::string_view id) {
  if (id == "internal/webstreams/transformstream") return true;
  return id == "internal/events/abort_listener" &&
         agent.intrinsic(kLoaded)->find_own(agent, "internal/webstreams/readablestream"_s) !=
             nullptr;
}

Completion<void> evaluate(Agent& agent, std::string_view id, Object& module) {
  const Value exports = peek(agent, &module, "exports"_s);
  const Script* script = library_script(id);
  if (script == nullptr) {
    const Value name = make_string(agent, id);
    Object* builtin = find_builtin_module(agent, name.as_string()->view());
    module.put(agent, "exports"_s,
               builtin != nullptr
                   ? builtin
                   : TRY(call(agent, require_library(agent, "tickwise:internals"), {}, {name})));
    return {};
  }
  if (script->rejection())
    unsupported(fmt::format("{}, in Node's {}", script->rejection()->message, id));
  const std::array<Value, 3> arguments{exports, agent.intrinsic(kRequire), &module};
  TRY(run_as_commonjs(agent, *script, exports, arguments));
  return {};
}

}  // namespace

std::string_view library_version() { return library_source("version").value_or(""); }

Value require_library(Agent& agent, std::string_view id) {
  if (node_host(agent).rules().library == Library::Close && is_known_to_differ(agent, id))
    doubt_library(agent);
  Object& loaded = *agent.intrinsic(kLoaded);
  const PropertyKey key = make_string(agent, id);
  if (const Property* known = loaded.find_own(agent, key))
    return peek(agent, known->value.as_object(), "exports"_s);
  auto* module = agent.make<Object>(nullptr);
  module->append(agent, "exports"_s, make_object(agent));
  loaded.append(agent, key, module);
  if (evaluate(agent, id, *module).threw()) {
    unsupported(fmt::format("Node's {}, which threw {}", id, describe(agent, agent.exception())));
  }
  return peek(agent, module, "exports"_s);
}

Object* library_exports(Agent& agent, std::string_view id) {
  const Library library = node_host(agent).rules().library;
  if (library == Library::Absent) {
    unsupported(
        fmt::format("streams in this version of Node: the model has {}",
                    library_version().empty()
                        ? "no Node's source for them"
                        : fmt::format("only Node {}'s source for them", library_version())));
  }
  if (library == Library::Similar) doubt_library(agent);
  return require_library(agent, id).as_object();
}

Object* make_absent(Agent& agent, std::string_view what) {
  const NativeBody body = [](Agent&, const Call& call) -> Completion<Value> {
    unsupported(to_utf8(call.callee->name()));
  };
  return make_native(agent, body, make_string(agent, what), 0, NativeFunction::Role::Constructor);
}

}  // namespace tickwise::node
