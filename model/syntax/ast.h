// The syntax tree. A pattern is made of the same nodes as the literal that it looks like.
//
// The tree's depth is bounded by Limits::nesting, except along the left side of a chain (`a + b +
// c`, `a.b().c()`), which every pass must walk with a loop.
#pragma once

#include <cstdint>

#include "model/syntax/names.h"
#include "model/syntax/token.h"

namespace tickwise::syntax {

struct Scope;

// Where a kind has no struct of its own name, the comment gives the one it uses.
enum class Kind : std::uint8_t {
  // Expressions.
  Null,        // Node
  True,        // Node
  False,       // Node
  Hole,        // Node
  ImportMeta,  // Node
  Number,
  String,  // Text
  BigInt,  // Text
  RegExp,
  Template,
  TemplatePart,
  TemplateObject,  // Template: the first argument of a tag
  Identifier,
  This,         // Identifier
  NewTarget,    // Identifier
  PrivateName,  // Identifier
  Super,
  Array,   // Literal
  Object,  // Literal
  Property,
  Function,
  Class,
  Unary,
  Update,
  Spread,         // Wrapper
  Await,          // Wrapper
  Yield,          // Wrapper
  YieldStar,      // Wrapper
  OptionalChain,  // Wrapper: how far a `?.` inside it skips
  ImportCall,
  Binary,
  Assign,  // Binary; also a default in a pattern, and a declarator
  Conditional,
  Member,
  Call,
  New,  // Call
  // Statements.
  Empty,       // Node
  Expression,  // Wrapper
  Return,      // Wrapper
  Throw,       // Wrapper
  Declaration,
  FunctionDeclaration,
  Block,
  If,  // Conditional
  Loop,
  ForEach,
  Switch,
  Case,
  Try,
  Labelled,
  Break,     // Jump
  Continue,  // Jump
  Import,
  ImportBinding,
  Export,
};

struct Node {
  Kind kind = Kind::Empty;
  bool parenthesized = false;
  std::uint32_t offset = 0;  // where a message or a trace should point
  Node* next = nullptr;      // in the list that holds it

  template <typename T>
  [[nodiscard]] T& as() {
    return static_cast<T&>(*this);
  }
  template <typename T>
  [[nodiscard]] const T& as() const {
    return static_cast<const T&>(*this);
  }
};

template <typename T = Node>
class List {
 public:
  struct Iterator {
    Node* node;

    T& operator*() const { return node->as<T>(); }
    void operator++() { node = node->next; }
    bool operator==(const Iterator&) const = default;
  };

  void append(T* node) {
    (first_ == nullptr ? first_ : last_->next) = node;
    last_ = node;
  }

  [[nodiscard]] Iterator begin() const { return {first_}; }
  [[nodiscard]] Iterator end() const { return {nullptr}; }
  [[nodiscard]] bool empty() const { return first_ == nullptr; }
  [[nodiscard]] T& front() const { return first_->as<T>(); }
  [[nodiscard]] T& back() const { return last_->as<T>(); }

 private:
  Node* first_ = nullptr;
  Node* last_ = nullptr;
};

struct Number : Node {
  double value;
};

struct Text : Node {
  const Name* value;
};

struct RegExp : Node {
  const Name* pattern;
  const Name* flags;
};

struct TemplatePart : Node {
  const Name* cooked;  // null after a bad escape
  const Name* raw;
  Node* substitution = nullptr;  // follows the text; a tag gets it as an argument instead
};

struct Template : Node {
  List<TemplatePart> parts{};
};

struct Identifier : Node {
  Name* name;
  Variable* variable = nullptr;  // null for a global

  // For scope analysis.
  Identifier* earlier_unresolved = nullptr;
  Identifier* earlier = nullptr;
  std::uint32_t function_depth = 0;
};

struct Super : Node {
  Identifier* receiver;
  Identifier* function;              // the method or constructor that holds it
  Identifier* new_target = nullptr;  // only for a call
};

struct Literal : Node {
  List<> elements{};  // an object's are Property and Spread
  bool trailing_comma = false;
  bool is_pattern = false;
};

enum class PropertyKind : std::uint8_t {
  Value,
  Prototype,  // `__proto__: value`
  Method,
  Getter,
  Setter,
  Field,  // its value is a function that computes the first value, or null
  StaticBlock,
};

struct Property : Node {
  Node* key = nullptr;  // any expression, or a PrivateName
  Node* value = nullptr;
  PropertyKind property_kind = PropertyKind::Value;
  bool computed = false;
  bool is_static = false;

