#pragma once

#include "model/host/host.h"

namespace tickwise::es {

// The language alone: a script or module, and then its jobs.
Host* make_host(Agent& agent, Clock& clock, const Program& program);

}  // namespace tickwise::es
