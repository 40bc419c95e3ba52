// What the compiler makes and the interpreter runs. It all lives in the program's arena, beside the
// syntax tree, to which instructions point for the wording of errors.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "model/interpreter/opcodes.h"
#include "model/syntax/ast.h"

namespace tickwise {
struct Script;
}  // namespace tickwise

namespace tickwise::interpreter {

struct Code;

// Marks the offsets of a host's own library. Its code has no position, as a built-in has none.
inline constexpr std::uint32_t kInLibrary = 1U << 31U;

// The flag of Call and Construct.
inline constexpr std::uint8_t kHasReceiver = 1;
inline constexpr std::uint8_t kArgumentsInArray = 2;

// What is known to go wrong as soon as it is reached.
enum class Fault : std::uint8_t {
  Uninitialized,
  ConstAssignment,
  SuperDeletion,
  NoThrowMethod,
};

enum class IterationUse : std::uint8_t { Sync, Arguments, Async };

struct DestructuringSite {
  const syntax::Literal* pattern;
  const syntax::Node* source;  // null when the value comes from no expression
  bool nested;                 // inside another pattern
};

struct Instruction {
  struct Place {
    std::uint32_t slot;
    std::int32_t distance;  // from the next instruction
  };

  Op op;
  std::uint8_t flag = 0;
  std::uint16_t count = 0;
  std::uint32_t offset = 0;  // in the source
  union {
    Place at{};
    double number;
    const String* name;
    const syntax::Node* node;
    const syntax::Variable* variable;
    const DestructuringSite* site;
    const Code* code;
    const Script* script;
  };
};

// Catches what the instructions in [start, end) throw, and goes on with only that on the stack.
struct Handler {
  std::uint32_t start;
  std::uint32_t end;
  std::uint32_t target;
  std::uint32_t environment_depth;
};

// A frame's first slots hold the parameters, then the rest array, then the arguments object.
struct Code {
  std::span<const Instruction> instructions;
  std::span<const Handler> handlers;  // by their ends, so an inner one precedes an outer
  const String* name = nullptr;
  std::string_view text;
  std::uint32_t offset = 0;  // where the text starts
  std::uint32_t length = 0;  // the function's property
  std::uint32_t parameter_count = 0;
  std::uint32_t slot_count = 0;
  std::uint32_t stack_height = 0;
  syntax::FunctionKind kind = syntax::FunctionKind::Normal;
  bool is_async = false;
  bool is_generator = false;
  bool strict = false;
  bool has_rest = false;
  bool has_arguments = false;

  [[nodiscard]] bool is_in_library() const { return offset >= kInLibrary; }
  [[nodiscard]] bool is_derived() const { return kind == syntax::FunctionKind::DerivedConstructor; }
  [[nodiscard]] bool is_class() const {
    return kind == syntax::FunctionKind::BaseConstructor || is_derived();
  }
  [[nodiscard]] bool is_coroutine() const { return is_async || is_generator; }
};

// A module's captured variables exist before its body runs, since a cycle can reach them.
struct ModuleScope {
  struct Hoisted {
    std::uint32_t slot;
    const Code* function;  // null for a `var`
  };

  std::uint32_t size = 0;
  std::vector<Hoisted> hoisted;
};

}  // namespace tickwise::interpreter
