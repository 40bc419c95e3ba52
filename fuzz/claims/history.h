// One run, as the things that a claim can speak of. docs/claims.md says what each means.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace tickwise::fuzz::claims {

// The value of any property: a moment, a number, a word's code or a happening's index.
using Datum = std::int64_t;
inline constexpr Datum kAbsent = std::numeric_limits<Datum>::min();
inline constexpr Datum kNever = std::numeric_limits<Datum>::max();  // a moment that did not come

// The kinds that TaskKind lacks. Their codes follow its own.
enum class Other : std::uint8_t {
  HiddenTask = static_cast<std::uint8_t>(TaskKind::Render) + 1,
  Executor,
  AsyncCall,
  Listener,
  Call,
  Log,
  Uncaught,
  Paint,
};

enum class Awaited : std::uint8_t { Primitive, Settled, Pending, Object };
enum class Priority : std::uint8_t { Background, UserVisible, UserBlocking };

constexpr Datum code_of(auto enumerator) { return static_cast<Datum>(enumerator); }
Datum code_of_name(std::string_view name);

enum class Property : std::uint8_t {
  Created,
  Queued,
  Started,
  Ended,
  Cancelled,
  Delay,
  Waited,
  Turn,
  Depth,
  Nesting,
  Kind,
  Phase,
  Outcome,
  Awaited,
  Priority,
  Name,
  Parent,
  Task,
};
inline constexpr std::size_t kPropertyCount = static_cast<std::size_t>(Property::Task) + 1;

// A callback, a call or an event.
struct Happening {
  Datum& operator[](Property property) { return data.at(static_cast<std::size_t>(property)); }
  Datum operator[](Property property) const { return data.at(static_cast<std::size_t>(property)); }
  [[nodiscard]] bool ran() const { return (*this)[Property::Started] != kNever; }

  std::array<Datum, kPropertyCount> data{};
  std::string name;
  std::uint32_t offset = 0;   // in the source
  std::uint32_t maker = 0;    // a hash of the name of the built-in that queued it
  std::string first_line;     // that it printed
  Datum printed_at = kNever;  // that line
  bool would_print = false;   // its function has a log in it
};

struct History {
  // Reads the properties in turn, from the happening at `index` on.
  [[nodiscard]] Datum follow(Datum index, std::span<const Property> path) const {
    for (const Property property : path) {
      if (index == kAbsent) break;
      index = happenings[static_cast<std::size_t>(index)][property];
    }
    return index;
  }

  std::vector<Happening> happenings;
  Run run;
};

// Calls of built-ins outnumber all else, and few claims speak of them.
History record_history(const Program& program, const Profile& profile, const Limits& limits,
                       const Schedule& schedule, bool with_calls = true);

}  // namespace tickwise::fuzz::claims
