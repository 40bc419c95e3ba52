// `using` declarations. From the first of a block to that block's end, code is guarded as if by a
// finalizer that disposes of them all.
#include "model/async/disposal.h"
#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

bool Compiler::is_using(const Node* node) {
  return node != nullptr && node->kind == Kind::Declaration &&
         node->as<syntax::Declaration>().keyword == Token::Using;
}

Compiler::OpenResources::OpenResources(Compiler& compiler)
    : slot(compiler.take_slots()), cleanup(compiler, Control::Role::Cleanup) {
  compiler.emit(Op::NewResources);
  compiler.emit_slot(Op::StoreLocal, slot);
  start = compiler.here();
}

void Compiler::statements_with_resources(const Node& first) {
  OpenResources resources(*this);
  for (const Node* node = &first; node != nullptr; node = node->next) {
    if (is_using(node)) {
      using_declaration(node->as<syntax::Declaration>(), resources);
    } else {
      statement(*node);
    }
  }
  dispose(resources);
}

void Compiler::using_declaration(const syntax::Declaration& node, OpenResources& resources) {
  for (const Node& declarator : node.declarators) {
    const auto& initializer = declarator.as<syntax::Binary>();
    assigned_value(*initializer.left, *initializer.right);
    add_resource(node, resources);
    store_target(*initializer.left, Binding::Initialize);
  }
}

// The value stays on the stack.
Instruction& Compiler::add_resource(const syntax::Declaration& node, OpenResources& resources) {
  resources.latest = &node;
  resources.awaits = resources.awaits || node.awaits;
  point_at(node);
  Instruction& instruction = emit(Op::AddResource);
  instruction.at.slot = resources.slot;
  instruction.flag = static_cast<std::uint8_t>(node.awaits ? Disposal::Async : Disposal::Sync);
  return instruction;
}

// DEVIATION: a bug of V8's. So that closures see their own round, it declares the variables of a
// `for` again in each, with the same keyword, and so disposes of them after each round too. It
// does not for `await using`.
void Compiler::round_with_resources(const syntax::Loop& loop, Control& end) {
  const auto& declared = loop.initializer->as<syntax::Declaration>();
  OpenResources resources(*this);
  for (const Node& declarator : declared.declarators) {
    load(declarator.as<syntax::Binary>().left->as<Identifier>());
    add_resource(declared, resources).count = 1;
    emit(Op::Pop);
  }
  if (loop.test != nullptr) {
    Label body;
    jump_if(true, *loop.test, body);
    run_cleanups_until(&end, /*carries_value=*/false);
    jump(Op::Jump, end.target);
    bind(body);
  }
  statement(*loop.body);
  dispose(resources);
}

void Compiler::dispose(OpenResources& resources) {
  Control& cleanup = resources.cleanup;
  const std::uint32_t end = here();
  point_at(*resources.latest);
  Label after;
  run_cleanups_until(cleanup.outer, /*carries_value=*/false);
  jump(Op::Jump, after);

  // After a failure the disposal ends by throwing, so it needs no way back.
  begin_handler(resources.start, end, environment_depth_);
  emit_slot(Op::NoteFailure, resources.slot);
  leave(cleanup);
  const std::uint32_t next = here();
  Label disposed;
  jump(Op::Dispose, disposed, resources.slot);
  if (resources.awaits) {
    const std::uint32_t awaiting = here();
    emit(Op::Await);
    emit(Op::Pop);
    loop_back(next);
    begin_handler(awaiting, awaiting + 1, environment_depth_);
    emit_slot(Op::NoteFailure, resources.slot);
    loop_back(next);
  }
  bind(disposed);
  emit(Op::Pop);
  emit_slot(Op::LeaveCleanup, cleanup.return_slot);
  bind(after);
  release_slots_from(resources.slot);
}

}  // namespace tickwise::interpreter
