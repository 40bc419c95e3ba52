// https://tc39.es/ecma262/#sec-modules
#include <simdutf.h>

#include <unordered_map>

#include "model/syntax/parser.h"

namespace tickwise::syntax {

Node* Parser::parse_module_item() {
  const std::uint32_t start = offset();
  if (types_.skip_declaration()) return make<Node>(Kind::Empty, start);
  if (at(Token::Export)) return parse_export();
  if (!at(Token::Import)) return parse_statement(Place::List);
  const Token next = peek().token;
  if (next == Token::LeftParen || next == Token::Dot) return parse_statement(Place::List);
  parse_import();
  return make<Node>(Kind::Empty, start);
}

void Parser::parse_import() {
  Import& import = *make<Import>(Kind::Import, take());
  if (!at(Token::String)) {
    const bool may_name_phase = at_word("source") || at_word("defer");
    const bool has_default = is_word(token());
    if (has_default) bind_import(import, names().intern("default"));
    if (may_name_phase && !at(Token::Comma) && peek().token != Token::String)
      reject_unsupported("`import source` or `import defer`");
    if (!has_default || accept(Token::Comma)) parse_import_specifiers(import);
    expect_word("from");
  }
  parse_module_specifier(import);
}

void Parser::parse_import_specifiers(Import& import) {
  if (accept(Token::Star)) {
    expect_word("as");
    bind_import(import, nullptr);
    return;
  }
  expect(Token::LeftBrace);
  while (!at(Token::RightBrace)) {
    if (!types_.skip_specifier()) {
      const Lexeme first = current();
      const Name* imported = parse_export_name();
      if (!accept_word("as")) rewind(first);
      bind_import(import, imported);
    }
    if (!accept(Token::Comma)) break;
  }
  expect(Token::RightBrace);
}

void Parser::bind_import(Import& import, const Name* imported) {
  Identifier* local = parse_identifier();
  declare(*local, VariableKind::Const);
  import.bindings.append(make<ImportBinding>(Kind::ImportBinding, local->offset, imported, local));
}

void Parser::parse_module_specifier(Import& import) {
  import.specifier = current().name;
  expect(Token::String);
  if (accept(Token::With)) parse_import_attributes(import);
  end_statement();
  import.index = tree_.imports.empty() ? 0 : tree_.imports.back().index + 1;
  tree_.imports.append(&import);
}

void Parser::parse_import_attributes(Import& import) {
  expect(Token::LeftBrace);
  while (!at(Token::RightBrace)) {
    if (!is_word(token()) && !at(Token::String)) reject_token();
    if (current().name->string.view() != u"type") reject_unsupported("this import attribute");
    if (import.type != nullptr) reject(offset(), "Import attributes has duplicate key 'type'");
    advance();
    expect(Token::Colon);
    import.type = current().name;
    expect(Token::String);
    if (!accept(Token::Comma)) break;
  }
  expect(Token::RightBrace);
}

Node* Parser::parse_export() {
  const std::uint32_t start = take();
  if (at(Token::Default)) return parse_default_export();
  if (accept(Token::Star)) {
    auto* from = make<Import>(Kind::Import, start);
    add_export(accept_word("as") ? parse_export_name() : nullptr, start).from = from;
    expect_word("from");
    parse_module_specifier(*from);
  } else if (at(Token::LeftBrace)) {
    parse_export_list();
  } else {
    exporting_from_ = &scopes_.current();
    Node* declaration = parse_statement(Place::List);
    exporting_from_ = nullptr;
    const bool is_overload = declaration->kind == Kind::Empty && types_.enabled();
    if (declaration->kind != Kind::Declaration && declaration->kind != Kind::FunctionDeclaration &&
        !is_overload) {
      reject(declaration->offset, "Only a declaration can follow 'export' here");
    }
    return declaration;
  }
  return make<Node>(Kind::Empty, start);
}

// No program can spell a variable `default`, and that is the name that an anonymous function gets.
Node* Parser::parse_default_export() {
  Name* name = current().name;
  const std::uint32_t start = take();
  if (at(Token::Function) || at_async_function()) {
    Node* declaration = parse_function_declaration(name);
    if (declaration->kind != Kind::Empty)
      add_export(name, start, declaration->as<FunctionDeclaration>().name);
    return declaration;
  }
  const Lexeme first = current();
  if (types_.enabled()) accept_word("abstract");
  const bool is_class = accept(Token::Class);
  const bool is_named = is_class && is_identifier(token()) && !at_word("implements");
  rewind(first);
  if (is_named) {
    Node* declaration = parse_statement(Place::List);
    const auto& declarator = declaration->as<Declaration>().declarators.front().as<Binary>();
    add_export(name, start, &declarator.left->as<Identifier>());
    return declaration;
  }
  Identifier* local = scopes_.reference(Kind::Identifier, name, start);
  add_export(name, start, local);
  scopes_.declare(name, VariableKind::Const, start);
  Node* value = is_class ? parse_primary() : parse_assignment();
  if (!is_class) end_statement();
  auto* declaration = make<Declaration>(Kind::Declaration, start, Token::Const);
  declaration->declarators.append(make<Binary>(Kind::Assign, start, Token::Assign, local, value));
  return declaration;
}

void Parser::parse_export_list() {
  const std::uint32_t start = take();
  std::vector<std::pair<Lexeme, Export*>> entries;
  while (!at(Token::RightBrace)) {
    if (!types_.skip_specifier()) {
      const Lexeme local = current();
      Name* exported = parse_export_name();
      if (accept_word("as")) exported = parse_export_name();
      entries.emplace_back(local, &add_export(exported, local.start));
    }
    if (!accept(Token::Comma)) break;
  }
  expect(Token::RightBrace);
  if (accept_word("from")) {
    auto* from = make<Import>(Kind::Import, start);
    parse_module_specifier(*from);
    for (const auto& [local, entry] : entries) {
      entry->from = from;
      entry->imported = local.name;
    }
    return;
  }
  for (const auto& [local, entry] : entries) {
    if (local.token == Token::String) reject(local.start, "Unexpected string");
    entry->local = reference(local.name, local.start);
    must_resolve_.push_back(entry->local);
  }
  end_statement();
}

Name* Parser::parse_export_name() {
  if (!is_word(token()) && !at(Token::String)) reject_token();
  Name* name = current().name;
  if (!simdutf::validate_utf16(name->string.units, name->string.length))
    reject(offset(), "Invalid module export name: contains unpaired surrogate");
  advance();
  return name;
}

Export& Parser::add_export(Name* name, std::uint32_t offset, Identifier* local) {
  if (name != nullptr && std::exchange(name->exported, true))
    reject(offset, "Duplicate export of '%'", name->string);
  tree_.exports.append(make<Export>(Kind::Export, offset, name, local));
  return tree_.exports.back();
}

// https://tc39.es/ecma262/#sec-parsemodule: exporting an import is the same as `export ... from`.
void Parser::pass_on_imports() {
  std::unordered_map<const Variable*, std::pair<const Import*, const Name*>> sources;
  for (const Import& import : tree_.imports) {
    for (const ImportBinding& binding : import.bindings)
      sources[binding.local->variable] = {&import, binding.imported};
  }
  for (Export& entry : tree_.exports) {
    const auto source = sources.find(entry.local != nullptr ? entry.local->variable : nullptr);
    if (source == sources.end()) continue;
    std::tie(entry.from, entry.imported) = source->second;
    entry.local = nullptr;
  }
}

}  // namespace tickwise::syntax
