#include "model/syntax/outline.h"

#include <simdutf.h>

#include <algorithm>
#include <string>

#include "model/syntax/parser.h"

namespace tickwise::syntax {
namespace {

using Form = Outline::Form;

// Deeper than people write, and shallow enough for the caller's stack.
constexpr std::uint32_t kNesting = 64;

bool is_literal(const Node* node) {
  if (node == nullptr) return true;
  switch (node->kind) {
    case Kind::Null:
    case Kind::True:
    case Kind::False:
    case Kind::Hole:
    case Kind::Number:
    case Kind::String:
    case Kind::BigInt:
    case Kind::RegExp:
    case Kind::Function:
    case Kind::Class:
      return true;
    case Kind::Template:
      return node->as<Template>().parts.front().substitution == nullptr;
    case Kind::Unary:
      return node->as<Unary>().operation == Token::Minus && is_literal(node->as<Unary>().operand);
    case Kind::Property:
      return !node->as<Property>().computed && is_literal(node->as<Property>().value);
    case Kind::Array:
    case Kind::Object:
      for (const Node& element : node->as<Literal>().elements) {
        if (!is_literal(&element)) return false;
      }
      return true;
    default:
      return false;
  }
}

Form form_of_expression(const Node& node) {
  switch (node.kind) {
    case Kind::Identifier:
      return Form::Name;
    case Kind::Call:
      return Form::Call;
    case Kind::Await:
    case Kind::OptionalChain:
      return node.as<Wrapper>().operand->kind == Kind::Call ? Form::Call : Form::Expression;
    case Kind::Assign:
      return is_literal(node.as<Binary>().right) && node.as<Binary>().operation == Token::Assign
                 ? Form::Change
                 : Form::Assignment;
    case Kind::Update:
      return node.as<Update>().prefix ? Form::Assignment : Form::Change;
    default:
      if (node.kind == Kind::Unary && node.as<Unary>().operation == Token::Delete) {
        return Form::Change;
      }
      return is_literal(&node) ? Form::Literal : Form::Expression;
  }
}

Form form_of_declaration(const Declaration& declaration) {
  const Node& first = declaration.declarators.front();
  const bool computes_one = first.next == nullptr && first.kind == Kind::Assign &&
                            first.as<Binary>().left->kind == Kind::Identifier &&
                            !is_literal(first.as<Binary>().right);
  return computes_one ? Form::Variable : Form::Declaration;
}

Form form_of(const Node& statement) {
  switch (statement.kind) {
    case Kind::Expression:
      return form_of_expression(*statement.as<Wrapper>().operand);
    case Kind::Declaration:
      return form_of_declaration(statement.as<Declaration>());
    case Kind::FunctionDeclaration:
      return Form::Function;
    case Kind::Empty:
    case Kind::Return:
    case Kind::Break:
    case Kind::Continue:
      return Form::Other;
    default:
      return Form::Compound;
  }
}

std::vector<Outline::Mention> mentions(const Identifier* latest, const Scope* top) {
  using Binding = Outline::Binding;
  std::vector<Outline::Mention> found;
  for (const Identifier* each = latest; each != nullptr; each = each->earlier) {
    const Variable* variable = each->variable;
    if (each->kind != Kind::Identifier) continue;
    if (variable != nullptr && variable->kind == VariableKind::ActiveFunction) continue;
    const std::u16string_view name = each->name->string.view();
    const auto length =
        static_cast<std::uint32_t>(simdutf::utf8_length_from_utf16(name.data(), name.size()));
    Outline::Mention mention{.extent = {each->offset, each->offset + length}};
    if (variable != nullptr) {
      mention.binding = variable->scope == top ? Binding::TopLevel : Binding::Inner;
      mention.declares = each->offset != 0 &&
                         std::max(variable->last_declared, variable->declared) == each->offset;
    }
    found.push_back(mention);
  }
  std::ranges::sort(found, {}, [](const Outline::Mention& each) { return each.extent.start; });
  return found;
}

}  // namespace

Outline outline(std::string_view source, Grammar grammar, bool typescript) {
  const std::string padded = std::string(source) + std::string(Window::kSize, '\0');
  Arena arena;
  Outline result;
  Landmarks landmarks;
  Parser parser({padded.data(), source.size()},
                {.grammar = grammar, .typescript = typescript, .nesting = kNesting}, arena);
  parser.record_in(landmarks);
  try {
    const Scope* top = parser.parse_main().main->scope;
    result.names = mentions(landmarks.latest_identifier, top);
  } catch (const Rejection& rejection) {
    result.rejection = rejection;
  }
  result.comments = std::move(landmarks.comments);
  for (const auto& [node, extent, is_top_level] : landmarks.statements) {
    // An exported declaration starts after its `export`, and cannot be taken apart from it.
    const bool is_export = source.substr(extent.start).starts_with("export ");
    result.statements.push_back({extent, is_export ? Form::Other : form_of(*node), is_top_level});
  }
  return result;
}

}  // namespace tickwise::syntax
