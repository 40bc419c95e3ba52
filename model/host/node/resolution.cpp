#include "model/host/node/resolution.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "model/host/files.h"
#include "model/host/node/known_files.h"
#include "model/host/node/module_errors.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"

namespace tickwise::node {
namespace {

constexpr std::string_view kFileScheme = "file://";
constexpr std::array<std::string_view, 3> kExtensions{".js", ".json", ".node"};

[[noreturn]] void refuse(const std::string& specifier) {
  unsupported("the module '" + specifier + "'");
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%') {
      const std::string_view digits = text.substr(at + 1, 2);
      const char* end = std::to_address(digits.end());
      if (digits.size() < 2 ||
          std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr != end)
        unsupported("a URL with a bare `%`");
      at += 2;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

class Resolver {
 public:
  Resolver(Agent& agent, const std::string& referrer, Condition condition)
      : agent_(agent),
        program_(node_host(agent).program),
        referrer_(referrer),
        condition_(condition) {}

  Completion<Resolved> resolve(const std::string& specifier) {
    specifier_ = specifier;
    const std::u16string_view name = make_string(agent_, specifier)->view();
    if (names_builtin_module(name))
      return Resolved{.builtin = require_builtin_module(agent_, name, is_import())};
    if (is_import() && specifier.starts_with("data:")) return data_url(specifier);
    if (!referrer_.starts_with('/') || specifier.empty()) refuse(specifier);
    if (specifier.starts_with('#')) return package_import(specifier);
    if (is_relative_path(specifier) || specifier.starts_with('/') ||
        (is_import() && specifier.starts_with(kFileScheme))) {
      return is_import() ? url(specifier) : found(required_path(folder_of(referrer_), specifier));
    }
    if (specifier.find(':') != std::string::npos) refuse(specifier);
    return package(specifier);
  }

 private:
  [[nodiscard]] bool is_import() const { return condition_ == Condition::Import; }

  // Null unless it is a file.
  [[nodiscard]] const DirectoryEntry* file_at(const std::string& path) const {
    const DirectoryEntry& entry = program_.look_up(path);
    return entry.is_file() ? &entry : nullptr;
  }

  [[nodiscard]] const DirectoryEntry* with_extension(const std::string& path) const {
    for (const std::string_view extension : kExtensions) {
      if (const DirectoryEntry* file = file_at(path + std::string(extension))) return file;
    }
    return nullptr;
  }

  // LOAD_AS_DIRECTORY, which `import` also uses for a package that has no `exports`.
  const DirectoryEntry* main_of(const std::string& folder) {
    const std::optional<Package> package = Package::in_folder(agent_, folder);
    const std::string main = package ? package->text_field("main"_s) : "";
    if (main.empty()) return with_extension(folder + "/index");
    const std::string path = join_path(folder, main);
    for (const DirectoryEntry* file :
         {file_at(path), with_extension(path), with_extension(path + "/index")}) {
      if (file != nullptr) return file;
    }
    unsupported("a package whose `main` is not there");
  }

  // LOAD_AS_FILE, then LOAD_AS_DIRECTORY
  const DirectoryEntry* required_path(const std::string& folder, const std::string& relative) {
    const std::string path = join_path(folder, relative);
    const std::string_view last = last_part_of(relative);
    if (!last.empty() && last != "." && last != "..") {
      if (const DirectoryEntry* file = file_at(path)) return file;
      if (const DirectoryEntry* file = with_extension(path)) return file;
    }
    return program_.look_up(path).is_folder() ? main_of(path) : nullptr;
  }

  Completion<Resolved> url(std::string specifier) {
    const std::size_t end = std::min(specifier.find_first_of("?#"), specifier.size());
    suffix_ = specifier.substr(end);
    specifier.resize(end);
    if (specifier.starts_with(kFileScheme)) specifier.erase(0, kFileScheme.size());
    if (specifier.find('\\') != std::string::npos || specifier.ends_with('/')) refuse(specifier_);
    return exact_path(join_path(folder_of(referrer_), percent_decoded(specifier)));
  }

  Completion<Resolved> exact_path(const std::string& path) {
    const DirectoryEntry* file = file_at(path);
    if (file != nullptr || !is_import() || !program_.sees_every_file()) return found(file);
    const bool is_folder = program_.look_up(path).is_folder();
    const Thrown thrown =
        is_folder
            ? throw_missing("ERR_UNSUPPORTED_DIR_IMPORT"_s, "Directory import '"_s,
                            path_value(agent_, path), "' is not supported resolving ES modules"_s)
            : throw_missing("ERR_MODULE_NOT_FOUND"_s, "Cannot find module '"_s,
                            path_value(agent_, path), "'"_s);
    agent_.exception().as_object()->append(agent_, "url"_s, url_value(agent_, path, suffix_));
    return thrown;
  }

  Thrown throw_missing(const String* code, Value before, Value what, Value after) {
    return throw_loader_error(agent_, kErrorPrototype, code,
                              joined_text(agent_, {before, what, after, " imported from "_s,
                                                   path_value(agent_, referrer_)}));
  }

  Completion<Resolved> package_import(const std::string& name) {
    const std::optional<Package> scope = Package::around(agent_, referrer_);
    if (!scope) refuse(name);
    const std::string target = scope->imported_target(name, condition_);
    if (target.starts_with('#')) refuse(name);
    return target.starts_with('/') ? exact_path(target) : resolve(target);
  }

  // PACKAGE_RESOLVE and LOAD_NODE_MODULES
  Completion<Resolved> package(const std::string& specifier) {
    const std::size_t after_scope = specifier.starts_with('@') ? specifier.find('/') + 1 : 0;
    const std::string name = specifier.substr(0, specifier.find('/', after_scope));
    const std::string subpath = '.' + specifier.substr(name.size());
    if (const std::optional<Package> own = Package::around(agent_, referrer_);
        own && own->has_exports() && own->text_field("name"_s) == name) {
      return exact_path(TRY(own->exported_path(subpath, condition_)));
    }
    for (std::string above = referrer_; above.size() > 1;) {
      above = folder_of(above);
      const std::string modules = join_path(above, "node_modules");
      if (!program_.look_up(modules).is_folder()) continue;
      const std::string folder = join_path(modules, name);
      if (const auto manifest = Package::in_folder(agent_, folder);
          manifest && manifest->has_exports())
        return exact_path(TRY(manifest->exported_path(subpath, condition_)));
      if (!is_import()) {
        if (const DirectoryEntry* file = required_path(modules, specifier)) return found(file);
      } else if (program_.look_up(folder).is_folder()) {
        if (subpath != ".") return exact_path(join_path(folder, subpath));
        const DirectoryEntry* main = main_of(folder);
        if (main == nullptr) refuse(specifier);
        return found(main);
      }
    }
    // A package that is not installed here may well be where the program is meant to run.
    unsupported("the module '" + specifier + "', which is not installed");
  }

  Completion<Resolved> data_url(const std::string& specifier) {
    const std::size_t comma = specifier.find(',');
    const std::string type = specifier.substr(0, std::min(comma, specifier.find(";charset=")));
    if ((type != "data:text/javascript" && type != "data:application/javascript") ||
        specifier.find_first_of("?#") != std::string::npos || comma > specifier.find(";base64")) {
      unsupported("this data: URL");
    }
    std::string text = specifier.substr(comma + 1);
    std::erase_if(text, [](char one) { return one == '\n' || one == '\r' || one == '\t'; });
    return Resolved{.script =
                        &program_.script_of({.path = specifier, .text = percent_decoded(text)},
                                            {.goal = Goal::Module})};
  }

  Completion<Resolved> found(const DirectoryEntry* file) {
    if (file == nullptr) {
      if (!program_.sees_every_file()) refuse(specifier_);
      return Resolved{};
    }
    const Script& script = program_.script_of(*file, format_of(file->path), suffix_);
    const bool is_dependency = &script != &program_.script();
    if (is_dependency && script.is_module_by_syntax() &&
        !node_host(agent_).rules().requires_es_modules)
      unsupported("a .js file with module syntax, in this Node");
    if (!suffix_.empty() && (script.goal() != Goal::Module)) refuse(specifier_);
    know_program_file(agent_, script);
    return Resolved{.script = &script};
  }

  // ESM_FILE_FORMAT
  Format format_of(const std::string& path) {
    const std::string_view extension = extension_of(path);
    if (extension == ".json") return {.json = true};
    Format format{.typescript = extension == ".ts" || extension == ".mts" || extension == ".cts"};
    const bool is_javascript =
        extension == ".js" || extension == ".mjs" || extension == ".cjs" || extension.empty();
    const bool may_strip_types = agent_.rules.has(Change::Node24Additions) &&
                                 path.find("/node_modules/") == std::string::npos;
    if (!is_javascript && !(format.typescript && may_strip_types)) refuse(specifier_);
    std::string type = extension.starts_with(".m") ? "module" : "commonjs";
    if (extension.size() < 4) {
      const std::optional<Package> scope = Package::around(agent_, path);
      type = scope ? scope->text_field("type"_s) : "";
    }
    if (type == "module") format.goal = Goal::Module;
    if (type == "commonjs") format.goal = Goal::CommonJs;
    return format;
  }

  Agent& agent_;
  const Program& program_;
  const std::string& referrer_;
  Condition condition_;
  std::string specifier_;
  std::string suffix_;
};

}  // namespace

Completion<Resolved> resolve(Agent& agent, const std::string& referrer,
                             const std::string& specifier, Condition condition) {
  return Resolver(agent, referrer, condition).resolve(specifier);
}

std::string path_of_url(const std::string& url) {
  return url.starts_with(kFileScheme) ? percent_decoded(url.substr(kFileScheme.size())) : url;
}

}  // namespace tickwise::node
