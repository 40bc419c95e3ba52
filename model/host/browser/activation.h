// https://dom.spec.whatwg.org/#eventtarget-activation-behavior
#pragma once

#include "model/host/browser/node.h"
#include "model/host/web/event.h"

namespace tickwise::browser {

// https://html.spec.whatwg.org/#concept-fe-disabled
bool is_disabled(const DomNode& element);
// The `type` of an <input> or a <button>, in lower case. Empty if it has none.
std::u16string control_type(const DomNode& control);
// https://html.spec.whatwg.org/#concept-fe-checked
bool is_checked(Agent& agent, DomNode& input);
void set_checked(Agent& agent, DomNode& input, bool is_on);

// https://html.spec.whatwg.org/#dom-click
void fire_synthetic_click(Agent& agent, DomNode& element, bool is_trusted);

// What a click does besides calling listeners. It is made before them.
class Activation {
 public:
  Activation(Agent& agent, DomNode& target, const web::WebEvent& click);
  // After the listeners.
  void finish(Agent& agent, const web::WebEvent& click) const;

 private:
  DomNode* target_;
  std::vector<DomNode*> elements_;  // that react to it, innermost first
  bool was_checked_ = false;
};

}  // namespace tickwise::browser
