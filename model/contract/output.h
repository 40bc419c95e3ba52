#pragma once

#include <cstdint>
#include <string>

namespace tickwise {

// How a source text is loaded.
enum class Goal : std::uint8_t { CommonJs, Module };

// What an observer outside the process sees of one run.
struct Output {
  std::string text;  // standard output, UTF-8; every line ends in '\n'
  int exit_code = 0;

  bool operator==(const Output&) const = default;
};

}  // namespace tickwise
