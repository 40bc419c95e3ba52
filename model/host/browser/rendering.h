// https://html.spec.whatwg.org/#update-the-rendering
#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's requestAnimationFrame and cancelAnimationFrame.
extern const BuiltinTable kFrameGlobals;

// There is something for a frame to do. In a hidden tab none comes.
void request_frame(Agent& agent);
// The page now differs from what is on the screen.
void note_page_change(Agent& agent);

}  // namespace tickwise::browser
