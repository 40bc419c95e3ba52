#include "model/host/node/commonjs.h"

#include <array>

#include "model/builtins/proxy.h"
#include "model/host/files.h"
#include "model/host/node/es_modules.h"
#include "model/host/node/module_errors.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/host/node/resolution.h"
#include "model/host/node/warnings.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/array.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/conversions.h"

namespace tickwise::node {
namespace {

// The `module` of a file.
class CommonJsModule final : public Object {
 public:
  static constexpr ObjectClass kClass{"module"};

  CommonJsModule(Agent& agent, Value its_file, CommonJsModule* its_parent);
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(file, parent, is_loaded);
  }

  Value file;
  CommonJsModule* parent;
  bool is_loaded = false;
};

CommonJsModule& module_of(Object& holder) { return static_cast<CommonJsModule&>(holder); }

constexpr std::array kModuleProperties{
    computed(
        "id"_s,
        [](Agent& agent, Object& holder) -> Value {
          const Value file = module_of(holder).file;
          return is_own_file_path(agent, file) ? "."_s : file;
        },
        kPlain),
    computed(
        "exports"_s, [](Agent& agent, Object&) -> Value { return make_object(agent); }, kPlain)
        .replaceable(),
    computed(
        "filename"_s, [](Agent&, Object& holder) { return module_of(holder).file; }, kPlain)
        .replaceable(),
    missing("path loaded children paths").with(kPlain),
    missing("parent require constructor isPreloading load _compile"),
};

CommonJsModule::CommonJsModule(Agent& agent, Value its_file, CommonJsModule* its_parent)
    : Object(agent.intrinsic(kObjectPrototype), kClass, kModuleProperties),
      file(its_file),
      parent(its_parent) {}

// Each module, under the first offset of its file.
const Intrinsic kCache([](Agent& agent) { return agent.make<Object>(nullptr); });

PropertyKey key_for(const Script& script) { return PropertyKey::index(script.first_offset()); }

CommonJsModule* cached(Agent& agent, const Script& script) {
  const Property* known = agent.intrinsic(kCache)->find_own(agent, key_for(script));
  return known != nullptr ? known->value.as_if<CommonJsModule>() : nullptr;
}

// Exports that are not complete yet inherit from this, which warns of each name that they lack.
Completion<Value> warn_of_cycle(Agent& agent, const Call& trap) {
  const PropertyKey key = MUST(to_property_key(agent, trap[1]));
  if (key != "__esModule"_s && !TRY(trap[0].as_object()->has_property(agent, key))) {
    emit_warning(agent, "Warning"_s,
                 make_string(agent, "Accessing non-existent property '" + key_to_text(key) +
                                        "' of module exports inside circular dependency"));
  }
  return get(agent, trap[0], key);
}

const Intrinsic kIncompleteExports([](Agent& agent) -> Object* {
  auto* handler = agent.make<Object>(nullptr);
  handler->append(agent, "get"_s, make_function(agent, warn_of_cycle, 2));
  return agent.make<Proxy>(make_object(agent), handler);
});

Completion<Value> exports_so_far(Agent& agent, CommonJsModule& module) {
  const Value exports = TRY(get(agent, &module, "exports"_s));
  if (!module.is_loaded && agent.rules.has(Change::Node14Additions) && exports.is_object() &&
      exports.as_object()->prototype() == agent.intrinsic(kObjectPrototype) &&
      !to_boolean(TRY(get(agent, exports, "__esModule"_s)))) {
    if (!TRY(exports.as_object()->set_prototype_of(agent, agent.intrinsic(kIncompleteExports))))
      unsupported("frozen exports in a cycle");
  }
  return exports;
}

Object* make_require(Agent& agent, CommonJsModule& module);

Completion<void> execute(Agent& agent, const Script& script, CommonJsModule& module) {
  TRY(require_compiled(agent, script));
  if (script.is_json()) {
    Completion<Value> parsed = parse_json_file(agent, script.source());
    if (parsed.threw()) unsupported(script.path + ", which is not JSON");
    return set(agent, &module, "exports"_s, parsed.take());
  }
  const Value exports = TRY(get(agent, &module, "exports"_s));
  // Most programs name none of these, and making them would take a share of a short run.
  const auto is_used = [&](std::size_t index) {
    return script.main().has_arguments || script.tree().wrapper_variables.at(index) != nullptr;
  };
  const std::array<Value, 5> arguments{
      exports, is_used(1) ? make_require(agent, module) : Value(), &module, module.file,
      is_used(4) ? path_value(agent, folder_of(script.path)) : Value()};
  TRY(run_as_commonjs(agent, script, exports, arguments));
  require_no_accessor(agent, module, "exports"_s);
  return {};
}

Completion<Value> load(Agent& agent, const Script& script, CommonJsModule* parent) {
  if (CommonJsModule* known = cached(agent, script)) return exports_so_far(agent, *known);
  auto* module = agent.make<CommonJsModule>(agent, path_value(agent, script.path), parent);
  agent.intrinsic(kCache)->append(agent, key_for(script), module);
  if (execute(agent, script, *module).threw()) {
    MUST(agent.intrinsic(kCache)->delete_property(agent, key_for(script)));
    return Thrown{};
  }
  module->is_loaded = true;
  const Value exports = TRY(get(agent, module, "exports"_s));
  const Object* incomplete = agent.existing(kIncompleteExports);
  if (incomplete != nullptr && exports.is_object() &&
      exports.as_object()->prototype() == incomplete) {
    if (!TRY(exports.as_object()->set_prototype_of(agent, agent.intrinsic(kObjectPrototype))))
      unsupported("frozen exports in a cycle");
  }
  return exports;
}

Thrown throw_not_found(Agent& agent, Value specifier, const CommonJsModule& requirer) {
  Value message = joined_text(agent, {"Cannot find module '"_s, specifier, "'\nRequire stack:"_s});
  Array* stack = make_array(agent);
  for (const CommonJsModule* one = &requirer; one != nullptr; one = one->parent) {
    message = joined_text(agent, {message, "\n- "_s, one->file});
    stack->push(agent.heap, one->file);
  }
  if (!agent.rules.has(Change::Node12Additions)) unsupported("a missing module before Node 12");
  Object* error = make_error(agent, kErrorPrototype, "");
  error->put(agent, "message"_s, message, kHidden);
  error->append(agent, "code"_s, "MODULE_NOT_FOUND"_s);
  error->append(agent, "requireStack"_s, stack);
  return agent.throw_value(error);
}

CommonJsModule& requirer_of(const Call& call) { return *call.captured(0).as_if<CommonJsModule>(); }

Completion<Resolved> resolve_argument(Agent& agent, const Call& call) {
  if (!call[0].is_string()) return throw_invalid_argument(agent, "id", "of type string", call[0]);
  const CommonJsModule& requirer = requirer_of(call);
  const Resolved resolved = TRY(resolve(agent, path_text(agent, requirer.file),
                                        path_text(agent, call[0]), Condition::Require));
  if (resolved.builtin != nullptr) return resolved;
  note_slow_operation(agent);
  if (resolved.script == nullptr) return throw_not_found(agent, call[0], requirer);
  return resolved;
}

Completion<Value> require(Agent& agent, const Call& call) {
  const auto [builtin, script] = TRY(resolve_argument(agent, call));
  if (builtin != nullptr) return builtin;
  if (script->goal() == Goal::Module) return require_es_module(agent, *script);
  return load(agent, *script, &requirer_of(call));
}

Completion<Value> require_resolve(Agent& agent, const Call& call) {
  if (!call[0].is_string() || !call[1].is_undefined())
    unsupported("these arguments of require.resolve");
  const Script* script = TRY(resolve_argument(agent, call)).script;
  return script != nullptr ? path_value(agent, script->path) : call[0];
}

constexpr std::array kRequireProperties{
    function_basics(),
    computed(
        "resolve"_s,
        [](Agent& agent, Object& holder) -> Value {
          return make_function(agent, require_resolve, 2,
                               {static_cast<NativeFunction&>(holder).captures[0]}, "resolve"_s);
        },
        kPlain)
        .replaceable(),
    computed(
        "main"_s,
        [](Agent& agent, Object&) {
          CommonJsModule* main = cached(agent, node_host(agent).program.script());
          return main != nullptr ? main : Value::undefined();
        },
        kPlain)
        .replaceable(),
    missing("extensions cache").with(kPlain),
    missing("prototype"),
};

Object* make_require(Agent& agent, CommonJsModule& module) {
  NativeFunction* function = make_constructor(agent, "require"_s, 1, require, kRequireProperties);
  function->captures.push_back(agent.heap, &module);
  return function;
}

Completion<Value> create_require(Agent& agent, const Call& call) {
  const std::string path = call[0].is_string() ? path_of_url(path_text(agent, call[0])) : "";
  if (!path.starts_with('/') || path.ends_with('/')) unsupported("this argument of createRequire");
  return make_require(agent, *agent.make<CommonJsModule>(agent, path_value(agent, path), nullptr));
}

constexpr std::array kExports{
    exported("createRequire"_s, 1, create_require),
    missing(
        "_cache _pathCache _extensions globalPaths isBuiltin _findPath _nodeModulePaths "
        "_resolveLookupPaths _load _resolveFilename _initPaths _preloadModules "
        "syncBuiltinESMExports Module registerHooks builtinModules runMain register constants "
        "enableCompileCache findPackageJSON flushCompileCache getCompileCacheDir "
        "stripTypeScriptTypes findSourceMap SourceMap getSourceMapsSupport setSourceMapsSupport")
        .with(kPlain),
    missing("prototype name length wrap wrapper _stat _readPackage"),
};

}  // namespace

const Intrinsic kModuleModule(module_exports<kExports>);

Completion<Value> load_commonjs(Agent& agent, const Script& script) {
  return load(agent, script, nullptr);
}

bool is_executing(Agent& agent, const Script& script) {
  const CommonJsModule* module = cached(agent, script);
  return module != nullptr && !module->is_loaded;
}

}  // namespace tickwise::node
