#include "model/syntax/parse.h"

#include <algorithm>

#include "model/syntax/parser.h"

namespace tickwise::syntax {

Tree parse(std::string_view source, const ParseOptions& options, Arena& arena) {
  return Parser(source, options, arena).parse_main();
}

Parser::Parser(std::string_view source, const ParseOptions& options, Arena& arena)
    : Cursor(source, arena, /*html_comments=*/options.grammar != Grammar::Module, options.nesting),
      arena_(arena),
      grammar_(options.grammar),
      scopes_(arena),
      types_(*this, options.typescript) {}

Tree Parser::parse_main() {
  const bool is_module = grammar_ == Grammar::Module;
  Function& main = *make_function(FunctionKind::Main, 0, false, false);
  main.scope = scopes_.open(ScopeKind::Function, 0);
  context_ = {.function = &main,
              .strict = is_module,
              .may_await = is_module,
              .await_is_reserved = is_module,
              .may_return = grammar_ == Grammar::CommonJs && !types_.enabled(),
              .may_use_new_target = grammar_ == Grammar::CommonJs};
  advance();
  if (!is_module) parse_directives(main);
  while (!at(Token::End)) {
    const std::uint32_t start = offset();
    main.body.append(is_module ? parse_module_item() : parse_statement(Place::List));
    if (landmarks_ != nullptr) record_statement(main.body.back(), start);
  }
  if (landmarks_ != nullptr) landmarks_->latest_identifier = scopes_.latest_reference();
  main.is_async = context_.last_suspension.has_value();
  if (main.is_async) require(Change::Es2022Syntax);
  if (grammar_ == Grammar::CommonJs) declare_wrapper_parameters();
  leave_function(main, {});
  check_at_end();
  if (!tree_.exports.empty()) pass_on_imports();
  tree_.main = &main;
  tree_.newest_syntax = newest_syntax();
  return tree_;
}

// A module's item takes the place of the statement that it ends with.
void Parser::record_statement(const Node& statement, std::uint32_t start) {
  std::vector<Landmarks::Statement>& recorded = landmarks_->statements;
  if (!recorded.empty() && recorded.back().is_top_level && recorded.back().extent.start >= start) {
    recorded.pop_back();
  }
  recorded.push_back({&statement, {start, current().previous_end}, !is_nested()});
}

void Parser::declare_wrapper_parameters() {
  tree_.wrapper_references = arena_.make_array<const Identifier*>(wrapper_references_.size());
  std::ranges::copy(wrapper_references_, tree_.wrapper_references.begin());
  for (const Identifier* identifier : wrapper_references_) {
    const auto place = std::ranges::find(kWrapperParameters, identifier->name->string.view());
    tree_.wrapper_variables[static_cast<std::size_t>(place - kWrapperParameters.begin())] =
        scopes_.declare(identifier->name, VariableKind::Var, identifier->offset);
  }
}

void Parser::check_at_end() const {
  for (const PatternOnly& pending : pattern_only_) {
    if (!pending.literal->is_pattern) reject(pending.offset, pending.complaint);
  }
  for (const Identifier* identifier : must_resolve_) {
    if (identifier->variable != nullptr) continue;
    reject(identifier->offset,
           identifier->kind == Kind::PrivateName
               ? "Private field '%' must be declared in an enclosing class"
               : "Export '%' is not defined in module",
           identifier->name->string);
  }
}

}  // namespace tickwise::syntax
