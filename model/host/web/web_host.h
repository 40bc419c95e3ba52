#pragma once

#include "model/host/host.h"
#include "model/host/web/event.h"

namespace tickwise::web {

class EventTarget;

// A host that has the web's events and signals. These are the parts that each does in its own way.
class WebHost : public Host {
 public:
  virtual WebEvent& make_plain_event(Agent& agent, const String* type) {
    return make_event(agent, kEventPrototype, type);
  }
  // Calls the listeners, and reports what they throw.
  virtual void dispatch(Agent& agent, EventTarget& target, WebEvent& event) = 0;
  // `count` includes the new listener.
  virtual void listener_added(Agent& agent, EventTarget& target, const String* type,
                              std::uint32_t count) = 0;
  // Whether removeEventListener takes `true` for `{ capture: true }`.
  [[nodiscard]] virtual bool listener_removal_takes_boolean() const { return true; }
  // The timer behind AbortSignal.timeout.
  virtual void start_signal_timer(Agent& agent, Object& callback, std::uint32_t delay) = 0;

 protected:
  using Host::Host;
  ~WebHost() = default;
};

inline WebHost& web_host(Agent& agent) { return static_cast<WebHost&>(agent.host()); }

}  // namespace tickwise::web
