#include "model/runtime/operators.h"

#include <array>
#include <cmath>
#include <compare>
#include <limits>

#include "model/runtime/bigint.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/opaque.h"
#include "model/runtime/operations.h"
#include "model/runtime/pinning.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracking.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Completion<Value> apply_to_numerics(Agent& agent, Arithmetic operation, Value left, Value right) {
  if (left.type() != right.type()) {
    return throw_type_error(agent, "Cannot mix BigInt and other types, use explicit conversions");
  }
  if (left.is_number())
    return Value::number(compute(operation, left.as_number(), right.as_number()));
  return Value::bigint(TRY(bigint_compute(agent, operation, left.as_string(), right.as_string())));
}

// For a BigInt on the left, and any primitive but a symbol on the right.
std::partial_ordering order_bigint(Agent& agent, const String* left, Value right) {
  if (!right.is_bigint() && !right.is_string()) {
    return bigint_compare(left, MUST(to_number(agent, right)));
  }
  const String* digits =
      right.is_bigint() ? right.as_string() : string_to_bigint(agent, right.as_string()->view());
  return digits == nullptr ? std::partial_ordering::unordered : bigint_compare(left, digits);
}

// https://tc39.es/ecma262/#sec-islessthan
// Neither may be a symbol.
std::partial_ordering order_primitives(Agent& agent, Value left, Value right) {
  if (left.is_string() && right.is_string()) {
    return left.as_string()->view() <=> right.as_string()->view();
  }
  if (left.is_bigint()) return order_bigint(agent, left.as_string(), right);
  if (right.is_bigint()) {
    // NOLINTNEXTLINE(modernize-use-nullptr): this is how an ordering is reversed.
    return 0 <=> order_bigint(agent, right.as_string(), left);
  }
  return MUST(to_number(agent, left)) <=> MUST(to_number(agent, right));
}

}  // namespace

double compute(Arithmetic operation, double left, double right) {
  switch (operation) {
    case Arithmetic::Add:
      return left + right;
    case Arithmetic::Subtract:
      return left - right;
    case Arithmetic::Multiply:
      return left * right;
    case Arithmetic::Divide:
      return left / right;
    case Arithmetic::Remainder:
      // fmod takes many times as long as a division.
      if (left >= 1 && right >= 1 && left == to_uint32(left) && right == to_uint32(right))
        return to_uint32(left) % to_uint32(right);
      return std::fmod(left, right);
    case Arithmetic::Exponentiate:
      // C's pow answers 1 for these.
      if (std::abs(left) == 1 && !std::isfinite(right)) {
        return std::numeric_limits<double>::quiet_NaN();
      }
      return std::pow(left, right);
    case Arithmetic::ShiftLeft:
      return static_cast<std::int32_t>(to_uint32(left) << (to_uint32(right) & 31U));
    case Arithmetic::ShiftRight:
      return to_int32(left) >> (to_uint32(right) & 31U);
    case Arithmetic::ShiftRightUnsigned:
      return to_uint32(left) >> (to_uint32(right) & 31U);
    case Arithmetic::And:
      return to_int32(left) & to_int32(right);
    case Arithmetic::Or:
      return to_int32(left) | to_int32(right);
    case Arithmetic::Xor:
      break;
  }
  return to_int32(left) ^ to_int32(right);
}

// https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator
Completion<Value> apply(Agent& agent, Arithmetic operation, Value left, Value right) {
  if (operation == Arithmetic::Add) {
    left = TRY(to_primitive(agent, left));
    right = TRY(to_primitive(agent, right));
    if (left.is_string() || right.is_string()) return concatenate_text(agent, left, right);
  }
  left = TRY(to_numeric(agent, left));
  right = TRY(to_numeric(agent, right));
  if (is_clock(left) || is_clock(right)) {
    if (const auto result = apply_to_clocks(agent, operation, exactly(left), exactly(right))) {
      return *result;
    }
  }
  if (left.tracking() >= Tracking::Varying || right.tracking() >= Tracking::Varying) {
    if (std::array exact{left, right}; pin_all(agent, exact)) {
      return pinned(MUST(apply_to_numerics(agent, operation, exact[0], exact[1])));
    }
  }
  // Whether this throws depends on the divisor, so no result can carry the dependence away.
  if (right.is_bigint() && operation > Arithmetic::Multiply)
    right = Value::bigint(right.as_string());
  return ObservationScope().derive(apply_to_numerics(agent, operation, left, right));
}

Completion<Value> apply(Agent& agent, Unary operation, Value operand) {
  operand = TRY(to_numeric(agent, operand));
  const bool is_big = operand.is_bigint();
  const Value one = is_big ? Value::bigint("1"_s) : Value::number(1);
  const Value minus_one = is_big ? Value::bigint("-1"_s) : Value::number(-1);
  switch (operation) {
    case Unary::Plus:
      if (is_big) TRY(to_number(agent, operand));
      return operand;
    case Unary::Negate:
      return apply(agent, Arithmetic::Multiply, operand, minus_one);
    case Unary::Complement:
      return apply(agent, Arithmetic::Xor, operand, minus_one);
    case Unary::Increment:
      return apply(agent, Arithmetic::Add, operand, one);
    case Unary::Decrement:
      break;
  }
  return apply(agent, Arithmetic::Subtract, operand, one);
}

Completion<bool> compare(Agent& agent, Relation relation, Value left, Value right, BusyWait wait) {
  left = TRY(to_primitive(agent, left, Hint::Number));
  right = TRY(to_primitive(agent, right, Hint::Number));
  // A busy wait is one question, which a pinned value cannot put.
  if (wait == BusyWait::No) {
    left = exactly(left);
    right = exactly(right);
  }
  if (is_clock(left) || is_clock(right)) {
    if (const auto answer = compare_clocks(agent, relation, left, right, wait)) return *answer;
  }
  if (left.is_symbol() || right.is_symbol()) TRY(to_number(agent, left.is_symbol() ? left : right));
  const std::partial_ordering order = order_primitives(agent, left, right);
  switch (relation) {
    case Relation::Less:
      return std::is_lt(order);
    case Relation::LessOrEqual:
      return std::is_lteq(order);
    case Relation::Greater:
      return std::is_gt(order);
    case Relation::GreaterOrEqual:
      break;
  }
  return std::is_gteq(order);
}

// https://tc39.es/ecma262/#sec-islooselyequal
Completion<bool> is_loosely_equal(Agent& agent, Value left, Value right) {
  if (left.type() == right.type()) return is_strictly_equal(left, right);
  if (left.is_nullish() || right.is_nullish()) return left.is_nullish() && right.is_nullish();
  if (left.is_object()) return is_loosely_equal(agent, TRY(to_primitive(agent, left)), right);
  if (right.is_object()) return is_loosely_equal(agent, left, TRY(to_primitive(agent, right)));
  if (left.is_symbol() || right.is_symbol()) return false;
  return std::is_eq(order_primitives(agent, left, right));
}

const String* type_of(Value value) {
  switch (value.type()) {
    case Value::Type::Boolean:
      return "boolean"_s;
    case Value::Type::Number:
      return "number"_s;
    case Value::Type::BigInt:
      return "bigint"_s;
    case Value::Type::String:
      return "string"_s;
    case Value::Type::Symbol:
      return "symbol"_s;
    case Value::Type::Null:
      return "object"_s;
    case Value::Type::Object:
      if (&value.as_object()->object_class() == &kOpaqueClass)
        unsupported("the type of an opaque value");
      return is_callable(value) ? "function"_s : "object"_s;
    default:
      return "undefined"_s;
  }
}

}  // namespace tickwise
