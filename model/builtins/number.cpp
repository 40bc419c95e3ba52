// https://tc39.es/ecma262/#sec-number-objects
#include "model/builtins/number.h"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/builtins/globals.h"
#include "model/builtins/support.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

using Double = std::numeric_limits<double>;
using double_conversion::DoubleToStringConverter;
using double_conversion::StringToDoubleConverter;

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr auto kMaxSafe = static_cast<double>(kMaxSafeInteger);

// A number or a BigInt keeps its tracking, since its meaning does not change.
Completion<Value> number_of(Agent& agent, Value argument) {
  const Value numeric = TRY(to_numeric(agent, argument));
  if (numeric.is_number()) return numeric;
  return Value::number(string_to_number(numeric.face_value().as_string()->view()))
      .tracked_as(numeric.tracking(), numeric.clock_terms());
}

Completion<Value> number_constructor(Agent& agent, const Call& args) {
  const Value number = args.arguments.empty() ? Value::number(0) : TRY(number_of(agent, args[0]));
  return wrap_if_new(agent, args, number, kNumberPrototype);
}

bool is_finite(double number) { return std::isfinite(number); }
bool is_nan(double number) { return std::isnan(number); }
bool is_integer(double number) { return std::isfinite(number) && std::trunc(number) == number; }
bool is_safe_integer(double number) { return is_integer(number) && std::abs(number) <= kMaxSafe; }

template <bool (*Test)(double)>
Completion<Value> test_number(Agent& /*agent*/, const Call& args) {
  return Value::boolean(args[0].is_number() && Test(args[0].as_number()));
}

Completion<Value> global_parse_float(Agent& agent, const Call& args) {
  const String* text = TRY(to_string(agent, args[0]));
  count_bulk_work(agent, text->length);
  return Value::number(parse_float(text->view()));
}

Completion<Value> global_parse_int(Agent& agent, const Call& args) {
  const String* text = TRY(to_string(agent, args[0]));
  count_bulk_work(agent, text->length);
  return Value::number(parse_int(text->view(), to_int32(TRY(to_number(agent, args[1])))));
}

// The fewest digits that tell `fraction` from its neighbours, which are `2 * margin` away. Rounding
// up may carry into `whole`.
std::string fraction_digits(double fraction, double margin, int radix, double& whole) {
  std::string digits;
  while (fraction >= margin) {
    margin *= radix;
    double digit = 0;
    fraction = std::modf(fraction * radix, &digit);
    digits += kDigits[static_cast<std::size_t>(digit)];
    const bool rounds_up = fraction > 0.5 || (fraction == 0.5 && std::fmod(digit, 2) == 1);
    if (!rounds_up || fraction + margin <= 1) continue;
    while (!digits.empty() && digits.back() == kDigits[radix - 1]) digits.pop_back();
    if (digits.empty()) {
      ++whole;
    } else {
      digits.back() = kDigits[kDigits.find(digits.back()) + 1];
    }
    break;
  }
  return digits;
}

std::string finite_to_radix(double number, int radix) {
  const double magnitude = std::abs(number);
  const double margin = std::max((std::nextafter(magnitude, Double::infinity()) - magnitude) / 2,
                                 Double::denorm_min());
  double whole = 0;
  const double fraction = std::modf(magnitude, &whole);
  const std::string after_point = fraction_digits(fraction, margin, radix, whole);

  std::string text;
  // V8 writes zeros for the digits that a double does not hold.
  while (whole / radix > kMaxSafe) {
    whole /= radix;
    text += '0';
  }
  do {
    const double digit = std::fmod(whole, radix);
    text += kDigits[static_cast<std::size_t>(digit)];
    whole = (whole - digit) / radix;
  } while (whole > 0);
  if (number < 0) text += '-';
  std::ranges::reverse(text);
  return after_point.empty() ? text : text + '.' + after_point;
}

Completion<double> this_number(Agent& agent, const Call& args) {
  return TRY(this_primitive(agent, args, Value::Type::Number)).as_number();
}

Completion<Value> number_to_string(Agent& agent, const Call& args) {
  const double number = TRY(this_number(agent, args));
  const int radix = TRY(to_radix(agent, args[0]));
  if (radix == 10 || !std::isfinite(number)) return make_string(agent, number_to_text(number));
  const String* digits = make_string(agent, finite_to_radix(number, radix));
  return varies(args.this_value) ? variable_string(agent, SpanKind::Digits, digits) : digits;
}

using Conversion = bool (DoubleToStringConverter::*)(double, int,
                                                     double_conversion::StringBuilder*) const;

Value convert(Agent& agent, Conversion conversion, double number, double digits) {
  std::array<char, 256> buffer{};
  double_conversion::StringBuilder text(buffer.data(), buffer.size());
  (DoubleToStringConverter::EcmaScriptConverter().*conversion)(number, static_cast<int>(digits),
                                                               &text);
  return make_string(agent, std::string_view(text.Finalize()));
}

