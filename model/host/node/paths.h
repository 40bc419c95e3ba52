// Paths as a program sees them. Real runs may have its files in another folder, so that part
// varies.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise::node {

Value own_folder(Agent& agent);
bool is_own_file_path(Agent& agent, Value path);
Value path_value(Agent& agent, std::string_view path);
Value url_value(Agent& agent, std::string_view path, std::string_view suffix = {});
// The text of a specifier or a path. That it names the program's folder is no reason to doubt it.
std::string path_text(Agent& agent, Value string);

// The strings one after another, with their variable spans.
Value joined_text(Agent& agent, std::initializer_list<Value> parts);

}  // namespace tickwise::node
