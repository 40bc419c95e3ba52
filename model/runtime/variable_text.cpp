#include "model/runtime/variable_text.h"

#include <algorithm>

#include "model/runtime/conversions.h"
#include "model/runtime/strings.h"
#include "model/trace/text_matching.h"

namespace tickwise {
namespace {

// A span opens with the first mark plus its kind.
constexpr char16_t kFirstMark = 0xFDD0;
constexpr char16_t kClosingMark = kFirstMark + static_cast<int>(SpanKind::Unknown) + 1;

// A Varying value has no clock terms, so they can say that its string has a marked form. Any other
// way of making it Varying clears them.
constexpr ClockTerms kHasMarkedForm{.later = 1};

bool is_mark(char16_t unit) { return unit >= kFirstMark && unit <= kClosingMark; }

bool has_marked_form(Value string) {
  return string.tracking() == Tracking::Varying && string.clock_terms().later != 0;
}

Value with_forms(Agent& agent, StringForms forms) {
  return Value(make_string(agent, forms)).tracked_as(Tracking::Varying, kHasMarkedForm);
}

StringForms forms_for(Agent& agent, Value string) {
  if (!varies(string)) return {.face = string.as_string(), .marked = string.as_string()};
  const String* face = string.face_value().as_string();
  if (!has_marked_form(string)) {
    face = variable_string(agent, SpanKind::Unknown, face).face_value().as_string();
  }
  return forms_of(*face);
}

// What any part of a string fits. Fixed text in it would be lost, unless it is only padding.
SpanKind kind_of_a_part(Agent& agent, Value string) {
  bool is_digits = true;
  bool is_date = true;
  for (std::u16string_view rest = forms_for(agent, string).marked->view(); !rest.empty();) {
    const auto [text, kind] = take_piece(rest);
    if (kind ? kind >= SpanKind::Frames : text.find_first_not_of(u"0 ") != std::u16string::npos) {
      return SpanKind::Unknown;
    }
    is_digits = is_digits && (kind ? kind <= SpanKind::Digits : !text.starts_with(' '));
    is_date = is_date && (kind == SpanKind::Timestamp || kind == SpanKind::Date);
  }
  if (is_digits) return SpanKind::Digits;
  return is_date ? SpanKind::Date : SpanKind::Text;
}

}  // namespace

std::u16string mark(SpanKind kind, std::u16string_view example) {
  observed_trackings |= kMadeMarks;
  std::u16string marked(1, static_cast<char16_t>(kFirstMark + static_cast<int>(kind)));
  return marked.append(example) + kClosingMark;
}

std::u16string_view marked_text(Agent& agent, Value string) {
  if (!varies(string)) return string.as_string()->view();
  observed_trackings |= kMadeMarks;
  return forms_for(agent, string).marked->view();
}

std::u16string_view marked_line(Agent& agent, Value string) {
  const std::u16string_view marked = marked_text(agent, string);
  for (std::u16string_view rest = varies(string) ? marked : u""; !rest.empty();) {
    const TextPiece piece = take_piece(rest);
    if (piece.kind == SpanKind::Frames) return string.as_string()->view();
  }
  return marked;
}

bool has_marks(std::u16string_view marked) {
  return (observed_trackings & kMadeMarks) != 0 && std::ranges::any_of(marked, is_mark);
}

std::u16string without_marks(std::u16string_view marked) {
  std::u16string example(marked);
  if ((observed_trackings & kMadeMarks) != 0) std::erase_if(example, is_mark);
  return example;
}

Value derive_text(Agent& agent, ObservationScope& scope, std::u16string_view marked) {
  if (!has_marks(marked)) return MUST(scope.derive(make_string(agent, marked)));
  const String* face = make_string(agent, without_marks(marked));
  const bool is_all_marked = (observed_trackings & kVaryingTrackings) == kMadeMarks;
  return is_all_marked ? with_forms(agent, {.face = face, .marked = make_string(agent, marked)})
                       : Value(face).tracked_as(Tracking::Varying);
}

Value variable_string(Agent& agent, SpanKind kind, const String* example) {
  const ObservationScope unobserved;
  return with_forms(agent,
                    {.face = example, .marked = make_string(agent, mark(kind, example->view()))});
}

Completion<Value> concatenate_text(Agent& agent, Value left, Value right) {
  ObservationScope scope;
  if (!varies(left) && !varies(right)) {
    const String* first = TRY(to_string(agent, left));
    return scope.derive(TRY(concatenate(agent, first, TRY(to_string(agent, right)))));
  }
  const StringForms first = forms_for(agent, TRY(to_string_value(agent, left)));
  const StringForms second = forms_for(agent, TRY(to_string_value(agent, right)));
  return with_forms(agent, {.face = TRY(concatenate(agent, first.face, second.face)),
                            .marked = TRY(concatenate(agent, first.marked, second.marked))});
}

Value with_derived_kind(Agent& agent, Value result, Value receiver, Arguments arguments) {
  if (!result.is_string() || !varies(result) || has_marked_form(result)) return result;
  const auto kind_from = [&](Value input) {
    return input.is_string() ? kind_of_a_part(agent, input) : SpanKind::Number;
  };
  SpanKind kind = varies(receiver) ? kind_from(receiver) : SpanKind::Text;
  for (const Value argument : arguments) {
    if (varies(argument)) kind = std::max({kind, kind_from(argument), SpanKind::Text});
  }
  const String* example = result.face_value().as_string();
  if (!fits(kind, to_utf8(example))) kind = std::max(kind, SpanKind::Text);
  return variable_string(agent, kind, example);
}

TextPiece take_piece(std::u16string_view& marked) {
  const char16_t first = marked.front();
  if (is_mark(first)) marked.remove_prefix(1);
  const std::u16string_view text(marked.begin(), std::ranges::find_if(marked, is_mark));
  marked.remove_prefix(text.size());
  if (!is_mark(first)) return {.text = text};
  // Marks that do not pair up have been cut apart, or are the program's own characters.
  if (first == kClosingMark || !marked.starts_with(kClosingMark)) {
    return {.text = text, .kind = SpanKind::Unknown};
  }
  marked.remove_prefix(1);
  return {.text = text, .kind = static_cast<SpanKind>(first - kFirstMark)};
}

}  // namespace tickwise
