// What the interpreter needs of promises and generators.
#pragma once

#include "model/runtime/coroutine.h"
#include "model/runtime/iteration.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start
// Runs the body, parameters included, up to its first await. Returns the function's promise.
Object* start_async_function(Agent& agent, Coroutine& body);

// The body has bound its parameters and waits for its first resumption.
Object* make_generator(Agent& agent, Object* prototype, Coroutine& body);
Object* make_async_generator(Agent& agent, Object* prototype, Coroutine& body);

// https://tc39.es/ecma262/#sec-getiterator with kind async: wraps a sync iterator if it must.
Completion<IteratorRecord> get_async_iterator(Agent& agent, Value iterable);
// https://tc39.es/ecma262/#sec-createasyncfromsynciterator
IteratorRecord make_async_from_sync_iterator(Agent& agent, const IteratorRecord& sync);

}  // namespace tickwise
