// An engine, as a JSON file describes it. See docs/engines.md.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "oracle/oracle.h"

namespace tickwise::oracle {

struct EngineDescription {
  // JavaScript expressions, with which driver.js plays the host `es` on a bare shell.
  struct Driver {
    std::map<std::string, std::string> expressions;
    std::map<std::string, std::string> files;  // by name; in each, {driver} stands for the driver
  };

  std::string name;
  std::filesystem::path file;
  std::string profile;
  std::vector<std::string> executables;
  std::vector<std::string> arguments;
  std::vector<std::string> module_arguments;
  std::vector<std::string> version_arguments;
  std::optional<Driver> driver;  // absent: the engine runs a program's file by itself
};

// The one that RuntimeOptions::runtime means, if any. Throws OracleError if it is malformed.
std::optional<EngineDescription> find_description(const RuntimeOptions& options);

// Its executable: the one that the user gave, or the first of its own that is installed.
std::string find_engine(const EngineDescription& description, const std::string& runtime);

}  // namespace tickwise::oracle
