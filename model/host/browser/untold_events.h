// Events that a browser fires and the model does not. A page is unsupported once it has both a
// cause of one and a listener that would hear it, in either order.
#pragma once

#include "model/host/web/event_target.h"

namespace tickwise::browser {

enum class UntoldCause : std::uint8_t { PageLoad, Pointer, Focus, Selection, Resource, Animation };

void note_untold_cause(Agent& agent, UntoldCause cause);
void note_listener(Agent& agent, web::EventTarget& target, const String* type);

}  // namespace tickwise::browser
