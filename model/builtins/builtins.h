// What the hosts need of the built-ins.
#pragma once

#include <string>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// The language's part of the global object, for a host's own table to include.
extern const BuiltinTable kLanguageGlobals;
extern const Intrinsic kConsole;

// https://tc39.es/ecma262/#sec-regexpcreate
Completion<Value> make_regexp(Agent& agent, const String* pattern, const String* flags);

// Node's util.inspect with its default options, and util.format as console.log applies it.
Completion<std::string> inspect(Agent& agent, Value value);

}  // namespace tickwise
