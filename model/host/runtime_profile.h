// Which rules a real runtime is held to.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/host/profile.h"

namespace tickwise {

// Its own version's, or for Bun and Deno those of the Node that they name. `kind` is "node", "v8",
// "bun", "deno" or a browser's name, and `versions` is its `process.versions`.
Profile profile_for_runtime(std::string_view kind,
                            const std::map<std::string, std::string>& versions);

// The same without the bugs by which Node and V8 depart from a specification. A runtime that
// imitates Node may do either.
Profile following_specifications(Profile profile);

}  // namespace tickwise
