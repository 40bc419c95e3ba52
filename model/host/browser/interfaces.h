// What a program sees of nodes.
#pragma once

#include "model/host/browser/idl.h"
#include "model/host/browser/node.h"

namespace tickwise::browser {

extern const Interface kElementInterface;
extern const Interface kFragmentInterface;
extern const Interface kHtmlDocumentInterface;
extern const Interface kNodeInterface;
extern const Interface kTextInterface;
const Interface& interface_of_element(std::u16string_view tag);

// The window's properties for them.
extern const BuiltinTable kNodeGlobals;
extern const BuiltinTable kElementGlobals;
// The members that an element shares with other nodes.
extern const BuiltinTable kElementTreeRows;

Completion<Value> text_content(Agent& agent, const DomNode& node);
// https://dom.spec.whatwg.org/#string-replace-all
Completion<Value> replace_text(Agent& agent, DomNode& node, Value text);

// An object through which a program reads and writes an element's attributes.
class AttributeView : public Object {
 public:
  AttributeView(Object* prototype, const ObjectClass& object_class, DomNode& of)
      : Object(prototype, object_class), element(&of) {}

  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) final {
    unsupported("the keys of a " + std::string(object_class().name));
  }
  Completion<bool> define_own_property(Agent& /*agent*/, PropertyKey /*key*/,
                                       const PropertyDescriptor& /*descriptor*/) override {
    unsupported("defining a property of a " + std::string(object_class().name));
  }
  void trace(Tracer& tracer) final {
    Object::trace(tracer);
    tracer(element);
  }

  DomNode* element;
};

// `fontSize` as `font-size`.
std::u16string dashed(std::u16string_view name);

Completion<Value> class_list(Agent& agent, const Invocation& call);
Completion<Value> dataset(Agent& agent, const Invocation& call);
Completion<Value> inline_style(Agent& agent, const Invocation& call);

}  // namespace tickwise::browser
