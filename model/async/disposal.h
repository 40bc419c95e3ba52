// https://tc39.es/proposal-explicit-resource-management/#sec-operations-on-disposable-objects
#pragma once

#include <cstdint>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

enum class Disposal : std::uint8_t { Sync, Async };

// What a block's `using` declarations, or a disposable stack, will dispose of.
class Resources final : public Cell {
 public:
  // AddDisposableResource, for a value that has a method for it.
  Completion<void> add(Agent& agent, Value value, Disposal disposal);
  // The same, for a function that is called with the `argument`, unless that is empty.
  void add_callback(Agent& agent, Object& callback, Value argument, Disposal disposal);

  // For what the block threw, or an awaited disposal. It suppresses any failure before it.
  void fail(Agent& agent, Value error);
  // DisposeResources, as far as its next await. Gives what to await, or an empty value at the end,
  // where it throws if anything has failed.
  Completion<Value> dispose_until_await(Agent& agent);

  void trace(Tracer& tracer) override { tracer(stack_, failure_, owes_await_, has_awaited_); }

 private:
  struct Resource {
    void trace(Tracer& tracer) { tracer(method, receiver, argument, disposal, ignores_result); }

    Object* method = nullptr;  // null for `await using` of null or undefined
    Value receiver;
    Value argument = Value::empty();
    Disposal disposal = Disposal::Sync;
    bool ignores_result = false;  // it stands in for a missing Symbol.asyncDispose
  };

  HeapVector<Resource> stack_;
  Value failure_ = Value::empty();
  bool owes_await_ = false;
  bool has_awaited_ = false;
};

extern const Intrinsic kDisposableStackConstructor;
extern const Intrinsic kAsyncDisposableStackConstructor;

}  // namespace tickwise
