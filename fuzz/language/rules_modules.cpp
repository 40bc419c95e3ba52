// The constructs that make a program of several files.
//
// Only an ES module can be named twice. One of CommonJS that threw would run again, and so a cycle
// through it might never end. What require() loads is in no cycle either, which Node refuses.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"import", Statement, Common, Imports, R"(import "@moduleFile<top,module>";)", 0, context::ModuleTop},
  {"import-awaiting", Statement, Common, Imports, R"(import "@moduleFile<topAwait,module>";)", 0,
   context::ModuleTop},
  {"import-script", Statement, Usual, Imports, R"(import "@scriptFile<top>";)", 0, context::ModuleTop},
  {"import-again", Statement, Common, Imports, R"(@[import|export * from] "@knownFile";)", 0,
   context::ModuleTop},

  {"require-script", Statement, Usual, Imports, R"(@require("@scriptFile<top>");)"},
  {"require-module", Statement, Usual, Imports | RequireModule, R"(@require("@moduleFile<top>");)"},

  {"import-call", Promise, Common, DynamicImport,
   R"(import("@moduleFile<top,module,later>").then(() => {}))"},
  {"import-call-awaiting", Promise, Common, DynamicImport,
   R"(import("@moduleFile<topAwait,module,later>").then(() => {}))"},
  {"import-call-script", Promise, Usual, DynamicImport, R"(import("@scriptFile<top,later>").then(() => {}))"},
  {"import-call-again", Promise, Common, DynamicImport, R"(import("@knownFile").then(() => {}))"},
  {"import-call-missing", Promise, Rare, DynamicImport, R"(import("@scriptFile<top,later>.missing"))", Throws},
});
// clang-format on

}  // namespace

std::span<const Rule> modules() { return kRules; }

}  // namespace tickwise::fuzz::rules
