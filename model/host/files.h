// What hosts need to find and read a program's files. Nothing here touches a disk.
#pragma once

#include <string_view>

#include "model/base/posix_path.h"
#include "model/builtins/json.h"
#include "model/runtime/strings.h"

namespace tickwise {

inline Completion<Value> parse_json_file(Agent& agent, std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const Value argument = make_string(agent, text);
  return json_parse(agent, {.arguments = {&argument, 1}});
}

}  // namespace tickwise
