#pragma once

#include <string>
#include <string_view>

#include "model/runtime/errors.h"

namespace tickwise {

// Each static method of Promise starts with this check, under the name that V8 has for it.
inline Completion<void> require_object_receiver(Agent& agent, Value receiver,
                                                std::string_view method) {
  if (receiver.is_object()) return {};
  return throw_type_error(agent, std::string(method) + " called on non-object");
}

}  // namespace tickwise
