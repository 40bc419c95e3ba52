#include "model/host/node/packages.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/host/files.h"
#include "model/host/node/module_errors.h"
#include "model/host/node/node_host.h"
#include "model/runtime/array.h"
#include "model/runtime/errors.h"

namespace tickwise::node {
namespace {

bool holds(Agent& agent, std::string_view name, Condition condition) {
  return name == "default" || name == "node" || name == "node-addons" ||
         name == (condition == Condition::Import ? "import" : "require") ||
         (name == "module-sync" && node_host(agent).rules().requires_es_modules);
}

bool maps_subpaths(Agent& agent, Value exports) {
  if (!exports.is_object() || exports.as_if<Array>() != nullptr) return false;
  const std::vector<PropertyKey> keys = MUST(exports.as_object()->own_keys(agent));
  const auto subpaths = std::ranges::count_if(
      keys, [](PropertyKey key) { return key_to_text(key).starts_with('.'); });
  if (subpaths != 0 && std::cmp_not_equal(subpaths, keys.size()))
    unsupported("a package whose `exports` are not valid");
  return subpaths != 0 || keys.empty();
}

std::string path_inside(const std::string& folder, const std::string& target) {
  if (!target.starts_with("./") || target.find("/..") != std::string::npos ||
      target.find("/node_modules") != std::string::npos || target.find('%') != std::string::npos) {
    unsupported("the target '" + target + "' in a package.json");
  }
  return join_path(folder, target);
}

}  // namespace

std::optional<Package> Package::in_folder(Agent& agent, const std::string& folder) {
  const DirectoryEntry& file = node_host(agent).program.look_up(join_path(folder, "package.json"));
  if (!file.is_file()) return std::nullopt;
  Completion<Value> manifest = parse_json_file(agent, file.text);
  if (manifest.threw() || !manifest.take().is_object())
    unsupported(file.path + ", which is not a JSON object");
  return Package(agent, folder, *manifest.take().as_object());
}

std::optional<Package> Package::around(Agent& agent, std::string_view file) {
  for (std::string folder = folder_of(file); !folder.ends_with("/node_modules");
       folder = folder_of(folder)) {
    if (std::optional<Package> package = in_folder(agent, folder)) return package;
    if (folder.size() <= 1) break;
  }
  return std::nullopt;
}

std::string Package::text_field(const String* name) const {
  const Property* field = manifest_->find_own(*agent_, name);
  return field != nullptr && field->value.is_string() ? to_utf8(field->value.as_string()) : "";
}

bool Package::has_exports() const { return !peek(*agent_, manifest_, "exports"_s).is_nullish(); }

Completion<std::string> Package::exported_path(const std::string& subpath,
                                               Condition condition) const {
  const Value exports = peek(*agent_, manifest_, "exports"_s);
  std::optional<std::string> target;
  if (maps_subpaths(*agent_, exports)) {
    target = look_up(*exports.as_object(), subpath, condition);
  } else if (subpath == ".") {
    target = choose(exports, condition);
  }
  if (target && !target->empty()) return path_inside(folder, *target);
  return throw_loader_error(
      *agent_, kErrorPrototype, "ERR_PACKAGE_PATH_NOT_EXPORTED"_s,
      roughly(*agent_, fmt::format("Package subpath '{}' is not defined by \"exports\"", subpath)));
}

std::string Package::imported_target(const std::string& name, Condition condition) const {
  const Value imports = peek(*agent_, manifest_, "imports"_s);
  std::string target =
      imports.is_object() ? look_up(*imports.as_object(), name, condition).value_or("") : "";
  if (target.empty()) unsupported("the import '" + name + "', which package.json does not define");
  return target.starts_with('.') || target.starts_with('/') ? path_inside(folder, target) : target;
}

// PACKAGE_IMPORTS_EXPORTS_RESOLVE
std::optional<std::string> Package::look_up(Object& map, const std::string& key,
                                            Condition condition) const {
  if (const Property* exact = map.find_own(*agent_, key_of(make_string(*agent_, key))))
    return choose(exact->value, condition);
  std::pair<std::size_t, std::size_t> best_lengths;
  std::string match;
  Value best;
  for (const PropertyKey candidate : MUST(map.own_keys(*agent_))) {
    const std::string pattern = key_to_text(candidate);
    const std::size_t star = pattern.find('*');
    const std::pair lengths(star, pattern.size());
    if (star == std::string::npos || star != pattern.rfind('*') || lengths <= best_lengths ||
        key.size() < pattern.size() || !key.starts_with(pattern.substr(0, star)) ||
        !key.ends_with(pattern.substr(star + 1))) {
      continue;
    }
    best_lengths = lengths;
    match = key.substr(star, key.size() - pattern.size() + 1);
    best = peek(*agent_, &map, candidate);
  }
  std::optional<std::string> target = match.empty() ? std::nullopt : choose(best, condition);
  if (!target) return target;
  std::string filled;
  for (const char letter : *target) filled += letter == '*' ? match : std::string(1, letter);
  return filled;
}

// PACKAGE_TARGET_RESOLVE
std::optional<std::string> Package::choose(Value target, Condition condition) const {
  if (target.is_string()) return to_utf8(target.as_string());
  if (!target.is_object()) return "";
  agent_->require_native_stack("the conditions of a package.json");
  const bool is_list = target.as_if<Array>() != nullptr;
  for (const PropertyKey key : MUST(target.as_object()->own_keys(*agent_))) {
    if (is_list ? !key.is_index() : !holds(*agent_, key_to_text(key), condition)) continue;
    std::optional<std::string> chosen = choose(peek(*agent_, target.as_object(), key), condition);
    if (chosen && !(is_list && chosen->empty())) return chosen;
  }
  return std::nullopt;
}

}  // namespace tickwise::node
