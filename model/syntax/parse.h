#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "model/base/changes.h"
#include "model/syntax/arena.h"
#include "model/syntax/ast.h"

namespace tickwise::syntax {

enum class Grammar : std::uint8_t {
  CommonJs,  // the body of a function
  Module,
  Script,
};

struct ParseOptions {
  Grammar grammar = Grammar::CommonJs;
  bool typescript = false;
  std::uint32_t nesting = 0;  // Limits::nesting
};

// What Node passes to a CommonJS file.
inline constexpr std::array<std::u16string_view, 5> kWrapperParameters{
    u"exports", u"require", u"module", u"__filename", u"__dirname"};

struct Tree {
  Function* main = nullptr;  // async when a module awaits at its top level
  List<Import> imports;
  List<Export> exports;
  Change newest_syntax = Change::None;                                   // that it uses
  std::array<Variable*, kWrapperParameters.size()> wrapper_variables{};  // those it mentions
  std::span<const Identifier*> wrapper_references;  // each use of those names, in any scope
};

// Parses `source`, which is valid UTF-8 followed by Window::kSize NULs, and resolves its names.
// Throws Rejection.
Tree parse(std::string_view source, const ParseOptions& options, Arena& arena);

}  // namespace tickwise::syntax
