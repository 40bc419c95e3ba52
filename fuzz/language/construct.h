// The constructs that programs are made of. Each is a row of a table in fuzz/language/rules_*.cpp,
// whose pattern (see pattern.h) tells the generator, the printer and the reducer all they need.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/language/feature.h"

namespace tickwise::fuzz {

// What a subtree is. Any subtree may stand in for any other of its sort.
enum class Sort : std::uint8_t {
  Program,
  Block,  // any number of statements
  Statement,
  Values,  // any number of values
  Value,   // anything that can be awaited
  Promise,
  Callback,
  Sequence,  // an iterable
  Stream,    // an iterable or an async iterable
  Reason,    // what is thrown
  Delay,
  Defer,  // a function that calls its argument later, once, whatever else happens
};
inline constexpr std::size_t kSortCount = 12;

// The sort of a list's items, or nothing if `sort` is no list.
constexpr std::optional<Sort> item_of(Sort sort) {
  if (sort == Sort::Block) return Sort::Statement;
  if (sort == Sort::Values) return Sort::Value;
  return std::nullopt;
}

// What the code at some place may do, and the kinds of name that it can see: one bit each.
using Context = std::uint64_t;

namespace context {

inline constexpr Context kOne = 1;

enum Bit : Context {      // NOLINT(performance-enum-size): each is a Context
  RunsOnce = kOne << 0U,  // outside every function
  Ignored = kOne << 1U,   // a callback whose result nothing looks at
  Return = kOne << 2U,
  Loop = kOne << 3U,
  Await = kOne << 4U,
  Yield = kOne << 5U,

  Private = kOne << 6U,  // a name that only its own construct uses
  Value = kOne << 7U,
  Reason = kOne << 8U,
  Step = kOne << 9U,  // an iterator's result
  Variable = kOne << 10U,
  Object = kOne << 11U,
  Function = kOne << 12U,
  Promise = kOne << 13U,
  Resolve = kOne << 14U,
  Reject = kOne << 15U,
  Resolvers = kOne << 16U,
  Subclass = kOne << 17U,
  Generator = kOne << 18U,
  AsyncGenerator = kOne << 19U,
  Timer = kOne << 20U,
  Immediate = kOne << 21U,
  Controller = kOne << 22U,
  Emitter = kOne << 23U,
  Target = kOne << 24U,
  Channel = kOne << 25U,
  FrameRequest = kOne << 26U,
  IdleRequest = kOne << 27U,
  TaskController = kOne << 28U,
  Observer = kOne << 29U,
  Stack = kOne << 30U,
  AsyncStack = kOne << 31U,
  Readable = kOne << 32U,
  Writable = kOne << 33U,
  Reader = kOne << 34U,
  Writer = kOne << 35U,

  ModuleTop = kOne << 36U,  // an ability: directly in an ES module, outside every block
};

inline constexpr std::size_t kCount = 37;
inline constexpr Context kAbilities = (Private - 1) | ModuleTop;
inline constexpr Context kNames = ~kAbilities;
// A callback that runs later also sees the handles that are declared after it.
inline constexpr Context kSeenAhead = Timer | Immediate | FrameRequest | IdleRequest;

}  // namespace context

// What the generator and the reducer must know beyond a pattern: one bit each.
using Traits = std::uint16_t;

namespace trait {

enum Bit : Traits {
  Logs = 1U << 0U,
  StepLogger = 1U << 1U,       // logs each step of a chain, to show how late its neighbours run
  Pauses = 1U << 2U,           // the next statement runs later, so it should log
  Ends = 1U << 3U,             // no statement after it runs
  Throws = 1U << 4U,           // or rejects
  Strays = 1U << 5U,           // fails where no `catch` around it helps
  Exits = 1U << 6U,            // ends the process
  HandlesUncaught = 1U << 7U,  // from here on the process survives stray failures
  Basic = 1U << 8U,    // the reducer may bring in its features; as a statement, it holds a block
  Wraps = 1U << 9U,    // only makes its one child fit another sort
  Defers = 1U << 10U,  // a statement that runs its last block later, whatever stands beside it
};

}  // namespace trait

// The policy turns these into weights.
enum class Frequency : std::uint8_t { Rare, Usual, Common };

// One row of a table.
struct Rule {
  std::string_view name;  // in stored trees
  Sort sort = Sort::Statement;
  Frequency frequency = Frequency::Usual;
  Features features = 0;
  std::string_view pattern;
  Traits traits = 0;
  Context needs = 0;  // abilities; the pattern adds the names that it refers to
};

// The place of a child.
struct Slot {
  // What becomes of a failure there: the same as in the parent, it is caught, or it gets away.
  enum class Failure : std::uint8_t { Inherited, Caught, Stray };

  Sort sort = Sort::Block;
  Context keeps = ~context::ModuleTop;
  Context gains = 0;
  Context parameters = 0;  // the names that the construct binds for this child
  Context argument = 0;    // Callback: the kind of its first argument
  Failure failure = Failure::Inherited;
  std::optional<Goal> file;      // Block: it is a file of its own, which sees no name from outside
  bool later = false;            // does not run before the construct's statement has ended
  bool arrow = false;            // an arrow's body, which may be printed as an expression
  std::uint8_t indentation = 0;  // of its line in the pattern

  [[nodiscard]] Context enter(Context outer) const { return (outer & keeps) | gains; }
};

// Something that a module or a line at the top of the program provides.
struct Import {
  std::string_view key;
  std::array<std::string_view, 2> use;  // by Goal
  std::array<std::string_view, 2> line;
};
std::span<const Import> imports();

// One step in printing a construct.
struct Piece {
  enum class Type : std::uint8_t {
    Text,
    Newline,
    Choice,
    Label,
    Counter,
    Import,
    KnownFile,
    Reference,
    Declaration,
    Parameter,
    OptionalPart,
    Child,
    Lines,  // a block without its braces
  };

  Type type = Type::Text;
  std::uint8_t index = 0;   // of the choice, import, part or slot; Newline: the indentation
  std::uint8_t length = 0;  // OptionalPart: how many of the next pieces it holds
  bool optional = false;  // a name that is left out, with `text` and `after`, when nothing uses it
  Context kind = 0;       // of a name; 0 for a callback's parameter, which its slot decides
  std::string_view text;
  std::string_view after;
};

using ConstructId = std::uint16_t;
inline constexpr std::size_t kMaxChoices = 2;
inline constexpr std::size_t kMaxOptionalParts = 8;

struct Construct : Rule {
  std::vector<Piece> pieces;
  std::vector<Slot> slots;
  std::vector<std::vector<std::string_view>> choices;
  unsigned optional_parts = 0;   // a block has one: its braces
  Context declares = 0;          // for the statements after it
  bool always_declares = false;  // even when nothing uses the name

  [[nodiscard]] bool has(Traits any) const { return (traits & any) != 0; }
};

std::span<const Construct> compile_constructs();

// Indexed by ConstructId. The first of each sort is its simplest, and needs nothing.
inline std::span<const Construct> constructs() {
  static const std::span<const Construct> all = compile_constructs();
  return all;
}
std::span<const ConstructId> constructs_of(Sort sort);
std::optional<ConstructId> find_construct(std::string_view name);

// What names of this kind start with.
std::string_view stem_of(Context kind);

}  // namespace tickwise::fuzz
