// What `match`, `matchAll`, `replace`, `search` and `split` do with a regular expression.
#include <algorithm>

#include "model/builtins/array_like.h"
#include "model/builtins/globals.h"
#include "model/builtins/iterators.h"
#include "model/builtins/regexp.h"
#include "model/builtins/text.h"

namespace tickwise {
namespace {

// A regular expression at work on one string.
struct Search {
  Object* regexp = nullptr;
  const String* subject = nullptr;
  const String* flags = nullptr;

  static Completion<Search> begin(Agent& agent, const Call& args) {
    Object* regexp = TRY(regexp_receiver(agent, args));
    return Search{.regexp = regexp, .subject = TRY(to_string(agent, args[0]))};
  }

  Completion<void> read_flags(Agent& agent) {
    flags = TRY(to_string(agent, TRY(get(agent, regexp, "flags"_s))));
    return {};
  }

  // Goes on with a copy of the same species, so as to leave the original's lastIndex alone.
  Completion<void> use_copy(Agent& agent, bool sticky) {
    Object* species = TRY(species_constructor(agent, regexp, kRegExpConstructor));
    TRY(read_flags(agent));
    if (sticky && !has_flag(flags, 'y')) flags = TRY(concatenate(agent, flags, "y"_s));
    regexp = TRY(construct(agent, species, std::array<Value, 2>{regexp, flags})).as_object();
    return {};
  }

  [[nodiscard]] bool is_global() const { return has_flag(flags, 'g'); }
  Completion<Value> exec(Agent& agent) const { return regexp_exec(agent, regexp, subject); }

  Completion<Index> last_index(Agent& agent) const {
    return static_cast<Index>(TRY(to_length(agent, TRY(get(agent, regexp, "lastIndex"_s)))));
  }
  Completion<void> move_to(Agent& agent, Index index) const {
    return set(agent, regexp, "lastIndex"_s, index_value(index));
  }

  // https://tc39.es/ecma262/#sec-advancestringindex
  [[nodiscard]] Index after(Index index) const {
    if (index >= std::ssize(subject->view()) || !(has_flag(flags, 'u') || has_flag(flags, 'v')))
      return index + 1;
    return index + static_cast<Index>(units_in(code_point_at(subject->view(), index)));
  }

  // The text of a match. An empty one would be found again for ever, so this steps over it.
  Completion<const String*> step_past(Agent& agent, Value match) const {
    const String* text = TRY(to_string(agent, TRY(get(agent, match, PropertyKey::index(0)))));
    if (text->length == 0) TRY(move_to(agent, after(TRY(last_index(agent)))));
    return text;
  }

  void trace(Tracer& tracer) { tracer(regexp, subject, flags); }
};

Completion<Value> match(Agent& agent, const Call& args) {
  Search search = TRY(Search::begin(agent, args));
  TRY(search.read_flags(agent));
  if (!search.is_global()) return search.exec(agent);
  TRY(search.move_to(agent, 0));
  Array* texts = make_array(agent);
  while (true) {
    const Value found = TRY(search.exec(agent));
    if (found.is_null()) return texts->length() == 0 ? found : texts;
    texts->push(agent.heap, TRY(search.step_past(agent, found)));
  }
}

// https://tc39.es/ecma262/#sec-regexp-string-iterator-objects
class MatchIterator final : public Object {
 public:
  static constexpr ObjectClass kClass{"RegExp String Iterator"};

  MatchIterator(Object* prototype, Search search) : Object(prototype, kClass), search_(search) {}

  Completion<Value> step(Agent& agent) {
    const Value found = done_ ? Value::null() : TRY(search_.exec(agent));
    done_ = found.is_null() || !search_.is_global();
    if (!done_) TRY(search_.step_past(agent, found));
    return found.is_null() ? Value::empty() : found;
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(search_, done_);
  }

