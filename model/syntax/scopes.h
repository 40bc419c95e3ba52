#pragma once

#include <cstdint>
#include <vector>

#include "model/syntax/arena.h"
#include "model/syntax/ast.h"

namespace tickwise::syntax {

enum class VariableKind : std::uint8_t {
  // These may share their name with a `var`.
  Var,
  Parameter,
  CatchParameter,  // one that is no pattern
  // These may not.
  Let,
  Const,
  BlockFunction,
  LegacyBlockFunction,  // a plain function in a sloppy block, which may be declared twice
  PrivateName,
  // A function gets these when it mentions them.
  OwnName,
  Arguments,
  This,
  NewTarget,
  ActiveFunction,
};

struct Variable {
  Name* name;
  Scope* scope;
  VariableKind kind;
  bool captured = false;            // an inner function refers to it
  std::uint32_t last_declared = 0;  // of a `var`: the offset of its latest declaration
  std::uint32_t declared = 0;       // of any other: the offset of its only one
  Variable* shadowed = nullptr;
  Variable* next = nullptr;                 // in its scope
  const Property* lone_accessor = nullptr;  // of a private name, until the other half comes

  // For the compiler.
  std::uint32_t slot = 0;
  bool initialized = false;
};

enum class ScopeKind : std::uint8_t {
  Function,
  FunctionBody,  // apart from the parameters, when those are not simple
  Block,
  CatchBody,
  Switch,
};

struct Scope {
  ScopeKind kind;
  std::uint32_t start;
  std::uint32_t function_depth;
  Scope* parent;  // only meaningful while the scope is open
  Variable* variables = nullptr;
  FunctionDeclaration* first_function = nullptr;
  FunctionDeclaration* last_function = nullptr;

  // For the compiler: how many environments enclose the scope's code, its own included.
  std::uint32_t environment_depth = 0;
};

// Scope analysis, done while the parser runs. Every name keeps a stack of its unresolved
// references, and a scope that closes takes from it those that lie inside. So a reference is
// touched once, and what turns out to be an arrow function's parameters needs no second parse.
class Scopes {
 public:
  explicit Scopes(Arena& arena) : arena_(arena) {}

  [[nodiscard]] Scope& current() const { return *current_; }

  [[nodiscard]] const Identifier* latest_reference() const { return latest_; }

  // The scope holds every reference from `start` on, even one that was made before this call.
  Scope* open(ScopeKind kind, std::uint32_t start);
  void close();
  // Also declares what the function has without saying so: `this`, `arguments`, its own name.
  void close_function(const Function& function, bool binds_own_name, bool has_arguments);

  Identifier* reference(Kind kind, Name* name, std::uint32_t offset) {
    auto* identifier = arena_.make<Identifier>(Node{.kind = kind, .offset = offset}, name, nullptr,
                                               name->unresolved, latest_, current_->function_depth);
    name->unresolved = latest_ = identifier;
    if (name->word == Token::Arguments) arguments_ = name;
    return identifier;
  }
  Identifier* reference_this(std::uint32_t offset) { return implicit(Kind::This, this_, offset); }
  Identifier* reference_new_target(std::uint32_t offset) {
    return implicit(Kind::NewTarget, new_target_, offset);
  }
  Identifier* reference_active_function(std::uint32_t offset) {
    return implicit(Kind::Identifier, active_function_, offset);
  }

  // These reject a declaration that clashes with another.
  Variable* declare(Name* name, VariableKind kind, std::uint32_t offset);
  void declare_function(FunctionDeclaration& declaration, VariableKind kind);

 private:
  struct LegacyFunction {
    FunctionDeclaration* declaration;
    const Scope* block;
  };

  Identifier* implicit(Kind kind, Name*& name, std::uint32_t offset);
  Variable* add(Name* name, VariableKind kind, Scope& scope, Variable*& link);
  Variable* declare_var(Name* name, std::uint32_t offset);
  [[nodiscard]] Variable* declared_here(const Name* name) const;
  void declare_if_mentioned(Name* name, VariableKind kind);
  void hoist_legacy_functions();

  Arena& arena_;
  Scope* current_ = nullptr;
  Identifier* latest_ = nullptr;
  Name* this_ = nullptr;
  Name* new_target_ = nullptr;
  Name* active_function_ = nullptr;
  Name* arguments_ = nullptr;
  std::vector<LegacyFunction> legacy_functions_;
};

[[noreturn]] void reject_redeclaration(const Name& name, std::uint32_t offset);

}  // namespace tickwise::syntax
