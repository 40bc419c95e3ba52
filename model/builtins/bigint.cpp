// https://tc39.es/ecma262/#sec-bigint-objects
#include "model/runtime/bigint.h"

#include <cmath>

#include "model/builtins/globals.h"
#include "model/builtins/number.h"
#include "model/builtins/support.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Completion<Value> from_number(Agent& agent, double number) {
  if (std::isfinite(number) && std::trunc(number) == number) {
    return Value::bigint(number_to_bigint(agent, number));
  }
  return throw_range_error(agent,
                           "The number " + number_to_text(number) +
                               " cannot be converted to a BigInt because it is not an integer");
}

Completion<Value> bigint_constructor(Agent& agent, const Call& args) {
  if (args.new_target != nullptr) return throw_type_error(agent, "BigInt is not a constructor");
  const Value primitive = TRY(to_primitive(agent, args[0], Hint::Number));
  ObservationScope scope;
  return scope.derive(primitive.is_number() ? from_number(agent, primitive.as_number())
                                            : to_bigint(agent, primitive));
}

template <bool Signed>
Completion<Value> wrap_to_bits(Agent& agent, const Call& args) {
  const double bits = TRY(to_integer_or_infinity(agent, args[0]));
  if (bits < 0 || bits > static_cast<double>(kMaxSafeInteger)) {
    return throw_range_error(agent, "Invalid value: not (convertible to) a safe integer");
  }
  const Value primitive = TRY(to_primitive(agent, args[1], Hint::Number));
  const String* number = TRY(to_bigint(agent, primitive)).as_string();
  const String* modulus =
      TRY(bigint_compute(agent, Arithmetic::ShiftLeft, "1"_s, number_to_bigint(agent, bits)));
  const String* mask = TRY(bigint_compute(agent, Arithmetic::Subtract, modulus, "1"_s));
  const String* low = TRY(bigint_compute(agent, Arithmetic::And, number, mask));
  if (Signed && std::is_gteq(bigint_compare(TRY(bigint_compute(agent, Arithmetic::Add, low, low)),
                                            modulus))) {
    low = TRY(bigint_compute(agent, Arithmetic::Subtract, low, modulus));
  }
  return Value::bigint(low);
}

Completion<Value> bigint_to_string(Agent& agent, const Call& args) {
  const Value number = TRY(this_primitive(agent, args, Value::Type::BigInt));
  const int radix = TRY(to_radix(agent, args[0]));
  const String* digits = bigint_to_radix(agent, number.as_string(), radix);
  const SpanKind kind = radix == 10 ? SpanKind::Number : SpanKind::Digits;
  return varies(number) ? variable_string(agent, kind, digits) : digits;
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kBigIntPrototype),
    pure_method("asUintN"_s, 2, wrap_to_bits<false>),
    pure_method("asIntN"_s, 2, wrap_to_bits<true>),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kBigIntConstructor),
    missing("toLocaleString"),
    pure_method("toString"_s, 0, bigint_to_string),
    method("valueOf"_s, 0, primitive_value_of<Value::Type::BigInt>),
    to_string_tag<"BigInt">(),
};

}  // namespace

Completion<Value> to_bigint(Agent& agent, Value primitive) {
  if (primitive.is_bigint()) return primitive;
  if (primitive.is_boolean()) return Value::bigint(primitive.as_boolean() ? "1"_s : "0"_s);
  if (!primitive.is_string()) {
    return throw_type_error(agent, "Cannot convert " + describe(agent, primitive) + " to a BigInt");
  }
  const String* text = primitive.as_string();
  if (const String* digits = string_to_bigint(agent, text->view())) return Value::bigint(digits);
  return throw_syntax_error(agent, "Cannot convert " + to_utf8(text) + " to a BigInt");
}

const Intrinsic kBigIntConstructor{kStandard,
                                   constructor_object<"BigInt", 1, bigint_constructor, kStatics>};
const Intrinsic kBigIntPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace tickwise
