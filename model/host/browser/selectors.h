// https://drafts.csswg.org/selectors/
// Names, `*`, ids, classes, `[name]` and `[name=value]`, joined by spaces, `>` and commas.
#pragma once

#include <vector>

#include "model/host/browser/node.h"

namespace tickwise::browser {

bool matches_selector(Agent& agent, const DomNode& node, const String* selectors);
// The elements below `root`, in tree order.
std::vector<DomNode*> select_all(Agent& agent, const DomNode& root, const String* selectors);

}  // namespace tickwise::browser
