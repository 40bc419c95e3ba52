#pragma once

#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-parsefloat-string
double parse_float(std::u16string_view text);
// https://tc39.es/ecma262/#sec-parseint-string-radix
double parse_int(std::u16string_view text, int radix = 0);
// https://tc39.es/ecma262/#sec-tobigint
Completion<Value> to_bigint(Agent& agent, Value primitive);
// The argument of a number's or a BigInt's toString.
Completion<int> to_radix(Agent& agent, Value argument);

}  // namespace tickwise
