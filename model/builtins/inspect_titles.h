// The names that Node's util.inspect gives to objects (lib/internal/util/inspect.js, v26).
#pragma once

#include <optional>

#include "model/builtins/inspect_layout.h"
#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

struct Title {
  std::optional<Text> constructor;  // none without a prototype
  Text tag;

  static Completion<Title> of(Agent& agent, Object* object);
  // `Map(2)`, `Object [Generator]` or `[Object: null prototype]`.
  [[nodiscard]] Text text(const Text& fallback, const Text& size = u"") const;
  // ` [tag]`, unless that says nothing new.
  [[nodiscard]] Text tag_suffix() const;
};

// `[Function: f]` or `[class A extends B]`.
Completion<Text> function_heading(Agent& agent, Object* function, const Title& title);

struct ErrorHeading {
  Text text;
  // Real runtimes go on with lines of the stack here, which the model cannot know.
  bool omits_frames = false;
};

// Also changes `keys` to those that Node lists after the heading.
Completion<ErrorHeading> error_heading(Agent& agent, Object* error, const Title& title,
                                       std::vector<PropertyKey>& keys);

}  // namespace tickwise
