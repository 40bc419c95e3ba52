#include <unistd.h>

#include <csignal>
#include <string>
#include <tuple>
#include <utility>

#include "harness/bindings/bindings.h"

namespace tickwise::bindings {
namespace {

std::string last_words;

// Python runs its own handlers only between instructions, so never during a search or a batch.
void die_on_interrupt(std::string message) {
  last_words = std::move(message);
  std::signal(SIGINT, [](int signal) {
    std::ignore = write(STDERR_FILENO, last_words.data(), last_words.size());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  });
}

}  // namespace

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's signature
  module.attr("VERSION") = TICKWISE_VERSION;
  module.def("die_on_interrupt", &die_on_interrupt);
  bind_contract(module);
  bind_model(module);
  bind_outline(module);
  bind_report(module);
  bind_oracle(module);
  bind_comparison(module);
  bind_claims(module);
}

}  // namespace tickwise::bindings
