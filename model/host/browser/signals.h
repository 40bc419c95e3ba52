// https://dom.spec.whatwg.org/#aborting-ongoing-activities
#pragma once

#include "model/host/browser/idl.h"
#include "model/host/web/abort.h"

namespace tickwise::browser {

extern const Interface kAbortControllerInterface;  // which keeps its signal in the slot `signal`
extern const Interface kAbortSignalInterface;

// The `signal` of some options. Null if they have none.
Completion<web::AbortSignal*> signal_member(Agent& agent, const Invocation& call,
                                            const Dictionary& options);

}  // namespace tickwise::browser
