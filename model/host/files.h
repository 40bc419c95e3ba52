// What hosts need to find and read a program's files. Nothing here touches a disk.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "model/builtins/json.h"
#include "model/runtime/strings.h"

namespace tickwise {

inline bool is_relative_path(std::string_view path) {
  return path == "." || path == ".." || path.starts_with("./") || path.starts_with("../");
}

// Normal, and with no slash at its end. An absolute `path` leaves out `folder`.
inline std::string join_path(std::string_view folder, std::string_view path) {
  const std::filesystem::path joined = (std::filesystem::path(folder) / path).lexically_normal();
  return joined.has_filename() ? joined : joined.parent_path();
}

inline std::string folder_of(std::string_view path) {
  return std::filesystem::path(path).parent_path();
}

inline Completion<Value> parse_json_file(Agent& agent, std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const Value argument = make_string(agent, text);
  return json_parse(agent, {.arguments = {&argument, 1}});
}

}  // namespace tickwise
