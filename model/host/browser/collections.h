// https://dom.spec.whatwg.org/#old-style-collections
#pragma once

#include <span>
#include <vector>

#include "model/host/browser/idl.h"
#include "model/host/browser/node.h"

namespace tickwise::browser {

// What a live collection holds at the moment.
using NodeQuery = std::vector<DomNode*> (*)(Agent&, const DomNode& root, const String* argument);

extern const Interface kNodeListInterface;
extern const Interface kCollectionInterface;
// https://webidl.spec.whatwg.org/#define-the-iteration-methods
extern const BuiltinTable kIterableRows;

Object* make_node_list(Agent& agent, std::span<DomNode* const> nodes);
Object* make_live_node_list(Agent& agent, DomNode& root, NodeQuery query);
Object* make_element_collection(Agent& agent, DomNode& root, NodeQuery query,
                                const String* argument = nullptr);

}  // namespace tickwise::browser
