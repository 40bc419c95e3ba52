#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include "model/base/verify.h"
#include "model/runtime/value.h"

namespace tickwise {

// A JavaScript exception is on its way; the agent holds its value.
struct [[nodiscard]] Thrown {};

// NOLINTBEGIN(*-explicit-*): a function returns either its result or Thrown.

// https://tc39.es/ecma262/#sec-completion-record-specification-type
template <typename T>
class [[nodiscard]] Completion {
 public:
  template <std::convertible_to<T> From = T>
  Completion(From&& value) : value_(std::forward<From>(value)) {}
  Completion(Thrown /*unused*/) : threw_(true) {}

  [[nodiscard]] bool threw() const { return threw_; }
  T take() { return std::move(value_); }

 private:
  T value_{};
  bool threw_ = false;
};

template <>
class [[nodiscard]] Completion<Value> {
 public:
  template <std::convertible_to<Value> From>
  Completion(From value) : value_(value) {}
  Completion(Thrown /*unused*/) : value_(Value::thrown()) {}

  [[nodiscard]] bool threw() const { return value_.type() == Value::Type::Thrown; }
  Value take() const { return value_; }  // NOLINT(*-use-nodiscard): TRY may drop the result

 private:
  Value value_;
};

template <>
class [[nodiscard]] Completion<void> {
 public:
  Completion() = default;
  Completion(Thrown /*unused*/) : threw_(true) {}

  [[nodiscard]] bool threw() const { return threw_; }
  void take() const {}

 private:
  bool threw_ = false;
};

// NOLINTEND(*-explicit-*)

}  // namespace tickwise

// The specification's `?`: gives the result, or returns the exception to the caller.
#define TRY(...)                             \
  __extension__({                            \
    auto try_completion = (__VA_ARGS__);     \
    if (try_completion.threw()) [[unlikely]] \
      return ::tickwise::Thrown{};           \
    try_completion.take();                   \
  })

// The specification's `!`: the operation cannot throw here.
#define MUST(...)                         \
  __extension__({                         \
    auto must_completion = (__VA_ARGS__); \
    VERIFY(!must_completion.threw());     \
    must_completion.take();               \
  })
