// The operators in full. The interpreter comes here unless both operands are plain numbers.
#pragma once

#include <cstdint>

#include "model/runtime/agent.h"

namespace tickwise {

enum class Arithmetic : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Exponentiate,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  And,
  Or,
  Xor,
};

enum class Unary : std::uint8_t { Plus, Negate, Complement, Increment, Decrement };

enum class Relation : std::uint8_t { Less, LessOrEqual, Greater, GreaterOrEqual };

// What a comparison decides, when it is all that ends a loop which does nothing but read a clock.
enum class BusyWait : std::uint8_t { No, UntilTrue, UntilFalse };

double compute(Arithmetic operation, double left, double right);
Completion<Value> apply(Agent& agent, Arithmetic operation, Value left, Value right);
Completion<Value> apply(Agent& agent, Unary operation, Value operand);
Completion<bool> compare(Agent& agent, Relation relation, Value left, Value right,
                         BusyWait wait = BusyWait::No);
Completion<bool> is_loosely_equal(Agent& agent, Value left, Value right);
const String* type_of(Value value);

}  // namespace tickwise
