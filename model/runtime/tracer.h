#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "model/runtime/heap.h"
#include "model/runtime/property_key.h"
#include "model/runtime/value.h"

namespace tickwise {

// A moment on the loop's clock, in whole milliseconds: `offset` after the read named `variable`.
// When time is concrete the variable is 0, the start of the run.
struct Instant {
  std::uint32_t variable = 0;
  std::int64_t offset = 0;

  Instant operator+(std::int64_t milliseconds) const { return {variable, offset + milliseconds}; }
  bool operator==(const Instant&) const = default;
};

// Walks the state of a run, for the collector and to tell whether two states are the same. The
// second use is why a cell reports plain data too: a field left out makes different states equal.
//
//   void trace(Tracer& tracer) override { Object::trace(tracer); tracer(target_, index_, done_); }
//
// A field may be a Value, a PropertyKey, an Instant, a pointer to a Cell, String or Symbol, an
// integer, enum or bool, or anything with a `trace` member of its own, such as a HeapVector.
class Tracer {
 public:
  template <typename... Fields>
  void operator()(Fields&&... fields) {
    (field(fields), ...);
  }

  virtual void cell(Cell* cell) = 0;              // may be null
  virtual void string(const String* string) = 0;  // may be null
  virtual void symbol(const Symbol* symbol) = 0;  // may be null
  virtual void value(Value& value) = 0;
  virtual void word(std::uint64_t word) = 0;
  virtual void instant(Instant instant) = 0;
  // An allocation that is no Cell, whose contents the caller reports. May be null.
  virtual void storage(const void* allocation) = 0;
  // Something outside the heap, such as bytecode or a C++ function.
  template <typename T>
  void address(T* pointer) {
    word(word_of(pointer));
  }

  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;

 protected:
  Tracer() = default;
  ~Tracer() = default;
  // Reports the cell, string or symbol that `value` points to, if it points to one.
  void trace_referent(Value value);

 private:
  void field(Value& field) { value(field); }
  void field(Cell* field) { cell(field); }
  void field(const String* field) { string(field); }
  void field(const Symbol* field) { symbol(field); }
  void field(Instant field) { instant(field); }
  void field(PropertyKey key) {
    if (key.is_name()) {
      string(key.as_name());
    } else if (key.is_symbol()) {
      symbol(key.as_symbol());
    } else {
      word(key.as_index());
    }
  }
  template <typename T>
    requires std::integral<T> || std::is_enum_v<T>
  void field(T field) {
    word(static_cast<std::uint64_t>(field));
  }
  template <typename T>
    requires requires(T& part, Tracer& tracer) { part.trace(tracer); }
  void field(T& part) {
    part.trace(*this);
  }
};

}  // namespace tickwise
