// The value types that the model and the oracles share.
#include <nanobind/operators.h>

#include <algorithm>

#include "harness/bindings/bindings.h"
#include "model/contract/output.h"
#include "model/contract/schedule.h"

namespace tickwise::bindings {
namespace {

using namespace nb::literals;

nb::list lines_of(const Output& output) {
  nb::list lines;
  for (std::string_view rest = output.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    lines.append(to_text(line));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  return lines;
}

}  // namespace

void bind_contract(nb::module_& module) {
  nb::enum_<Goal>(module, "Goal").value("COMMONJS", Goal::CommonJs).value("MODULE", Goal::Module);

  nb::class_<Output>(module, "Output")
      .def(nb::init<std::string, int>(), "text"_a, "exit_code"_a = 0)
      .def_prop_ro("text", [](const Output& output) { return to_text(output.text); })
      .def_prop_ro("lines", &lines_of)
      .def_ro("exit_code", &Output::exit_code)
      .def(nb::self == nb::self);  // NOLINT(misc-redundant-expression): nanobind's notation

  nb::class_<Schedule::Stall>(module, "Stall")
      .def(nb::init<std::uint32_t, Nanoseconds>())
      .def_ro("read", &Schedule::Stall::read)
      .def_ro("length_ns", &Schedule::Stall::length);

  nb::class_<Schedule>(module, "Schedule")
      .def(nb::init<>())
      .def_rw("stalls", &Schedule::stalls)
      .def_rw("early_wakes", &Schedule::early_wakes)
      .def_rw("job_polls", &Schedule::job_polls)
      .def_rw("reorders_jobs", &Schedule::reorders_jobs)
      .def_rw("job_order", &Schedule::job_order)
      .def_rw("choices", &Schedule::choices)
      .def_rw("pinned_reads", &Schedule::pinned_reads);
}

}  // namespace tickwise::bindings
