#pragma once

#include "model/report/divergence.h"

namespace tickwise::fuzz {

using report::lines_of;

}  // namespace tickwise::fuzz