 private:
  Search search_;
  bool done_ = false;
};

const Intrinsic kMatchIteratorPrototype{
    kStandard,
    table_object<kIteratorRows<MatchIterator, "RegExp String Iterator">, kIteratorPrototype>};

Completion<Value> match_all(Agent& agent, const Call& args) {
  const Search original = TRY(Search::begin(agent, args));
  Search copy = original;
  TRY(copy.use_copy(agent, false));
  TRY(copy.move_to(agent, TRY(original.last_index(agent))));
  return agent.make<MatchIterator>(agent.intrinsic(kMatchIteratorPrototype), copy);
}

Completion<Occurrence> read_occurrence(Agent& agent, Value match, const String* subject) {
  const ArrayLike parts = TRY(ArrayLike::of(agent, match));
  Occurrence occurrence{.matched = TRY(to_text(agent, TRY(parts.get(0))))};
  occurrence.position =
      TRY(clamped_index(agent, TRY(get(agent, match, "index"_s)), subject->length, 0));
  for (Index index = 1; index < parts.length(); ++index) {
    const Value capture = TRY(parts.get(index));
    occurrence.captures.push_back(capture.is_undefined() ? capture
                                                         : TRY(to_string(agent, capture)));
  }
  occurrence.groups = TRY(get(agent, match, "groups"_s));
  return occurrence;
}

Completion<Value> replace(Agent& agent, const Call& args) {
  Search search = TRY(Search::begin(agent, args));
  Replacer replacer(agent, search.subject, TRY(Replacer::to_replacement(agent, args[1])));
  TRY(search.read_flags(agent));
  if (search.is_global()) TRY(search.move_to(agent, 0));
  HeapVector<Value> matches;
  while (true) {
    const Value found = TRY(search.exec(agent));
    if (found.is_null()) break;
    matches.push_back(agent.heap, found);
    if (!search.is_global()) break;
    TRY(search.step_past(agent, found));
  }
  for (const Value found : matches) {
    TRY(replacer.replace(TRY(read_occurrence(agent, found, search.subject))));
  }
  return replacer.finish();
}

Completion<Value> search_from_start(Agent& agent, const Call& args) {
  const Search search = TRY(Search::begin(agent, args));
  const auto exchange_last_index = [&](Value wanted) -> Completion<Value> {
    const Value current = TRY(get(agent, search.regexp, "lastIndex"_s));
    if (!same_value(current, wanted)) TRY(set(agent, search.regexp, "lastIndex"_s, wanted));
    return current;
  };
  const Value saved = TRY(exchange_last_index(index_value(0)));
  const Value found = TRY(search.exec(agent));
  TRY(exchange_last_index(saved));
  return found.is_null() ? index_value(-1) : get(agent, found, "index"_s);
}

Completion<Value> split(Agent& agent, const Call& args) {
  Search search = TRY(Search::begin(agent, args));
  TRY(search.use_copy(agent, true));
  const std::uint32_t limit = TRY(to_split_limit(agent, args[1]));
  const std::u16string_view text = search.subject->view();
  Array* parts = make_array(agent);
  if (limit == 0 || (text.empty() && !TRY(search.exec(agent)).is_null())) return parts;
  Index start = 0;
  for (Index position = 0; position < std::ssize(text);) {
    TRY(search.move_to(agent, position));
    const Value found = TRY(search.exec(agent));
    const Index end =
        found.is_null() ? start : std::min<Index>(TRY(search.last_index(agent)), std::ssize(text));
    if (end == start) {
      position = search.after(position);
      continue;
    }
    parts->push(agent.heap, make_text(agent, text.substr(start, position - start)));
    if (parts->length() == limit) return parts;
    const ArrayLike captures = TRY(ArrayLike::of(agent, found));
    for (Index index = 1; index < captures.length(); ++index) {
      parts->push(agent.heap, TRY(captures.get(index)));
      if (parts->length() == limit) return parts;
    }
    position = start = end;
  }
  parts->push(agent.heap, make_text(agent, text.substr(start)));
  return parts;
}

constexpr std::array kRows{
    method(&symbols::kMatch, 1, match),
    method(&symbols::kMatchAll, 1, match_all).since(Change::Es2019Library),
    method(&symbols::kReplace, 2, replace),
    method(&symbols::kSearch, 1, search_from_start),
    method(&symbols::kSplit, 2, split),
};

}  // namespace

const BuiltinTable kRegExpStringMethods = kRows;

}  // namespace tickwise
