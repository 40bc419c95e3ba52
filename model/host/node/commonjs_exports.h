// The names that an ES module can import from a CommonJS file. Node finds them without running it,
// from patterns of tokens: https://github.com/nodejs/cjs-module-lexer#grammar
#pragma once

#include <string>
#include <vector>

#include "model/interpreter/script.h"

namespace tickwise::node {

struct CommonJsExports {
  std::vector<std::u16string> names;
  std::vector<std::string> reexports;  // specifiers
  bool may_have_more = false;          // by a pattern that is not followed here
};

CommonJsExports find_commonjs_exports(const Script& script);

}  // namespace tickwise::node
