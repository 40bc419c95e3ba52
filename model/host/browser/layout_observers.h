// ResizeObserver and IntersectionObserver. No layout is computed, so each gives only the notice
// that every new observation gets.
#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

extern const BuiltinTable kLayoutObserverGlobals;

// Their part of a frame. Whether some notices are left for the next.
bool notify_layout_observers(Agent& agent);
// From here on, an element that has had its first notice might get another.
void invalidate_layout(Agent& agent);

}  // namespace tickwise::browser
