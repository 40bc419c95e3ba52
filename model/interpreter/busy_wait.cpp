// Finds the loops that are only there to take time, by counting or by watching a clock, so that
// their rounds need not be run or explored one by one. A wait that the source does not show, as one
// behind a function of the program's, is found as it runs: see RepetitionProver::look_at_wait.
#include <optional>

#include "model/interpreter/compiler.h"
#include "model/runtime/operators.h"

namespace tickwise::interpreter {
namespace {

bool is_named(const Node& node, std::u16string_view name) {
  const syntax::Name* found = nullptr;
  if (node.kind == Kind::Identifier) found = node.as<Identifier>().name;
  if (node.kind == Kind::Member) found = node.as<syntax::Member>().name;
  return found != nullptr && found->string.view() == name;
}

bool is_method(const Node& callee, std::u16string_view object, std::u16string_view name) {
  return callee.kind == Kind::Member && is_named(callee, name) &&
         is_named(*callee.as<syntax::Member>().object, object);
}

bool reads_clock(const Node& callee) {
  return is_named(callee, u"Date") || is_named(callee, u"hrtime") ||
         is_method(callee, u"Date", u"now") || is_method(callee, u"performance", u"now") ||
         is_method(callee, u"hrtime", u"bigint");
}

bool only_computes(const Node& callee) {
  return is_named(callee, u"Number") || is_named(callee, u"BigInt") ||
         is_named(callee, u"getTime") || is_named(callee, u"valueOf") ||
         (callee.kind == Kind::Member && is_named(*callee.as<syntax::Member>().object, u"Math"));
}

bool is_conditional_jump(const Instruction& instruction) {
  return instruction.op == Op::JumpIfTrue || instruction.op == Op::JumpIfFalse;
}

bool is_jumped_to(std::span<const Instruction> loop, std::size_t target) {
  for (std::size_t index = 0; index < target; ++index) {
    const Instruction& instruction = loop[index];
    const bool jumps = instruction.op >= Op::Jump && instruction.op <= Op::ShortCircuit;
    if (jumps && index + 1 + static_cast<std::size_t>(instruction.at.distance) == target)
      return true;
  }
  return false;
}

// The index of the one jump that leaves the loop, if the loop reads a clock and has no effects.
std::optional<std::size_t> find_only_exit(std::span<const Instruction> loop) {
  std::optional<std::size_t> exit;
  bool has_clock = false;
  for (std::size_t index = 0; index < loop.size(); ++index) {
    const Instruction& instruction = loop[index];
    switch (instruction.op) {
      case Op::Call:
      case Op::Construct: {
        const Node& callee = *instruction.node->as<syntax::Call>().callee;
        if (!reads_clock(callee) && !only_computes(callee)) return std::nullopt;
        has_clock = has_clock || reads_clock(callee);
        break;
      }
      case Op::Jump:
      case Op::JumpIfTrue:
      case Op::JumpIfFalse:
        // A jump that still waits for its label goes further out.
        if (instruction.flag == Emitter::kUnbound) return std::nullopt;
        if (index + 1 + static_cast<std::size_t>(instruction.at.distance) < loop.size()) break;
        if (exit) return std::nullopt;
        exit = index;
        break;
      case Op::Return:
      case Op::Throw:
      case Op::Await:
      case Op::Yield:
      case Op::Closure:
      case Op::BeginIteration:
      case Op::StoreGlobal:
      case Op::SetNamed:
      case Op::SetKeyed:
      case Op::SetPrivate:
      case Op::SetSuper:
      case Op::Delete:
        return std::nullopt;
      default:
        break;
    }
  }
  return has_clock ? exit : std::nullopt;
}

// Tells the comparison behind the loop's exit that it decides a busy wait.
bool mark_comparison(std::span<Instruction> loop, std::size_t exit) {
  std::size_t branch = exit;
  if (loop[exit].op == Op::Jump) {
    // `if (...) break`: the branch skips the exit.
    while (branch > 0 && (branch == exit || loop[branch].op == Op::PopEnvironment)) --branch;
  }
  if (branch == 0 || !is_conditional_jump(loop[branch]) || loop[branch - 1].op != Op::Compare) {
    return false;
  }
  // Then something else can end the loop too, as in `i < n && Date.now() < end`.
  if (is_jumped_to(loop, branch)) return false;
  const bool leaves_when_true = (loop[branch].op == Op::JumpIfTrue) == (branch == exit);
  loop[branch - 1].at.slot =
      static_cast<std::uint32_t>(leaves_when_true ? BusyWait::UntilTrue : BusyWait::UntilFalse);
  return true;
}

// The one expression that each round evaluates after the test, if that is all it does.
const Node* only_effect(const syntax::Loop& loop) {
  const Node* body = loop.body;
  if (body->kind == Kind::Block) {
    const syntax::List<>& statements = body->as<syntax::Block>().body;
    if (statements.empty()) return loop.update;
    if (statements.front().next != nullptr) return nullptr;
    body = &statements.front();
  }
  if (body->kind == Kind::Empty) return loop.update;
  const bool is_alone = body->kind == Kind::Expression && loop.update == nullptr;
  return is_alone ? body->as<syntax::Wrapper>().operand : nullptr;
}

Variable* variable_of(const Node& node) {
  return node.kind == Kind::Identifier ? node.as<Identifier>().variable : nullptr;
}

// A number, `10 ** 9` or a variable: what can be evaluated once more with no effect.
bool is_plain_bound(const Node& node) {
  if (node.kind != Kind::Binary) return node.kind == Kind::Number || variable_of(node) != nullptr;
  const auto& binary = node.as<syntax::Binary>();
  return binary.left->kind == Kind::Number && binary.right->kind == Kind::Number;
}

}  // namespace

// `for (let i = 0; i < 1e10; i++) {}` starts with its counter at the end.
void Compiler::skip_counting(const syntax::Loop& loop) {
  const Node* effect = only_effect(loop);
  if (effect == nullptr || effect->kind != Kind::Update || !loop.tests_first ||
      loop.test == nullptr || loop.test->kind != Kind::Binary) {
    return;
  }
  const auto& step = effect->as<syntax::Update>();
  const auto& test = loop.test->as<syntax::Binary>();
  Variable* counter = variable_of(*step.target);
  if (step.operation != Token::Increment || !is_assignable(counter) ||
      (test.operation != Token::Less && test.operation != Token::LessEqual) ||
      variable_of(*test.left) != counter || variable_of(*test.right) == counter ||
      !is_plain_bound(*test.right)) {
    return;
  }
  expression(*test.left);
  expression(*test.right);
  emit_flag(Op::CountUp, test.operation == Token::LessEqual);
  assign(*counter);
}

// The loop's instructions run from `start` to here, where it ends.
void Compiler::recognize_busy_wait(const Node& loop, std::uint32_t start,
                                   std::size_t first_assigned) {
  const std::optional<std::size_t> exit = find_only_exit(since(start));
  if (!exit || !mark_comparison(since(start), *exit)) return;
  // How many rounds the loop made is anyone's guess, and so is what it computed in them.
  Label end;
  jump(Op::JumpUnlessWaited, end);
  const std::size_t last_assigned = shared_.assigned.size();
  for (std::size_t index = first_assigned; index < last_assigned; ++index) {
    Variable& variable = *shared_.assigned[index];
    if (variable.scope->start > loop.offset) continue;
    load(variable);
    emit(Op::MarkVarying);
    assign(variable);
  }
  shared_.assigned.resize(last_assigned);
  bind(end);
}

}  // namespace tickwise::interpreter
