// https://tc39.es/ecma262/#sec-date-objects
// The model knows no time zone. For a date that comes from the clock that does not matter, as all
// its fields vary anyway; for a fixed date, whatever depends on the zone is unsupported.
#include "model/builtins/date.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

#include "model/builtins/globals.h"
#include "model/builtins/text.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

constexpr double kInvalid = std::numeric_limits<double>::quiet_NaN();
constexpr double kMillisecondsPerDay = 86'400'000;
// The calendar repeats every 400 years, which brings any date within reach of <chrono>.
constexpr double kDaysPerEra = 146'097;

struct Fields {
  int year, month, day, hours, minutes, seconds, milliseconds, weekday;  // NOLINT(*-isolate-*)

  static Fields of(double time) {
    namespace chrono = std::chrono;
    const double days = std::floor(time / kMillisecondsPerDay);
    const double eras = std::floor(days / kDaysPerEra);
    const chrono::sys_days in_era{chrono::days{static_cast<int>(days - eras * kDaysPerEra)}};
    const chrono::year_month_day date{in_era};
    const auto clock = static_cast<int>(time - days * kMillisecondsPerDay);
    return {.year = static_cast<int>(date.year()) + 400 * static_cast<int>(eras),
            .month = static_cast<int>(static_cast<unsigned>(date.month())) - 1,
            .day = static_cast<int>(static_cast<unsigned>(date.day())),
            .hours = clock / 3'600'000,
            .minutes = clock / 60'000 % 60,
            .seconds = clock / 1000 % 60,
            .milliseconds = clock % 1000,
            .weekday = static_cast<int>(chrono::weekday{in_era}.c_encoding())};
  }

  [[nodiscard]] std::string_view weekday_name() const {
    return std::string_view("SunMonTueWedThuFriSat").substr(std::size_t{3} * weekday, 3);
  }
  [[nodiscard]] std::string_view month_name() const {
    return std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec")
        .substr(std::size_t{3} * month, 3);
  }
  [[nodiscard]] std::string year_text() const {
    return fmt::format("{}{:04}", year < 0 ? "-" : "", std::abs(year));
  }
  [[nodiscard]] std::string clock_text() const {
    return fmt::format("{:02}:{:02}:{:02}", hours, minutes, seconds);
  }
};

// https://tc39.es/ecma262/#sec-timeclip
double clip(double time) { return std::abs(time) <= 8.64e15 ? std::trunc(time) + 0.0 : kInvalid; }

// Year, month from 0, day, hours, minutes, seconds and milliseconds.
using Parts = std::array<double, 7>;

