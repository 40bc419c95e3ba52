// Statements, apart from those that jump and catch.
#include <optional>

#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

void Compiler::statements(const syntax::List<>& body) {
  for (const Node& node : body) {
    if (is_using(&node)) {
      statements_with_resources(node);
      return;
    }
    statement(node);
  }
}

void Compiler::statement(const Node& node) {
  switch (node.kind) {
    case Kind::Expression:
      effect(*node.as<syntax::Wrapper>().operand);
      break;
    case Kind::Return:
      if (const Node* operand = node.as<syntax::Wrapper>().operand) {
        expression(*operand);
        if (code_.is_async && code_.is_generator) emit(Op::Await, node);
      } else {
        emit(Op::Undefined);
      }
      point_at(node);
      return_value();
      break;
    case Kind::Throw:
      expression(*node.as<syntax::Wrapper>().operand);
      emit(Op::Throw, node);
      break;
    case Kind::Declaration:
      declaration(node.as<syntax::Declaration>());
      break;
    case Kind::FunctionDeclaration:
      if (const auto& function = node.as<syntax::FunctionDeclaration>(); function.legacy_var) {
        load(*function.name);
        assign(*function.legacy_var);
      }
      break;
    case Kind::Block:
      block(node.as<syntax::Block>());
      break;
    case Kind::If:
      if_statement(node.as<syntax::Conditional>());
      break;
    case Kind::Loop:
      loop(node.as<syntax::Loop>());
      break;
    case Kind::ForEach:
      if (const auto& each = node.as<syntax::ForEach>();
          each.iteration == syntax::Iteration::Keys) {
        for_in(each);
      } else {
        for_of(each);
      }
      break;
    case Kind::Switch:
      switch_statement(node.as<syntax::Switch>());
      break;
    case Kind::Try:
      try_statement(node.as<syntax::Try>());
      break;
    case Kind::Labelled: {
      Control end(*this, Control::Role::Labelled, node.as<syntax::Labelled>().label);
      statement(*node.as<syntax::Labelled>().body);
      leave(end);
      break;
    }
    case Kind::Break:
    case Kind::Continue:
      break_or_continue(node.as<syntax::Jump>());
      break;
    default:
      break;
  }
}

void Compiler::declaration(const syntax::Declaration& node) {
  const Binding binding = node.keyword == Token::Var ? Binding::Assign : Binding::Initialize;
  for (const Node& declarator : node.declarators) {
    if (declarator.kind == Kind::Assign) {
      const auto& initializer = declarator.as<syntax::Binary>();
      assigned_value(*initializer.left, *initializer.right);
      store_target(*initializer.left, binding, initializer.right);
    } else if (binding == Binding::Initialize) {
      emit(Op::Undefined);
      store_target(declarator, binding);
    }
  }
}

void Compiler::block(const syntax::Block& node) {
  const ScopeMark mark = enter_scope(*node.scope);
  hoist_functions(*node.scope);
  statements(node.body);
  leave_scope(mark);
}

