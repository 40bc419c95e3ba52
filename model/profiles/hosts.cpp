// The one place that knows every host.
#include "model/host/browser/browser_host.h"
#include "model/host/es/es_host.h"
#include "model/host/node/node_host.h"
#include "model/profiles/profile.h"

namespace tickwise {

HostFactory host_of(const Profile& profile) {
  const auto make = [&profile](Agent& agent, Clock& clock, const Program& program) {
    switch (profile.host) {
      case HostKind::Node:
        return node::make_host(agent, clock, profile.node, program);
      case HostKind::Browser:
        return browser::make_host(agent, clock, profile.browser, program);
      case HostKind::Es:
        break;
    }
    return es::make_host(agent, clock, program);
  };
  return {.language = &profile.language, .make = make};
}

}  // namespace tickwise
