// lib/internal/timers.js and Environment::CheckImmediate in src/env.cc (Node 26)
#pragma once

#include <vector>

#include "model/host/node/callback.h"

namespace tickwise::node {

struct Immediate final : Object {
  static constexpr ObjectClass kClass{"Immediate"};

  Immediate(Object* prototype, BuiltinTable internals, const Callback& to_run)
      : Object(prototype, kClass, internals), callback(to_run) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(callback, previous, next, is_destroyed, is_referenced);
  }

  Callback callback;
  Immediate* previous = nullptr;
  Immediate* next = nullptr;
  bool is_destroyed = false;  // cleared, or begun
  bool is_referenced = false;
};

class Immediates {
 public:
  void add(Agent& agent, Immediate& immediate);
  void clear(Agent& agent, Immediate& immediate);
  void set_referenced(Agent& agent, Immediate& immediate, bool is_referenced);

  void run_check_phase(Agent& agent);

  [[nodiscard]] bool has_any() const { return count_ != 0; }
  [[nodiscard]] bool has_referenced() const { return referenced_count_ != 0; }
  void list_waiting(std::vector<Ticket>& waiting) const;
  void trace(Tracer& tracer);

 private:
  void count_reference(Immediate& immediate, bool is_referenced);
  void destroy(Immediate& immediate);
  Completion<void> process(Agent& agent);
  void run_without_drains(Agent& agent);
  Completion<void> process_without_drains(Agent& agent);

  Immediate* head_ = nullptr;
  Immediate* tail_ = nullptr;
  Immediate* outstanding_ = nullptr;  // the rest of the batch, should a callback throw
  Immediate* last_run_ = nullptr;
  std::uint32_t count_ = 0;
  std::uint32_t referenced_count_ = 0;
  bool has_outstanding_ = false;  // Node 10 alone
};

}  // namespace tickwise::node
