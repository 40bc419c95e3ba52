#include "model/builtins/text.h"

#include <algorithm>
#include <limits>

namespace tickwise {

Completion<void> require_receiver(Agent& agent, const Call& args) {
  if (!args.this_value.is_nullish()) return {};
  return throw_type_error(
      agent, "String.prototype." + to_utf8(args.callee->name()) + " called on null or undefined");
}

Completion<std::u16string_view> this_text(Agent& agent, const Call& args) {
  TRY(require_receiver(agent, args));
  return to_text(agent, args.this_value);
}

Completion<std::u16string_view> to_text(Agent& agent, Value value) {
  return TRY(to_string(agent, value))->view();
}

Value make_text(Agent& agent, std::u16string_view text) {
  count_bulk_work(agent, text.size());
  return make_string(agent, text);
}

bool occurs_at(Agent& agent, std::u16string_view text, std::u16string_view needle, Index position) {
  const std::size_t common =
      std::ranges::mismatch(needle, text.substr(position)).in1 - needle.begin();
  count_bulk_work(agent, common + position % 16 + 1);
  return common == needle.size();
}

Index find_text(Agent& agent, std::u16string_view text, std::u16string_view needle, Index from) {
  for (Index position = from; position + std::ssize(needle) <= std::ssize(text); ++position) {
    if (occurs_at(agent, text, needle, position)) return position;
  }
  return -1;
}

Completion<std::uint32_t> to_split_limit(Agent& agent, Value limit) {
  if (limit.is_undefined()) return std::numeric_limits<std::uint32_t>::max();
  return to_uint32(TRY(to_number(agent, limit)));
}

Completion<Value> Replacer::to_replacement(Agent& agent, Value argument) {
  return is_callable(argument) ? argument : TRY(to_string(agent, argument));
}

Completion<void> Replacer::replace(const Occurrence& occurrence) {
  agent_.count_steps();
  const Value text =
      TRY(replacement_.is_string() ? fill_template(occurrence) : ask_function(occurrence));
  const std::u16string_view inserted = TRY(result_.take_text_of(text));
  if (occurrence.position < copied_) return {};
  result_.append(subject_->view().substr(copied_, occurrence.position - copied_));
  result_.append(inserted);
  copied_ = occurrence.position + occurrence.matched.size();
  return {};
}

Completion<Value> Replacer::finish() {
  if (copied_ < subject_->length) result_.append(subject_->view().substr(copied_));
  return result_.finish();
}

Completion<Value> Replacer::ask_function(const Occurrence& occurrence) {
  std::vector<Value> arguments{make_text(agent_, occurrence.matched)};
  arguments.insert(arguments.end(), occurrence.captures.begin(), occurrence.captures.end());
  arguments.push_back(index_value(static_cast<Index>(occurrence.position)));
  arguments.emplace_back(subject_);
  if (!occurrence.groups.is_undefined()) arguments.push_back(occurrence.groups);
  return call(agent_, replacement_, Value::undefined(), arguments);
}

// https://tc39.es/ecma262/#sec-getsubstitution
Completion<Value> Replacer::fill_template(const Occurrence& occurrence) {
  const Value groups =
      occurrence.groups.is_undefined() ? Value() : TRY(to_object(agent_, occurrence.groups));
  std::u16string_view rest = replacement_.as_string()->view();
  count_bulk_work(agent_, rest.size());
  if (rest.find('$') == std::u16string_view::npos) return replacement_;
  TextBuilder out(agent_);
  while (!rest.empty()) {
    const std::size_t used =
        rest.size() > 1 && rest[0] == '$' ? TRY(expand(occurrence, groups, rest, out)) : 0;
    if (used == 0) out.append(rest[0]);
    rest.remove_prefix(std::max<std::size_t>(used, 1));
  }
  return out.finish();
}

// Returns the length of the `$` reference, or 0 if it is none.
Completion<std::size_t> Replacer::expand(const Occurrence& occurrence, Value groups,
                                         std::u16string_view reference, TextBuilder& out) {
  const std::u16string_view subject = subject_->view();
  const char16_t kind = reference[1];
  Value capture;
  std::size_t length = 2;
  if (kind == '$') {
    out.append(kind);
  } else if (kind == '&') {
    out.append(occurrence.matched);
  } else if (kind == '`') {
    out.append(subject.substr(0, occurrence.position));
  } else if (kind == '\'') {
    out.append(
        subject.substr(std::min(occurrence.position + occurrence.matched.size(), subject.size())));
  } else if (is_decimal_digit(kind)) {
    std::size_t number = kind - '0';
    if (reference.size() > 2 && is_decimal_digit(reference[2]) &&
        number * 10 + (reference[2] - '0') <= occurrence.captures.size()) {
      number = number * 10 + (reference[2] - '0');
      length = 3;
    }
    if (number == 0 || number > occurrence.captures.size()) return 0;
    capture = occurrence.captures[number - 1];
  } else if (kind == '<' && groups.is_object() &&
             reference.find('>') != std::u16string_view::npos) {
    length = reference.find('>') + 1;
    capture =
        TRY(get(agent_, groups, key_of(make_string(agent_, reference.substr(2, length - 3)))));
  } else {
    return 0;
  }
  if (!capture.is_undefined()) TRY(out.append_value(capture));
  return length;
}

}  // namespace tickwise
