// https://dom.spec.whatwg.org/#mutation-observers
#pragma once

#include <span>

#include "model/host/browser/node.h"

namespace tickwise::browser {

struct Mutation {
  enum class Type : std::uint8_t { ChildList, Attributes, CharacterData };

  Type type = Type::ChildList;
  DomNode* target = nullptr;
  const String* name = nullptr;     // of the attribute
  Value old_value = Value::null();  // empty if the model cannot tell
  std::span<DomNode* const> added;
  std::span<DomNode* const> removed;
  DomNode* previous = nullptr;
  DomNode* next = nullptr;
  bool is_certain = true;  // or a browser may have changed nothing
};

extern const BuiltinTable kMutationGlobals;

// https://dom.spec.whatwg.org/#queue-a-mutation-record
void record_mutation(Agent& agent, const Mutation& mutation);
// https://dom.spec.whatwg.org/#transient-registered-observer, for a node that is about to be
// removed
void keep_observing_removed(Agent& agent, DomNode& node);

}  // namespace tickwise::browser
