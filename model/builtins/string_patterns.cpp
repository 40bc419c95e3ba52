// The methods of String.prototype that hand over to a regular expression when given one.
#include <algorithm>

#include "model/builtins/regexp.h"
#include "model/builtins/text.h"

namespace tickwise {
namespace {

// The pattern's own method, or undefined. `all` is for the methods that need the `g` flag.
Completion<Value> method_of_pattern(Agent& agent, const Call& args, const Symbol& name, bool all) {
  TRY(require_receiver(agent, args));
  if (!args[0].is_object()) return Value::undefined();
  if (all && TRY(is_regexp(agent, args[0]))) {
    const Value flags = TRY(get(agent, args[0], "flags"_s));
    if (flags.is_nullish() || !has_flag(TRY(to_string(agent, flags)), 'g')) {
      return throw_type_error(agent, "String.prototype." + to_utf8(args.callee->name()) +
                                         " called with a non-global RegExp argument");
    }
  }
  return get_method(agent, args[0], &name);
}

template <const Symbol& Name, bool All = false>
Completion<Value> match(Agent& agent, const Call& args) {
  const Value own = TRY(method_of_pattern(agent, args, Name, All));
  if (!own.is_undefined()) return call(agent, own, args[0], {args.this_value});
  const String* subject = TRY(to_string(agent, args.this_value));
  const String* source = args[0].is_undefined() ? ""_s : TRY(to_string(agent, args[0]));
  return invoke(agent, TRY(make_regexp(agent, source, All ? "g"_s : ""_s)), &Name, {subject});
}

template <bool All>
Completion<Value> replace(Agent& agent, const Call& args) {
  const Value own = TRY(method_of_pattern(agent, args, symbols::kReplace, All));
  if (!own.is_undefined()) return call(agent, own, args[0], {args.this_value, args[1]});
  const String* subject = TRY(to_string(agent, args.this_value));
  const std::u16string_view needle = TRY(to_text(agent, args[0]));
  Replacer replacer(agent, subject, TRY(Replacer::to_replacement(agent, args[1])));
  Index position = find_text(agent, subject->view(), needle, 0);
  while (position >= 0) {
    TRY(replacer.replace({.matched = needle, .position = static_cast<std::size_t>(position)}));
    if (!All) break;
    position += std::max<Index>(std::ssize(needle), 1);
    position = find_text(agent, subject->view(), needle, position);
  }
  return replacer.finish();
}

Completion<Value> split(Agent& agent, const Call& args) {
  const Value own = TRY(method_of_pattern(agent, args, symbols::kSplit, false));
  if (!own.is_undefined()) return call(agent, own, args[0], {args.this_value, args[1]});
  std::u16string_view rest = TRY(to_text(agent, args.this_value));
  const std::uint32_t limit = TRY(to_split_limit(agent, args[1]));
  const std::u16string_view separator = TRY(to_text(agent, args[0]));
  Array* parts = make_array(agent);
  while (parts->length() < limit && !(rest.empty() && separator.empty())) {
    agent.count_steps();
    const Index end =
        args[0].is_undefined() ? -1 : find_text(agent, rest, separator, separator.empty() ? 1 : 0);
    parts->push(agent.heap, make_text(agent, end < 0 ? rest : rest.substr(0, end)));
    if (end < 0) break;
    rest.remove_prefix(end + separator.size());
  }
  return parts;
}

constexpr std::array kRows{
    method("match"_s, 1, match<symbols::kMatch>),
    method("matchAll"_s, 1, match<symbols::kMatchAll, true>).since(Change::Es2019Library),
    method("replace"_s, 2, replace<false>),
    method("replaceAll"_s, 2, replace<true>).since(Change::Es2021Library),
    method("search"_s, 1, match<symbols::kSearch>),
    method("split"_s, 2, split),
};

}  // namespace

const BuiltinTable kStringPatternMethods = kRows;

}  // namespace tickwise