Completion<Value> to_fixed(Agent& agent, const Call& args) {
  const double number = TRY(this_number(agent, args));
  const double digits = TRY(to_integer_or_infinity(agent, args[0]));
  if (digits < 0 || digits > 100) {
    return throw_range_error(agent, "toFixed() digits argument must be between 0 and 100");
  }
  if (std::abs(number) >= 1e21) return make_string(agent, number_to_text(number));
  return convert(agent, &DoubleToStringConverter::ToFixed, number, digits);
}

Completion<Value> to_exponential(Agent& agent, const Call& args) {
  constexpr double kAsManyAsNeeded = -1;
  const double number = TRY(this_number(agent, args));
  const double digits = TRY(to_integer_or_infinity(agent, args[0]));
  if (!std::isfinite(number)) return make_string(agent, number_to_text(number));
  if (digits < 0 || digits > 100) {
    return throw_range_error(agent, "toExponential() argument must be between 0 and 100");
  }
  return convert(agent, &DoubleToStringConverter::ToExponential, number,
                 args[0].is_undefined() ? kAsManyAsNeeded : digits);
}

Completion<Value> to_precision(Agent& agent, const Call& args) {
  const double number = TRY(this_number(agent, args));
  const double digits = TRY(to_integer_or_infinity(agent, args[0]));
  if (args[0].is_undefined() || !std::isfinite(number)) {
    return make_string(agent, number_to_text(number));
  }
  if (digits < 1 || digits > 100) {
    return throw_range_error(agent, "toPrecision() argument must be between 1 and 100");
  }
  return convert(agent, &DoubleToStringConverter::ToPrecision, number, digits);
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kNumberPrototype),
    method("isFinite"_s, 1, test_number<is_finite>),
    method("isInteger"_s, 1, test_number<is_integer>),
    method("isNaN"_s, 1, test_number<is_nan>),
    method("isSafeInteger"_s, 1, test_number<is_safe_integer>),
    intrinsic("parseFloat"_s, kParseFloat),
    intrinsic("parseInt"_s, kParseInt),
    constant<Double::max()>("MAX_VALUE"_s),
    constant<Double::denorm_min()>("MIN_VALUE"_s),
    constant<Double::quiet_NaN()>("NaN"_s),
    constant<-Double::infinity()>("NEGATIVE_INFINITY"_s),
    constant<Double::infinity()>("POSITIVE_INFINITY"_s),
    constant<kMaxSafe>("MAX_SAFE_INTEGER"_s),
    constant<-kMaxSafe>("MIN_SAFE_INTEGER"_s),
    constant<Double::epsilon()>("EPSILON"_s),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kNumberConstructor),
    pure_method("toExponential"_s, 1, to_exponential),
    pure_method("toFixed"_s, 1, to_fixed),
    pure_method("toPrecision"_s, 1, to_precision),
    pure_method("toString"_s, 1, number_to_string),
    method("valueOf"_s, 0, primitive_value_of<Value::Type::Number>),
    missing("toLocaleString"),
};

}  // namespace

double parse_float(std::u16string_view text) {
  const StringToDoubleConverter converter(StringToDoubleConverter::ALLOW_TRAILING_JUNK,
                                          Double::quiet_NaN(), Double::quiet_NaN(), "Infinity",
                                          nullptr);
  text = trim(text);
  int used = 0;
  return converter.StringToDouble(reinterpret_cast<const std::uint16_t*>(text.data()),
                                  static_cast<int>(text.size()), &used);
}

double parse_int(std::u16string_view text, int radix) {
  text = trim(text);
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if ((radix == 0 || radix == 16) && (text.starts_with(u"0x") || text.starts_with(u"0X"))) {
    text.remove_prefix(2);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  const std::u16string_view digits(text.begin(), std::ranges::find_if(text, [&](char16_t unit) {
                                     return digit_value(unit) >= radix;
                                   }));
  if (radix < 2 || radix > 36 || digits.empty()) return Double::quiet_NaN();
  if (radix == 10) return sign * parse_float(digits);
  long double number = 0;
  for (const char16_t unit : digits) number = number * radix + digit_value(unit);
  return sign * static_cast<double>(number);
}

Completion<int> to_radix(Agent& agent, Value argument) {
  if (argument.is_undefined()) return 10;
  const double radix = TRY(to_integer_or_infinity(agent, argument));
  if (radix >= 2 && radix <= 36) return static_cast<int>(radix);
  return throw_range_error(agent, "toString() radix argument must be between 2 and 36");
}

const Intrinsic kParseFloat{
    kStandard, shared_method<"parseFloat", 1, global_parse_float, NativeFunction::Role::Pure>};
const Intrinsic kParseInt{
    kStandard, shared_method<"parseInt", 2, global_parse_int, NativeFunction::Role::Pure>};
const Intrinsic kNumberConstructor{kStandard,
                                   constructor_object<"Number", 1, number_constructor, kStatics>};
const Intrinsic kNumberPrototype{kStandard, [](Agent& agent) -> Object* {
                                   return agent.make<PrimitiveWrapper>(
                                       agent.intrinsic(kObjectPrototype), Value::number(0),
                                       kMethods);
                                 }};

}  // namespace tickwise
