#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tickwise {

// Both count from 1; a column counts characters. Line 0 means that there is no position.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::string file;  // as its source was named

  bool operator==(const Position&) const = default;
};

enum class Status : std::uint8_t { Finished, Endless, Unsupported, SyntaxError, Limit };

// Why the model has no finished run to show. No JavaScript `catch` can see one.
struct Problem {
  Status status = Status::Finished;
  std::string message;  // names the missing feature, the syntax error, the limit or the cycle
  Position position;
  std::string_view limit;  // the field of Limits that would have to be raised, if one would
};

}  // namespace tickwise
