// https://tc39.es/ecma262/#sec-json-object
#pragma once

#include "model/runtime/native.h"

namespace tickwise {

Completion<Value> json_parse(Agent& agent, const Call& args);
Completion<Value> json_stringify(Agent& agent, const Call& args);

// The short escapes, and what each stands for.
inline constexpr std::u16string_view kJsonEscapeLetters = u"\"\\bfnrt/";
inline constexpr std::u16string_view kJsonEscapedUnits = u"\"\\\b\f\n\r\t/";

// How the message of the TypeError for a cycle starts.
inline constexpr std::string_view kCircularJson = "Converting circular structure to JSON";

}  // namespace tickwise
