#include "model/builtins/regexp.h"

#include <algorithm>

#include "model/builtins/globals.h"
#include "model/builtins/regexp_matcher.h"
#include "model/builtins/text.h"

namespace tickwise {
namespace {

extern const Intrinsic kRegExpPrototype;

struct Flag {
  char16_t letter;
  const String* property;
};

constexpr std::array kFlags{
    Flag{'d', "hasIndices"_s},  Flag{'g', "global"_s}, Flag{'i', "ignoreCase"_s},
    Flag{'m', "multiline"_s},   Flag{'s', "dotAll"_s}, Flag{'u', "unicode"_s},
    Flag{'v', "unicodeSets"_s}, Flag{'y', "sticky"_s},
};

Completion<Value> create(Agent& agent, Object* prototype, const String* source,
                         const String* flags) {
  const auto known =
      std::ranges::count_if(kFlags, [flags](Flag flag) { return has_flag(flags, flag.letter); });
  if (std::cmp_not_equal(known, flags->length) || (has_flag(flags, 'u') && has_flag(flags, 'v'))) {
    return throw_syntax_error(
        agent, "Invalid flags supplied to RegExp constructor '" + to_utf8(flags) + "'");
  }
  if (has_flag(flags, 'd')) unsupported("the d flag of regular expressions");
  if (has_flag(flags, 'v')) unsupported("the v flag of regular expressions");
  auto* regexp = agent.make<RegExp>(prototype, source, flags);
  if (const std::string error = pattern_error(agent, *regexp); !error.empty()) {
    return throw_syntax_error(agent, "Invalid regular expression: /" + to_utf8(source) + '/' +
                                         to_utf8(flags) + ": " + error);
  }
  regexp->append(agent, "lastIndex"_s, Value::number(0), kWritable);
  return regexp;
}

Completion<Value> regexp_constructor(Agent& agent, const Call& args) {
  Value source = args[0];
  Value flags = args[1];
  const bool is_pattern = TRY(is_regexp(agent, source));
  if (args.new_target == nullptr && is_pattern && flags.is_undefined() &&
      same_value(TRY(get(agent, source, "constructor"_s)), args.callee)) {
    return source;
  }
  if (is_pattern) {
    const auto* original = source.as_if<RegExp>();
    source = original != nullptr ? original->source : TRY(get(agent, args[0], "source"_s));
    if (flags.is_undefined()) {
      flags = original != nullptr ? original->flags : TRY(get(agent, args[0], "flags"_s));
    }
  }
  Object* prototype = TRY(prototype_for_call(agent, args, kRegExpPrototype));
  const String* source_text = source.is_undefined() ? ""_s : TRY(to_string(agent, source));
  return create(agent, prototype, source_text,
                flags.is_undefined() ? ""_s : TRY(to_string(agent, flags)));
}

bool is_stateful(const RegExp& regexp) {
  return has_flag(regexp.flags, 'g') || has_flag(regexp.flags, 'y');
}

Value match_to_array(Agent& agent, const PatternMatch& match, const String* subject, Index start) {
  Array* result = make_array(agent);
  Value groups;
  for (const Capture& capture : match.captures) {
    const Value text = capture.text ? make_text(agent, *capture.text) : Value::undefined();
    result->push(agent.heap, text);
    if (capture.name.empty()) continue;
    if (groups.is_undefined()) groups = agent.make<Object>(nullptr);
    groups.as_object()->append(agent, key_of(make_string(agent, capture.name)), text);
  }
  result->append(agent, "index"_s, index_value(start));
  result->append(agent, "input"_s, subject);
  result->append(agent, "groups"_s, groups);
  return result;
}

enum class Wanted : std::uint8_t { Captures, AnyObject };

// https://tc39.es/ecma262/#sec-regexpbuiltinexec
Completion<Value> builtin_exec(Agent& agent, RegExp* regexp, const String* subject, Wanted wanted) {
  const double last_index = TRY(to_length(agent, TRY(get(agent, regexp, "lastIndex"_s))));
  const bool stateful = is_stateful(*regexp);
  const double from = stateful ? last_index : 0;
  std::optional<PatternMatch> match;
  if (from <= subject->length) {
    match = match_pattern(agent, *regexp, subject->view(), static_cast<std::size_t>(from));
  }
  if (!match) {
    if (stateful) TRY(set(agent, regexp, "lastIndex"_s, Value::number(0)));
    return Value::null();
  }
  if (wanted == Wanted::AnyObject && !stateful) return regexp;
  if (match->took_empty_round) unsupported("an optional or repeated group that matches nothing");
  const std::u16string_view whole = match->captures[0].text.value_or(u"");
  const Index start = whole.data() - subject->units;
  if (stateful) TRY(set(agent, regexp, "lastIndex"_s, index_value(start + std::ssize(whole))));
  return match_to_array(agent, *match, subject, start);
}

Completion<Value> exec(Agent& agent, const Call& args) {
  RegExp* regexp = TRY(this_object<RegExp>(agent, args));
  return builtin_exec(agent, regexp, TRY(to_string(agent, args[0])), Wanted::Captures);
}

Completion<Value> dispatch_exec(Agent& agent, Object* object, const String* subject,
                                Wanted wanted) {
  const Value function = TRY(get(agent, object, "exec"_s));
  const auto* native = function.as_if<NativeFunction>();
  if (is_callable(function) && (native == nullptr || native->body() != exec)) {
    const Value result = TRY(call(agent, function, object, {subject}));
    if (result.is_object() || result.is_null()) return result;
    return throw_type_error(agent, describe(agent, result) + " is not an object or null");
  }
  agent.count_steps();
  if (auto* regexp = object->as_if<RegExp>()) return builtin_exec(agent, regexp, subject, wanted);
  return throw_incompatible_receiver(agent, "RegExp.prototype.exec", object);
}

Completion<Value> test(Agent& agent, const Call& args) {
  Object* regexp = TRY(regexp_receiver(agent, args));
  const String* subject = TRY(to_string(agent, args[0]));
  return Value::boolean(TRY(dispatch_exec(agent, regexp, subject, Wanted::AnyObject)).is_object());
}

bool is_on_prototype(Agent& agent, const Call& args) {
  return same_value(args.this_value, agent.intrinsic(kRegExpPrototype));
}

template <char16_t Letter>
constexpr Builtin flag_getter() {
  return accessor(
      std::ranges::find(kFlags, Letter, &Flag::letter)->property,
      [](Agent& agent, const Call& args) -> Completion<Value> {
        if (is_on_prototype(agent, args)) return Value::undefined();
        return Value::boolean(has_flag(TRY(this_object<RegExp>(agent, args))->flags, Letter));
      });
}

Completion<Value> get_flags(Agent& agent, const Call& args) {
  Object* regexp = TRY(regexp_receiver(agent, args));
  std::u16string letters;
  for (const Flag flag : kFlags) {
    if (to_boolean(TRY(get(agent, regexp, flag.property)))) letters += flag.letter;
  }
  return make_string(agent, letters);
}

// https://tc39.es/ecma262/#sec-escaperegexppattern
Completion<Value> get_source(Agent& agent, const Call& args) {
  if (is_on_prototype(agent, args)) return "(?:)"_s;
  const String* source = TRY(this_object<RegExp>(agent, args))->source;
  if (source->length == 0) return "(?:)"_s;
  std::u16string text;
  bool escaped = false;
  bool in_class = false;
  for (const char16_t unit : source->view()) {
    std::u16string written(1, unit);
    if (unit == '\n' || unit == '\r') written = unit == '\n' ? u"n" : u"r";
    if (unit == 0x2028 || unit == 0x2029) written = u"u" + hex_digits(unit, 4, false);
    if (!escaped && (written[0] != unit || (unit == '/' && !in_class))) text += '\\';
    text += written;
    if (!escaped && (unit == '[' || unit == ']')) in_class = unit == '[';
    escaped = !escaped && unit == '\\';
  }
  return make_text(agent, text);
}

Completion<Value> regexp_to_string(Agent& agent, const Call& args) {
  return regexp_text(agent, TRY(regexp_receiver(agent, args)));
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kRegExpPrototype),
    missing("input $_ lastMatch $& lastParen $+ leftContext $` rightContext $' "
            "$1 $2 $3 $4 $5 $6 $7 $8 $9"),
    missing("escape").since(Change::Es2025Library),
    species_getter(),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kRegExpConstructor),
    method("exec"_s, 1, exec),
    flag_getter<'s'>(),
    accessor("flags"_s, get_flags),
    flag_getter<'g'>(),
    flag_getter<'d'>().since(Change::Es2022Library),
    flag_getter<'i'>(),
    flag_getter<'m'>(),
    accessor("source"_s, get_source),
    flag_getter<'y'>(),
    flag_getter<'u'>(),
    flag_getter<'v'>().since(Change::Es2023Library),
    missing("compile"),
    method("toString"_s, 0, regexp_to_string),
    method("test"_s, 1, test),
    include(kRegExpStringMethods),
};

