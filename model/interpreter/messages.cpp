#include "model/interpreter/messages.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "model/runtime/errors.h"
#include "model/runtime/strings.h"
#include "model/syntax/scopes.h"

namespace tickwise::interpreter {
namespace {

using syntax::Kind;
using syntax::Node;

constexpr std::string_view kIntermediate = "(intermediate value)";

std::string text_of(const syntax::Name* name) { return to_utf8(&name->string); }

// V8 14, CallPrinter in src/ast/prettyprinter.cc. It shows a value's origin, not its source text.
class Quoter {
 public:
  static std::string quote(const Node& node) {
    Quoter quoter;
    quoter.chain(node);
    return std::move(quoter.text_);
  }

 private:
  void chain(const Node& last) {
    constexpr int kDeepest = 500;
    if (++depth_ > kDeepest) unsupported("quoting an expression nested this deep");
    std::vector<const Node*> links;
    const Node* first = &last;
    for (; syntax::left_of(*first) != nullptr; first = syntax::left_of(*first)) {
      links.push_back(first);
      if (first->kind == Kind::Binary) text_ += '(';
    }
    operand(*first);
    for (; !links.empty(); links.pop_back()) link(*links.back());
    --depth_;
  }

  void link(const Node& node) {
    if (node.kind == Kind::Call) {
      text_ += "(...)";
    } else if (node.kind == Kind::Binary) {
      text_ += fmt::format(" {} ", syntax::spelling_of(node.as<syntax::Binary>().operation));
      chain(*node.as<syntax::Binary>().right);
      text_ += ')';
    } else {
      member(node.as<syntax::Member>());
    }
  }

  void member(const syntax::Member& node) {
    const syntax::Name* name = node.name;
    if (name == nullptr && node.key->kind == Kind::String)
      name = node.key->as<syntax::Text>().value;
    if (node.optional) text_ += name != nullptr ? "?" : "?.";
    if (name != nullptr) {
      text_ += '.' + text_of(name);
    } else {
      enclose("[", *node.key, ']');
    }
  }

  void enclose(std::string_view opening, const Node& node, char closing) {
    text_ += opening;
    chain(node);
    text_ += closing;
  }

  void operand(const Node& node) {
    switch (node.kind) {
      case Kind::Identifier:
      case Kind::This:
      case Kind::PrivateName:
        text_ += text_of(node.as<syntax::Identifier>().name);
        break;
      case Kind::Null:
        text_ += "null";
        break;
      case Kind::True:
        text_ += "true";
        break;
      case Kind::False:
        text_ += "false";
        break;
      case Kind::Number:
        text_ += number_to_text(node.as<syntax::Number>().value);
        break;
      case Kind::String:
        text_ += '"' + text_of(node.as<syntax::Text>().value) + '"';
        break;
      case Kind::RegExp:
        text_ += fmt::format("/{}/{}", text_of(node.as<syntax::RegExp>().pattern),
                             text_of(node.as<syntax::RegExp>().flags));
        break;
      case Kind::Template:
        template_literal(node.as<syntax::Template>());
        break;
      case Kind::OptionalChain:
        chain(*node.as<syntax::Wrapper>().operand);
        break;
      case Kind::Unary:
        enclose(fmt::format("({}", syntax::spelling_of(node.as<syntax::Unary>().operation)),
                *node.as<syntax::Unary>().operand, ')');
        break;
      case Kind::Array:
      case Kind::Object:
        literal(node.as<syntax::Literal>());
        break;
      case Kind::Conditional:
        text_ += fmt::format("{0}{0}{0}", kIntermediate);
        break;
      default:
        text_ += kIntermediate;
    }
  }

  void template_literal(const syntax::Template& node) {
    const syntax::TemplatePart& first = node.parts.front();
    if (first.substitution == nullptr) text_ += '"' + text_of(first.cooked) + '"';
    for (const syntax::TemplatePart& part : node.parts) {
      if (part.substitution != nullptr) chain(*part.substitution);
    }
  }

  void literal(const syntax::Literal& node) {
    const bool is_array = node.kind == Kind::Array;
    text_ += is_array ? '[' : '{';
    for (const Node& element : node.elements) {
      if (is_array && &element != &node.elements.front()) text_ += ',';
      chain(element);
    }
    text_ += is_array ? ']' : '}';
  }

  std::string text_;
  int depth_ = 0;
};

}  // namespace

std::string quote_callee(const Instruction& instruction) {
  return Quoter::quote(*instruction.node->as<syntax::Call>().callee);
}

Thrown throw_not_callable(Agent& agent, const Instruction& instruction) {
  return throw_type_error(agent,
                          fmt::format("{} is not a {}", quote_callee(instruction),
                                      instruction.op == Op::Call ? "function" : "constructor"));
}

Thrown throw_not_iterable(Agent& agent, const Instruction& instruction, Value value) {
  const Node& source = *instruction.node;
  const auto use = static_cast<IterationUse>(instruction.flag);
  if (use == IterationUse::Arguments) {
    if (!value.is_nullish()) {
      return throw_type_error(
          agent, "Spread syntax requires ...iterable[Symbol.iterator] to be a function");
    }
    return throw_type_error(agent, fmt::format("{} is not iterable (cannot read property {})",
                                               Quoter::quote(source), describe(agent, value)));
  }
  const bool is_async = use == IterationUse::Async;
  const bool is_call = source.kind == Kind::Call;
  const Node& quoted = is_call && !is_async ? *source.as<syntax::Call>().callee : source;
  return throw_type_error(agent,
                          fmt::format("{} is not {}{}iterable", Quoter::quote(quoted),
                                      is_call ? "a function or its return value is not " : "",
                                      is_async ? "async " : ""));
}

Thrown throw_not_destructurable(Agent& agent, const DestructuringSite& site, Value value) {
  const std::string nullish = describe(agent, value);
  std::string key;
  if (const auto& elements = site.pattern->elements;
      !elements.empty() && elements.front().kind == Kind::Property) {
    const Node& first = *elements.front().as<syntax::Property>().key;
    if (first.kind == Kind::String) key = text_of(first.as<syntax::Text>().value);
  }
  if (site.nested && !key.empty()) {
    return throw_type_error(
        agent, fmt::format("Cannot read properties of {} (reading '{}')", nullish, key));
  }
  std::string source = value.is_null() ? "object null" : nullish;
  if (site.source != nullptr) source = Quoter::quote(*site.source);
  if (!key.empty()) key = fmt::format("property '{}' of ", key);
  return throw_type_error(
      agent, fmt::format("Cannot destructure {}'{}' as it is {}.", key, source, nullish));
}

Thrown throw_not_defined(Agent& agent, const String* name) {
  return throw_reference_error(agent, to_utf8(name) + " is not defined");
}

Thrown throw_fault(Agent& agent, Fault fault, const syntax::Variable* variable) {
  switch (fault) {
    case Fault::Uninitialized:
      return throw_reference_error(
          agent,
          variable->kind == syntax::VariableKind::This
              ? "Must call super constructor in derived class before accessing 'this' or "
                "returning from derived constructor"
              : fmt::format("Cannot access '{}' before initialization", text_of(variable->name)));
    case Fault::ConstAssignment:
      return throw_type_error(agent, "Assignment to constant variable.");
    case Fault::SuperDeletion:
      return throw_reference_error(agent, "Unsupported reference to 'super'");
    case Fault::NoThrowMethod:
      break;
  }
  return throw_type_error(agent, "The iterator does not provide a 'throw' method.");
}

}  // namespace tickwise::interpreter
