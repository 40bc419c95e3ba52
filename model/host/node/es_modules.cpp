#include "model/host/node/es_modules.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/host/files.h"
#include "model/host/node/commonjs.h"
#include "model/host/node/commonjs_exports.h"
#include "model/host/node/module_errors.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/host/node/resolution.h"
#include "model/interpreter/module_namespace.h"
#include "model/interpreter/source_module.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/conversions.h"
#include "model/runtime/operations.h"

namespace tickwise::node {
namespace {

constexpr const String* kWholeExports = "module.exports"_s;

// A CommonJS file, as an ES module sees it: createCJSModuleWrap in translators.js.
class CommonJsFacade final : public SyntheticModule {
 public:
  CommonJsFacade(Agent& agent, const Script& file, std::span<const String* const> names,
                 bool may_have_more)
      : SyntheticModule(agent, names), script(file), may_have_more_(may_have_more) {}

  Resolution resolve_export(Agent& agent, const String* name, ResolveSet& seen) override {
    const Resolution resolution = SyntheticModule::resolve_export(agent, name, seen);
    if (resolution.kind != Resolution::Kind::Found && name->view() != u"then") require_all_names();
    return resolution;
  }
  void add_exported_names(Agent& agent, std::vector<const String*>& names,
                          std::vector<const Module*>& seen) override {
    require_all_names();
    SyntheticModule::add_exported_names(agent, names, seen);
  }
  Value missing_export_message(Agent& agent, const String* specifier, const String* name) override {
    return roughly(
        agent,
        fmt::format("Named export '{}' not found. The requested module '{}' is a CommonJS module",
                    to_utf8(name), to_utf8(specifier)));
  }

  const Script& script;

 private:
  void require_all_names() const {
    if (may_have_more_) unsupported("the names that " + script.path + " passes on");
  }

  Completion<Value> execute(Agent& agent) override {
    const Value exports = TRY(load_commonjs(agent, script));
    for (std::uint32_t index = 0; index < names_.size(); ++index) {
      const String* name = names_[index];
      Value& value = values_->values()[index];
      if (name->view() == u"default" || name->view() == kWholeExports->view()) {
        value = exports;
      } else if (TRY(TRY(to_object(agent, exports))->get_own_property(agent, key_of(name)))) {
        Completion<Value> read = tickwise::get(agent, exports, key_of(name));
        if (!read.threw()) value = read.take();
      }
    }
    return Value::undefined();
  }

  bool may_have_more_;
};

// cjsPreparseModuleExports
void add_commonjs_exports(Agent& agent, const Script& script, CommonJsExports& all,
                          std::vector<const Script*>& seen) {
  if (script.rejection() || script.is_json() || script.goal() != Goal::CommonJs ||
      std::ranges::count(seen, &script) > 0) {
    return;
  }
  seen.push_back(&script);
  const CommonJsExports own = find_commonjs_exports(script);
  all.names.insert(all.names.end(), own.names.begin(), own.names.end());
  all.may_have_more |= own.may_have_more;
  for (const std::string& specifier : own.reexports) {
    Completion<Resolved> other = resolve(agent, script.path, specifier, Condition::Require);
    if (!other.threw() && other.take().script != nullptr)
      add_commonjs_exports(agent, *other.take().script, all, seen);
  }
}

Module* make_commonjs_facade(Agent& agent, const Script& script) {
  CommonJsExports exports{.names = {u"default"}};
  if (agent.rules.has(Change::Node24Additions)) exports.names.emplace_back(kWholeExports->view());
  std::vector<const Script*> seen;
  add_commonjs_exports(agent, script, exports, seen);
  std::ranges::sort(exports.names);
  exports.names.erase(std::ranges::unique(exports.names).begin(), exports.names.end());
  std::vector<const String*> names;
  names.reserve(exports.names.size());
  for (const std::u16string& name : exports.names) names.push_back(make_string(agent, name));
  return agent.make<CommonJsFacade>(agent, script, names, exports.may_have_more);
}

Completion<Resolved> resolve_request(Agent& agent, const ModuleRequest& request) {
  return resolve(agent, request.referrer.path, path_text(agent, request.specifier),
                 Condition::Import);
}

Completion<void> check_type(Agent& agent, const Script* script, const String* type) {
  const bool is_json = script != nullptr && script->is_json();
  if (!is_json && type == nullptr) return {};
  if (!is_json || !agent.rules.has(Change::Node22Additions) ||
      (type != nullptr && type->view() != u"json"))
    unsupported("this type of import");
  if (type != nullptr) return {};
  return throw_loader_error(
      agent, kTypeErrorPrototype, "ERR_IMPORT_ATTRIBUTE_MISSING"_s,
      joined_text(agent, {"Module \""_s, url_value(agent, script->path),
                          "\" needs an import attribute of \"type: json\""_s}));
}

bool is_under_way(Agent& agent, Module& module) {
  const auto* facade = dynamic_cast<CommonJsFacade*>(&module);
  return module.status() == Module::Status::Evaluating ||
         (facade != nullptr && is_executing(agent, facade->script));
}

// By the marks that import() leaves on a record.
bool is_being_imported(Agent& agent, Module& module) {
  return module.find_own(agent, "wasImported"_s) != nullptr ||
         module.find_own(agent, "following"_s) != nullptr;
}

// populateCJSExportsFromESM
Completion<Value> exports_for_require(Agent& agent, Module& module) {
  Object* names = module.namespace_object(agent);
  if (TRY(names->has_property(agent, kWholeExports))) return get(agent, names, kWholeExports);
  if (!TRY(names->has_property(agent, "default"_s)) ||
      TRY(names->has_property(agent, "__esModule"_s)))
    return names;
  auto* marked = agent.make<ModuleNamespace>(module);
  marked->add_constant(agent, "__esModule"_s, Value::boolean(true));
  return marked;
}

class ImportMeta final : public Object {
 public:
  ImportMeta(const Script& file, BuiltinTable table)
      : Object(nullptr, kClass, table), script(file) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer.address(&script);
  }

