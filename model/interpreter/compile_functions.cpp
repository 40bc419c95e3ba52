// https://tc39.es/ecma262/#sec-functiondeclarationinstantiation
#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {
namespace {

using syntax::FunctionKind;

Variable* find_variable(const syntax::Scope& scope, VariableKind kind) {
  Variable* variable = scope.variables;
  while (variable != nullptr && variable->kind != kind) variable = variable->next;
  return variable;
}

// https://tc39.es/ecma262/#sec-createmappedargumentsobject
bool maps_arguments(const syntax::Function& function, const Code& code) {
  return code.has_arguments && !function.strict && function.simple_parameters;
}

}  // namespace

void Compiler::function_value(const syntax::Function& function, const String* name) {
  if (function.name != nullptr) name = &function.name->string;
  const Code& code = Compiler(shared_, environment_depth_).compile_function(function, name);
  emit(Op::Closure).code = &code;
}

Code& Compiler::compile_function(const syntax::Function& function, const String* name) {
  code_.name = name;
  code_.text = shared_.source.substr(function.offset, function.end - function.offset);
  code_.offset = shared_.bench.first_offset + function.offset;
  code_.kind = function.function_kind;
  code_.is_async = function.is_async;
  code_.is_generator = function.is_generator;
  code_.strict = function.strict;
  point_at(function);

  lay_out_parameters(function);
  if (code_.kind == FunctionKind::Main) capture_module_bindings();
  enter_scope(*function.scope);
  Control result(*this, Control::Role::Labelled);
  if (code_.is_derived()) derived_result_ = &result;
  bind_implicit_variables(function);
  if (code_.kind == FunctionKind::BaseConstructor) {
    emit(Op::LoadCallee);
    emit(Op::LoadThis);
    emit(Op::InitializeInstance);
    emit(Op::Pop);
  }
  if (code_.kind == FunctionKind::Main) bind_program();
  bind_parameters(function);
  if (function.body_scope != nullptr) enter_scope(*function.body_scope);
  start_vars(function.body_scope != nullptr ? *function.body_scope : *function.scope);
  if (code_.is_generator) emit(Op::AwaitFirstResumption);

  statements(function.body);
  if (function.body.empty() || function.body.back().kind != Kind::Return) {
    emit(code_.is_async && code_.is_generator ? Op::EndAsyncGenerator : Op::Undefined);
    return_value();
  }
  leave(result);
  if (code_.is_derived()) {
    environment_depth_ = result.environment_depth;
    emit_captured(Op::DerivedResult, *find_variable(*function.scope, VariableKind::This));
    emit(Op::Return);
  }
  finish(code_);
  return code_;
}

void Compiler::lay_out_parameters(const syntax::Function& function) {
  code_.has_arguments = find_variable(*function.scope, VariableKind::Arguments) != nullptr;
  if (code_.kind == FunctionKind::Main) code_.parameter_count = syntax::kWrapperParameters.size();
  bool all_required = true;
  for (const Node& parameter : function.parameters) {
    code_.has_rest = parameter.kind == Kind::Spread;
    if (code_.has_rest) break;
    all_required = all_required && parameter.kind != Kind::Assign;
    if (all_required) ++code_.length;
    if (function.simple_parameters) {
      // Stays where the call puts it, unless it must outlive the frame.
      Variable& variable = *parameter.as<Identifier>().variable;
      variable.captured = variable.captured || maps_arguments(function, code_);
      variable.slot = code_.parameter_count;
      variable.initialized = !variable.captured;
    }
    ++code_.parameter_count;
  }
  take_slots(code_.parameter_count + (code_.has_rest ? 1 : 0) + (code_.has_arguments ? 1 : 0));
}

