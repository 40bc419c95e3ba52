#pragma once

#include <string>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

extern const Intrinsic kDatePrototype;

class Date final : public Object {
 public:
  static constexpr ObjectClass kClass{"Date"};

  Date(Object* prototype, Value milliseconds) : Object(prototype, kClass), time(milliseconds) {}

  // As toISOString has it, or "Invalid Date".
  [[nodiscard]] Value iso_text(Agent& agent) const;

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(time);
  }

  Value time;  // tracked if it comes from the clock
};

}  // namespace tickwise
