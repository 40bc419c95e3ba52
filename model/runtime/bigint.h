// Arithmetic on BigInts, which are held as their decimal digits (see Value::bigint).
#pragma once

#include <compare>
#include <string_view>

#include "model/runtime/operators.h"

namespace tickwise {

Completion<const String*> bigint_compute(Agent& agent, Arithmetic operation, const String* left,
                                         const String* right);
std::strong_ordering bigint_compare(const String* left, const String* right);
std::partial_ordering bigint_compare(const String* left, double right);
// https://tc39.es/ecma262/#sec-stringtobigint
// Takes the 0x, 0o and 0b forms too. Null if the text is no integer.
const String* string_to_bigint(Agent& agent, std::u16string_view text);
// The number must be an integer.
const String* number_to_bigint(Agent& agent, double number);
const String* bigint_to_radix(Agent& agent, const String* digits, int radix);

}  // namespace tickwise