void Compiler::bind_implicit_variables(const syntax::Function& function) {
  for (Variable* variable = function.scope->variables; variable != nullptr;
       variable = variable->next) {
    switch (variable->kind) {
      case VariableKind::This:
        if (code_.is_derived()) continue;
        emit(Op::LoadThis);
        break;
      case VariableKind::NewTarget:
        emit(Op::LoadNewTarget);
        break;
      case VariableKind::OwnName:
      case VariableKind::ActiveFunction:
        emit(Op::LoadCallee);
        break;
      case VariableKind::Arguments:
        emit_slot(Op::LoadLocal, code_.parameter_count + (code_.has_rest ? 1 : 0));
        if (maps_arguments(function, code_)) emit(Op::MapArguments, function);
        break;
      default:
        continue;
    }
    initialize(*variable);
  }
}

void Compiler::bind_parameters(const syntax::Function& function) {
  std::uint32_t slot = 0;
  for (const Node& parameter : function.parameters) {
    if (!function.simple_parameters || parameter.as<Identifier>().variable->captured) {
      emit_slot(Op::LoadLocal, slot);
      bind_element(parameter, Binding::Initialize);
    }
    ++slot;
  }
}

void Compiler::bind_program() {
  if (shared_.tree.newest_syntax != Change::None) {
    emit_flag(Op::RequireSyntax, static_cast<std::uint8_t>(shared_.tree.newest_syntax));
  }
  std::uint32_t slot = 0;
  for (Variable* variable : shared_.tree.wrapper_variables) {
    if (variable != nullptr) {
      emit_slot(Op::LoadLocal, slot);
      initialize(*variable);
    }
    ++slot;
  }
}

// Other modules reach these through the environment.
void Compiler::capture_module_bindings() {
  for (const syntax::Import& import : shared_.tree.imports) {
    for (const syntax::ImportBinding& binding : import.bindings)
      binding.local->variable->captured = true;
  }
  for (const syntax::Export& entry : shared_.tree.exports) {
    if (entry.local != nullptr) entry.local->variable->captured = true;
  }
}

void Compiler::start_vars(const syntax::Scope& scope) {
  for (const Variable* variable = scope.variables; variable != nullptr; variable = variable->next) {
    if (is_global(variable)) emit(Op::DeclareGlobal).name = &variable->name->string;
  }
  hoist_functions(scope);
  for (Variable* variable = scope.variables; variable != nullptr; variable = variable->next) {
    if (variable->kind != VariableKind::Var || variable->initialized || is_global(variable))
      continue;
    if (hoist_to_module(*variable, nullptr)) continue;
    const Variable* outer = variable->shadowed;
    if (scope.kind == syntax::ScopeKind::FunctionBody && outer != nullptr &&
        outer->scope == scope.parent) {
      load(*outer);
    } else {
      emit(Op::Undefined);
    }
    initialize(*variable);
  }
}

void Compiler::return_value() {
  const std::uint32_t depth = run_cleanups_until(derived_result_, /*carries_value=*/true);
  if (derived_result_ == nullptr) {
    emit(Op::Return);
    return;
  }
  // The result is checked outside every `try` of the body.
  pop_environments(depth, derived_result_->environment_depth);
  jump(Op::Jump, derived_result_->target);
  set_height(height() - 1);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
Code& Compiler::compile_default_constructor(const syntax::Class& owner) {
  const bool derived = owner.heritage != nullptr;
  point_at(owner);
  code_.kind = derived ? FunctionKind::DerivedConstructor : FunctionKind::BaseConstructor;
  code_.strict = true;
  emit(Op::LoadCallee);
  if (derived) {
    code_.has_rest = true;
    emit(Op::LoadNewTarget);
    emit(Op::SuperConstructor);
    emit_slot(Op::LoadLocal, take_slots());
    emit_flag(Op::Construct, kHasReceiver | kArgumentsInArray);
  } else {
    emit(Op::LoadThis);
  }
  emit(Op::InitializeInstance);
  emit(Op::Return);
  finish(code_);
  return code_;
}

}  // namespace tickwise::interpreter
