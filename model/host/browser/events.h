// https://dom.spec.whatwg.org/#events, and the kinds of event that a page meets.
#pragma once

#include "model/host/browser/idl.h"
#include "model/host/web/event.h"

namespace tickwise::browser {

extern const Interface kEventInterface;
extern const Interface kErrorEventInterface;
extern const Interface kMessageEventInterface;
extern const Interface kMouseEventInterface;
extern const Interface kPriorityChangeEventInterface;
extern const Interface kRejectionEventInterface;
extern const Interface kSubmitEventInterface;
extern const BuiltinTable kEventGlobals;

web::WebEvent& make_page_event(Agent& agent, const Interface& interface, const String* type);
// One of the main button, with no key held, which bubbles and can be cancelled.
web::WebEvent& make_pointer_event(Agent& agent, const String* type);
// https://dom.spec.whatwg.org/#set-the-canceled-flag
void cancel(web::WebEvent& event);

}  // namespace tickwise::browser
