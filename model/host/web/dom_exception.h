// https://webidl.spec.whatwg.org/#idl-DOMException
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

extern const Intrinsic kDomExceptionConstructor;

Object* make_dom_exception(Agent& agent, const String* name, const String* message);

}  // namespace tickwise
