// The constructs of the synchronous language.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"script", Program, Common, 0, "@lines<top>", Basic},
  {"strict-script", Program, Usual, Strict, "\n\"use strict\";\n@lines<top>"},
  {"block", Block, Usual, 0, ""},
  {"values", Values, Usual, 0, ""},

  {"log", Statement, Rare, 0, R"(console.log("@label");)", Logs},
  {"log-value", Statement, Common, 0, "console.log(`@label ${$value}`);", Logs},
  {"log-reason", Statement, Common, 0, R"(console.log("@label", $reason.name || $reason);)", Logs},
  {"log-step", Statement, Common, 0, "console.log(`@label ${$step.value}`, $step.done);", Logs},
  {"log-this", Statement, Rare, This, R"(console.log("@label", typeof this);)", Logs},

  {"number", Value, Common, 0, "@[1|2|3|undefined]"},
  {"named-value", Value, Usual, 0, "$value"},
  {"text-reason", Reason, Common, 0, R"("@label")"},
  {"error", Reason, Usual, 0, R"(new @[Error|TypeError|RangeError]("@label"))"},
  {"named-reason", Reason, Usual, 0, "$reason"},

  {"arrow", Callback, Common, 0, "([[%argument]]) => @block<plain,arrow>"},
  {"function-expression", Callback, Rare, This, "function ([[%argument]]) @block<plain>"},
  {"named-callback", Callback, Usual, Functions, "$function"},
  {"return", Statement, Common, 0, "return @value;", Ends, context::Return},
  {"function", Statement, Usual, Functions, "const &function = () => @block<plain,arrow,stray>;"},
  {"hoisted-function", Statement, Rare, Functions, R"(&function();
function &function() @block<plain>)"},
  {"call", Statement, Common, Functions, "$function();"},
  {"call-result", Value, Usual, Functions, "$function()"},
  {"call-with-this", Statement, Rare, Functions | This,
   "(function () @block<plain>).call(@[undefined|1|{}]);"},

  {"variable", Statement, Usual, Variables, "@[let|var] &variable = 0;"},
  {"log-variable", Statement, Common, Variables, R"(console.log("@label", $variable@[++|| *= 2]);)"},
  {"assign-later", Statement, Usual, Variables, "@defer(() => ($variable += @[1|10]));"},
  {"variable-value", Value, Usual, Variables, "++$variable"},
  {"if", Statement, Usual, Variables, "if ($variable++ @[% 2 === 0|> 0|< 2]) @block else @block"},
  {"dead-zone", Statement, Rare, Variables, R"(Promise.resolve().then(() => &variable).then(@callback<later,value,stray>, @callback<later,reason,stray>);
@[let|var] &variable = 1;)"},
  {"dead-zone-across-await", Statement, Rare, Variables | Async, R"(Promise.resolve().then(() => &private).catch(@callback<later,reason,stray>);
await @value;
@[let|const|var] &private = 1;)", Pauses, context::Await},

  {"object", Statement, Rare, Accessors, R"(const &object = {
  count: 0,
  get next() {
    @lines<sealed,stray>
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("@label", this.count);
  },
};)"},
  {"get", Statement, Usual, Accessors, R"(console.log("@label", $object.next);)"},
  {"set", Statement, Usual, Accessors, "$object.next @[=|+=] 5;"},
  {"lexical-this", Statement, Usual, Accessors | This, "@defer($object.reporter());"},
  {"getter-value", Value, Usual, Accessors, "$object.next"},

  {"for", Statement, Usual, Loops,
   "for (@[let|var] %value = 0; %value < 2; %value++) @block<loop>"},
  {"while", Statement, Rare, Loops, "while (@counter++ < 2) @block<loop>"},
  {"do-while", Statement, Rare, Loops, "do @block<loop> while (@counter++ < 1);"},
  {"for-of", Statement, Rare, Loops, "for (const %value of @sequence) @block<loop>"},
  {"break", Statement, Usual, 0, "@[break|continue];", Ends, context::Loop},
  {"late-break", Statement, Usual, 0, "if (@counter++ > 0) @[break|continue];", 0, context::Loop},

  {"throw", Statement, Common, Throw, "throw @reason;", Throws | Ends},
  {"type-error", Statement, Rare, Throw | EngineError, "@[null.x|undefined()|new (() => {})()];",
   Throws | Ends},
  {"try-catch", Statement, Usual, Try, "try @block<caught> catch (%reason) @block"},
  {"try-finally", Statement, Usual, Try, "try @block finally @block"},
  {"try-catch-finally", Statement, Rare, Try,
   "try @block<caught> catch (%reason) @block finally @block"},

  {"array", Sequence, Common, 0, "[@values]"},
  {"generator-call", Sequence, Usual, Generators, "(function* () @block<generator>)()"},
  {"named-generator", Sequence, Usual, Generators, "$generator"},
  {"iterator", Sequence, Rare, Generators, R"({
  left: @[1|2],
  [Symbol.iterator]() {
    return this;
  },
  next() {
    return { done: this.left-- <= 0, value: @value<sealed> };
  },
  return() {
    @lines<sealed>
    return {};
  },
})"},
  {"generator", Statement, Usual, Generators,
   "const &generator = (function* () @block<generator,stray>)();"},
  {"generator-step", Statement, Common, Generators,
   R"(console.log("@label", $generator.@[next()|next(1)|return(2)].done);)"},
  {"generator-step-later", Statement, Usual, Generators, "@defer(() => $generator.next(1));"},
  {"generator-throw", Statement, Rare, Generators | Throw, "$generator.throw(@reason);", Throws},
  {"yield", Statement, Common, 0, "[[const &value = ]]yield @value;", Pauses, context::Yield},
  {"yield-star", Statement, Usual, YieldStar, "[[const &value = ]]yield* @sequence;", Pauses,
   context::Yield},
});
// clang-format on

}  // namespace

std::span<const Rule> language() { return kRules; }

}  // namespace tickwise::fuzz::rules
