// The errors of the two loaders, whose messages hold paths.
#pragma once

#include "model/host/node/node_errors.h"
#include "model/host/node/paths.h"
#include "model/runtime/errors.h"
#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {

// For a message whose gist the model knows, and not Node's very words.
inline Value roughly(Agent& agent, std::string_view message) {
  return variable_string(agent, SpanKind::Unknown, make_string(agent, message));
}

inline Thrown throw_loader_error(Agent& agent, const Intrinsic& prototype, const String* code,
                                 Value message) {
  Object* error = make_node_error(agent, prototype, code, "");
  error->put(agent, "message"_s, message, kHidden);
  const Value frames = variable_string(agent, SpanKind::Frames, "\n    at <anonymous>"_s);
  error->put(
      agent, "stack"_s,
      joined_text(agent, {peek(agent, error, "name"_s), " ["_s, code, "]: "_s, message, frames}),
      kHidden);
  return agent.throw_value(error);
}

}  // namespace tickwise::node
