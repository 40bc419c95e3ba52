// lib/async_hooks.js and lib/internal/async_local_storage/async_context_frame.js (Node 26)
//
// Before Node 24 a store was a property of whichever resource was running, and changed in place.
// The model has that wherever it comes to the same as a frame, and the rest is unsupported.
#include "model/host/node/async_context.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/replacements.h"

namespace tickwise::node {
namespace {

void require_frames(Agent& agent, std::string_view what) {
  if (!agent.rules.has(Change::ContextFrames)) unsupported(std::string(what) + " before Node 24");
}

// AsyncContextFrame: the store of each storage.
struct Frame final : Cell {
  struct Entry {
    void trace(Tracer& tracer) { tracer(storage, store); }

    Object* storage = nullptr;
    Value store;
  };

  void trace(Tracer& tracer) override { tracer(entries); }

  HeapVector<Entry> entries;
};

std::span<Frame::Entry> current_entries(Agent& agent) {
  auto* frame = static_cast<Frame*>(agent.realm->job_context);
  return frame != nullptr ? frame->entries.span() : std::span<Frame::Entry>();
}

class Storage final : public Object {
 public:
  static constexpr ObjectClass kClass{"AsyncLocalStorage"};

  explicit Storage(Object* prototype) : Object(prototype, kClass) {}

  Value store(Agent& agent) const {
    if (is_exited) return Value::undefined();
    const std::span<Frame::Entry> entries = current_entries(agent);
    const auto entry = std::ranges::find(entries, this, &Frame::Entry::storage);
    return entry != entries.end() ? entry->store : default_store;
  }

  void enter(Agent& agent, Value store) {
    auto* frame = agent.make<Frame>();
    count_bulk_work(agent, current_entries(agent).size());
    for (const Frame::Entry& entry : current_entries(agent)) {
      if (entry.storage != this) frame->entries.push_back(agent.heap, entry);
    }
    frame->entries.push_back(agent.heap, {.storage = this, .store = store});
    agent.realm->job_context = frame;
  }

  // It does not go back to the frame that it found, so what the callback enters for another
  // storage stays.
  Completion<Value> run(Agent& agent, Value wanted, Value callback, Arguments arguments) {
    if (!tickwise::is_callable(callback)) unsupported("running what is no function in a storage");
    if (is_exited) require_frames(agent, "entering a storage inside its `exit`");
    const Value prior = store(agent);
    if (same_value(prior, wanted)) return tickwise::call(agent, callback, Value::null(), arguments);
    enter(agent, wanted);
    const Completion<Value> result = tickwise::call(agent, callback, Value::null(), arguments);
    enter(agent, prior);
    return result;
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(default_store, name, is_exited);
  }

  Value default_store;
  const String* name = ""_s;
  bool is_exited = false;  // before Node 24, `exit` switches it off for a while
};

Completion<Value> get_store(Agent& agent, const Call& call) {
  return receiver<Storage>(call).store(agent);
}

Completion<Value> get_name(Agent& /*agent*/, const Call& call) {
  return receiver<Storage>(call).name;
}

Completion<Value> run(Agent& agent, const Call& call) {
  return receiver<Storage>(call).run(agent, call[0], call[1], call.from(2));
}

Completion<Value> call_switched_off(Agent& agent, const Call& request) {
  auto* storage = request.captured(0).as_if<Storage>();
  storage->is_exited = true;
  const Completion<Value> result =
      call(agent, request.captured(1), Value::null(), request.arguments);
  storage->is_exited = false;
  return result;
}

Completion<Value> exit(Agent& agent, const Call& call) {
  auto& storage = receiver<Storage>(call);
  Value callback = call[0];
  if (!agent.rules.has(Change::ContextFrames) && is_callable(callback)) {
    callback = make_function(agent, call_switched_off, 0, {&storage, callback});
  }
  return storage.run(agent, Value::undefined(), callback, call.from(1));
}

Completion<Value> enter_with(Agent& agent, const Call& call) {
  require_frames(agent, "`enterWith`");
  receiver<Storage>(call).enter(agent, call[0]);
  return Value::undefined();
}

// This one changes the frame itself, for whatever else holds it too.
Completion<Value> disable(Agent& agent, const Call& call) {
  require_frames(agent, "`disable`");
  const std::span<Frame::Entry> entries = current_entries(agent);
  const auto entry = std::ranges::find(entries, &receiver<Storage>(call), &Frame::Entry::storage);
  if (entry != entries.end()) {
    static_cast<Frame*>(agent.realm->job_context)->entries.erase(entry - entries.begin());
  }
  return Value::undefined();
}

// lib/internal/async_local_storage/run_scope.js
struct RunScope final : Object {
  static constexpr ObjectClass kClass{"RunScope"};

