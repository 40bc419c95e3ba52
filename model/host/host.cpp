#include "model/host/host.h"

#include "model/runtime/errors.h"
#include "model/runtime/printing.h"
#include "model/runtime/tracking.h"

namespace tickwise {

void print_fatal_error(Agent& agent, Value error) {
  const ObservationScope not_compared;
  print_report(agent, "Uncaught " + describe(agent, error) + '\n');
}

}  // namespace tickwise
