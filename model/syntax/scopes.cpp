#include "model/syntax/scopes.h"

#include <algorithm>

#include "model/syntax/rejection.h"

namespace tickwise::syntax {
namespace {

bool holds_vars(const Scope& scope) { return scope.kind <= ScopeKind::FunctionBody; }
bool tolerates_var(const Variable& variable) {
  return variable.kind <= VariableKind::CatchParameter;
}

}  // namespace

void reject_redeclaration(const Name& name, std::uint32_t offset) {
  reject(offset, "Identifier '%' has already been declared", name.string);
}

Scope* Scopes::open(ScopeKind kind, std::uint32_t start) {
  std::uint32_t depth = current_ != nullptr ? current_->function_depth : 0;
  if (kind == ScopeKind::Function) {
    ++depth;
    // An arrow function's parameters were read as an expression of the function around it.
    for (Identifier* id = latest_; id != nullptr && id->offset >= start; id = id->earlier) {
      ++id->function_depth;
    }
  }
  return current_ = arena_.make<Scope>(kind, start, depth, current_);
}

void Scopes::close() {
  if (!legacy_functions_.empty()) hoist_legacy_functions();
  const Scope& scope = *current_;
  for (Variable* variable = scope.variables; variable != nullptr; variable = variable->next) {
    Name& name = *variable->name;
    Identifier* id = name.unresolved;
    for (; id != nullptr && id->offset >= scope.start; id = id->earlier_unresolved) {
      id->variable = variable;
      if (id->function_depth != scope.function_depth) variable->captured = true;
    }
    name.unresolved = id;
    name.innermost = variable->shadowed;
  }
  current_ = scope.parent;
}

void Scopes::close_function(const Function& function, bool binds_own_name, bool has_arguments) {
  if (current_->kind == ScopeKind::FunctionBody) {
    const Variable* own = arguments_ != nullptr ? declared_here(arguments_) : nullptr;
    if (own != nullptr && own->kind == VariableKind::Var &&
        function.function_kind != FunctionKind::Arrow)
      reject(own->last_declared, "`var arguments` beside such parameters", Status::Unsupported);
    close();
  }
  if (!legacy_functions_.empty()) hoist_legacy_functions();
  if (function.function_kind != FunctionKind::Arrow) {
    declare_if_mentioned(this_, VariableKind::This);
    declare_if_mentioned(new_target_, VariableKind::NewTarget);
    declare_if_mentioned(active_function_, VariableKind::ActiveFunction);
    if (has_arguments) declare_if_mentioned(arguments_, VariableKind::Arguments);
  }
  if (binds_own_name) declare_if_mentioned(function.name, VariableKind::OwnName);
  close();
}

void Scopes::declare_if_mentioned(Name* name, VariableKind kind) {
  if (name == nullptr || name->unresolved == nullptr) return;
  if (name->unresolved->offset < current_->start) return;
  Variable* declared = declared_here(name);
  if (declared == nullptr) {
    add(name, kind, *current_, name->innermost);
  } else if (kind == VariableKind::Arguments && declared->kind == VariableKind::Var) {
    declared->kind = kind;
  }
}

Identifier* Scopes::implicit(Kind kind, Name*& name, std::uint32_t offset) {
  if (name == nullptr) name = arena_.make<Name>(*"this"_s);
  return reference(kind, name, offset);
}

Variable* Scopes::declared_here(const Name* name) const {
  Variable* variable = name->innermost;
  return variable != nullptr && variable->scope == current_ ? variable : nullptr;
}

// `link` is the new variable's place in its name's stack of declarations.
Variable* Scopes::add(Name* name, VariableKind kind, Scope& scope, Variable*& link) {
  auto* variable = arena_.make<Variable>(name, &scope, kind);
  variable->shadowed = std::exchange(link, variable);
  variable->next = std::exchange(scope.variables, variable);
  return variable;
}

Variable* Scopes::declare(Name* name, VariableKind kind, std::uint32_t offset) {
  if (kind == VariableKind::Var) return declare_var(name, offset);
  const bool continues_parent =
      current_->kind == ScopeKind::FunctionBody || current_->kind == ScopeKind::CatchBody;
  for (Variable* other = name->innermost;
       other != nullptr && other->scope->function_depth == current_->function_depth;
       other = other->shadowed) {
    const bool repeatable =
        kind == VariableKind::LegacyBlockFunction || kind == VariableKind::Parameter;
    if (other->scope == current_ && other->kind == kind && repeatable) return other;
    // A `var` clashes in every block that it was hoisted out of.
    if (other->scope == current_ || (continues_parent && other->scope == current_->parent) ||
        other->last_declared > current_->start) {
      reject_redeclaration(*name, offset);
    }
  }
  Variable* variable = add(name, kind, *current_, name->innermost);
  variable->declared = offset;
  return variable;
}

Variable* Scopes::declare_var(Name* name, std::uint32_t offset) {
  Scope* home = current_;
  Variable** link = &name->innermost;
  for (;; home = home->parent) {
    const bool found = *link != nullptr && (*link)->scope == home;
    if (found && !tolerates_var(**link)) reject_redeclaration(*name, offset);
    if (holds_vars(*home)) {
      Variable* variable = found ? *link : add(name, VariableKind::Var, *home, *link);
      variable->last_declared = offset;
      return variable;
    }
    if (found) link = &(*link)->shadowed;
  }
}

void Scopes::declare_function(FunctionDeclaration& declaration, VariableKind kind) {
  declare(declaration.name->name, kind, declaration.name->offset);
  Scope& scope = *current_;
  (scope.first_function == nullptr ? scope.first_function : scope.last_function->next_in_scope) =
      &declaration;
  scope.last_function = &declaration;
  if (kind == VariableKind::LegacyBlockFunction)
    legacy_functions_.push_back({&declaration, &scope});
}

// A function in a sloppy block also gets a `var`, unless a scope on the way out would refuse one.
void Scopes::hoist_legacy_functions() {
  const auto settled = [this](const LegacyFunction& legacy) {
    if (legacy.block == current_) return false;
    Name* name = legacy.declaration->name->name;
    const Variable* other = name->innermost;
    if (other != nullptr && other->scope->function_depth == current_->function_depth) {
      if (other->kind == VariableKind::Parameter) return true;
      if (other->scope == current_ && !tolerates_var(*other)) return true;
    }
    if (!holds_vars(*current_)) return false;
    legacy.declaration->legacy_var = declare_var(name, legacy.declaration->offset);
    return true;
  };
  const auto inside = std::ranges::partition_point(legacy_functions_, [this](const auto& legacy) {
    return legacy.declaration->offset < current_->start;
  });
  legacy_functions_.erase(std::remove_if(inside, legacy_functions_.end(), settled),
                          legacy_functions_.end());
}

}  // namespace tickwise::syntax