  const Script& script;
};

template <Value (*Read)(Agent&, const Script&)>
constexpr Builtin meta_row(const String* name) {
  return computed(
             name,
             [](Agent& agent, Object& meta) {
               return Read(agent, static_cast<ImportMeta&>(meta).script);
             },
             kPlain)
      .replaceable();
}

Value folder_of_script(Agent& agent, const Script& script) {
  return path_value(agent, folder_of(script.path));
}
Value path_of_script(Agent& agent, const Script& script) { return path_value(agent, script.path); }
Value url_of_script(Agent& agent, const Script& script) {
  return url_value(agent, script.path, script.url_suffix);
}
Value is_main(Agent& agent, const Script& script) {
  return Value::boolean(&script == &node_host(agent).program.script());
}

constexpr std::array kImportMetaProperties{
    meta_row<folder_of_script>("dirname"_s).since(Change::Node20Additions),
    meta_row<path_of_script>("filename"_s).since(Change::Node20Additions),
    meta_row<is_main>("main"_s).since(Change::Node22Additions),
    missing("resolve").with(kPlain),
    meta_row<url_of_script>("url"_s),
};

}  // namespace

Completion<void> require_resolvable(Agent& agent, const ModuleRequest& request) {
  TRY(resolve_request(agent, request));
  return {};
}

Completion<Module*> load_module(Agent& agent, const ModuleRequest& request) {
  const auto [builtin, script] = TRY(resolve_request(agent, request));
  TRY(check_type(agent, script, request.type));
  if (builtin != nullptr) return builtin_facade(agent, *builtin);
  if (Module* known = known_module(agent, *script)) return known;
  if (!agent.rules.has(Change::Node14Additions)) unsupported("importing a file before Node 14");
  note_slow_operation(agent);
  if (script->is_json())
    return remember_module(agent, *script,
                           *make_value_module(agent, TRY(load_commonjs(agent, *script))));
  if (script->goal() == Goal::Module) return TRY(source_module(agent, *script));
  return remember_module(agent, *script, *make_commonjs_facade(agent, *script));
}

Completion<void> evaluate_synchronously(Agent& agent, Module& module) {
  if (!module.evaluate_now(agent).threw()) return {};
  explain_missing_wrapper(agent, module, agent.exception());
  return Thrown{};
}

// explainCommonJSGlobalLikeNotDefinedError in module_job.js
void explain_missing_wrapper(Agent& agent, const Module& module, Value error) {
  if (!error.is_object() ||
      error.as_object()->prototype() != agent.existing(kReferenceErrorPrototype))
    return;
  const Value message = peek(agent, error.as_object(), "message"_s);
  if (!message.is_string() || varies(message)) return;
  for (const std::u16string_view name : syntax::kWrapperParameters) {
    if (message.as_string()->view() != std::u16string(name) + u" is not defined") continue;
    const auto* source = dynamic_cast<const SourceModule*>(&module);
    const bool says_no_more =
        source != nullptr && source->script.path.ends_with(".mjs") && !module.has_top_level_await();
    const Value advice = name == u"require" ? ", you can use import instead"_s : ""_s;
    const Value text = joined_text(agent, {message, " in ES module scope"_s, advice});
    error.as_object()->put(agent, "message"_s,
                           says_no_more ? text : roughly(agent, to_utf8(text.as_string())),
                           kHidden);
  }
}

// importSyncForRequire in loader.js
Completion<Value> require_es_module(Agent& agent, const Script& script) {
  if (!node_host(agent).rules().requires_es_modules)
    unsupported("require() of an ES module, in this Node");
  SourceModule& module = *TRY(source_module(agent, script));
  if (const Property* known = module.find_own(agent, "exports"_s)) return known->value;
  TRY(module.load_graph(agent));
  for (Module* member : module.graph(agent)) {
    if (is_under_way(agent, *member)) {
      if (member != &module) unsupported("a cycle that passes through require() of an ES module");
      return throw_loader_error(agent, kErrorPrototype, "ERR_REQUIRE_CYCLE_MODULE"_s,
                                roughly(agent, "Cannot require() an ES module in a cycle."));
    }
    if (member->status() != Module::Status::Loaded) continue;
    const bool is_shared = is_being_imported(agent, *member);
    if (is_shared && member == &module)
      unsupported("require() of a module that import() is loading");
    member->put(agent, is_shared ? "isUnwalked"_s : "wasRequired"_s, Value::boolean(true));
  }
  TRY(module.link(agent));
  if (module.has_async_graph(agent)) {
    return throw_loader_error(
        agent, kErrorPrototype, "ERR_REQUIRE_ASYNC_MODULE"_s,
        roughly(agent, "require() cannot be used on an ESM graph with top-level await."));
  }
  TRY(evaluate_synchronously(agent, module));
  return module.append(agent, "exports"_s, TRY(exports_for_require(agent, module))).value;
}

Object* make_import_meta(Agent& agent, const Script& script) {
  if (!script.path.starts_with('/')) unsupported("import.meta in a data: URL");
  return agent.make<ImportMeta>(script, kImportMetaProperties);
}

}  // namespace tickwise::node
