#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

#include "model/syntax/cursor.h"
#include "model/syntax/rejection.h"

namespace tickwise::syntax {

// Steps over TypeScript's types, as Node's type stripping does, and rejects what that rejects. What
// would need code to be generated is unsupported. In JavaScript, every `skip` does nothing and
// answers false.
class TypeEraser {
 public:
  // What a member's modifiers depend on.
  struct Owner {
    std::uint32_t offset;
    bool has_heritage;
  };

  TypeEraser(Cursor& cursor, bool enabled) : in_(cursor), enabled_(enabled) {}

  [[nodiscard]] bool enabled() const { return enabled_; }
  // Whether anything has been erased at `offset` or after it.
  [[nodiscard]] bool has_erased_since(std::uint32_t offset) const { return erased_end_ > offset; }

  // `: T`.
  bool skip_annotation() { return erase(&TypeEraser::annotation); }
  // A variable's `!` and `: T`, each if present.
  bool skip_variable_type() { return erase(&TypeEraser::variable_type); }
  // A parameter's `?` and `: T`, likewise.
  bool skip_parameter_type() { return erase(&TypeEraser::parameter_type); }
  // A class member's `?` or `!`, and `: T`.
  bool skip_member_type() { return erase(&TypeEraser::member_type); }
  // `<T, U>` where nothing else could start with `<`.
  bool skip_type_parameters() { return erase(&TypeEraser::angle_brackets); }
  // `!`, or `<T>` unless that is a comparison.
  bool skip_operand_suffix() { return erase(&TypeEraser::operand_suffix); }
  // `as T` or `satisfies T`.
  bool skip_assertion() { return erase(&TypeEraser::assertion); }
  // `: T`, if `=>` follows it.
  bool skip_arrow_return_type() { return erase(&TypeEraser::arrow_return_type); }
  // A whole statement that declares only types, or the `abstract` before a class. True for the
  // first.
  bool skip_declaration() { return erase(&TypeEraser::declaration); }
  // Modifiers such as `private`. True when the whole member was only a type and is gone too.
  bool skip_member_modifiers(Owner owner, bool follows_static) {
    return erase(&TypeEraser::member_modifiers, owner, follows_static);
  }
  // `this: T` as the first parameter. Refuses a parameter property.
  bool skip_parameter(bool is_first) { return erase(&TypeEraser::parameter, is_first); }
  // `type T` in the braces of an import or export.
  bool skip_specifier() { return erase(&TypeEraser::specifier); }
  // The type arguments of a base class, and `implements T, U`.
  bool skip_class_heritage() { return erase(&TypeEraser::class_heritage); }
  // Whether the current `?` makes a parameter optional.
  bool at_optional_mark() { return enabled_ && optional_mark(); }

 private:
  template <typename... Given>
  bool erase(bool (TypeEraser::*step)(Given...), Given... given) {
    if (!enabled_) return false;
    const std::uint32_t start = in_.offset();
    const bool answer = (this->*step)(given...);
    if (in_.offset() != start) erased_end_ = in_.current().previous_end;
    return answer;
  }

  // type_eraser.cpp: where types stand in a program
  bool variable_type();
  bool parameter_type();
  bool member_type();
  bool operand_suffix();
  bool assertion();
  bool arrow_return_type();
  bool declaration();
  void ambient_declaration();
  bool class_heritage();
  bool member_modifiers(Owner owner, bool follows_static);
  bool precedes_method();
  bool parameter(bool is_first);
  bool specifier();
  bool optional_mark();
  void rest_of_statement();

  // type_grammar.cpp: the types themselves
  bool annotation();
  bool angle_brackets();
  void type();
  void type_operand();
  void named_type();
  void template_type();
  void tuple_type();
  void object_type();
  void signature();
  void parameter_list();
  bool at_function_type();
  void balanced();
  bool precedes_word();
  bool precedes_key();
  static bool is_key(Token token);

  // Undoes `attempt` unless it parses and answers true.
  template <typename Attempt>
  bool speculate(Attempt attempt) {
    const Lexeme start = in_.current();
    try {
      if (attempt()) return true;
    } catch (const Rejection& rejection) {
      if (rejection.status != Status::SyntaxError) throw;
    }
    in_.rewind(start);
    return false;
  }
  template <typename T>
  static bool is_one_of(T value, std::initializer_list<std::type_identity_t<T>> values) {
    return std::ranges::find(values, value) != values.end();
  }
  [[nodiscard]] bool at_opening() const {
    return is_one_of(in_.token(),
                     {Token::LeftParen, Token::LeftBracket, Token::LeftBrace, Token::Backtick});
  }

  Cursor& in_;
  bool enabled_;
  std::uint32_t erased_end_ = 0;
  std::vector<std::uint32_t> abstract_classes_;  // by offset, in order
  // Where lists of types began that are still open. After a failed attempt these are known to be
  // comparisons, which keeps a chain of them linear.
  std::vector<std::uint32_t> open_angles_;
};

}  // namespace tickwise::syntax
