#pragma once

#include <cstdint>
#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise {

enum class Stream : std::uint8_t { Out, Error };

// Each text brings its own line ends.
void print(Agent& agent, Stream stream, std::string_view utf8);
// Keeps the string's variable spans. Call it outside any ObservationScope.
void print(Agent& agent, Stream stream, Value string);
// What the runtime itself writes to standard error.
void print_report(Agent& agent, std::string_view utf8);

}  // namespace tickwise
