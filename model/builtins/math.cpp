// https://tc39.es/ecma262/#sec-math-object
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "model/builtins/globals.h"
#include "model/builtins/support.h"
#include "model/runtime/operators.h"

namespace tickwise {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The specification leaves the last digits of some functions to the engine, and V8's differ from
// the C library's.
Value approximate(double result) {
  const bool is_exact =
      !std::isfinite(result) || (std::trunc(result) == result && std::abs(result) < 1e15);
  return Value::number(result).tracked_as(is_exact ? Tracking::None : Tracking::Varying);
}

template <double (*Function)(double), Value (*Wrap)(double) = Value::number>
constexpr Builtin unary(const String* name) {
  return pure_method(name, 1, [](Agent& agent, const Call& args) -> Completion<Value> {
    return Wrap(Function(TRY(to_number(agent, args[0]))));
  });
}

template <double (*Function)(double, double), Value (*Wrap)(double) = Value::number>
constexpr Builtin binary(const String* name) {
  return pure_method(name, 2, [](Agent& agent, const Call& args) -> Completion<Value> {
    const double left = TRY(to_number(agent, args[0]));
    return Wrap(Function(left, TRY(to_number(agent, args[1]))));
  });
}

template <double (*Function)(double, double), double Identity,
          Value (*Wrap)(double) = Value::number>
constexpr Builtin variadic(const String* name) {
  return pure_method(name, 2, [](Agent& agent, const Call& args) -> Completion<Value> {
    double result = Identity;
    for (const Value item : args.arguments) result = Function(result, TRY(to_number(agent, item)));
    return Wrap(result);
  });
}

double greater(double x, double y) {
  return std::isnan(x) || x > y || (x == y && std::signbit(y)) ? x : y;
}
double lesser(double x, double y) { return -greater(-x, -y); }
double round_half_up(double x) {
  const double above = std::ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}
double sign_of(double x) { return x == 0 || std::isnan(x) ? x : std::copysign(1, x); }
double to_float(double x) { return static_cast<float>(x); }
double leading_zeros(double x) { return std::countl_zero(to_uint32(x)); }
double power(double x, double y) { return compute(Arithmetic::Exponentiate, x, y); }
double multiply_int32(double x, double y) {
  return static_cast<std::int32_t>(to_uint32(x) * to_uint32(y));
}
// glibc's cbrt for doubles misses exact cubes, such as 27.
double cube_root(double x) { return static_cast<double>(std::cbrt(static_cast<long double>(x))); }

// SplitMix64, so that every run of a program sees the same draws.
Completion<Value> random(Agent& agent, const Call& /*args*/) {
  std::uint64_t bits = ++agent.realm->random_draws * 0x9E37'79B9'7F4A'7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EBU;
  bits ^= bits >> 31U;
  return Value::number(static_cast<double>(bits >> 11U) * 0x1p-53).tracked_as(Tracking::Varying);
}

constexpr std::array kRows{
    unary<std::fabs>("abs"_s),
    unary<std::acos, approximate>("acos"_s),
    unary<std::acosh, approximate>("acosh"_s),
    unary<std::asin, approximate>("asin"_s),
    unary<std::asinh, approximate>("asinh"_s),
    unary<std::atan, approximate>("atan"_s),
    unary<std::atanh, approximate>("atanh"_s),
    binary<std::atan2, approximate>("atan2"_s),
    unary<std::ceil>("ceil"_s),
    unary<cube_root, approximate>("cbrt"_s),
    unary<std::expm1, approximate>("expm1"_s),
    unary<leading_zeros>("clz32"_s),
    unary<std::cos, approximate>("cos"_s),
    unary<std::cosh, approximate>("cosh"_s),
    unary<std::exp, approximate>("exp"_s),
    unary<std::floor>("floor"_s),
    missing("f16round").since(Change::Es2025Library),
    unary<to_float>("fround"_s),
    variadic<std::hypot, 0.0, approximate>("hypot"_s),
    binary<multiply_int32>("imul"_s),
    unary<std::log, approximate>("log"_s),
    unary<std::log1p, approximate>("log1p"_s),
    unary<std::log2, approximate>("log2"_s),
    unary<std::log10, approximate>("log10"_s),
    variadic<greater, -kInfinity>("max"_s),
    variadic<lesser, kInfinity>("min"_s),
    binary<power>("pow"_s),
    method("random"_s, 0, random),
    unary<round_half_up>("round"_s),
    unary<sign_of>("sign"_s),
    unary<std::sin, approximate>("sin"_s),
    unary<std::sinh, approximate>("sinh"_s),
    unary<std::sqrt>("sqrt"_s),
    unary<std::tan, approximate>("tan"_s),
    unary<std::tanh, approximate>("tanh"_s),
    unary<std::trunc>("trunc"_s),
    constant<std::numbers::e>("E"_s),
    constant<std::numbers::ln10>("LN10"_s),
    constant<std::numbers::ln2>("LN2"_s),
    constant<std::numbers::log10e>("LOG10E"_s),
    constant<std::numbers::log2e>("LOG2E"_s),
    constant<std::numbers::pi>("PI"_s),
    constant<std::numbers::sqrt2 / 2>("SQRT1_2"_s),
    constant<std::numbers::sqrt2>("SQRT2"_s),
    to_string_tag<"Math">(),
};

}  // namespace

const Intrinsic kMath{kStandard, table_object<kRows, kObjectPrototype>};

}  // namespace tickwise