const Intrinsic kRegExpPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace

const Intrinsic kRegExpConstructor{kStandard,
                                   constructor_object<"RegExp", 2, regexp_constructor, kStatics>};

Completion<Value> make_regexp(Agent& agent, const String* pattern, const String* flags) {
  return create(agent, agent.intrinsic(kRegExpPrototype), pattern, flags);
}

Completion<bool> is_regexp(Agent& agent, Value value) {
  if (!value.is_object()) return false;
  const Value matcher = TRY(get(agent, value, &symbols::kMatch));
  return matcher.is_undefined() ? value.as_if<RegExp>() != nullptr : to_boolean(matcher);
}

Completion<Value> regexp_exec(Agent& agent, Object* regexp, const String* subject) {
  return dispatch_exec(agent, regexp, subject, Wanted::Captures);
}

Completion<Value> regexp_text(Agent& agent, Object* regexp) {
  TextBuilder text(agent);
  for (const String* part : {"source"_s, "flags"_s}) {
    text.append('/');
    TRY(text.append_value(TRY(get(agent, regexp, part))));
  }
  return text.finish();
}

Completion<Object*> regexp_receiver(Agent& agent, const Call& args) {
  if (args.this_value.is_object()) return args.this_value.as_object();
  return throw_incompatible_receiver(agent, "RegExp.prototype." + to_utf8(args.callee->name()),
                                     args.this_value);
}

}  // namespace tickwise
