#pragma once

#include <cstdint>
#include <vector>

#include "model/syntax/cursor.h"

namespace tickwise::syntax {

// Steps over TypeScript's types, as Node's type stripping does. What would need code to be
// generated is unsupported. In JavaScript, every `skip` does nothing and answers false.
class TypeEraser {
 public:
  TypeEraser(Cursor& cursor, bool enabled) : in_(cursor), enabled_(enabled) {}

  [[nodiscard]] bool enabled() const { return enabled_; }

  // `?` or `!`, then `: T`, each if present.
  bool skip_annotation() { return enabled_ && annotation(); }
  // `<T, U>` where nothing else could start with `<`.
  bool skip_type_parameters() { return enabled_ && angle_brackets(); }
  // `!`, or `<T>` unless that is a comparison.
  bool skip_operand_suffix() { return enabled_ && operand_suffix(); }
  // `as T` or `satisfies T`.
  bool skip_assertion() { return enabled_ && assertion(); }
  // `: T`, if `=>` follows it.
  void skip_arrow_return_type() {
    if (enabled_) arrow_return_type();
  }
  // A whole statement that declares only types, or the `abstract` before a class. True for the
  // first.
  bool skip_declaration() { return enabled_ && declaration(); }
  // Modifiers such as `private`. True when the whole member was only a type and is gone too.
  bool skip_member_modifiers() { return enabled_ && member_modifiers(); }
  // `this: T` as the first parameter. Refuses a parameter property.
  bool skip_parameter() { return enabled_ && parameter(); }
  // `type T` in the braces of an import or export.
  bool skip_specifier() { return enabled_ && specifier(); }
  // The type arguments of a base class, and `implements T, U`.
  void skip_class_heritage();
  // Whether the current `?` makes a parameter optional.
  bool at_optional_mark() { return enabled_ && optional_mark(); }

 private:
  bool annotation();
  bool angle_brackets();
  bool operand_suffix();
  bool assertion();
  void arrow_return_type();
  bool declaration();
  bool member_modifiers();
  bool parameter();
  bool specifier();
  bool optional_mark();

  void type();
  void type_operand();
  void named_type();
  bool at_function_type();
  void balanced();
  void rest_of_statement();
  bool precedes_word();
  template <typename Attempt>
  bool speculate(Attempt attempt);

  Cursor& in_;
  bool enabled_;
  // Where lists of types began that are still open. After a failed attempt these are known to be
  // comparisons, which keeps a chain of them linear.
  std::vector<std::uint32_t> open_angles_;
};

}  // namespace tickwise::syntax
