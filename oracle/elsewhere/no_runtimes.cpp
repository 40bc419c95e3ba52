// Takes the place of the oracles on other systems than Linux, where the model works alone.

#include "oracle/oracle.h"

namespace tickwise::oracle {

std::vector<std::string> engine_names(const RuntimeOptions& /*options*/) { return {}; }
bool is_installed(const RuntimeOptions& /*options*/) { return false; }

std::unique_ptr<Oracle> open_oracle(const RuntimeOptions& /*options*/) {
  throw OracleError("this build cannot run a real runtime, which needs Linux");
}

}  // namespace tickwise::oracle
