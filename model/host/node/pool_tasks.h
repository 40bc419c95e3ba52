// A call of Node's library that makes some requests to the thread pool, one after another, and then
// calls back or settles a promise.
#pragma once

#include <cstdint>
#include <span>

#include "model/async/promise.h"
#include "model/host/node/known_files.h"
#include "model/host/web/abort.h"

namespace tickwise::node {

// How it will end. That is known from the start, and only its time is a choice.
struct Outcome {
  void trace(Tracer& tracer) { tracer(error, result); }

  Object* error = nullptr;
  Value result = Value::empty();  // empty if a callback gets only the null for no error
};

struct PoolTask {
  void trace(Tracer& tracer) { tracer(outcome, requests, signal, heeds_signal_from, file); }

  Outcome outcome;
  std::uint32_t requests = 1;  // that are left
  web::AbortSignal* signal = nullptr;
  // Of several requests, the last closes the file. The task looks at its signal before each other
  // one, once no more than this many are left.
  std::uint32_t heeds_signal_from = 0;
  KnownFile* file = nullptr;  // in use until the last request has arrived
};

void start_with_callback(Agent& agent, const PoolTask& task, Object& callback, Value receiver = {});
// `jobs` has, for each request, how many jobs its result takes through the library's promises.
Promise* start_with_promise(Agent& agent, const PoolTask& task, std::span<const int> jobs);

// The `this` of a callback, where that is an object of Node's own.
Value opaque_receiver(Agent& agent);

}  // namespace tickwise::node
