// https://tc39.es/ecma262/#sec-modules
// Nothing imports the program, so its exports are checked and then forgotten.
#include <simdutf.h>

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
  if (at(Token::With)) reject_unsupported("import attributes");
  end_statement();
  tree_.imports.append(&import);
}

Node* Parser::parse_export() {
  const std::uint32_t start = take();
  if (at(Token::Default)) return parse_default_export();
  if (accept(Token::Star)) {
    if (accept_word("as")) add_export(*parse_export_name(), start);
    expect_word("from");
    parse_module_specifier(*make<Import>(Kind::Import, start));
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

Node* Parser::parse_default_export() {
  Name* name = current().name;
  add_export(*name, offset());
  const std::uint32_t start = take();
  const Lexeme first = current();
  if (types_.enabled()) accept_word("abstract");
  if (at_async_function()) advance();
  const bool is_definition = accept(Token::Function) || accept(Token::Class);
  accept(Token::Star);
  const bool is_named = is_definition && is_identifier(token());
  rewind(first);
  if (is_named) return parse_statement(Place::List);
  // No program can spell this variable, and its name is the one that an anonymous function gets.
  Identifier* local = scopes_.reference(Kind::Identifier, name, start);
  scopes_.declare(name, VariableKind::Const, start);
  Node* value = is_definition ? parse_primary() : parse_assignment();
  if (!is_definition) end_statement();
  auto* declaration = make<Declaration>(Kind::Declaration, start, Token::Const);
  declaration->declarators.append(make<Binary>(Kind::Assign, start, Token::Assign, local, value));
  return declaration;
}

void Parser::parse_export_list() {
  const std::uint32_t start = take();
  std::vector<Lexeme> locals;
  while (!at(Token::RightBrace)) {
    if (!types_.skip_specifier()) {
      locals.push_back(current());
      Name* exported = parse_export_name();
      if (accept_word("as")) exported = parse_export_name();
      add_export(*exported, locals.back().start);
    }
    if (!accept(Token::Comma)) break;
  }
  expect(Token::RightBrace);
  if (accept_word("from")) {
    parse_module_specifier(*make<Import>(Kind::Import, start));
    return;
  }
  for (const Lexeme& local : locals) {
    if (local.token == Token::String) reject(local.start, "Unexpected string");
    must_resolve_.push_back(reference(local.name, local.start));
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

void Parser::add_export(Name& name, std::uint32_t offset) {
  if (std::exchange(name.exported, true)) reject(offset, "Duplicate export of '%'", name.string);
}

}  // namespace tickwise::syntax
