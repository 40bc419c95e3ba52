// Which rules a real runtime is held to.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "model/profiles/profile.h"

namespace tickwise {

// Its own version's, or for Bun and Deno those of the Node that they name. `kind` is "node", "v8",
// "bun", "deno" or a browser's name, and `versions` is its `process.versions`.
Profile profile_for_runtime(std::string_view kind,
                            const std::map<std::string, std::string>& versions);

// The same without the ways in which Node departs from a specification: first without V8's too, and
// then with them. A transform, or a runtime that imitates Node, is not at fault for following
// either.
std::array<Profile, 2> following_specifications(Profile profile);

}  // namespace tickwise