void Compiler::if_statement(const syntax::Conditional& node) {
  Label end;
  const Node* rest = &node;
  while (rest != nullptr && rest->kind == Kind::If) {
    const auto& branch = rest->as<syntax::Conditional>();
    Label otherwise;
    jump_if(false, *branch.test, otherwise);
    statement(*branch.consequent);
    rest = branch.alternate;
    if (rest != nullptr) jump(Op::Jump, end);
    bind(otherwise);
  }
  if (rest != nullptr) statement(*rest);
  bind(end);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-caseblockevaluation
void Compiler::switch_statement(const syntax::Switch& node) {
  expression(*node.subject);
  const ScopeMark mark = enter_scope(*node.scope);
  const std::uint32_t subject = take_slots();
  emit_slot(Op::StoreLocal, subject);
  hoist_functions(*node.scope);
  Control end(*this, Control::Role::Break);
  std::vector<Label> bodies;
  bool has_default = false;
  for (const syntax::Case& clause : node.cases) {
    has_default = has_default || clause.test == nullptr;
    if (clause.test == nullptr) continue;
    emit_slot(Op::LoadLocal, subject);
    expression(*clause.test);
    emit(Op::StrictEqual);
    jump(Op::JumpIfTrue, bodies.emplace_back());
  }
  Label otherwise;
  jump(Op::Jump, has_default ? otherwise : end.target);
  auto body = bodies.begin();
  for (const syntax::Case& clause : node.cases) {
    bind(clause.test == nullptr ? otherwise : *body++);
    statements(clause.body);
  }
  leave(end);
  leave_scope(mark);
}

// https://tc39.es/ecma262/#sec-forbodyevaluation
void Compiler::loop(const syntax::Loop& node) {
  const ScopeMark mark = node.scope != nullptr ? enter_scope(*node.scope)
                                               : ScopeMark{take_slots(0), environment_depth_};
  std::optional<OpenResources> resources;
  if (is_using(node.initializer)) {
    using_declaration(node.initializer->as<syntax::Declaration>(), resources.emplace(*this));
  } else if (node.initializer != nullptr) {
    statement(*node.initializer);
  }
  // Closures see the variables of their own iteration.
  const bool renews_variables = environment_depth_ > mark.environment_depth;
  if (renews_variables) emit(Op::CopyEnvironment);
  skip_counting(node);
  Control end(*this, Control::Role::Break);
  const std::uint32_t start = here();
  const std::size_t first_assigned = shared_.assigned.size();
  Control next(*this, Control::Role::Continue);
  if (resources && !resources->awaits && node.holds_function) {
    round_with_resources(node, end);
  } else {
    if (node.tests_first && node.test != nullptr) jump_if(false, *node.test, end.target);
    statement(*node.body);
  }
  leave(next);
  if (renews_variables) emit(Op::CopyEnvironment);
  if (node.update != nullptr) effect(*node.update);
  if (!node.tests_first) jump_if(false, *node.test, end.target);
  point_at(node);
  loop_back(start);
  leave(end);
  recognize_busy_wait(node, start, first_assigned);
  if (resources) dispose(*resources);
  leave_scope(mark);
}

void Compiler::for_in(const syntax::ForEach& node) {
  for_each_subject(node);
  emit(Op::BeginKeys);
  const std::uint32_t keys = take_slots();
  emit_slot(Op::StoreLocal, keys);
  Control end(*this, Control::Role::Break);
  Label exhausted;
  const std::uint32_t start = here();
  jump(Op::NextKey, exhausted, keys);
  for_each_body(node);
  loop_back(start);
  bind(exhausted);
  emit(Op::Pop);
  leave(end);
  release_slots_from(keys);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
void Compiler::for_of(const syntax::ForEach& node) {
  const bool is_async = node.iteration == syntax::Iteration::AsyncValues;
  for_each_subject(node);
  begin_iteration(is_async ? IterationUse::Async : IterationUse::Sync, node.subject);
  Control end(*this, Control::Role::Break);
  OpenIteration iteration(*this, is_async);
  Label exhausted;
  const std::uint32_t start = here();
  point_at(node);
  if (is_async) {
    emit_slot(Op::CallNext, iteration.slot);
    emit(Op::Await);
    jump(Op::UnpackItem, exhausted);
  } else {
    jump(Op::Step, exhausted, iteration.slot);
  }
  const std::uint32_t body_start = here();
  const bool continues = for_each_body(node, &iteration);
  const std::uint32_t body_end = here();
  loop_back(start);
  end_iteration(iteration, body_start, body_end);
  bind(exhausted);
  emit(Op::Pop);
  if (continues) {
    jump(Op::JumpUnlessReturning, end.target, iteration.slot);
    close_iterator(iteration.slot, is_async, /*checks_result=*/true);
  }
  leave(end);
}

// The loop's variables are in scope there, and never initialized.
void Compiler::for_each_subject(const syntax::ForEach& node) {
  const ScopeMark mark = enter_scope(*node.scope);
  expression(*node.subject);
  leave_scope(mark);
}

// The item is on the stack.
bool Compiler::for_each_body(const syntax::ForEach& node, const OpenIteration* iteration) {
  Control next(*this, Control::Role::Continue);
  const ScopeMark mark = enter_scope(*node.scope);
  std::optional<OpenResources> resources;
  if (node.target->kind == Kind::Declaration) {
    const auto& declared = node.target->as<syntax::Declaration>();
    if (is_using(&declared)) add_resource(declared, resources.emplace(*this));
    bind_value(declared.declarators.front(),
               declared.keyword == Token::Var ? Binding::Assign : Binding::Initialize);
  } else {
    bind_value(*node.target, Binding::Assign);
  }
  statement(*node.body);
  if (resources) dispose(*resources);
  leave_scope(mark);
  const bool continues = iteration != nullptr && next.target.is_used();
  const auto end_round = [&](bool by_continue) {
    Instruction& instruction = emit(Op::EndRound);
    instruction.at.slot = iteration->slot;
    instruction.flag = by_continue ? 1 : 0;
  };
  Label ended;
  if (continues) {
    end_round(false);
    jump(Op::Jump, ended);
  }
  leave(next);
  if (continues) {
    end_round(true);
    bind(ended);
  }
  point_at(node);
  return continues;
}

}  // namespace tickwise::interpreter
