// Where a program's statements, comments and names are, for tools that read it beside its prose.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/syntax/lexer.h"
#include "model/syntax/parse.h"
#include "model/syntax/rejection.h"

namespace tickwise::syntax {

struct Outline {
  enum class Form : std::uint8_t {
    Literal,     // an expression statement that only spells a value
    Name,        // one that only reads a variable
    Call,        // one that ends in a call, awaited or not
    Assignment,  // one that assigns what it computes
    Change,      // one that assigns a literal, counts with `x++`, or deletes
    Expression,  // any other
    Variable,    // declares one variable, and computes its value
    Declaration,
    Function,
    Compound,  // a block, a branch, a loop, `try` or `throw`
    Other,     // a jump, an import, an export, a type, or nothing
  };
  struct Statement {
    Extent extent;  // with its semicolon
    Form form = Form::Other;
    bool is_top_level = false;
  };
  enum class Binding : std::uint8_t { Undeclared, TopLevel, Inner };
  struct Mention {
    Extent extent;
    Binding binding = Binding::Undeclared;
    bool declares = false;
  };

  std::vector<Statement> statements;  // in the order in which they end
  std::vector<Extent> comments;       // with their delimiters
  std::vector<Mention> names;         // of variables, from first to last
  // If there is one, the statements and comments are those before it, and there are no names.
  std::optional<Rejection> rejection;
};

// `source` is valid UTF-8.
Outline outline(std::string_view source, Grammar grammar, bool typescript);

}  // namespace tickwise::syntax