  RunScope(Object* prototype, Storage& entered, Value store)
      : Object(prototype, kClass), storage(&entered), prior(store) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(storage, prior);
  }

  Storage* storage;  // null once it has been left
  Value prior;
};

Completion<Value> leave_scope(Agent& agent, const Call& call) {
  auto& scope = receiver<RunScope>(call);
  if (Storage* storage = std::exchange(scope.storage, nullptr)) storage->enter(agent, scope.prior);
  return Value::undefined();
}

constexpr std::array kScopeMethods{missing("constructor"), method("dispose"_s, 0, leave_scope),
                                   method(&symbols::kDispose, 0, leave_scope)};
const Intrinsic kScopePrototype(table_object<kScopeMethods, kObjectPrototype>);

Completion<Value> with_scope(Agent& agent, const Call& call) {
  auto& storage = receiver<Storage>(call);
  auto* scope =
      agent.make<RunScope>(agent.intrinsic(kScopePrototype), storage, storage.store(agent));
  storage.enter(agent, call[0]);
  return scope;
}

struct Resource final : Object {
  static constexpr ObjectClass kClass{"AsyncResource"};

  Resource(Object* prototype, Cell* frame) : Object(prototype, kClass), context(frame) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(context, is_running);
  }

  Cell* context;
  bool is_running = false;
};

Completion<Value> run_in_scope(Agent& agent, const Call& request) {
  auto& resource = receiver<Resource>(request);
  if (!is_callable(request[0])) unsupported("running what is no function in a resource");
  const bool was_running = std::exchange(resource.is_running, true);
  if (was_running && agent.realm->job_context != resource.context) {
    require_frames(agent, "entering a resource that is running");
  }
  Cell* prior = std::exchange(agent.realm->job_context, resource.context);
  const Completion<Value> result = call(agent, request[0], request[1], request.from(2));
  agent.realm->job_context = prior;
  resource.is_running = was_running;
  return result;
}

Completion<Value> call_bound(Agent& agent, const Call& request) {
  const Value given_this = request.captured(2);
  std::vector<Value> arguments{request.captured(1),
                               given_this.is_undefined() ? request.this_value : given_this};
  arguments.insert(arguments.end(), request.arguments.begin(), request.arguments.end());
  return run_in_scope(agent, {.this_value = request.captured(0), .arguments = arguments});
}

Completion<Value> bind_to(Agent& agent, Resource& resource, Value function, Value this_value) {
  const Value length = TRY(get(agent, TRY(require_function(agent, function, "fn")), "length"_s));
  Object* bound = make_function(agent, call_bound, 0, {&resource, function, this_value},
                                this_value.is_undefined() ? "bound"_s : "bound runInAsyncScope"_s);
  bound->put(agent, "length"_s, length, kConfigurable);
  return bound;
}

Completion<Value> bind(Agent& agent, const Call& call) {
  return bind_to(agent, receiver<Resource>(call), call[0], call[1]);
}

// Only hooks hear of it, and the model has none.
Completion<Value> emit_destroy(Agent& /*agent*/, const Call& call) {
  return &receiver<Resource>(call);
}

constexpr std::array kResourceMethods{
    intrinsic("constructor"_s, kAsyncResourceConstructor).replaceable(),
    method("runInAsyncScope"_s, 2, run_in_scope),
    method("emitDestroy"_s, 0, emit_destroy).replaceable(),
    missing("asyncId triggerAsyncId"),
    method("bind"_s, 2, bind),
};
const Intrinsic kResourcePrototype(table_object<kResourceMethods, kObjectPrototype>);

