// What a program sees of nodes.
#pragma once

#include "model/host/browser/dom/node.h"

namespace tickwise {

extern const Intrinsic kNodePrototype;
extern const Intrinsic kParentPrototype;  // of whatever can have children
extern const Intrinsic kTextPrototype;
extern const Intrinsic kDocumentPrototype;
extern const Intrinsic kElementPrototype;

// `onclick` and the attributes for the other events of a click.
extern const BuiltinTable kPointerHandlers;
// `remove`, `before`, `after` and the sibling elements.
extern const BuiltinTable kChildNodeRows;

Completion<Value> text_content(Agent& agent, const Call& call);
Completion<Value> set_text_content(Agent& agent, const Call& call);

// An element's `classList`, `dataset` and `style`, each of which is a view of its attributes.
Completion<Value> class_list(Agent& agent, const Call& call);
Completion<Value> dataset(Agent& agent, const Call& call);
Completion<Value> inline_style(Agent& agent, const Call& call);

}  // namespace tickwise
