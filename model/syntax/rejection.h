#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/base/problem.h"
#include "model/base/string.h"

namespace tickwise::syntax {

// Thrown when a source text cannot become a program. It never leaves Program's constructor.
struct Rejection {
  Status status = Status::SyntaxError;
  std::string message;
  std::uint32_t offset = 0;
  std::string_view limit;  // see Problem
};

[[noreturn]] void reject(std::uint32_t offset, std::string_view message,
                         Status status = Status::SyntaxError);
// `field` is the member of Limits that was exceeded.
[[noreturn]] void reject_excess(std::uint32_t offset, std::string_view field, std::size_t limit);
// A syntax error whose message has the name in place of its `%`.
[[noreturn]] void reject(std::uint32_t offset, std::string_view message, const String& name);

}  // namespace tickwise::syntax
