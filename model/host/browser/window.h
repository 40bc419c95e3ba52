#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// https://html.spec.whatwg.org/#the-window-object
Object* make_window(Agent& agent);

}  // namespace tickwise::browser
