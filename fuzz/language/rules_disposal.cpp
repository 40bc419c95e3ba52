// The constructs of `using` and of the disposable stacks.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"using", Statement, Usual, Using, "using &private = { [Symbol.dispose]: () => @block<plain,arrow> };"},
  {"using-nothing", Statement, Rare, Using, "using &private = null;"},
  {"using-timer", Statement, Usual, Using | Clear, "using &private = $timer;"},
  {"using-immediate", Statement, Usual, Using | Clear, "using &private = $immediate;"},
  {"using-generator", Statement, Usual, Using | Generators, "using &private = $generator;"},
  {"using-in-loop", Statement, Rare, Using | Loops,
   "for (using %private of [null, { [Symbol.dispose]: () => console.log(\"@label\") }]) @block<loop>"},
  {"using-in-counted-loop", Statement, Rare, Using | Loops,
   "for (using %private = { [Symbol.dispose]: () => console.log(\"@label\") }; @counter++ < 2; ) @block<loop>"},
  {"await-using-in-counted-loop", Statement, Rare, Using | Loops,
   "for (await using %private = null; @counter++ < 2; ) @block<loop>", Pauses, context::Await},
  {"await-using", Statement, Common, Using,
   "await using &private = { [Symbol.@[asyncDispose|asyncDispose|dispose]]: @callback };", 0, context::Await},
  {"await-using-value", Statement, Usual, Using,
   "await using &private = { [Symbol.asyncDispose]: () => (@value<sealed>) };", 0, context::Await},
  {"await-using-nothing", Statement, Usual, Using, "await using &private = null;", 0, context::Await},
  {"await-using-generator", Statement, Usual, Using | AsyncGenerators,
   "await using &private = $asyncGenerator;", 0, context::Await},
  {"await-using-in-loop", Statement, Usual, Using | Loops,
   "for @[|await ](await using %private of [null, { async [Symbol.asyncDispose]() { console.log(\"@label\"); } }]) @block<loop>",
   Pauses, context::Await},
  {"dispose-of-async-generator", Promise, Usual, Using | AsyncGenerators,
   "$asyncGenerator[Symbol.asyncDispose]()"},

  // A stack that has been disposed of takes no more, so nothing recurs.
  {"stack", Statement, Rare, DisposableStacks, R"(const &stack = new DisposableStack();
@defer(() => &stack.dispose());)"},
  {"stack-defer", Statement, Common, DisposableStacks,
   "if (!$stack.disposed) $stack.@[defer(|adopt(1, ]@callback<task>);"},
  {"stack-use-timer", Statement, Usual, DisposableStacks | Clear, "if (!$stack.disposed) $stack.use($timer);"},
  {"stack-dispose", Statement, Rare, DisposableStacks | Try, R"(try {
  $stack.@[dispose()|move().dispose()];
} catch (%reason) @block)"},
  {"async-stack", Statement, Usual, DisposableStacks, R"(const &asyncStack = new AsyncDisposableStack();
@defer(() => &asyncStack.disposeAsync().then(@callback<sealed,later,stray>, @callback<sealed,later,reason,stray>));)"},
  {"async-stack-defer", Statement, Common, DisposableStacks,
   "if (!$asyncStack.disposed) $asyncStack.@[defer(|adopt(1, ]@callback<later,caught>);"},
  {"async-stack-use", Statement, Usual, DisposableStacks,
   "if (!$asyncStack.disposed) $asyncStack.use({ [Symbol.@[asyncDispose|dispose]]: @callback<later,caught> });"},
  {"async-stack-use-nothing", Statement, Usual, DisposableStacks,
   "if (!$asyncStack.disposed) $asyncStack.use(null);"},
  {"async-stack-dispose", Promise, Usual, DisposableStacks, "$asyncStack.disposeAsync()", Throws},
  {"await-using-stack", Statement, Common, DisposableStacks | Using,
   "await using &private = $asyncStack;", Throws, context::Await},
});
// clang-format on

}  // namespace

std::span<const Rule> disposal() { return kRules; }

}  // namespace tickwise::fuzz::rules
