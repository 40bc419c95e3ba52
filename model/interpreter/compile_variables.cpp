// Scopes, and the loading and storing of names.
//
// Within one function, code that is compiled before a declaration also runs before it, so a use of
// a slot in its temporal dead zone is known here and costs nothing otherwise. The two exceptions, a
// switch's variables and a derived constructor's `this`, join the captured ones, which are checked
// when they are used.
#include <utility>

#include "model/interpreter/compiler.h"
#include "model/syntax/rejection.h"

namespace tickwise::interpreter {

Compiler::ScopeMark Compiler::enter_scope(syntax::Scope& scope) {
  const ScopeMark mark{.first_slot = take_slots(0), .environment_depth = environment_depth_};
  std::uint32_t captured = 0;
  for (Variable* variable = scope.variables; variable != nullptr; variable = variable->next) {
    if (variable->initialized || is_global(variable)) continue;
    if (scope.kind == syntax::ScopeKind::Switch ||
        (variable->kind == VariableKind::This && code_.is_derived())) {
      variable->captured = true;
    }
    variable->slot = variable->captured ? captured++ : take_slots();
  }
  if (captured > 0) {
    if (is_module_scope(scope)) {
      shared_.module_scope.size = captured;
    } else {
      emit_slot(Op::PushEnvironment, captured);
    }
    ++environment_depth_;
  }
  scope.environment_depth = environment_depth_;
  return mark;
}

void Compiler::leave_scope(const ScopeMark& mark) {
  pop_environments(environment_depth_, mark.environment_depth);
  environment_depth_ = mark.environment_depth;
  release_slots_from(mark.first_slot);
}

void Compiler::hoist_functions(const syntax::Scope& scope) {
  for (const syntax::FunctionDeclaration* declaration = scope.first_function;
       declaration != nullptr; declaration = declaration->next_in_scope) {
    Variable& variable = *declaration->name->variable;
    const Code& code = Compiler(shared_, environment_depth_)
                           .compile_function(*declaration->function, &variable.name->string);
    if (hoist_to_module(variable, &code)) continue;
    emit(Op::Closure).code = &code;
    initialize(variable);
  }
}

bool Compiler::is_module_scope(const syntax::Scope& scope) const {
  return shared_.grammar == syntax::Grammar::Module && &scope == shared_.tree.main->scope;
}

// False if the body must give the variable its first value itself.
bool Compiler::hoist_to_module(Variable& variable, const Code* function) {
  if (!variable.captured || !is_module_scope(*variable.scope)) return false;
  shared_.module_scope.hoisted.push_back({variable.slot, function});
  variable.initialized = true;
  return true;
}

void Compiler::pop_environments(std::uint32_t from, std::uint32_t to) {
  for (; from > to; --from) emit(Op::PopEnvironment);
}

bool Compiler::is_global(const Variable* variable) const {
  return variable == nullptr ||
         (shared_.grammar == syntax::Grammar::Script && variable->kind == VariableKind::Var &&
          variable->scope == shared_.tree.main->scope);
}

bool Compiler::is_assignable(const Variable* variable) {
  return variable != nullptr && variable->kind != VariableKind::Const &&
         variable->kind != VariableKind::OwnName;
}

void Compiler::load(const Identifier& identifier) {
  point_at(identifier);
  if (identifier.variable != nullptr) {
    load(*identifier.variable);
  } else {
    emit(Op::LoadGlobal).name = &identifier.name->string;
  }
}

void Compiler::load(const Variable& variable) {
  if (is_global(&variable)) {
    emit(Op::LoadGlobal).name = &variable.name->string;
  } else if (variable.captured) {
    emit_captured(Op::LoadCaptured, variable);
  } else {
    if (!variable.initialized) fail(Fault::Uninitialized, &variable);
    emit_slot(Op::LoadLocal, variable.slot);
  }
}

void Compiler::assign(const Identifier& identifier) {
  point_at(identifier);
  if (identifier.variable != nullptr) {
    assign(*identifier.variable);
  } else {
    store_global(identifier.name->string);
  }
}

// https://tc39.es/ecma262/#sec-declarative-environment-records-setmutablebinding-n-v-s
void Compiler::assign(Variable& variable) {
  if (!is_assignable(&variable)) {
    load(variable);
    if (variable.kind == VariableKind::Const || is_strict()) fail(Fault::ConstAssignment);
    emit(Op::Pop);
    emit(Op::Pop);
    return;
  }
  shared_.assigned.push_back(&variable);
  if (is_global(&variable)) {
    store_global(variable.name->string);
  } else if (variable.captured) {
    emit_captured(Op::StoreCaptured, variable);
  } else {
    if (!variable.initialized) fail(Fault::Uninitialized, &variable);
    emit_slot(Op::StoreLocal, variable.slot);
  }
}

void Compiler::store_global(const String& name) {
  Instruction& instruction = emit(Op::StoreGlobal);
  instruction.name = &name;
  instruction.flag = is_strict() ? 1 : 0;
}

void Compiler::initialize(Variable& variable) {
  variable.initialized = true;
  if (is_global(&variable)) {
    assign(variable);
  } else if (variable.captured) {
    emit_captured(Op::InitializeCaptured, variable);
  } else {
    emit_slot(Op::StoreLocal, variable.slot);
  }
}

void Compiler::emit_captured(Op op, const Variable& variable) {
  Instruction& instruction = emit(op);
  const std::uint32_t hops = environment_depth_ - variable.scope->environment_depth;
  if (!std::in_range<std::uint16_t>(hops)) {
    syntax::reject(instruction.offset - shared_.bench.first_offset,
                   "a variable from this many scopes away", Status::Unsupported);
  }
  instruction.count = static_cast<std::uint16_t>(hops);
  instruction.variable = &variable;
}

void Compiler::fail(Fault fault, const Variable* variable) {
  Instruction& instruction = emit(Op::Fail);
  instruction.flag = static_cast<std::uint8_t>(fault);
  instruction.variable = variable;
}

}  // namespace tickwise::interpreter
