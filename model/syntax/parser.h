#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "model/syntax/ast.h"
#include "model/syntax/cursor.h"
#include "model/syntax/parse.h"
#include "model/syntax/rejection.h"
#include "model/syntax/scopes.h"
#include "model/syntax/type_eraser.h"

namespace tickwise::syntax {

// What the tree does not keep, and an outline needs.
struct Landmarks {
  struct Statement {
    const Node* node;
    Extent extent;
    bool is_top_level;
  };
  std::vector<Statement> statements;
  std::vector<Extent> comments;
  const Identifier* latest_identifier = nullptr;
};

// Recursive descent with no backtracking. What may be a literal or a pattern, an expression or an
// arrow function's parameters, is parsed as the first and checked once it proves to be the second.
class Parser : private Cursor {
 public:
  Parser(std::string_view source, const ParseOptions& options, Arena& arena);

  void record_in(Landmarks& landmarks) {
    landmarks_ = &landmarks;
    record_comments(landmarks.comments);
  }
  Tree parse_main();

 private:
  // The grammar's [In] parameter.
  enum class In : std::uint8_t { Allowed, EndsExpression };

  // What a statement is part of, which decides whether it may be a declaration.
  enum class Place : std::uint8_t { List, Label, Body };

  struct Label {
    const Name* name;
    std::uint32_t body_start;
    Label* outer;
    bool names_loop = false;
  };

  // What the innermost function allows.
  struct Context {
    Function* function = nullptr;
    bool strict = false;
    bool may_yield = false;
    bool may_await = false;
    bool await_is_reserved = false;
    bool may_return = false;
    // A class's heritage and computed keys are strict, though they run in the function around it.
    bool is_in_sloppy_class = false;
    bool may_use_arguments = true;
    bool may_use_new_target = false;
    bool may_use_super_member = false;
    bool may_call_super = false;
    bool repeats_parameter = false;
    bool in_loop = false;
    bool in_breakable = false;
    Label* labels = nullptr;
    // Parameters may hold neither of these, but are not always known to be parameters in time.
    std::optional<std::uint32_t> last_suspension;
    std::optional<std::uint32_t> last_await_identifier;
  };

  // Parentheses whose contents may yet become an arrow function's parameters.
  struct Cover {
    List<> items;
    bool trailing_comma = false;
    bool typed = false;
  };

  struct MethodModifiers {
    PropertyKind kind = PropertyKind::Value;
    bool is_async = false;
    bool is_generator = false;
  };

  template <typename T, typename... Fields>
  T* make(Kind kind, std::uint32_t offset, Fields... fields) {
    return arena_.make<T>(Node{.kind = kind, .offset = offset}, fields...);
  }
  // Consumes the current token and returns where it was.
  std::uint32_t take() {
    const std::uint32_t start = offset();
    advance();
    return start;
  }
  static bool is_bare_arrow(const Node& node) {
    return node.kind == Kind::Function && !node.parenthesized &&
           node.as<Function>().function_kind == FunctionKind::Arrow;
  }

  // parse.cpp
  void record_statement(const Node& statement, std::uint32_t start);
  void declare_wrapper_parameters();
  void check_at_end() const;

  // parse_operators.cpp
  Node* parse_expression(In in = In::Allowed);
  Node* parse_assignment(In in = In::Allowed);
  Node* parse_yield(In in);
  Node* parse_conditional(Node* test, In in);
  Node* parse_binary(Node* left, int weakest, In in);
  Node* parse_left_operand(int weakest, In in);
  Node* parse_unary();
  Node* parse_prefix_operator();
  Node* parse_await();
  void refuse_unmodelled_target(const Node& target) const;
  Node* make_update(Token operation, bool prefix, Node* target);

  // parse_operands.cpp
  Node* parse_chain(Node* operand, bool calls);
  Node* parse_member(Node* object, bool optional);
  Node* parse_call(Node* callee, bool optional);
  Node* parse_tagged_template(Node* tag);
  Node* parse_primary();
  Node* parse_word_operand();
  Node* parse_async_operand();
  Node* parse_parenthesized();
  Cover parse_cover();
  Node* parse_element();
  Node* parse_new();
  Node* parse_super();
  Node* parse_import_operand();
  Identifier* parse_identifier();
  Identifier* parse_private_name();
  Identifier* reference(Name* name, std::uint32_t offset);
  void check_identifier(const Identifier& identifier);

  // parse_literals.cpp
  Node* parse_scalar();
  Template* parse_template(List<>* tag_arguments);
  Node* parse_array();
  Node* parse_object();
  Property* parse_object_member(const Literal& object);
  MethodModifiers parse_method_modifiers();
  bool accept_modifier(Token modifier);
  void parse_property_key(Property& property);
  static bool has_key(const Property& property, std::u16string_view key);

