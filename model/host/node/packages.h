// What a package.json says of the files around it.
// https://nodejs.org/api/esm.html#resolution-algorithm-specification
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise::node {

// Which of the two loaders asks.
enum class Condition : std::uint8_t { Import, Require };

class Package {
 public:
  static std::optional<Package> in_folder(Agent& agent, const std::string& folder);
  // LOOKUP_PACKAGE_SCOPE
  static std::optional<Package> around(Agent& agent, std::string_view file);

  // Empty unless it is a string.
  [[nodiscard]] std::string text_field(const String* name) const;
  [[nodiscard]] bool has_exports() const;
  // PACKAGE_EXPORTS_RESOLVE. `subpath` is `.` or starts with `./`.
  [[nodiscard]] Completion<std::string> exported_path(const std::string& subpath,
                                                      Condition condition) const;
  // PACKAGE_IMPORTS_RESOLVE: a path, or the specifier of another package.
  [[nodiscard]] std::string imported_target(const std::string& name, Condition condition) const;

  std::string folder;

 private:
  Package(Agent& agent, std::string its_folder, Object& manifest)
      : folder(std::move(its_folder)), agent_(&agent), manifest_(&manifest) {}

  // These two give nothing if no condition fits, and an empty text if the target is null.
  [[nodiscard]] std::optional<std::string> look_up(Object& map, const std::string& key,
                                                   Condition condition) const;
  [[nodiscard]] std::optional<std::string> choose(Value target, Condition condition) const;

  Agent* agent_;
  Object* manifest_;
};

}  // namespace tickwise::node
