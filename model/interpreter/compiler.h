#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/interpreter/emitter.h"
#include "model/syntax/parse.h"
#include "model/syntax/scopes.h"

namespace tickwise::interpreter {

using syntax::Identifier;
using syntax::Kind;
using syntax::Node;
using syntax::Token;
using syntax::Variable;
using syntax::VariableKind;

// What the compilers of one program's functions share.
struct Compilation {
  const syntax::Tree& tree;
  syntax::Grammar grammar;
  const Script& script;
  std::string_view source;
  ModuleScope& module_scope;
  syntax::Arena& arena;
  Workbench bench;
  std::vector<const Node*> links;   // of the chains under way
  std::vector<Variable*> assigned;  // by the loops under way
};

// Compiles one function. A variable lives in a slot of the frame unless an inner function captures
// it. The operand stack is empty between statements; what outlasts one is kept in slots too.
class Compiler : private Emitter {
 public:
  Compiler(Compilation& compilation, std::uint32_t environment_depth)
      : Emitter(compilation.bench),
        shared_(compilation),
        code_(*compilation.arena.make<Code>()),
        environment_depth_(environment_depth) {}

  Code& compile_function(const syntax::Function& function, const String* name);
  Code& compile_default_constructor(const syntax::Class& owner);

 private:
  // Whether storing into a name starts its life or assigns to it.
  enum class Binding : std::uint8_t { Initialize, Assign };
  // What is wanted of an expression.
  enum class Use : std::uint8_t {
    Value,
    Effect,
    Callee,    // of a member: the object, then the value
    Deletion,  // of a member
  };

  struct ScopeMark {
    std::uint32_t first_slot;
    std::uint32_t environment_depth;
  };

  // Something that a jump may go to or must pass through. Entering one is constructing it.
  struct Control {
    enum class Role : std::uint8_t { Break, Continue, Labelled, Cleanup };

    Control(Compiler& compiler, Role role, const syntax::Name* label = nullptr);

    Role role;
    const syntax::Name* label;
    Control* outer;
    std::uint32_t environment_depth;
    Label target;
    // A cleanup's: the way back, and the exception or return value that waits meanwhile.
    std::uint32_t return_slot = 0;
    std::uint32_t value_slot = 0;
  };

  // An iterator that must be closed however the code that uses it is left.
  struct OpenIteration {
    OpenIteration(Compiler& compiler, bool is_async);

    std::uint32_t slot;
    bool is_async;
    Control cleanup;
  };

  // What some `using` declarations hold, which must be disposed of however their code is left.
  struct OpenResources {
    explicit OpenResources(Compiler& compiler);

    std::uint32_t slot;
    Control cleanup;
    std::uint32_t start;
    const Node* latest = nullptr;
    bool awaits = false;
  };

  // A class's heritage and computed keys are strict, though they run in the function around it.
  [[nodiscard]] bool is_strict() const { return code_.strict || in_class_; }

  // compile_functions.cpp
  void function_value(const syntax::Function& function, const String* name);
  void lay_out_parameters(const syntax::Function& function);
  void bind_implicit_variables(const syntax::Function& function);
  void bind_parameters(const syntax::Function& function);
  void bind_program();
  void capture_module_bindings();
  void start_vars(const syntax::Scope& scope);
  void return_value();

  // compile_variables.cpp
  ScopeMark enter_scope(syntax::Scope& scope);
  void leave_scope(const ScopeMark& mark);
  void hoist_functions(const syntax::Scope& scope);
  void pop_environments(std::uint32_t from, std::uint32_t to);
  [[nodiscard]] bool is_global(const Variable* variable) const;
  [[nodiscard]] bool is_module_scope(const syntax::Scope& scope) const;
  bool hoist_to_module(Variable& variable, const Code* function);
  static bool is_assignable(const Variable* variable);
  void load(const Identifier& identifier);
  void load(const Variable& variable);
  void assign(const Identifier& identifier);
  void assign(Variable& variable);
  void store_global(const String& name);
  void initialize(Variable& variable);
  void emit_captured(Op op, const Variable& variable);
  void fail(Fault fault, const Variable* variable = nullptr);

