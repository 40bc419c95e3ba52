#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "fuzz/differential/check.h"
#include "fuzz/generate/policy.h"
#include "oracle/oracle.h"

namespace tickwise::fuzz {

inline constexpr int kExitFound = 1;
inline constexpr int kExitTrouble = 2;

// What the command line asks for. See docs/fuzzer-records.md.
struct Arguments {
  enum class Command : std::uint8_t { Run, Minimise, Print, ListFeatures };

  Command command = Command::Run;
  std::uint64_t seed = 1;
  std::uint64_t first = 0;
  std::uint64_t stride = 1;
  std::optional<std::uint64_t> programs;
  std::string host;
  Policy policy;
  bool hot = false;  // see in_hot_loops

  std::optional<double> seconds;
  std::vector<Check> checks;  // empty: all
  oracle::RuntimeOptions runtime{.programs_are_brief = true};
  // What differs for the last good build. There is none if its runtime is empty.
  struct LastGood {
    std::string runtime;
    std::string preload;
    std::string transform;
  };
  LastGood last_good;
  bool compares_effects = false;
  std::optional<std::uint64_t> audit_every;
  std::optional<std::uint32_t> exhaustive;  // the most operations in a program
  std::vector<std::string> known;           // a JSON object each

  std::string inputs;  // the folder of kept inputs
  std::vector<std::string> other_inputs;
  std::vector<std::string> cases;  // folders of programs that seed the search

  bool json = false;
  std::string folder;
};

// Gives an exit status instead when it has printed help or a complaint.
std::variant<Arguments, int> parse_arguments(int count, const char* const* words, bool guided);

}  // namespace tickwise::fuzz
