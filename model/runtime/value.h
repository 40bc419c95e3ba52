#pragma once

#include <bit>
#include <cstdint>

#include "model/base/string.h"

namespace tickwise {

class Cell;
class Object;

struct Symbol {
  const String* description = nullptr;
  bool in_heap = false;
  bool is_private = false;  // a `#name`: kept as a property that reflection never lists
};

// A pointer as a word of 64 bits, and back. In WebAssembly it has only 32.
template <typename T>
std::uint64_t word_of(T* pointer) {
  return std::bit_cast<std::uintptr_t>(pointer);
}
template <typename T>
T* pointer_in(std::uint64_t word) {
  return std::bit_cast<T*>(static_cast<std::uintptr_t>(word));
}

// Why a number, BigInt or string stands for more than its face value.
enum class Tracking : std::uint8_t {
  None,
  Counter,  // changes from one round of a cycle to the next, while that cycle is being proved
  Varying,  // comes from a random number or a clock, in a way that the model does not follow
  ClockMilliseconds,  // a clock read, or the difference of two, plus a constant
  ClockNanoseconds,
};

// The reads behind a clock value: it is `later - earlier + constant`. 0 is no read.
struct ClockTerms {
  std::uint32_t later = 0;
  std::uint32_t earlier = 0;
};

// One bit for each kind of Tracking whose face value has been used. Taking the payload out of a
// Value sets it, so no built-in can depend on such a value unnoticed. See tracking.h.
inline thread_local unsigned observed_trackings = 0;

class Value {
 public:
  enum class Type : std::uint8_t {
    Undefined,
    Null,
    Boolean,
    Number,
    BigInt,
    String,
    Symbol,
    Object,
    Empty,     // an array's hole, or a binding in its temporal dead zone
    Internal,  // a Cell that programs never see
    Thrown,    // only inside a Completion
  };

  constexpr Value() = default;
  // NOLINTBEGIN(*-explicit-*): pointers to the language's own types are values.
  Value(const String* string) : Value(Type::String, string) {}
  Value(const Symbol* symbol) : Value(Type::Symbol, symbol) {}
  Value(Object* object) : Value(Type::Object, object) {}
  // NOLINTEND(*-explicit-*)

  static constexpr Value undefined() { return {}; }
  static constexpr Value null() { return {Type::Null, std::uint64_t{0}}; }
  static constexpr Value empty() { return {Type::Empty, std::uint64_t{0}}; }
  static constexpr Value thrown() { return {Type::Thrown, std::uint64_t{0}}; }
  static constexpr Value boolean(bool truth) { return {Type::Boolean, std::uint64_t{truth}}; }
  static constexpr Value number(double number) {
    return {Type::Number, std::bit_cast<std::uint64_t>(number)};
  }
  // A BigInt is its decimal digits, with a leading '-' if negative and no leading zero.
  static Value bigint(const String* digits) { return {Type::BigInt, digits}; }
  static Value internal(Cell* cell) { return {Type::Internal, cell}; }

  [[nodiscard]] constexpr Type type() const { return static_cast<Type>(head_ & 0xFFU); }
  [[nodiscard]] bool is_undefined() const { return type() == Type::Undefined; }
  [[nodiscard]] bool is_null() const { return type() == Type::Null; }
  [[nodiscard]] bool is_nullish() const { return type() <= Type::Null; }
  [[nodiscard]] bool is_boolean() const { return type() == Type::Boolean; }
  [[nodiscard]] bool is_number() const { return type() == Type::Number; }
  [[nodiscard]] bool is_bigint() const { return type() == Type::BigInt; }
  [[nodiscard]] bool is_string() const { return type() == Type::String; }
  [[nodiscard]] bool is_symbol() const { return type() == Type::Symbol; }
  [[nodiscard]] bool is_object() const { return type() == Type::Object; }
  [[nodiscard]] bool is_empty() const { return type() == Type::Empty; }
  // An untracked number: the only kind that a fast path may compute with.
  [[nodiscard]] bool is_plain_number() const {
    return head_ == static_cast<std::uint64_t>(Type::Number);
  }

  [[nodiscard]] bool as_boolean() const { return payload_ != 0; }
  [[nodiscard]] double as_number() const { return std::bit_cast<double>(observe()); }
  // The text of a string, or the digits of a BigInt.
  [[nodiscard]] const String* as_string() const { return pointer_in<const String>(observe()); }
  [[nodiscard]] const Symbol* as_symbol() const { return pointer_in<const Symbol>(payload_); }
  [[nodiscard]] Object* as_object() const { return pointer_in<Object>(payload_); }
  template <typename T = Cell>
  [[nodiscard]] T* as_internal() const {
    return static_cast<T*>(pointer_in<Cell>(payload_));
  }
  // Null unless this is an object of exactly that class. Defined in object.h.
  template <typename T>
  [[nodiscard]] T* as_if() const;

  [[nodiscard]] Tracking tracking() const { return static_cast<Tracking>((head_ >> 8U) & 0xFFU); }
  [[nodiscard]] bool is_tracked() const { return tracking() != Tracking::None; }
  [[nodiscard]] ClockTerms clock_terms() const {
    return {.later = static_cast<std::uint32_t>((head_ >> 16U) & kMaxClockTerm),
            .earlier = static_cast<std::uint32_t>(head_ >> 40U)};
  }
  [[nodiscard]] Value tracked_as(Tracking tracking, ClockTerms terms = {}) const {
    Value result = *this;
    result.head_ = (head_ & 0xFFU) | (static_cast<std::uint64_t>(tracking) << 8U) |
                   (std::uint64_t{terms.later} << 16U) | (std::uint64_t{terms.earlier} << 40U);
    return result;
  }
  // Only for code that accounts for the tracking itself.
  [[nodiscard]] Value face_value() const { return tracked_as(Tracking::None); }

  static constexpr std::uint32_t kMaxClockTerm = 0xFFFFFF;

 private:
  constexpr Value(Type type, std::uint64_t payload)
      : head_(static_cast<std::uint64_t>(type)), payload_(payload) {}
  Value(Type type, const void* pointer) : Value(type, word_of(pointer)) {}

  [[nodiscard]] std::uint64_t observe() const {
    if (head_ > 0xFFU) [[unlikely]] {
      observed_trackings |= 1U << static_cast<unsigned>(tracking());
    }
    return payload_;
  }

  std::uint64_t head_ = 0;  // type, tracking and clock terms, so that a Value fits two registers
  std::uint64_t payload_ = 0;
};

}  // namespace tickwise
