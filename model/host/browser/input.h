// The page that a program states, and clicks on it.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

class DomNode;

// Builds the body and awaits the user's clicks, as the program's comments say.
void set_up_page(Agent& agent);
// https://html.spec.whatwg.org/#dom-click
void click_from_script(Agent& agent, DomNode& element);
// Whether the user's clicks would bring about events of this type, which the model leaves out.
bool is_side_effect_of_clicks(Agent& agent, const String* type);

}  // namespace tickwise
