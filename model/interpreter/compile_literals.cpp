// Regular expressions, templates, arrays and objects.
#include "model/interpreter/compiler.h"
#include "model/interpreter/regexp_syntax.h"
#include "model/runtime/agent.h"
#include "model/syntax/rejection.h"

namespace tickwise::interpreter {
namespace {

using syntax::PropertyKind;

// More elements than this are appended one by one, so that the frame stays small.
constexpr std::uint16_t kMostElementsOnStack = 64;

}  // namespace

// https://tc39.es/ecma262/#sec-isvalidregularexpressionliteral
void Compiler::regexp_literal(const syntax::RegExp& node) {
  const std::u16string_view flags = node.flags->string.view();
  const String& pattern = node.pattern->string;
  try {
    if (flags.find(u'v') != std::u16string_view::npos) unsupported("the regular expression flag v");
    const bool unicode = flags.find(u'u') != std::u16string_view::npos;
    const std::string error = translate_pattern(pattern.view(), {.unicode = unicode}).error;
    if (!error.empty())
      syntax::reject(node.offset, "Invalid regular expression: /%/: " + error, pattern);
  } catch (const Stop& stop) {
    syntax::reject(node.offset, stop.message, stop.status);
  }
  emit(Op::RegExp, node);
}

void Compiler::template_literal(const syntax::Template& node) {
  string(node.parts.front().cooked->string);
  for (const syntax::TemplatePart& part : node.parts) {
    if (&part != &node.parts.front() && part.cooked->string.length > 0) {
      string(part.cooked->string);
      emit(Op::AppendText);
    }
    if (part.substitution == nullptr) continue;
    expression(*part.substitution);
    emit(Op::AppendText, *part.substitution);
  }
}

// https://tc39.es/ecma262/#sec-runtime-semantics-arrayaccumulation
void Compiler::array_of(const syntax::List<>& elements, IterationUse use) {
  const Node* element = elements.begin().node;
  std::uint16_t count = 0;
  for (; element != nullptr && element->kind != Kind::Spread && count < kMostElementsOnStack;
       element = element->next, ++count) {
    expression(*element);
  }
  new_array(count);
  for (; element != nullptr; element = element->next) {
    if (element->kind == Kind::Spread) {
      const Node* iterable = element->as<syntax::Wrapper>().operand;
      expression(*iterable);
      begin_iteration(use, iterable);
      emit(Op::AppendRest);
    } else {
      expression(*element);
      emit(Op::Append);
    }
  }
}

void Compiler::new_array(std::uint16_t count) {
  set_height(height() - count);
  emit(Op::NewArray).count = count;
}

// https://tc39.es/ecma262/#sec-runtime-semantics-propertydefinitionevaluation
void Compiler::object_literal(const syntax::Literal& node) {
  emit(Op::NewObject);
  for (const Node& element : node.elements) {
    if (element.kind == Kind::Spread) {
      expression(*element.as<syntax::Wrapper>().operand);
      new_array(0);
      emit(Op::CopyProperties, element);
      continue;
    }
    const auto& property = element.as<syntax::Property>();
    const String* name = plain_key(property);
    if (property.property_kind == PropertyKind::Prototype) {
      expression(*property.value);
      emit(Op::SetPrototype);
    } else if (property.property_kind == PropertyKind::Value && name != nullptr) {
      named_expression(*property.value, name);
      emit(Op::DefineNamed).name = name;
    } else {
      property_key(property);
      expression(*property.value);
      const bool is_value = property.property_kind == PropertyKind::Value;
      if (is_value && is_anonymous_definition(*property.value)) emit(Op::NameFunction);
      emit(is_value ? Op::DefineKeyed : Op::DefineMethod, property);
    }
  }
}

void Compiler::property_key(const syntax::Property& property) {
  expression(*property.key);
  if (property.computed) emit(Op::ToKey, *property.key);
}

// The key, if it is a fixed string that cannot be an array index.
const String* Compiler::plain_key(const syntax::Property& property) {
  if (property.computed || property.key->kind != Kind::String) return nullptr;
  const String& key = property.key->as<syntax::Text>().value->string;
  return key.length > 0 && key.units[0] >= u'0' && key.units[0] <= u'9' ? nullptr : &key;
}

// https://tc39.es/ecma262/#sec-isanonymousfunctiondefinition
bool Compiler::is_anonymous_definition(const Node& node) {
  return (node.kind == Kind::Function && node.as<syntax::Function>().name == nullptr) ||
         (node.kind == Kind::Class && node.as<syntax::Class>().name == nullptr);
}

}  // namespace tickwise::interpreter