double time_of(const Parts& parts) {
  namespace chrono = std::chrono;
  const double years = parts[0] + std::floor(parts[1] / 12);
  if (std::isnan(years) || std::abs(years) >= 1e6 || std::abs(parts[1]) >= 1e8) return kInvalid;
  const double eras = std::floor(years / 400);
  const auto month = static_cast<int>(parts[1] - 12 * std::floor(parts[1] / 12));
  const chrono::sys_days first =
      chrono::year{static_cast<int>(years - eras * 400)} / (month + 1) / 1;
  const double days =
      static_cast<double>(first.time_since_epoch().count()) + eras * kDaysPerEra + parts[2] - 1;
  return days * kMillisecondsPerDay +
         (parts[3] * 3'600'000 + parts[4] * 60'000 + parts[5] * 1000 + parts[6]);
}

// https://tc39.es/ecma262/#sec-date-time-string-format
// Only the forms that fix the zone: a date alone, or a time with `Z` or an offset.
double parse_iso(std::u16string_view text) {
  if (std::ranges::none_of(text, is_decimal_digit)) return kInvalid;
  const auto take = [&text](std::u16string_view prefix, std::size_t digits, double least,
                            double most) -> std::optional<double> {
    if (!text.starts_with(prefix)) return std::nullopt;
    const std::u16string_view field = text.substr(prefix.size(), digits);
    if (field.size() != digits || !std::ranges::all_of(field, is_decimal_digit))
      return std::nullopt;
    const double number = string_to_number(field);
    if (number < least || number > most) return std::nullopt;
    text.remove_prefix(prefix.size() + digits);
    return number;
  };
  constexpr double kAbsent = kInvalid;
  Parts parts{take(u"", 4, 0, 9999).value_or(kAbsent), take(u"-", 2, 1, 12).value_or(1) - 1,
              take(u"-", 2, 1, 31).value_or(1)};
  if (const std::optional<double> hours = take(u"T", 2, 0, 23)) {
    parts[3] = *hours;
    parts[4] = take(u":", 2, 0, 59).value_or(kAbsent);
    parts[5] = take(u":", 2, 0, 59).value_or(0);
    parts[6] = take(u".", 3, 0, 999).value_or(0);
    if (!take(u"Z", 0, 0, 0)) {
      const bool west = text.starts_with('-');
      const double offset = take(west ? u"-" : u"+", 2, 0, 23).value_or(kAbsent) * 60;
      parts[4] += (offset + take(u":", 2, 0, 59).value_or(kAbsent)) * (west ? 1 : -1);
    }
  }
  const double time = time_of(parts);
  if (!text.empty() || std::isnan(time))
    unsupported("a date that is not ISO 8601 with a time zone");
  return time;
}

Value now(Agent& agent) { return agent.host().read_clock(agent, ClockKind::Wall); }

Completion<Value> to_time(Agent& agent, Value argument) {
  const Value primitive = TRY(to_primitive(agent, argument, Hint::Number));
  if (primitive.is_number() && primitive.is_tracked()) {
    const double face = primitive.face_value().as_number();
    if (clip(face) == face) return primitive;
  }
  ObservationScope scope;

  return scope.derive(Value::number(clip(TRY(to_number(agent, primitive)))));
}

enum class Zone : std::uint8_t { Utc, Local };

// `read(Fields)`, tracked if the time is.
template <typename Read>
Completion<Value> read_fields(Value time, Zone zone, Value if_invalid, Read read) {
  ObservationScope scope;
  if (std::isnan(time.as_number())) return if_invalid;
  if (zone == Zone::Local && !ObservationScope::saw_varying()) {
    unsupported("the local time of a fixed date");
  }
  return scope.derive(read(Fields::of(time.as_number())));
}

template <int Fields::* Field, Zone Where>
Completion<Value> get_field(Agent& agent, const Call& args) {
  return read_fields(TRY(this_object<Date>(agent, args))->time, Where, Value::number(kInvalid),
                     [](const Fields& fields) { return Value::number(fields.*Field); });
}

using Format = std::string (*)(const Fields&);

std::string as_iso(const Fields& date) {
  const std::string year =
      date.year >= 0 && date.year <= 9999 ? date.year_text() : fmt::format("{:+07}", date.year);
  return fmt::format("{}-{:02}-{:02}T{}.{:03}Z", year, date.month + 1, date.day, date.clock_text(),
                     date.milliseconds);
}
std::string as_utc(const Fields& date) {
  return fmt::format("{}, {:02} {} {} {} GMT", date.weekday_name(), date.day, date.month_name(),
                     date.year_text(), date.clock_text());
}
std::string as_date(const Fields& date) {
  return fmt::format("{} {} {:02} {}", date.weekday_name(), date.month_name(), date.day,
                     date.year_text());
}
std::string as_time(const Fields& date) {
  return date.clock_text() + " GMT+0000 (Coordinated Universal Time)";
}
std::string as_date_and_time(const Fields& date) { return as_date(date) + ' ' + as_time(date); }
std::string as_locale_date(const Fields& date) {
  return fmt::format("{}/{}/{}", date.month + 1, date.day, date.year);
}
std::string as_locale_time(const Fields& date) {
  return fmt::format("{}:{:02}:{:02} {}", (date.hours + 11) % 12 + 1, date.minutes, date.seconds,
                     date.hours < 12 ? "AM" : "PM");
}
std::string as_locale(const Fields& date) {
  return as_locale_date(date) + ", " + as_locale_time(date);
}

Completion<Value> format_time(Agent& agent, Value time, Format format, Zone zone) {
  return read_fields(time, zone, "Invalid Date"_s, [&](const Fields& fields) -> Value {
    const String* text = make_string(agent, format(fields));
    const SpanKind kind = format == as_iso ? SpanKind::Timestamp : SpanKind::Date;
    return varies(time) ? variable_string(agent, kind, text) : text;
  });
}

template <Format How, Zone Where = Zone::Local>
Completion<Value> to_text_as(Agent& agent, const Call& args) {
  return format_time(agent, TRY(this_object<Date>(agent, args))->time, How, Where);
}

template <Format How>
Completion<Value> to_locale_text(Agent& agent, const Call& args) {
  if (!args[0].is_undefined() || !args[1].is_undefined()) {
    unsupported("formatting a date with a locale or options");
  }
  return to_text_as<How>(agent, args);
}

Completion<Value> to_iso_string(Agent& agent, const Call& args) {
  const Value time = TRY(this_object<Date>(agent, args))->time;
  if (std::isnan(time.face_value().as_number()))
    return throw_range_error(agent, "Invalid time value");
  return format_time(agent, time, as_iso, Zone::Utc);
}

Completion<Value> to_json(Agent& agent, const Call& args) {
  Object* self = TRY(to_object(agent, args.this_value));
  const Value time = TRY(to_primitive(agent, self, Hint::Number));
  if (time.is_number() && !std::isfinite(time.face_value().as_number())) return Value::null();
  return invoke(agent, self, "toISOString"_s);
}

Completion<Value> date_to_primitive(Agent& agent, const Call& args) {
  if (!args.this_value.is_object()) {
    return throw_incompatible_receiver(agent, "Date.prototype [ @@toPrimitive ]", args.this_value);
  }
  const std::u16string_view hint = args[0].is_string() ? args[0].as_string()->view() : u"";
  if (hint != u"number" && hint != u"string" && hint != u"default") {
    return throw_type_error(agent, "Invalid hint: " + describe(agent, args[0]));
  }
  return ordinary_to_primitive(agent, args.this_value.as_object(),
                               hint == u"number" ? Hint::Number : Hint::String);
}

Completion<Value> get_time(Agent& agent, const Call& args) {
  return TRY(this_object<Date>(agent, args))->time;
}

Completion<Value> set_time(Agent& agent, const Call& args) {
  Date* self = TRY(this_object<Date>(agent, args));
  return self->time = TRY(to_time(agent, args[0]));
}

Completion<Value> date_parse(Agent& agent, const Call& args) {
  return Value::number(parse_iso(TRY(to_text(agent, args[0]))));
}

Completion<Value> date_utc(Agent& agent, const Call& args) {
  Parts parts{kInvalid, 0, 1};
  for (std::size_t index = 0; index < std::min(parts.size(), args.arguments.size()); ++index) {
    parts[index] = std::trunc(TRY(to_number(agent, args[index])));
  }
  if (parts[0] >= 0 && parts[0] <= 99) parts[0] += 1900;
  return Value::number(clip(time_of(parts)));
}

Completion<Value> time_from_argument(Agent& agent, Value argument) {
  if (const auto* other = argument.as_if<Date>()) return other->time;
  const Value primitive = TRY(to_primitive(agent, argument));
  if (!primitive.is_string()) return to_time(agent, primitive);
  ObservationScope scope;
  return scope.derive(Value::number(parse_iso(primitive.as_string()->view())));
}

Completion<Value> date_constructor(Agent& agent, const Call& args) {
  if (args.new_target == nullptr) {
    return format_time(agent, now(agent), as_date_and_time, Zone::Local);
  }
  if (args.arguments.size() > 1) unsupported("a date given in local time");
  const Value time = args.arguments.empty() ? now(agent) : TRY(time_from_argument(agent, args[0]));
  return agent.make<Date>(TRY(prototype_for_new(agent, args, kDatePrototype)), time);
}

template <int Fields::* Field>
constexpr Builtin local_getter(const String* name) {
  return method(name, 0, get_field<Field, Zone::Local>);
}

template <int Fields::* Field>
constexpr Builtin utc_getter(const String* name) {
  return method(name, 0, get_field<Field, Zone::Utc>);
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kDatePrototype),
    method("now"_s, 0, [](Agent& agent, const Call&) -> Completion<Value> { return now(agent); }),
    pure_method("parse"_s, 1, date_parse),
    pure_method("UTC"_s, 7, date_utc),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kDateConstructor),
    method("getTime"_s, 0, get_time),
    method("valueOf"_s, 0, get_time),
    method("setTime"_s, 1, set_time),
    method("toString"_s, 0, to_text_as<as_date_and_time>),
    method("toDateString"_s, 0, to_text_as<as_date>),
    method("toTimeString"_s, 0, to_text_as<as_time>),
    method("toISOString"_s, 0, to_iso_string),
    method("toUTCString"_s, 0, to_text_as<as_utc, Zone::Utc>),
    method("toJSON"_s, 1, to_json),
    method("toLocaleString"_s, 0, to_locale_text<as_locale>),
    method("toLocaleDateString"_s, 0, to_locale_text<as_locale_date>),
    method("toLocaleTimeString"_s, 0, to_locale_text<as_locale_time>),
    local_getter<&Fields::year>("getFullYear"_s),
    local_getter<&Fields::month>("getMonth"_s),
    local_getter<&Fields::day>("getDate"_s),
    local_getter<&Fields::weekday>("getDay"_s),
    local_getter<&Fields::hours>("getHours"_s),
    local_getter<&Fields::minutes>("getMinutes"_s),
    local_getter<&Fields::seconds>("getSeconds"_s),
    local_getter<&Fields::milliseconds>("getMilliseconds"_s),
    utc_getter<&Fields::year>("getUTCFullYear"_s),
    utc_getter<&Fields::month>("getUTCMonth"_s),
    utc_getter<&Fields::day>("getUTCDate"_s),
    utc_getter<&Fields::weekday>("getUTCDay"_s),
    utc_getter<&Fields::hours>("getUTCHours"_s),
    utc_getter<&Fields::minutes>("getUTCMinutes"_s),
    utc_getter<&Fields::seconds>("getUTCSeconds"_s),
    utc_getter<&Fields::milliseconds>("getUTCMilliseconds"_s),
    missing("getTimezoneOffset getYear setYear toGMTString setFullYear setMonth setDate setHours "
            "setMinutes setSeconds setMilliseconds setUTCFullYear setUTCMonth setUTCDate "
            "setUTCHours setUTCMinutes setUTCSeconds setUTCMilliseconds"),
    missing("toTemporalInstant").since(Change::Es2026Library),
    method(&symbols::kToPrimitive, 1, date_to_primitive).with(kConfigurable),
};

}  // namespace

Value Date::iso_text(Agent& agent) const {
  return MUST(format_time(agent, time, as_iso, Zone::Utc));
}

const Intrinsic kDateConstructor{kStandard,
                                 constructor_object<"Date", 7, date_constructor, kStatics>};
const Intrinsic kDatePrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace tickwise
