// What the methods of strings and of regular expressions share.
#pragma once

#include "model/builtins/support.h"

namespace tickwise {

// String.prototype's methods, by the file that holds them.
extern const BuiltinTable kStringPatternMethods;
extern const BuiltinTable kStringLetterMethods;

// Throws if the receiver is undefined or null.
Completion<void> require_receiver(Agent& agent, const Call& args);
Completion<std::u16string_view> this_text(Agent& agent, const Call& args);
Completion<std::u16string_view> to_text(Agent& agent, Value value);
Value make_text(Agent& agent, std::u16string_view text);
// One try of a search, which counts as such.
bool occurs_at(Agent& agent, std::u16string_view text, std::u16string_view needle, Index position);
// The position of `needle` at or after `from`, or -1.
Index find_text(Agent& agent, std::u16string_view text, std::u16string_view needle, Index from);
// The second argument of `split`.
Completion<std::uint32_t> to_split_limit(Agent& agent, Value limit);

// A part of a string that is being replaced.
struct Occurrence {
  std::u16string_view matched;
  std::size_t position = 0;
  std::vector<Value> captures;  // strings or undefined
  Value groups;
};

// Builds the result of `replace`, one occurrence after another.
class Replacer {
 public:
  // `replacement` is a function or a string.
  Replacer(Agent& agent, const String* subject, Value replacement)
      : agent_(agent), subject_(subject), replacement_(replacement), result_(agent) {}

  // The second argument of `replace`, as the constructor takes it.
  static Completion<Value> to_replacement(Agent& agent, Value argument);

  Completion<void> replace(const Occurrence& occurrence);
  Completion<Value> finish();

 private:
  Completion<Value> ask_function(const Occurrence& occurrence);
  Completion<Value> fill_template(const Occurrence& occurrence);
  Completion<std::size_t> expand(const Occurrence& occurrence, Value groups,
                                 std::u16string_view reference, TextBuilder& out);

  Agent& agent_;
  const String* subject_;
  Value replacement_;
  TextBuilder result_;
  std::size_t copied_ = 0;
};

}  // namespace tickwise
