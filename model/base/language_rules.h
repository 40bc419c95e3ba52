#pragma once

#include <bitset>

#include "model/base/changes.h"

namespace tickwise {

// Where versions differ in the language's jobs and in the library. The defaults are those of the
// newest Node.
struct LanguageRules {
  bool await_reuses_native_promise = true;
  bool yield_star_forwards_without_await = true;
  bool generator_return_catches_broken_promise = true;
  bool for_await_closes_on_rejection = true;
  // Promise.try passes its callback's result through PromiseResolve. No Node has this yet.
  bool try_reuses_native_promise = false;
  // DEVIATION: a bug of V8's. When `return` is given a rejected promise during a `yield*`, it calls
  // the delegate's `next` with the reason, and not its `throw`.
  bool yield_star_drops_rejected_return = false;
  // DEVIATION: a bug of V8's. See Compiler::round_with_resources.
  bool for_using_disposes_each_round = false;
  // DEVIATION: a bug of V8's. After a job throws, the next keeps its context if it has none.
  bool throwing_job_leaks_context = false;
  // DEVIATION: bugs of older V8s. 6 awaits what an async generator returns by running off its end,
  // leaves an await out of `yield*`, and takes `continue` for leaving a for-of loop. 7 serves the
  // last request again when an async generator runs off its end.
  bool generator_end_awaits = false;
  bool yield_star_skips_an_await = false;
  bool continue_closes_iterator = false;
  bool generator_end_repeats_request = false;

  std::bitset<kMostChanges> lacks;
  [[nodiscard]] bool has(Change change) const { return !lacks[static_cast<std::size_t>(change)]; }
};

}  // namespace tickwise
