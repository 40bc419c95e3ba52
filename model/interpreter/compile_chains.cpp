// Members and calls.
#include "model/interpreter/compiler.h"
#include "model/interpreter/frame.h"

namespace tickwise::interpreter {
namespace {

// V8 compiles a chain by recursion, so a long one may overflow its stack. A frame that is counted
// as deep says so when the function is called.
constexpr std::size_t kLinksThatFit = 3000;
constexpr std::uint32_t kSlotsOfADeepFrame = CallStack::kBytesThatFit / sizeof(Value);

constexpr std::uint16_t kMostArgumentsOnStack = 256;

// Whether calling it passes a `this`.
bool is_method(const Node& callee) {
  const bool optional = callee.kind == Kind::OptionalChain;
  return (optional ? *callee.as<syntax::Wrapper>().operand : callee).kind == Kind::Member;
}

}  // namespace

// A `?.` on a nullish value leaves nothing on the stack and goes to `skipped`.
void Compiler::chain(const Node& last, Use use, Label* skipped) {
  std::vector<const Node*>& links = shared_.links;
  const std::size_t outer_links = links.size();
  const Node* first = &last;
  for (; first->kind == Kind::Member || first->kind == Kind::Call; first = left_of(*first)) {
    links.push_back(first);
  }
  if (links.size() - outer_links > kLinksThatFit) take_slots(kSlotsOfADeepFrame);

  if (first->kind == Kind::OptionalChain && links.back()->kind == Kind::Call && is_method(*first)) {
    optional_chain(first->as<syntax::Wrapper>(), Use::Callee);
  } else if (first->kind != Kind::Super) {
    expression(*first);
  }
  while (links.size() > outer_links) {
    const Node& link = *links.back();
    links.pop_back();
    if (link.kind == Kind::Member) {
      const auto& member = link.as<syntax::Member>();
      if (member.optional) jump(Op::ShortCircuit, *skipped, 1);
      Use member_use = use;
      if (&link != &last) member_use = links.back()->kind == Kind::Call ? Use::Callee : Use::Value;
      member_link(member, member_use);
    } else if (const auto& call = link.as<syntax::Call>(); call.callee->kind == Kind::Super) {
      super_call(call);
    } else {
      const bool has_receiver = is_method(*call.callee);
      if (call.optional) jump(Op::ShortCircuit, *skipped, has_receiver ? 2 : 1);
      call_link(Op::Call, call, has_receiver ? kHasReceiver : 0);
    }
  }
}

// https://tc39.es/ecma262/#sec-optional-chaining-evaluation
void Compiler::optional_chain(const syntax::Wrapper& node, Use use) {
  Label skipped;
  Label end;
  const int outer_height = height();
  chain(*node.operand, use, &skipped);
  jump(Op::Jump, end);
  bind(skipped);
  set_height(outer_height);
  if (use == Use::Deletion) {
    emit_flag(Op::Boolean, true);
  } else {
    emit(Op::Undefined);
    if (use == Use::Callee) emit(Op::Undefined);
  }
  bind(end);
}

// The object is on the stack already, unless it is `super`.
void Compiler::member_link(const syntax::Member& member, Use use) {
  if (member.object->kind == Kind::Super) {
    if (use == Use::Callee) load(*member.object->as<syntax::Super>().receiver);
    prepare_target(member);
    if (use == Use::Deletion) fail(Fault::SuperDeletion);
    emit(Op::GetSuper, member);
  } else if (use == Use::Deletion) {
    member_key(member);
    emit(Op::Delete, member);
  } else if (member.name != nullptr) {
    emit(use == Use::Callee ? Op::GetMethod : Op::GetNamed, member).name = &member.name->string;
  } else {
    if (use == Use::Callee) emit_slot(Op::Pick, 0);
    member_key(member);
    emit(member.key->kind == Kind::PrivateName ? Op::GetPrivate : Op::GetKeyed, member);
  }
}

void Compiler::member_key(const syntax::Member& member) {
  if (member.name != nullptr) {
    string(member.name->string);
  } else {
    expression(*member.key);
  }
}

// The callee is on the stack already.
void Compiler::call_link(Op op, const syntax::Call& call, std::uint8_t flags) {
  const int result_height = height() - ((flags & kHasReceiver) != 0 ? 1 : 0);
  std::uint16_t count = 0;
  for (const Node& argument : call.arguments) {
    if (argument.kind != Kind::Spread && ++count <= kMostArgumentsOnStack) continue;
    flags |= kArgumentsInArray;
    break;
  }
  if ((flags & kArgumentsInArray) != 0) {
    array_of(call.arguments, IterationUse::Arguments);
  } else {
    for (const Node& argument : call.arguments) expression(argument);
  }
  Instruction& instruction = emit(op, call);
  instruction.flag = flags;
  instruction.count = count;
  set_height(result_height);
}

// https://tc39.es/ecma262/#sec-super-keyword-runtime-semantics-evaluation
void Compiler::super_call(const syntax::Call& call) {
  const auto& super = call.callee->as<syntax::Super>();
  load(*super.function);
  load(*super.new_target);
  emit(Op::SuperConstructor);
  call_link(Op::Construct, call, kHasReceiver);
  emit_slot(Op::Pick, 0);
  emit_captured(Op::BindThis, *super.receiver->variable);
  emit(Op::InitializeInstance);
}

}  // namespace tickwise::interpreter
