// The constructs of promises and thenables.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"resolved", Promise, Usual, 0, "Promise.resolve()"},
  {"resolve", Promise, Common, 0, "Promise.resolve(@value)"},
  {"named-promise", Promise, Common, 0, "$promise"},
  {"rejected", Promise, Common, Reject, "Promise.reject(@reason)", Throws | Basic},
  {"promise-value", Value, Common, 0, "@promise", Wraps},
  {"promise", Statement, Common, 0, "[[const &promise = ]]@promise<stray>;", Wraps},
  {"defer-by-then", Defer, Usual, 0, "Promise.resolve().then"},

  {"then", Promise, Common, 0, "@promise.then(@callback<later,value>)"},
  {"then-else", Promise, Usual, Reject,
   "@promise<caught>.then(@callback<later,value>, @callback<later,reason>)"},
  {"then-nothing", Promise, Rare, 0, "@promise.then(@[|null|1])"},
  {"catch", Promise, Common, Reject, "@promise<caught>.catch(@callback<later,reason>)"},
  {"finally", Promise, Common, Finally, "@promise.finally(@callback<later>)"},
  // A chain is of no use unless something reports when it settles.
  {"watch", Statement, Common, 0,
   "[[const &promise = ]]@promise<stray>.then(@callback<later,value,stray>);", Basic | Defers},
  {"watch-both", Statement, Common, Reject,
   "@promise<caught>.then(@callback<later,value,stray>, @callback<later,reason,stray>);"},
  {"watch-named", Statement, Usual, 0, "$promise.then(@callback<later,value,stray>);"},
  {"catch-at-once", Statement, Rare, Reject, R"(const &promise = @promise<caught>;
&promise.catch(@callback<later,reason,stray>);)"},
  {"catch-later", Statement, Usual, Reject, R"(const &private = Promise.reject(@reason);
@defer(() => &private.catch(@callback<sealed,later,reason,stray>));)", Strays},

  {"ruler", Statement, Common, 0,
   R"(for (let i = 1, p = Promise.resolve(); i <= @[2|3|4|6|8]; i++) p = p.then(() => console.log("@label", i));)",
   StepLogger},

  {"misused-promise", Promise, Rare, EngineError | Reject,
   "Promise.resolve().then(() => @[Promise()|new Promise(1)|Promise.resolve.call(1)|Promise.prototype.then.call({})|Promise.prototype.finally.call(1)])",
   Throws},

  {"executor", Promise, Rare, Executor, "new Promise(([[%resolve]]) => @block<plain,arrow>)"},
  {"executor-resolves", Promise, Usual, Executor, "new Promise((%resolve) => %resolve(@value<sealed>))"},
  {"executor-resolves-later", Promise, Usual, Executor,
   "new Promise((%resolve) => @defer(() => %resolve(@value<sealed,later>)))"},
  {"executor-runs", Promise, Usual, Executor | Reject, R"(new Promise((%resolve, %reject) => {
  @lines<sealed>
  @defer(() => %reject(@reason));
}))", Throws},
  {"call-resolve", Statement, Common, 0, "$resolve(@value);"},
  {"call-reject", Statement, Common, Reject, "$reject(@reason);"},
  {"resolve-with-itself", Statement, Rare, Reject, R"(const &private = Promise.resolve().then(() => &private);
&private.catch(@callback<later,reason,stray>);)"},

  {"thenable", Value, Usual, Thenables, "{ then: (%resolve) => %resolve(@value<sealed>) }"},
  {"late-thenable", Value, Usual, Thenables,
   "{ then: (%resolve) => @defer(() => %resolve(@value<sealed,later>)) }"},
  {"rejecting-thenable", Value, Usual, Thenables | Reject,
   "{ then: (%resolve, %reject) => %reject(@reason) }", Throws},
  // Its body may resolve first, so that it resolves twice, or throw before or after that.
  {"busy-thenable", Value, Usual, Thenables, R"({
  then(%resolve) {
    @lines<sealed>
    %resolve(@value<sealed>);
  },
})"},
  {"silent-thenable", Value, Rare, Thenables, "{ then: ([[%resolve]]) => @block<plain,arrow> }"},
  {"free-thenable", Value, Rare, Thenables | Reject,
   "{ then: (%resolve, %reject) => @block<plain,arrow> }", Throws},
  {"then-getter", Value, Rare, Thenables | Accessors, R"({
  get then() {
    if (@counter++ >= 3) return undefined;
    @lines<sealed>
    return @[undefined|(resolve) => resolve(1)];
  },
})"},
  {"own-then", Promise, Rare, Thenables, R"(Object.assign(Promise.resolve(1), {
  then(...handlers) {
    console.log("@label");
    return Promise.prototype.then.apply(this, handlers);
  },
}))"},
  {"own-constructor", Promise, Rare, Subclass,
   "Object.assign(Promise.resolve(1), { constructor: @[undefined|Object] })"},

  {"all", Promise, Common, All, "Promise.all(@sequence)"},
  {"race", Promise, Usual, Race, "Promise.race(@sequence)"},
  {"any", Promise, Usual, Any, "Promise.any(@sequence)"},
  {"any-of-none", Promise, Rare, Any | Reject, "Promise.any([@[|Promise.reject(1)]])", Throws},
  {"all-settled", Promise, Usual, AllSettled, "Promise.allSettled(@sequence<caught>)"},
  {"all-settled-statuses", Promise, Rare, AllSettled,
   "Promise.allSettled(@sequence<caught>).then((all) => all.map((one) => one.status))"},
  {"promise-try", Promise, Usual, PromiseTry, "Promise.try(@callback)"},

  {"resolvers", Statement, Usual, WithResolvers, R"(const &resolvers = Promise.withResolvers();
@defer(() => &resolvers.resolve(1));)"},
  {"resolvers-promise", Promise, Common, WithResolvers, "$resolvers.promise"},
  {"resolvers-watch", Statement, Common, WithResolvers,
   "$resolvers.promise.then(@callback<later,value,stray>);"},
  {"resolvers-resolve", Statement, Usual, WithResolvers, "$resolvers.resolve(@value<stray>);"},
  {"resolvers-reject", Statement, Usual, WithResolvers | Reject, "$resolvers.reject(@reason);",
   Strays},

  {"subclass-resolve", Promise, Usual, Subclass, "@Sub.resolve(@value)"},
  {"subclass-all", Promise, Rare, Subclass | All, "@Sub.all(@sequence)"},
  {"broken-subclass", Promise, Rare, Subclass | EngineError | Reject,
   "Promise.resolve().then(() => Promise.resolve.call(function (run) { @[run()|run(1, 1), run(1, 1)]; }))",
   Throws},
  {"subclass-without-resolve", Promise, Rare, Subclass | All | EngineError | Reject,
   "Object.assign(class extends Promise {}, { resolve: 1 }).all([1])", Throws},
  {"subclass-with-then", Statement, Rare, Subclass, R"(class &subclass extends Promise {
  then(...handlers) {
    console.log("@label");
    return super.then(...handlers);
  }
})"},
  {"subclass-with-species", Statement, Rare, Subclass, R"(class &subclass extends Promise {
  static get [Symbol.species]() {
    console.log("@label");
    return @[Promise|this];
  }
})"},
  {"named-subclass", Promise, Common, Subclass, "$subclass.resolve(@value)"},
  {"watch-subclass", Statement, Common, Subclass,
   "Promise.resolve($subclass.resolve(@value<stray>)).then(@callback<later,value,stray>);"},
});
// clang-format on

}  // namespace

std::span<const Rule> promises() { return kRules; }

}  // namespace tickwise::fuzz::rules
