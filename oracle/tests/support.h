#pragma once

#include <gtest/gtest.h>

#include <array>
#include <ostream>
#include <string>

#include "oracle/oracle.h"

namespace tickwise {

inline void PrintTo(const Output& output, std::ostream* stream) {
  *stream << testing::PrintToString(output.text) << " and exit code " << output.exit_code;
}

namespace oracle {

inline void PrintTo(const Counts& counts, std::ostream* stream) {
  *stream << counts.reads << " reads, " << counts.polls << " polls, " << counts.jobs << " jobs";
}

inline RuntimeOptions node_options() { return {.runtime = TICKWISE_TEST_NODE}; }

// One for all tests, so that each also runs in whatever the others have left behind.
inline Oracle& shared_node() {
  static const std::unique_ptr<Oracle> oracle = open_oracle(node_options());
  return *oracle;
}

inline Observation run_one(Oracle& oracle, const Job& job) {
  return oracle.run(std::array{job}).front();
}

// Names each row of a table of tests by its `name`.
inline constexpr auto kRowName = [](const auto& row) { return std::string(row.param.name); };

}  // namespace oracle
}  // namespace tickwise
