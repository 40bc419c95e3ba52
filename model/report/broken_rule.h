// Puts into words which rule a real run breaks, and who made that rule.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise::report {

enum class Authority : std::uint8_t { Ecma262, Whatwg, NodeDocs, NodeBehaviour };

// "ECMA-262", "WHATWG", "Node's docs" or "Node's behaviour".
std::string_view name_of(Authority authority);

struct Rule {
  std::string_view text;
  Authority authority = Authority::NodeBehaviour;
  std::string_view source;  // an address
};

struct BrokenRule {
  std::string evidence;  // what the run did, in whole sentences
  Rule rule;
};

enum class Termination : std::uint8_t { Exited, Crashed, Hung };

// `expected` is an output that the model permits, and `observed` one that it does not.
BrokenRule broken_rule(const Program& program, const Profile& profile, const Output& expected,
                       const Output& observed, Termination termination);

}  // namespace tickwise::report
