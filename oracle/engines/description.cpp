#include "oracle/engines/description.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <nlohmann/json.hpp>
#include <span>

#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Words = std::vector<std::string>;
using Texts = std::map<std::string, std::string>;

constexpr int kFormat = 1;
constexpr std::array kKeys{"format",           "profile",           "executables", "arguments",
                           "module_arguments", "version_arguments", "driver",      "files"};
constexpr std::array kDriverKeys{"print", "after_jobs", "run_script", "run_module", "finish"};

void allow_only(const Json& object, std::span<const char* const> keys) {
  for (const auto& item : object.items()) {
    if (std::ranges::count(keys, item.key()) > 0) continue;
    throw OracleError(fmt::format("`{}` is none of {}", item.key(), fmt::join(keys, ", ")));
  }
}

template <typename Value>
Value field(const Json& object, const char* key, std::optional<Value> otherwise = {}) try {
  if (object.contains(key)) return object.at(key).get<Value>();
  if (!otherwise) throw OracleError(fmt::format("`{}` is missing", key));
  return *otherwise;
} catch (const Json::type_error& error) {
  throw OracleError(fmt::format("`{}`: {}", key, error.what()));
}

EngineDescription read_description(const fs::path& file) try {
  std::ifstream stream(file);
  if (!stream) throw OracleError("it cannot be read");
  const Json fields = Json::parse(stream);
  if (const int format = field<int>(fields, "format"); format != kFormat)
    throw OracleError(fmt::format("it has format {}, and this tickwise reads {}", format, kFormat));
  allow_only(fields, kKeys);
  const auto arguments = field<Words>(fields, "arguments");
  EngineDescription description{
      .name = file.stem(),
      .file = fs::absolute(file),
      .profile = field<std::string>(fields, "profile"),
      .executables = field<Words>(fields, "executables"),
      .arguments = arguments,
      .module_arguments = field<Words>(fields, "module_arguments", arguments),
      .version_arguments = field<Words>(fields, "version_arguments", Words())};
  if (!fields.contains("driver")) return description;
  const Json& driver = fields.at("driver");
  description.driver = {field<Texts>(fields, "driver"),
                        field<Texts>(fields, "files", Texts{{"driver.js", "{driver}"}})};
  allow_only(driver, kDriverKeys);
  for (const char* needed : {"print", "after_jobs"}) field<std::string>(driver, needed);
  if (description.profile != "es") throw OracleError("with a `driver`, the `profile` must be es");
  return description;
} catch (const Json::parse_error& error) {
  throw OracleError(fmt::format("{}: {}", file.string(), error.what()));
} catch (const OracleError& error) {
  throw OracleError(fmt::format("{}: {}", file.string(), error.what()));
}

// By name. The user's own take the place of ours.
std::map<std::string, fs::path> description_files(const RuntimeOptions& options) {
  Texts variables = own_environment();
  fs::path settings = variables["XDG_CONFIG_HOME"];
  if (settings.empty()) settings = fs::path(variables["HOME"]) / ".config";
  std::map<std::string, fs::path> files;
  for (const fs::path& folder :
       {fs::path(support_file(options, "engines")), settings / "tickwise" / "engines"}) {
    std::error_code none_there;
    for (const fs::path& file : fs::directory_iterator(folder, none_there)) {
      if (file.extension() == ".json" && file.is_absolute()) files[file.stem()] = file;
    }
  }
  return files;
}

std::optional<std::string> installed_executable(const EngineDescription& description) {
  for (const fs::path name : description.executables) {
    try {
      return find_executable(name.has_parent_path() ? description.file.parent_path() / name : name);
    } catch (const OracleError&) {
      continue;
    }
  }
  return std::nullopt;
}

bool is_description(const fs::path& runtime) { return runtime.extension() == ".json"; }

}  // namespace

std::vector<std::string> engine_names(const RuntimeOptions& options) {
  Words names;
  for (const auto& [name, file] : description_files(options)) names.push_back(name);
  return names;
}

std::optional<EngineDescription> find_description(const RuntimeOptions& options) {
  const fs::path runtime = options.runtime;
  if (is_description(runtime)) return read_description(runtime);
  const auto files = description_files(options);
  if (files.contains(runtime)) return read_description(files.at(runtime));
  for (const auto& [name, file] : files) {
    EngineDescription description = read_description(file);
    const auto is_it = [&](const fs::path& own) { return own.filename() == runtime.filename(); };
    if (std::ranges::any_of(description.executables, is_it)) return description;
  }
  return std::nullopt;
}

bool is_installed(const RuntimeOptions& options) {
  const std::optional<EngineDescription> description = find_description(options);
  return description && installed_executable(*description);
}

std::string find_engine(const EngineDescription& description, const std::string& runtime) {
  if (runtime != description.name && !is_description(runtime)) return find_executable(runtime);
  if (std::optional<std::string> executable = installed_executable(description)) return *executable;
  throw OracleError(fmt::format("{} was not found; put {} on PATH, or give its path",
                                description.name, fmt::join(description.executables, " or ")));
}

}  // namespace tickwise::oracle