Completion<Value> construct_resource(Agent& agent, const Call& call) {
  Object* prototype = TRY(prototype_for_instance(agent, call, kResourcePrototype));
  if (!call[0].is_string()) return throw_invalid_argument(agent, "type", "of type string", call[0]);
  if (call[0].as_string()->length == 0) require_frames(agent, "a resource without a type");
  if (!call[1].is_undefined() &&
      (!call[1].is_object() || !TRY(get(agent, call[1], "triggerAsyncId"_s)).is_undefined())) {
    unsupported("these options of AsyncResource");
  }
  return agent.make<Resource>(prototype, agent.realm->job_context);
}

Completion<Value> bind_to_present(Agent& agent, Value function, Value this_value = {}) {
  if (function.is_nullish()) unsupported("binding what is no function to a resource");
  auto* resource =
      agent.make<Resource>(agent.intrinsic(kResourcePrototype), agent.realm->job_context);
  return bind_to(agent, *resource, function, this_value);
}

Completion<Value> bind_to_new_resource(Agent& agent, const Call& call) {
  if (to_boolean(call[1]) && !call[1].is_string()) {
    return throw_invalid_argument(agent, "type", "of type string", call[1]);
  }
  return bind_to_present(agent, call[0], call[2]);
}

Completion<Value> bind_to_stores(Agent& agent, const Call& call) {
  return bind_to_present(agent, call[0]);
}

Completion<Value> snapshot(Agent& agent, const Call& /*call*/) {
  const NativeBody call_first = [](Agent& caller, const Call& request) -> Completion<Value> {
    if (!is_callable(request[0])) return throw_type_error(caller, "cb is not a function");
    return call(caller, request[0], Value::undefined(), request.from(1));
  };
  return bind_to_present(agent, make_function(agent, call_first, 1));
}

constexpr std::array kResourceStatics{function_basics(), prototype_is(kResourcePrototype),
                                      method("bind"_s, 3, bind_to_new_resource)};

extern const Intrinsic kStorageConstructor;

constexpr std::array kStorageMethods{
    intrinsic("constructor"_s, kStorageConstructor).replaceable(),
    accessor("name"_s, get_name).since(Change::ContextFrames).replaceable(),
    method("disable"_s, 0, disable),
    method("enterWith"_s, 1, enter_with),
    method("run"_s, 2, run),
    method("exit"_s, 1, exit).replaceable(),
    method("getStore"_s, 0, get_store),
    method("withScope"_s, 1, with_scope).since(Change::ContextFrames).replaceable(),
    missing("enabled kResourceStore _enable _propagate").until(Change::ContextFrames),
};
const Intrinsic kStoragePrototype(table_object<kStorageMethods, kObjectPrototype>);

Completion<Value> construct_storage(Agent& agent, const Call& call) {
  auto* storage = agent.make<Storage>(TRY(prototype_for_instance(agent, call, kStoragePrototype)));
  const Value options = call[0];
  if (options.is_undefined() || !agent.rules.has(Change::ContextFrames)) return storage;
  if (!options.is_object() || is_callable(options) || options.as_if<Array>() != nullptr) {
    return throw_invalid_argument(agent, "options", "of type object", options);
  }
  storage->default_store = TRY(get(agent, options, "defaultValue"_s));
  if (!TRY(get(agent, options, "name"_s)).is_undefined()) {
    storage->name = TRY(to_string(agent, TRY(get(agent, options, "name"_s))));
  }
  return storage;
}

constexpr std::array kStorageStatics{function_basics(), prototype_is(kStoragePrototype),
                                     method("bind"_s, 1, bind_to_stores),
                                     method("snapshot"_s, 0, snapshot).replaceable()};
const Intrinsic kStorageConstructor(
    constructor_object<"AsyncLocalStorage", 0, construct_storage, kStorageStatics>);

constexpr std::array kExports{
    intrinsic("AsyncLocalStorage"_s, kStorageConstructor).with(kPlain),
    missing("createHook executionAsyncId triggerAsyncId executionAsyncResource asyncWrapProviders")
        .with(kPlain),
    intrinsic("AsyncResource"_s, kAsyncResourceConstructor).with(kPlain),
};

}  // namespace

const Intrinsic kAsyncResourceConstructor(
    constructor_object<"AsyncResource", 1, construct_resource, kResourceStatics>);
const Intrinsic kAsyncHooksModule(module_exports<kExports>);

}  // namespace tickwise::node
