#pragma once

#include <string>
#include <string_view>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// An object with [[ErrorData]].
class ErrorObject final : public Object {
 public:
  static constexpr ObjectClass kClass{"Error"};
  // It has an own `stack`, as in V8.
  explicit ErrorObject(Object* prototype);
};

ErrorObject* make_error(Agent& agent, const Intrinsic& prototype, std::string_view message);

Thrown throw_type_error(Agent& agent, std::string_view message);
Thrown throw_range_error(Agent& agent, std::string_view message);
Thrown throw_reference_error(Agent& agent, std::string_view message);
Thrown throw_syntax_error(Agent& agent, std::string_view message);
Thrown throw_stack_overflow(Agent& agent);
// "Method Promise.prototype.then called on incompatible receiver ..."
Thrown throw_incompatible_receiver(Agent& agent, std::string_view method, Value receiver);

// A value as V8's messages show it, without running any of the program's code: `#<Object>`.
std::string describe(Agent& agent, Value value);
// The data property that `object` has or inherits, without running any of the program's code.
Value peek(Agent& agent, Object* object, PropertyKey key);

}  // namespace tickwise
