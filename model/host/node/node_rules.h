#pragma once

namespace tickwise {

// Where versions of Node and libuv differ in scheduling. The defaults are the newest behaviour.
struct NodeRules {
  // The major version, which decides which globals and modules exist.
  int major = 26;
};

}  // namespace tickwise
