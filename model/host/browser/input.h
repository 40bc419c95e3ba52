// The page that a program states, and clicks on it.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::browser {

// Builds the body and awaits the user's clicks, as the program's comments say.
void set_up_page(Agent& agent);

}  // namespace tickwise::browser
