// Property descriptors as programs see them.
#pragma once

#include <optional>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-topropertydescriptor
Completion<PropertyDescriptor> to_property_descriptor(Agent& agent, Value value);
// https://tc39.es/ecma262/#sec-frompropertydescriptor
Value from_property_descriptor(Agent& agent, const std::optional<PropertyDescriptor>& descriptor);
// Null for null; throws for anything else that is no object.
Completion<Object*> to_prototype(Agent& agent, Value value);

}  // namespace tickwise
