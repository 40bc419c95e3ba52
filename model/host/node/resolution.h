// From a specifier to a file, as each of Node's two loaders goes.
// https://nodejs.org/api/esm.html#resolution-algorithm-specification
// https://nodejs.org/api/modules.html#all-together
#pragma once

#include "model/host/node/packages.h"
#include "model/interpreter/script.h"

namespace tickwise::node {

// One of the two is set, unless `require` found nothing.
struct Resolved {
  Object* builtin = nullptr;  // its exports
  const Script* script = nullptr;
};

// `referrer` is a path.
Completion<Resolved> resolve(Agent& agent, const std::string& referrer,
                             const std::string& specifier, Condition condition);

// The path of a `file:` URL that has no query, or the text as it is.
std::string path_of_url(const std::string& url);

}  // namespace tickwise::node
