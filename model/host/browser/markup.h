// HTML as text.
#pragma once

#include <string_view>
#include <vector>

#include "model/host/browser/node.h"

namespace tickwise::browser {

// Reads HTML in which each element is closed where it ends. Whatever a browser's parser would
// repair or rearrange is `unsupported`.
std::vector<DomNode*> parse_markup(Agent& agent, std::u16string_view html, const DomNode& context);

// https://html.spec.whatwg.org/#serialising-html-fragments
Completion<Value> serialize_children(Agent& agent, const DomNode& parent);
Completion<Value> serialize(Agent& agent, const DomNode& node);

}  // namespace tickwise::browser
