// A version number says which rules a Node should follow. These show which it does.
#pragma once

#include <vector>

#include "fuzz/differential/finding.h"

namespace tickwise::fuzz {

// One finding for each version switch that the runtime has the other way than the comparer's
// profile. The comparer then follows the runtime in those, so that none is found a second time.
// A switch that the last good build has the same way is no finding.
std::vector<Finding> probe_switches(Comparer& comparer, Comparer* last_good = nullptr);

}  // namespace tickwise::fuzz
