#pragma once

#include <cstdint>
#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise {

enum class Stream : std::uint8_t { Out, Error };

// `text` is UTF-8 and brings its own line ends. `varies` if real runs print other numbers in it.
void print(Agent& agent, Stream stream, std::string_view text, bool varies = false);

}  // namespace tickwise