  // parse_patterns.cpp
  Node* parse_binding_target();
  Node* parse_default(Node* target, In in = In::Allowed);
  void check_simple_target(const Node& target) const;
  void check_binding_name(const Name& name, std::uint32_t offset) const;
  // With a kind the pattern declares its names; without, it assigns.
  void check_pattern(Node& pattern, std::optional<VariableKind> kind);
  void check_pattern_element(Node& element, std::optional<VariableKind> kind);
  void declare(Identifier& identifier, VariableKind kind);

  // parse_functions.cpp
  Function* make_function(FunctionKind kind, std::uint32_t start, bool is_async, bool is_generator);
  Context enter_function(Function& function, std::uint32_t scope_start);
  void leave_function(Function& function, const Context& outer, bool binds_own_name = false);
  Node* parse_function_expression(std::uint32_t start, bool is_async);
  // With a `default_name` the function may be anonymous, and then gets that name.
  Node* parse_function_declaration(Name* default_name = nullptr);
  Function* parse_method(std::uint32_t start, const MethodModifiers& modifiers, FunctionKind kind);
  bool parse_signature_and_body(Function& function, bool binds_own_name);
  void parse_parameters(Function& function);
  void declare_parameters(Function& function);
  void parse_function_body(Function& function);
  void parse_directives(Function& function);
  void check_signature(const Function& function) const;
  Node* parse_arrow(std::uint32_t start, const Cover& parameters, bool is_async, In in);
  void parse_expression_body(Function& function, In in);

  // parse_classes.cpp
  Node* parse_class_declaration();
  Class* parse_class(Identifier** declared_name);
  void parse_class_member(Class& owner);
  void parse_class_method(Class& owner, Property& member, const MethodModifiers& modifiers);
  Function* parse_class_initializer(bool is_block);
  void declare_private_name(const Property& member);

  // parse_statements.cpp
  void parse_rest_of_block(List<>& body);
  Node* parse_statement(Place place) {
    if (landmarks_ == nullptr) [[likely]]
      return parse_statement_by_kind(place);
    const std::uint32_t start = offset();
    Node* statement = parse_statement_by_kind(place);
    record_statement(*statement, start);
    return statement;
  }
  Node* parse_statement_by_kind(Place place);
  Node* parse_expression_statement(Place place);
  Node* parse_labelled(const Identifier& name, Place place);
  Block* parse_block(ScopeKind kind = ScopeKind::Block);
  bool at_let_declaration(Place place);
  bool at_async_function();
  bool at_legacy_function();
  [[nodiscard]] bool starts_using(const Node& expression) const;
  Declaration* parse_using(const Node& keywords, In in);
  Declaration* parse_declaration(In in);
  Declaration* parse_declarators(Declaration& declaration, In in);
  static void require_initializers(const Declaration& declaration);
  Node* parse_condition();
  Node* parse_if();
  Node* parse_branch();
  Node* parse_loop_body();
  Node* parse_while();
  Node* parse_do();
  Node* parse_for();
  Node* parse_counting_for(Loop& loop);
  Node* parse_for_each(ForEach& loop);
  Node* parse_switch();
  Node* parse_try();
  Node* parse_jump();
  Node* parse_return_or_throw();

  // parse_modules.cpp
  Node* parse_module_item();
  void parse_import();
  void parse_import_specifiers(Import& import);
  void bind_import(Import& import, const Name* imported);
  void parse_module_specifier(Import& import);
  Node* parse_export();
  Node* parse_default_export();
  void parse_export_list();
  Name* parse_export_name();
  void parse_import_attributes(Import& import);
  Export& add_export(Name* name, std::uint32_t offset, Identifier* local = nullptr);
  void pass_on_imports();

  Arena& arena_;
  Grammar grammar_;
  Scopes scopes_;
  TypeEraser types_;
  Context context_;
  Tree tree_;
  Landmarks* landmarks_ = nullptr;

  // An arrow function may only start where an assignment expression does.
  std::uint32_t assignment_start_ = 0;
  In assignment_in_ = In::Allowed;
  std::uint32_t latest_function_ = 0;      // where it starts
  bool await_ends_line_ = false;           // the latest `await`
  const Scope* exporting_from_ = nullptr;  // while an exported declaration is parsed

  // Checked at the end: literals that are only valid as patterns, and names that must resolve.
  struct PatternOnly {
    const Literal* literal;
    std::uint32_t offset;
    std::string_view complaint;
  };
  std::vector<PatternOnly> pattern_only_;
  std::vector<const Identifier*> must_resolve_;
  std::vector<const Identifier*> wrapper_references_;
};

}  // namespace tickwise::syntax
