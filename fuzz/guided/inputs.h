// The kept inputs: a folder of serialised trees, which libFuzzer names by their SHA-1.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "fuzz/cli/arguments.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {

inline constexpr std::size_t kLongestInput = 16'384;  // in bytes

// The program, confined to the generator's host and policy. There is none if the input was cut
// short, or is of another version.
std::optional<Tree> read_input(std::string_view input, const Generator& generator);

// Leaves in `arguments.inputs` the inputs, its own or the other folders', that reach something
// that no shorter one does.
void minimise_inputs(const Arguments& arguments);

}  // namespace tickwise::fuzz