  // compile_expressions.cpp
  void expression(const Node& node);
  void effect(const Node& node);
  void named_expression(const Node& node, const String* name);
  void jump_if(bool truth, const Node& test, Label& label);
  void conditional(const syntax::Conditional& node);
  void unary(const syntax::Unary& node);
  void deletion(const Node& operand);
  void binary_chain(const syntax::Binary& last);
  void binary_operator(Token operation);
  void short_circuit(Token operation, Label& decided);

  // compile_literals.cpp
  void string(const String& text) { emit(Op::String).name = &text; }
  void regexp_literal(const syntax::RegExp& node);
  void template_literal(const syntax::Template& node);
  void array_of(const syntax::List<>& elements, IterationUse use);
  void new_array(std::uint16_t count);
  void object_literal(const syntax::Literal& node);
  void property_key(const syntax::Property& property);
  static const String* plain_key(const syntax::Property& property);
  static bool is_anonymous_definition(const Node& node);

  // compile_chains.cpp
  void chain(const Node& last, Use use, Label* skipped = nullptr);
  void optional_chain(const syntax::Wrapper& node, Use use);
  void member_link(const syntax::Member& member, Use use);
  void member_key(const syntax::Member& member);
  void call_link(Op op, const syntax::Call& call, std::uint8_t flags);
  void super_call(const syntax::Call& call);

  // compile_assignments.cpp
  void assignment(const syntax::Binary& node, Use use);
  void logical_assignment(const syntax::Binary& node);
  void update(const syntax::Update& node, Use use);
  bool update_in_place(const syntax::Update& node);
  void assigned_value(const Node& target, const Node& value);
  std::uint32_t prepare_target(const Node& target);
  void load_target(const Node& target, std::uint32_t prepared);
  void store_target(const Node& target, Binding binding, const Node* source = nullptr);
  void keep_result(std::uint32_t prepared);

  // compile_patterns.cpp
  void bind_value(const Node& target, Binding binding);
  void bind_element(const Node& element, Binding binding);
  void array_pattern(const syntax::Literal& pattern, Binding binding, const Node* source);
  void object_pattern(const syntax::Literal& pattern, Binding binding, const Node* source);
  static const Node& target_of(const Node& element);

  // compile_classes.cpp
  void class_value(const syntax::Class& node, const String* name);
  void class_element(const syntax::Property& member);

  // compile_statements.cpp
  void statements(const syntax::List<>& body);
  void statement(const Node& node);
  void declaration(const syntax::Declaration& node);
  void block(const syntax::Block& node);
  void if_statement(const syntax::Conditional& node);
  void switch_statement(const syntax::Switch& node);
  void loop(const syntax::Loop& node);
  void for_in(const syntax::ForEach& node);
  void for_of(const syntax::ForEach& node);
  void for_each_subject(const syntax::ForEach& node);
  // Tells whether the body has a `continue`.
  bool for_each_body(const syntax::ForEach& node, const OpenIteration* iteration = nullptr);

  // compile_control.cpp
  void leave(Control& control);
  void break_or_continue(const syntax::Jump& node);
  std::uint32_t run_cleanups_until(const Control* target, bool carries_value);
  void try_statement(const syntax::Try& node);
  void try_catch(const syntax::Try& node);
  void begin_iteration(IterationUse use, const Node* source);
  void close_iterator(std::uint32_t slot, bool is_async, bool checks_result);
  void end_iteration(OpenIteration& iteration, std::uint32_t start, std::uint32_t end);

  // compile_using.cpp
  static bool is_using(const Node* node);
  void statements_with_resources(const Node& first);
  void using_declaration(const syntax::Declaration& node, OpenResources& resources);
  Instruction& add_resource(const syntax::Declaration& node, OpenResources& resources);
  void round_with_resources(const syntax::Loop& loop, Control& end);
  void dispose(OpenResources& resources);

  // compile_yields.cpp
  void yield(const syntax::Wrapper& node);
  void yield_star(const syntax::Wrapper& node);

  // busy_wait.cpp
  void skip_counting(const syntax::Loop& loop);
  void recognize_busy_wait(const Node& loop, std::uint32_t start, std::size_t first_assigned);

  Compilation& shared_;
  Code& code_;
  std::uint32_t environment_depth_;
  Control* controls_ = nullptr;
  Control* derived_result_ = nullptr;  // where a derived constructor's `return` goes
  bool in_pattern_ = false;
  bool in_class_ = false;
};

}  // namespace tickwise::interpreter
