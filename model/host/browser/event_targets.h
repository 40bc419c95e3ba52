// https://dom.spec.whatwg.org/#interface-eventtarget
// https://html.spec.whatwg.org/#event-handler-attributes
#pragma once

#include <array>

#include "model/host/browser/idl.h"

namespace tickwise::browser {

extern const Interface kEventTargetInterface;
extern const Interface kWindowInterface;

Completion<Value> get_handler(Agent& agent, const Invocation& call);
Completion<Value> set_handler(Agent& agent, const Invocation& call);

// `name` is `on` and a type of event.
template <const Interface& Of>
constexpr Builtin handler_attribute(const String* name) {
  return attribute<Of, get_handler, set_handler>(name);
}

// https://html.spec.whatwg.org/#globaleventhandlers
template <const Interface& Of>
constexpr std::array kGlobalHandlerRows{
    handler_attribute<Of>("onclick"_s),
    handler_attribute<Of>("ondblclick"_s),
    handler_attribute<Of>("onauxclick"_s),
    handler_attribute<Of>("oncontextmenu"_s),
    handler_attribute<Of>("onpointerdown"_s),
    handler_attribute<Of>("onpointerup"_s),
    handler_attribute<Of>("onpointermove"_s),
    handler_attribute<Of>("onpointerover"_s),
    handler_attribute<Of>("onpointerout"_s),
    handler_attribute<Of>("onpointerenter"_s),
    handler_attribute<Of>("onpointerleave"_s),
    handler_attribute<Of>("onmousedown"_s),
    handler_attribute<Of>("onmouseup"_s),
    handler_attribute<Of>("onmousemove"_s),
    handler_attribute<Of>("onmouseover"_s),
    handler_attribute<Of>("onmouseout"_s),
    handler_attribute<Of>("onwheel"_s),
    handler_attribute<Of>("onkeydown"_s),
    handler_attribute<Of>("onkeyup"_s),
    handler_attribute<Of>("onkeypress"_s),
    handler_attribute<Of>("oninput"_s),
    handler_attribute<Of>("onchange"_s),
    handler_attribute<Of>("onsubmit"_s),
    handler_attribute<Of>("onreset"_s),
    handler_attribute<Of>("onfocus"_s),
    handler_attribute<Of>("onblur"_s),
    handler_attribute<Of>("onscroll"_s),
    handler_attribute<Of>("onresize"_s),
    handler_attribute<Of>("onload"_s),
    handler_attribute<Of>("onerror"_s),
    handler_attribute<Of>("onpointercancel"_s),
    handler_attribute<Of>("onbeforeinput"_s),
    handler_attribute<Of>("onselect"_s),
    handler_attribute<Of>("oninvalid"_s),
    handler_attribute<Of>("onabort"_s),
    handler_attribute<Of>("oncancel"_s),
    handler_attribute<Of>("onclose"_s),
    handler_attribute<Of>("ontoggle"_s),
    handler_attribute<Of>("oncopy"_s),
    handler_attribute<Of>("oncut"_s),
    handler_attribute<Of>("onpaste"_s),
    handler_attribute<Of>("ondrag"_s),
    handler_attribute<Of>("ondragstart"_s),
    handler_attribute<Of>("ondragend"_s),
    handler_attribute<Of>("ondragover"_s),
    handler_attribute<Of>("ondrop"_s),
    handler_attribute<Of>("onanimationstart"_s),
    handler_attribute<Of>("onanimationend"_s),
    handler_attribute<Of>("ontransitionstart"_s),
    handler_attribute<Of>("ontransitionend"_s),
};
template <const Interface& Of>
constexpr BuiltinTable kGlobalHandlers = kGlobalHandlerRows<Of>;

}  // namespace tickwise::browser
