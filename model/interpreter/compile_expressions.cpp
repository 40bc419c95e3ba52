// Expressions in general, and the operators.
#include "model/base/verify.h"
#include "model/interpreter/compiler.h"
#include "model/runtime/operators.h"

namespace tickwise::interpreter {
namespace {

struct BinaryOperator {
  Op op = Op::Pop;
  std::uint8_t flag = 0;
  bool negated = false;
};

constexpr auto kBinaryOperators = [] {
  std::array<BinaryOperator, 256> table{};
  const auto row = [&](Token token) -> auto& { return table[static_cast<std::size_t>(token)]; };
  const auto computes = [&](Token token, Arithmetic operation) {
    row(token) = {Op::Arithmetic, static_cast<std::uint8_t>(operation)};
  };
  const auto compares = [&](Token token, Relation relation) {
    row(token) = {Op::Compare, static_cast<std::uint8_t>(relation)};
  };
  computes(Token::Plus, Arithmetic::Add);
  computes(Token::Minus, Arithmetic::Subtract);
  computes(Token::Star, Arithmetic::Multiply);
  computes(Token::Slash, Arithmetic::Divide);
  computes(Token::Percent, Arithmetic::Remainder);
  computes(Token::StarStar, Arithmetic::Exponentiate);
  computes(Token::ShiftLeft, Arithmetic::ShiftLeft);
  computes(Token::ShiftRight, Arithmetic::ShiftRight);
  computes(Token::ShiftRightUnsigned, Arithmetic::ShiftRightUnsigned);
  computes(Token::BitAnd, Arithmetic::And);
  computes(Token::BitOr, Arithmetic::Or);
  computes(Token::BitXor, Arithmetic::Xor);
  compares(Token::Less, Relation::Less);
  compares(Token::LessEqual, Relation::LessOrEqual);
  compares(Token::Greater, Relation::Greater);
  compares(Token::GreaterEqual, Relation::GreaterOrEqual);
  row(Token::Equal) = {.op = Op::LooseEqual};
  row(Token::NotEqual) = {.op = Op::LooseEqual, .negated = true};
  row(Token::StrictEqual) = {.op = Op::StrictEqual};
  row(Token::StrictNotEqual) = {.op = Op::StrictEqual, .negated = true};
  row(Token::In) = {.op = Op::In};
  row(Token::Instanceof) = {.op = Op::InstanceOf};
  return table;
}();

}  // namespace

void Compiler::expression(const Node& node) {
  switch (node.kind) {
    case Kind::Null:
      emit(Op::Null);
      break;
    case Kind::True:
    case Kind::False:
      emit_flag(Op::Boolean, node.kind == Kind::True);
      break;
    case Kind::Hole:
      emit(Op::Hole);
      break;
    case Kind::Number:
      emit(Op::Number).number = node.as<syntax::Number>().value;
      break;
    case Kind::String:
      string(node.as<syntax::Text>().value->string);
      break;
    case Kind::BigInt:
      emit(Op::BigInt).name = &node.as<syntax::Text>().value->string;
      break;
    case Kind::RegExp:
      regexp_literal(node.as<syntax::RegExp>());
      break;
    case Kind::Template:
      template_literal(node.as<syntax::Template>());
      break;
    case Kind::TemplateObject:
      emit(Op::TemplateObject, node);
      break;
    case Kind::Identifier:
    case Kind::This:
    case Kind::NewTarget:
    case Kind::PrivateName:
      load(node.as<Identifier>());
      break;
    case Kind::Array:
      array_of(node.as<syntax::Literal>().elements, IterationUse::Sync);
      break;
    case Kind::Object:
      object_literal(node.as<syntax::Literal>());
      break;
    case Kind::Function:
      function_value(node.as<syntax::Function>(), ""_s);
      break;
    case Kind::Class:
      class_value(node.as<syntax::Class>(), ""_s);
      break;
    case Kind::Unary:
      unary(node.as<syntax::Unary>());
      break;
    case Kind::Update:
      update(node.as<syntax::Update>(), Use::Value);
      break;
    case Kind::Await:
      expression(*node.as<syntax::Wrapper>().operand);
      emit(Op::Await, node);
      break;
    case Kind::Yield:
      yield(node.as<syntax::Wrapper>());
      break;
    case Kind::YieldStar:
      yield_star(node.as<syntax::Wrapper>());
      break;
    case Kind::ImportMeta:
      emit(Op::ImportMeta, node).script = &shared_.script;
      break;
    case Kind::ImportCall:
      expression(*node.as<syntax::ImportCall>().specifier);
      if (const Node* options = node.as<syntax::ImportCall>().options) {
        expression(*options);
      } else {
        emit(Op::Undefined);
      }
      emit(Op::ImportCall, node).script = &shared_.script;
      break;
    case Kind::OptionalChain:
      optional_chain(node.as<syntax::Wrapper>(), Use::Value);
      break;
    case Kind::Binary:
      binary_chain(node.as<syntax::Binary>());
      break;
    case Kind::Assign:
      assignment(node.as<syntax::Binary>(), Use::Value);
      break;
    case Kind::Conditional:
      conditional(node.as<syntax::Conditional>());
      break;
    case Kind::Member:
    case Kind::Call:
      chain(node, Use::Value);
      break;
    case Kind::New:
      expression(*node.as<syntax::Call>().callee);
      call_link(Op::Construct, node.as<syntax::Call>(), 0);
      break;
    default:
      assumption_failed("each case is handled");
  }
}

void Compiler::effect(const Node& node) {
  if (node.kind == Kind::Assign) {
    assignment(node.as<syntax::Binary>(), Use::Effect);
  } else if (node.kind == Kind::Update) {
    update(node.as<syntax::Update>(), Use::Effect);
  } else {
    expression(node);
    emit(Op::Pop);
  }
}

// https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation
void Compiler::named_expression(const Node& node, const String* name) {
  if (node.kind == Kind::Function) {
    function_value(node.as<syntax::Function>(), name);
  } else if (node.kind == Kind::Class) {
    class_value(node.as<syntax::Class>(), name);
  } else {
    expression(node);
  }
}

void Compiler::jump_if(bool truth, const Node& test, Label& label) {
  if (test.kind == Kind::Unary && test.as<syntax::Unary>().operation == Token::Not) {
    jump_if(!truth, *test.as<syntax::Unary>().operand, label);
    return;
  }
  const bool always_true = test.kind == Kind::True ||
                           (test.kind == Kind::Number && test.as<syntax::Number>().value != 0);
  if (always_true && !truth) return;
  expression(test);
  jump(truth ? Op::JumpIfTrue : Op::JumpIfFalse, label);
}

void Compiler::conditional(const syntax::Conditional& node) {
  Label otherwise;
  Label end;
  jump_if(false, *node.test, otherwise);
  expression(*node.consequent);
  jump(Op::Jump, end);
  bind(otherwise);
  expression(*node.alternate);
  bind(end);
}

void Compiler::unary(const syntax::Unary& node) {
  const Node& operand = *node.operand;
  if (node.operation == Token::Delete) {
    deletion(operand);
    return;
  }
  expression(operand);
  if (node.operation == Token::Typeof && operand.kind == Kind::Identifier &&
      is_global(operand.as<Identifier>().variable)) {
    since(here() - 1).front().flag = 1;
  }
  point_at(node);
  switch (node.operation) {
    case Token::Typeof:
      emit(Op::TypeOf);
      break;
    case Token::Void:
      emit(Op::Pop);
      emit(Op::Undefined);
      break;
    case Token::Not:
      emit(Op::Not);
      break;
    case Token::Plus:
      emit_flag(Op::Unary, Unary::Plus);
      break;
    default:
      emit_flag(Op::Unary, node.operation == Token::Minus ? Unary::Negate : Unary::Complement);
  }
}

// https://tc39.es/ecma262/#sec-delete-operator-runtime-semantics-evaluation
void Compiler::deletion(const Node& operand) {
  const bool is_optional_member = operand.kind == Kind::OptionalChain &&
                                  operand.as<syntax::Wrapper>().operand->kind == Kind::Member;
  if (operand.kind == Kind::Member) {
    chain(operand, Use::Deletion);
  } else if (is_optional_member) {
    optional_chain(operand.as<syntax::Wrapper>(), Use::Deletion);
  } else if (operand.kind != Kind::Identifier) {
    effect(operand);
    emit_flag(Op::Boolean, true);
  } else if (is_global(operand.as<Identifier>().variable)) {
    emit(Op::LoadGlobalObject);
    string(operand.as<Identifier>().name->string);
    emit(Op::Delete, operand);
  } else {
    emit_flag(Op::Boolean, false);
  }
}

void Compiler::binary_chain(const syntax::Binary& last) {
  std::vector<const Node*>& links = shared_.links;
  const std::size_t outer_links = links.size();
  const Node* first = &last;
  for (; first->kind == Kind::Binary; first = first->as<syntax::Binary>().left) {
    links.push_back(first);
  }
  expression(*first);
  while (links.size() > outer_links) {
    const auto& link = links.back()->as<syntax::Binary>();
    links.pop_back();
    if (link.operation == Token::Comma) {
      emit(Op::Pop);
      expression(*link.right);
    } else if (syntax::is_short_circuit(link.operation)) {
      Label decided;
      short_circuit(link.operation, decided);
      expression(*link.right);
      bind(decided);
    } else {
      expression(*link.right);
      point_at(link);
      if (link.left->kind == Kind::PrivateName) {
        emit(Op::HasPrivate);
      } else {
        binary_operator(link.operation);
      }
    }
  }
}

void Compiler::binary_operator(Token operation) {
  const BinaryOperator& row = kBinaryOperators[static_cast<std::size_t>(operation)];
  emit_flag(row.op, row.flag);
  if (row.negated) emit(Op::Not);
}

// Jumps with the left operand if it is the result, and drops it otherwise.
void Compiler::short_circuit(Token operation, Label& decided) {
  emit_slot(Op::Pick, 0);
  if (operation == Token::Coalesce) {
    jump(Op::JumpUnlessNullish, decided);
  } else {
    jump(operation == Token::Or ? Op::JumpIfTrue : Op::JumpIfFalse, decided);
  }
  emit(Op::Pop);
}

}  // namespace tickwise::interpreter
