// https://tc39.es/ecma262/#sec-array.fromasync
#include "model/async/async.h"
#include "model/async/promise.h"
#include "model/builtins/array_like.h"

namespace tickwise {
namespace {

// V8 then calls `return` again and again, or never settles the promise.
[[noreturn]] void failed_to_close() {
  unsupported("Array.fromAsync over an iterator whose `return` fails");
}

// The specification's async function, with one stage for each of its awaits.
class AsyncCollector final : public Continuation {
 public:
  AsyncCollector(Promise* promise, Value mapper, Value receiver)
      : promise_(promise), mapper_(mapper), receiver_(receiver) {}

  Completion<void> start(Agent& agent, Value constructor, Value items);
  void fail(Agent& agent, Value error);
  void settled(Agent& agent, bool fulfilled, Value result) override;
  [[nodiscard]] Label label() const override {
    return {"Array.fromAsync goes on", "`Array.fromAsync` awaits each item before the next."};
  }
  void trace(Tracer& tracer) override {
    tracer(promise_, mapper_, receiver_, iterator_, source_, target_, error_, length_, count_,
           awaiting_);
  }

 private:
  enum class Stage : std::uint8_t { IteratorResult, Element, Mapped, Closing };

  Completion<void> wait_for(Agent& agent, Stage stage, Value value) {
    awaiting_ = stage;
    return await(agent, value, *this);
  }

  Completion<void> request_next(Agent& agent);
  Completion<void> resume(Agent& agent, Value result);
  Completion<void> finish(Agent& agent);
  Completion<void> close(Agent& agent);

  Promise* promise_;
  Value mapper_;
  Value receiver_;
  IteratorRecord iterator_;
  Object* source_ = nullptr;  // if it is array-like, and there is no iterator
  Object* target_ = nullptr;
  Value error_;
  Index length_ = 0;
  Index count_ = 0;
  Stage awaiting_ = Stage::Element;
};

Completion<void> AsyncCollector::start(Agent& agent, Value constructor, Value items) {
  if (!mapper_.is_undefined()) TRY(require_callable(agent, mapper_));
  const Value async_method = TRY(get_method(agent, items, &symbols::kAsyncIterator));
  const Value method = async_method.is_undefined()
                           ? TRY(get_method(agent, items, &symbols::kIterator))
                           : async_method;
  if (method.is_undefined()) {
    const ArrayLike source = TRY(ArrayLike::of(agent, items));
    source_ = source.object();
    length_ = source.length();
    target_ = TRY(construct_array(agent, constructor, length_)).object();
  } else {
    target_ = TRY(construct_array(agent, constructor, std::nullopt)).object();
    iterator_ = TRY(get_iterator_from_method(agent, items, method));
    if (async_method.is_undefined()) iterator_ = make_async_from_sync_iterator(agent, iterator_);
  }
  return request_next(agent);
}

Completion<void> AsyncCollector::request_next(Agent& agent) {
  if (source_ == nullptr) {
    return wait_for(agent, Stage::IteratorResult,
                    TRY(call(agent, iterator_.next, iterator_.iterator)));
  }
  if (count_ == length_) return finish(agent);
  return wait_for(agent, Stage::Element, TRY(ArrayLike(agent, source_).get(count_)));
}

void AsyncCollector::settled(Agent& agent, bool fulfilled, Value result) {
  if (awaiting_ == Stage::Closing) {
    if (!fulfilled || !result.is_object()) failed_to_close();
    promise_->reject(agent, error_);
  } else if (!fulfilled) {
    fail(agent, result);
  } else if (resume(agent, result).threw()) {
    fail(agent, agent.exception());
  }
}

Completion<void> AsyncCollector::resume(Agent& agent, Value result) {
  if (awaiting_ == Stage::IteratorResult) {
    Object* step = TRY(require_iterator_result(agent, result));
    if (to_boolean(TRY(get(agent, step, "done"_s)))) return finish(agent);
    result = TRY(get(agent, step, "value"_s));
  }
  if (awaiting_ != Stage::Mapped && !mapper_.is_undefined()) {
    return wait_for(agent, Stage::Mapped,
                    TRY(call(agent, mapper_, receiver_, {result, index_value(count_)})));
  }
  TRY(ArrayLike(agent, target_).define(count_++, result));
  return request_next(agent);
}

Completion<void> AsyncCollector::finish(Agent& agent) {
  TRY(ArrayLike(agent, target_).set_length(count_));
  promise_->resolve(agent, target_);
  return {};
}

// DEVIATION: like V8 12 to 14, this closes the iterator after any failure. The specification does
// so only when mapping or storing an element fails.
void AsyncCollector::fail(Agent& agent, Value error) {
  error_ = error;
  if (close(agent).threw()) failed_to_close();
}

Completion<void> AsyncCollector::close(Agent& agent) {
  const Value method = iterator_.iterator != nullptr
                           ? TRY(get_method(agent, iterator_.iterator, "return"_s))
                           : Value();
  if (!method.is_undefined()) {
    return wait_for(agent, Stage::Closing, TRY(call(agent, method, iterator_.iterator)));
  }
  promise_->reject(agent, error_);
  return {};
}

}  // namespace

Completion<Value> array_from_async(Agent& agent, const Call& args) {
  Promise* promise = make_promise(agent);
  auto* collector = agent.make<AsyncCollector>(promise, args[1], args[2]);
  if (collector->start(agent, args.this_value, args[0]).threw()) {
    collector->fail(agent, agent.exception());
  }
  return promise;
}

}  // namespace tickwise
