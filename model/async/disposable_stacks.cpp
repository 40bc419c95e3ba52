// https://tc39.es/proposal-explicit-resource-management/#sec-disposablestack-objects, and
// AsyncDisposableStack.
#include <fmt/format.h>

#include <array>
#include <utility>

#include "model/async/disposal.h"
#include "model/async/promise.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

// What `disposeAsync` has yet to do.
class AsyncDisposal final : public Continuation {
 public:
  AsyncDisposal(Resources& resources, Promise& promise)
      : resources_(&resources), promise_(&promise) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (!fulfilled) resources_->fail(agent, result);
    while (true) {
      const Completion<Value> awaited = resources_->dispose_until_await(agent);
      if (awaited.threw()) {
        promise_->reject(agent, agent.exception());
      } else if (awaited.take().is_empty()) {
        promise_->resolve(agent, Value::undefined());
      } else if (await(agent, awaited.take(), *this).threw()) {
        resources_->fail(agent, agent.exception());
        continue;
      }
      return;
    }
  }

  [[nodiscard]] Label label() const override {
    return {"disposeAsync", "A stack awaits each disposal before it begins the next."};
  }
  void trace(Tracer& tracer) override { tracer(resources_, promise_); }

 private:
  Resources* resources_;
  Promise* promise_;
};

extern const Intrinsic kSyncPrototype;
extern const Intrinsic kAsyncPrototype;

template <Disposal How>
class Stack final : public Object {
 public:
  static constexpr bool kIsAsync = How == Disposal::Async;
  static constexpr ObjectClass kClass{kIsAsync ? "AsyncDisposableStack" : "DisposableStack"};
  static constexpr const Intrinsic& kPrototype = kIsAsync ? kAsyncPrototype : kSyncPrototype;

  Stack(Object* prototype, Resources* resources)
      : Object(prototype, kClass), resources_(resources) {}

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(resources_);
  }

  static Completion<Value> create(Agent& agent, const Call& args) {
    if (args.new_target == nullptr) {
      return throw_type_error(agent, fmt::format("Constructor {} requires 'new'", kClass.name));
    }
    Object* prototype = TRY(get_prototype_from_constructor(agent, args.new_target, kPrototype));
    return agent.make<Stack>(prototype, agent.make<Resources>());
  }

  static Completion<Value> use(Agent& agent, const Call& args) {
    TRY(TRY(pending(agent, args))->resources_->add(agent, args[0], How));
    return args[0];
  }

  static Completion<Value> adopt(Agent& agent, const Call& args) {
    TRY(TRY(pending(agent, args))->add_callback(agent, args[1], args[0]));
    return args[0];
  }

  static Completion<Value> defer(Agent& agent, const Call& args) {
    TRY(TRY(pending(agent, args))->add_callback(agent, args[0], Value::empty()));
    return Value::undefined();
  }

  static Completion<Value> move(Agent& agent, const Call& args) {
    Resources* resources = std::exchange(TRY(pending(agent, args))->resources_, nullptr);
    return agent.make<Stack>(agent.intrinsic(kPrototype), resources);
  }

  static Completion<Value> is_disposed(Agent& agent, const Call& args) {
    return Value::boolean(TRY(of_this(agent, args))->resources_ == nullptr);
  }

  static Completion<Value> dispose(Agent& agent, const Call& args) {
    Resources* resources = std::exchange(TRY(of_this(agent, args))->resources_, nullptr);
    if (resources != nullptr) TRY(resources->dispose_until_await(agent));
    return Value::undefined();
  }

  static Completion<Value> dispose_async(Agent& agent, const Call& args) {
    Completion<Stack*> stack = of_this(agent, args);
    if (stack.threw()) return make_rejected_promise(agent, agent.exception());
    Promise* promise = make_promise(agent);
    if (Resources* resources = std::exchange(stack.take()->resources_, nullptr)) {
      agent.make<AsyncDisposal>(*resources, *promise)->settled(agent, true, Value::undefined());
    } else {
      promise->resolve(agent, Value::undefined());
    }
    return promise;
  }

 private:
  static std::string name_of(const Call& args) {
    return fmt::format("{}.prototype.{}", kClass.name, to_utf8(args.callee->name()));
  }

  static Completion<Stack*> of_this(Agent& agent, const Call& args) {
    if (auto* stack = args.this_value.as_if<Stack>()) return stack;
    return throw_incompatible_receiver(agent, name_of(args), args.this_value);
  }

  static Completion<Stack*> pending(Agent& agent, const Call& args) {
    Stack* stack = TRY(of_this(agent, args));
    if (stack->resources_ != nullptr) return stack;
    return throw_reference_error(
        agent, fmt::format("Cannot call {} on an already-disposed DisposableStack", name_of(args)));
  }

  Completion<void> add_callback(Agent& agent, Value callback, Value argument) {
    if (!tickwise::is_callable(callback)) {
      return throw_type_error(agent, describe(agent, callback) + " is not a function");
    }
    resources_->add_callback(agent, *callback.as_object(), argument, How);
    return {};
  }

  Resources* resources_;  // null once it has been disposed of
};

using SyncStack = Stack<Disposal::Sync>;
using AsyncStack = Stack<Disposal::Async>;

const Intrinsic kDispose{kStandard, [](Agent& agent) -> Object* {
                           return make_function(agent, SyncStack::dispose, 0, {}, "dispose"_s);
                         }};
const Intrinsic kDisposeAsync{kStandard, [](Agent& agent) -> Object* {
                                return make_function(agent, AsyncStack::dispose_async, 0, {},
                                                     "disposeAsync"_s);
                              }};

template <typename T, AsciiLiteral Name, const Intrinsic& Constructor, const Intrinsic& Dispose>
struct Class {
  static constexpr std::array kStatics{function_basics(), prototype_is(T::kPrototype)};
  static constexpr std::array kMethods{
      intrinsic("constructor"_s, Constructor),
      method("use"_s, 1, T::use),
      intrinsic(T::kIsAsync ? "disposeAsync"_s : "dispose"_s, Dispose),
      method("adopt"_s, 2, T::adopt),
      method("defer"_s, 1, T::defer),
      method("move"_s, 0, T::move),
      accessor("disposed"_s, T::is_disposed),
      intrinsic(T::kIsAsync ? &symbols::kAsyncDispose : &symbols::kDispose, Dispose),
      to_string_tag<Name>(),
  };

  static Object* make(Agent& agent) {
    return make_constructor(agent, &kLiteralString<Name>, 0, T::create, kStatics);
  }
};

using SyncClass = Class<SyncStack, "DisposableStack", kDisposableStackConstructor, kDispose>;
using AsyncClass =
    Class<AsyncStack, "AsyncDisposableStack", kAsyncDisposableStackConstructor, kDisposeAsync>;

const Intrinsic kSyncPrototype{kStandard, table_object<SyncClass::kMethods, kObjectPrototype>};
const Intrinsic kAsyncPrototype{kStandard, table_object<AsyncClass::kMethods, kObjectPrototype>};

}  // namespace

const Intrinsic kDisposableStackConstructor{kStandard, SyncClass::make};
const Intrinsic kAsyncDisposableStackConstructor{kStandard, AsyncClass::make};

}  // namespace tickwise
