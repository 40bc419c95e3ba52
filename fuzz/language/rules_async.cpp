// The constructs of async functions and async generators.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"async-arrow", Callback, Usual, Async, "async ([[%argument]]) => @block<async,arrow>"},
  {"async-call", Promise, Common, Async, "(async () => @block<async,arrow>)()"},
  {"async-start", Statement, Common, Async, "(async () => @block<async,arrow,stray>)();", Basic},
  {"async-function", Statement, Usual, Async | Functions,
   "async function &function() @block<async,stray>"},
  {"await", Statement, Common, 0, "[[const &value = ]]await @value;", Pauses, context::Await},
  {"await-in-try", Statement, Usual, Try, R"(try {
  await @value<caught>;
  @lines
} catch (%reason) @block)", 0, context::Await},
  {"await-value", Value, Rare, 0, "await @promise", 0, context::Await},
  {"await-in-sum", Statement, Rare, Variables, R"(let &private = 1;
Promise.resolve().then(() => (&private = 100));
console.log("@label", (&private @[+=|+|-] await 10));)", 0, context::Await},
  {"return-await", Statement, Usual, 0, "return await @value;", Ends,
   context::Await | context::Return},
  {"await-ruler", Statement, Usual, Async, R"((async () => {
  for (let i = 1; i <= @[2|3|4|6|8]; i++) console.log("@label", await i);
})();)", StepLogger},

  {"sync-stream", Stream, Usual, 0, "@sequence", Wraps},
  {"async-generator-call", Stream, Common, AsyncGenerators,
   "(async function* () @block<asyncGenerator>)()"},
  {"named-async-generator", Stream, Common, AsyncGenerators, "$asyncGenerator"},
  {"async-iterator", Stream, Rare, AsyncGenerators, R"({
  left: @[1|2],
  [Symbol.asyncIterator]() {
    return this;
  },
  @[|async ]next() {
    return { done: this.left-- <= 0, value: @value<sealed> };
  },
  async return() {
    @lines<sealed>
    return {};
  },
})"},
  {"for-await", Statement, Common, ForAwait, "for await (const %value of @stream) @block<loop>",
   Pauses, context::Await},
  {"async-yield-star", Statement, Usual, YieldStar, "[[const &value = ]]yield* @stream;", Pauses,
   context::Await | context::Yield},

  {"async-generator", Statement, Common, AsyncGenerators,
   "const &asyncGenerator = (async function* () @block<asyncGenerator,stray>)();"},
  {"first-step", Promise, Rare, AsyncGenerators,
   "(async function* () @block<asyncGenerator>)().next().then(@callback<later,step>)"},
  {"async-next", Statement, Common, AsyncGenerators,
   "$asyncGenerator.next(@[|1]).then(@callback<later,step,stray>);"},
  {"async-next-unwatched", Statement, Rare, AsyncGenerators, "$asyncGenerator.next();"},
  {"async-return", Statement, Usual, AsyncGenerators,
   "$asyncGenerator.return(@value<caught>).then(@callback<later,step,stray>, @callback<later,reason,stray>);"},
  {"async-return-of-broken-promise", Statement, Rare, AsyncGenerators | BadArgument | Throw,
   R"($asyncGenerator.return(Object.defineProperty(Promise.resolve(), "constructor", {
  get() { throw @reason; },
})).then(@callback<later,step,stray>, @callback<later,reason,stray>);)"},
  {"async-throw", Statement, Rare, AsyncGenerators | Throw,
   "$asyncGenerator.throw(@reason).then(@callback<later,step,stray>, @callback<later,reason,stray>);"},
  {"misused-async-step", Promise, Rare, AsyncGenerators | EngineError | Reject,
   "$asyncGenerator.@[next|return].call({})", Throws},
  {"async-step", Promise, Usual, AsyncGenerators, "$asyncGenerator.@[next|return]()"},
});
// clang-format on

}  // namespace

std::span<const Rule> async() { return kRules; }

}  // namespace tickwise::fuzz::rules