  [[nodiscard]] bool is_accessor() const {
    return property_kind == PropertyKind::Getter || property_kind == PropertyKind::Setter;
  }
};

enum class FunctionKind : std::uint8_t {
  Main,
  Normal,
  Arrow,
  Method,  // also an accessor
  BaseConstructor,
  DerivedConstructor,
  ClassInitializer,  // a field's value or a static block
};

struct Function : Node {
  FunctionKind function_kind;
  bool is_async = false;
  bool is_generator = false;
  bool strict = false;
  bool simple_parameters = true;
  std::uint32_t end = 0;
  Name* name = nullptr;
  List<> parameters{};
  List<> body{};
  Scope* scope = nullptr;
  Scope* body_scope = nullptr;  // only when the parameters are not simple
};

struct Class : Node {
  std::uint32_t end = 0;
  Name* name = nullptr;
  Node* heritage = nullptr;
  Function* constructor = nullptr;  // null when the class has the default one
  List<Property> members{};
  Scope* name_scope = nullptr;
  Scope* private_scope = nullptr;
};

struct Unary : Node {
  Token operation;
  Node* operand;
};

struct Update : Node {
  Token operation;
  bool prefix;
  Node* target;
};

struct Wrapper : Node {
  Node* operand;  // null in a bare `yield` or `return`
};

struct Binary : Node {
  Token operation;  // for an assignment, Token::Assign or the operator that it applies
  Node* left;
  Node* right;
};

struct Conditional : Node {
  Node* test;
  Node* consequent;
  Node* alternate = nullptr;
};

struct Member : Node {
  Node* object;
  const Name* name;  // after a dot
  Node* key;         // otherwise: the expression in brackets, or a PrivateName
  bool optional = false;
};

struct Call : Node {
  Node* callee;
  List<> arguments{};
  bool optional = false;
};

// What a link of a chain applies to; null for any other node.
inline const Node* left_of(const Node& node) {
  if (node.kind == Kind::Member) return node.as<Member>().object;
  if (node.kind == Kind::Call) return node.as<Call>().callee;
  return node.kind == Kind::Binary ? node.as<Binary>().left : nullptr;
}

struct Declaration : Node {
  Token keyword;         // Var, Let, Const or Using; a class declaration is a Let
  bool awaits = false;   // `await using`
  List<> declarators{};  // each a pattern, or an Assign of a value to one
};

struct FunctionDeclaration : Node {
  Identifier* name;
  Function* function;
  // https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
  Variable* legacy_var = nullptr;
  FunctionDeclaration* next_in_scope = nullptr;
};

struct Block : Node {
  Scope* scope = nullptr;
  List<> body{};
};

// `while`, `do` and the `for` with semicolons. Any part but the body may be null.
struct Loop : Node {
  Scope* scope = nullptr;
  Node* initializer = nullptr;  // a statement
  Node* test = nullptr;
  Node* update = nullptr;
  Node* body = nullptr;
  bool tests_first = true;
  bool holds_function = false;  // only known of a `for`
};

enum class Iteration : std::uint8_t { Keys, Values, AsyncValues };

struct ForEach : Node {
  Iteration iteration;
  Scope* scope;
  Node* target;  // a pattern, or a Declaration of one
  Node* subject = nullptr;
  Node* body = nullptr;
};

struct Case : Node {
  Node* test = nullptr;  // null for `default`
  List<> body{};
};

struct Switch : Node {
  Node* subject;
  Scope* scope = nullptr;
  List<Case> cases{};
};

struct Try : Node {
  Block* block;
  Scope* catch_scope = nullptr;
  Node* parameter = nullptr;
  Block* handler = nullptr;
  Block* finalizer = nullptr;
};

struct Labelled : Node {
  const Name* label;
  Node* body = nullptr;
};

struct Jump : Node {
  const Name* label = nullptr;
};

struct ImportBinding : Node {
  const Name* imported;  // null for the namespace
  Identifier* local;
};

// One request for a module, by `import` or by `export ... from`.
struct Import : Node {
  std::uint32_t index = 0;  // among its module's requests
  const Name* specifier = nullptr;
  const Name* type = nullptr;  // the attribute
  List<ImportBinding> bindings{};
};

// https://tc39.es/ecma262/#exportentry-record
struct Export : Node {
  const Name* name;  // null for `export *`
  Identifier* local = nullptr;
  // Without a local: what is passed on. No name stands for the namespace.
  const Import* from = nullptr;
  const Name* imported = nullptr;
};

struct ImportCall : Node {
  Node* specifier;
  Node* options = nullptr;
};

}  // namespace tickwise::syntax
