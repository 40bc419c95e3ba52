// https://tc39.es/ecma262/#sec-generator-objects
#include <array>

#include "model/async/async.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"

namespace tickwise {
namespace {

class Generator final : public Object {
 public:
  static constexpr ObjectClass kClass{"Generator"};

  Generator(Object* prototype, Coroutine& body) : Object(prototype, kClass), body_(&body) {}

  // https://tc39.es/ecma262/#sec-generatorresumeabrupt, and GeneratorResume with it
  Completion<Value> resume(Agent& agent, Resumption how, Value value) {
    if (state_ == State::Running) return throw_type_error(agent, "Generator is already running");
    if (state_ == State::Unstarted && how != Resumption::Next) state_ = State::Completed;
    if (state_ == State::Completed) {
      if (how == Resumption::Throw) return agent.throw_value(value);
      return make_iterator_result(agent, how == Resumption::Return ? value : Value(), true);
    }
    state_ = State::Running;
    const Completion<Suspension> outcome = body_->resume(agent, how, value);
    state_ = State::Completed;
    const Suspension suspension = TRY(outcome);
    const bool done = suspension.kind == Suspension::Kind::Return;
    if (!done) state_ = State::Suspended;
    if (suspension.kind == Suspension::Kind::YieldResult) return suspension.value;
    return make_iterator_result(agent, suspension.value, done);
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    if (state_ == State::Completed) body_ = nullptr;
    tracer(body_, state_);
  }

 private:
  enum class State : std::uint8_t { Unstarted, Suspended, Running, Completed };

  Coroutine* body_;
  State state_ = State::Unstarted;
};

template <Resumption How>
Completion<Value> resume_generator(Agent& agent, const Call& call) {
  auto* generator = call.this_value.as_if<Generator>();
  if (generator == nullptr) return throw_incompatible_receiver(agent, "Generator", call.this_value);
  return generator->resume(agent, How, call[0]);
}

constexpr std::array kProperties{
    intrinsic("constructor"_s, kGeneratorFunctionPrototype).with(kConfigurable),
    method("next"_s, 1, resume_generator<Resumption::Next>),
    method("return"_s, 1, resume_generator<Resumption::Return>),
    method("throw"_s, 1, resume_generator<Resumption::Throw>),
    to_string_tag<"Generator">(),
};

}  // namespace

const Intrinsic kGeneratorPrototype(kStandard, table_object<kProperties, kIteratorPrototype>);

Object* make_generator(Agent& agent, Object* prototype, Coroutine& body) {
  return agent.make<Generator>(prototype, body);
}

}  // namespace tickwise
