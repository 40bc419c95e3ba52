#pragma once

#include "model/builtins/inspect_layout.h"
#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

struct InspectOptions {
  double depth = 2;
  bool show_hidden = false;
  bool custom_inspect = true;
};

// The first two give marked text: see variable_text.h.

// Node's util.inspect.
Completion<Text> inspect_value(Agent& agent, Value value, const InspectOptions& options = {});
// Node's util.format.
Completion<Text> format_values(Agent& agent, Arguments values);
// What console.table prints for an array or a plain object.
Completion<Text> format_table(Agent& agent, Object* data);

}  // namespace tickwise
