// The constructs of AsyncLocalStorage and AsyncResource.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"log-store", Statement, Common, AsyncContext, R"(console.log("@label", @storage.getStore());)"},
  {"log-store-later", Statement, Usual, AsyncContext,
   R"(@defer(() => console.log("@label", @storage.getStore()));)"},
  {"store-logger", Callback, Usual, AsyncContext, R"(() => console.log("@label", @storage.getStore()))"},
  {"run-in-store", Statement, Common, AsyncContext, R"(@storage.run("@label", @callback<ignored>);)"},
  {"promise-in-store", Promise, Usual, AsyncContext, R"(@storage.run("@label", () => @promise<sealed>))"},
  {"callback-in-store", Callback, Rare, AsyncContext, R"(() => @storage.run("@label", @callback))"},
  {"exit-store", Statement, Rare, AsyncContext | ContextEntry, "@storage.exit(@callback<ignored>);"},
  {"bound-to-store", Callback, Rare, AsyncContext,
   "@hooks.@[AsyncResource|AsyncLocalStorage].bind(@callback)"},
  {"store-snapshot", Statement, Rare, AsyncContext, R"(const &private = @hooks.AsyncLocalStorage.snapshot();
@defer(() => &private(@callback<sealed,task>));)"},
  {"async-resource", Statement, Rare, AsyncContext, R"(const &private = new @hooks.AsyncResource("x");
@defer(() => &private@[|.emitDestroy()].runInAsyncScope(@callback<sealed,task>));)"},

  {"enter-store", Statement, Usual, AsyncContext | ContextEntry, R"(@storage.enterWith("@label");)"},
  {"disable-store", Statement, Rare, AsyncContext | ContextEntry, "@storage.disable();"},
  {"using-store", Statement, Rare, AsyncContext | ContextEntry | Using,
   R"(using &private = @storage.withScope("@label");)"},
});
// clang-format on

}  // namespace

std::span<const Rule> node_context() { return kRules; }

}  // namespace tickwise::fuzz::rules
