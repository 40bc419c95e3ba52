// https://tc39.es/ecma262/#sec-array.fromasync
#include "model/async/async.h"
#include "model/async/promise.h"
#include "model/builtins/array_like.h"

namespace tickwise {
namespace {

// The specification's async function, with one stage for each of its awaits.
class AsyncCollector final : public Continuation {
 public:
  AsyncCollector(Promise* promise, Value mapper, Value receiver)
      : promise_(promise), mapper_(mapper), receiver_(receiver) {}

  Completion<void> start(Agent& agent, Value constructor, Value items);
  void settled(Agent& agent, bool fulfilled, Value result) override;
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
  Completion<void> resume(Agent& agent, bool fulfilled, Value result);
  Completion<void> map(Agent& agent, Value element);
  Completion<void> store(Agent& agent, Value element);
  Completion<void> finish(Agent& agent);
  Completion<void> close_after_throw(Agent& agent);
  Completion<void> ask_to_close(Agent& agent);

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
  if (!mapper_.is_undefined()) TRY
    (require_callable(agent, mapper_));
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
  if (resume(agent, fulfilled, result).threw()) promise_->reject(agent, agent.exception());
}

Completion<void> AsyncCollector::resume(Agent& agent, bool fulfilled, Value result) {
  if (awaiting_ == Stage::Closing) return agent.throw_value(error_);
  if (!fulfilled) {
    const Thrown thrown = agent.throw_value(result);
    return awaiting_ == Stage::Mapped ? close_after_throw(agent) : thrown;
  }
  if (awaiting_ == Stage::Mapped) return store(agent, result);
  if (awaiting_ == Stage::IteratorResult) {
    Object* step = TRY(require_iterator_result(agent, result));
    if (to_boolean(TRY(get(agent, step, "done"_s)))) return finish(agent);
    result = TRY(get(agent, step, "value"_s));
  }
  if (mapper_.is_undefined()) return store(agent, result);
  return map(agent, result).threw() ? close_after_throw(agent) : Completion<void>();
}

Completion<void> AsyncCollector::map(Agent& agent, Value element) {
  return wait_for(agent, Stage::Mapped,
                  TRY(call(agent, mapper_, receiver_, {element, index_value(count_)})));
}

Completion<void> AsyncCollector::store(Agent& agent, Value element) {
  if (ArrayLike(agent, target_).define(count_++, element).threw()) return close_after_throw(agent);
  return request_next(agent);
}

Completion<void> AsyncCollector::finish(Agent& agent) {
  TRY(ArrayLike(agent, target_).set_length(count_));
  promise_->resolve(agent, target_);
  return {};
}

// https://tc39.es/ecma262/#sec-asynciteratorclose
// The first exception wins over whatever closing does.
Completion<void> AsyncCollector::close_after_throw(Agent& agent) {
  error_ = agent.exception();
  if (source_ != nullptr || ask_to_close(agent).threw()) return agent.throw_value(error_);
  return {};
}

// Throws if there is nothing to wait for.
Completion<void> AsyncCollector::ask_to_close(Agent& agent) {
  const Value close = TRY(get_method(agent, iterator_.iterator, "return"_s));
  if (close.is_undefined()) return agent.throw_value(error_);
  return wait_for(agent, Stage::Closing, TRY(call(agent, close, iterator_.iterator)));
}

}  // namespace

Completion<Value> array_from_async(Agent& agent, const Call& args) {
  Promise* promise = make_promise(agent);
  auto* collector = agent.make<AsyncCollector>(promise, args[1], args[2]);
  if (collector->start(agent, args.this_value, args[0]).threw()) {
    promise->reject(agent, agent.exception());
  }
  return promise;
}

}  // namespace tickwise
