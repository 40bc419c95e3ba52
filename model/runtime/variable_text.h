// Strings of which some spans differ from one real run to the next.
//
// Such a string is Varying, and its face value is an example. It also carries its text in a marked
// form, where each span stands between two of Unicode's noncharacters. Code that only arranges text
// works on that form, and so keeps the spans with no knowledge of them. A Varying string that was
// made in any other way is one span of unknown kind.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/runtime/object.h"
#include "model/runtime/tracking.h"
#include "model/trace/printed_text.h"

namespace tickwise {

inline bool varies(Value value) { return value.tracking() >= Tracking::Varying; }

// These three give marked text. Call them in an ObservationScope, and end it with `derive_text`.
std::u16string mark(SpanKind kind, std::u16string_view example);
std::u16string_view marked_text(Agent& agent, Value string);
// For text that will be quoted or escaped, which no span of several lines survives.
std::u16string_view marked_line(Agent& agent, Value string);

bool has_marks(std::u16string_view marked);
std::u16string without_marks(std::u16string_view marked);
// The string for marked text that was made in this scope.
Value derive_text(Agent& agent, ObservationScope& scope, std::u16string_view marked);

// A string that is all one span.
Value variable_string(Agent& agent, SpanKind kind, const String* example);
// For two primitives, which become strings first.
Completion<Value> concatenate_text(Agent& agent, Value left, Value right);
// Gives a kind to the string that a pure function has made from variable values.
Value with_derived_kind(Agent& agent, Value result, Value receiver, Arguments arguments);

struct TextPiece {
  std::u16string_view text;
  std::optional<SpanKind> kind;  // absent for fixed text
};
// Takes the next piece off the front of marked text that is not empty.
TextPiece take_piece(std::u16string_view& marked);

}  // namespace tickwise
