// https://webidl.spec.whatwg.org/#idl-DOMException
#pragma once

#include <optional>
#include <string>

#include "model/runtime/agent.h"

namespace tickwise::web {

extern const Intrinsic kDomExceptionConstructor;

Object* make_dom_exception(Agent& agent, const String* name, const String* message);
// Its name and message. Nothing if the value is no DOMException.
std::optional<std::string> dom_exception_text(Value value);

}  // namespace tickwise::web
