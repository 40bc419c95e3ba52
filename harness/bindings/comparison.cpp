#include "fuzz/differential/comparison.h"

#include <nanobind/stl/chrono.h>
#include <nanobind/stl/shared_ptr.h>

#include <array>

#include "harness/bindings/bindings.h"

namespace tickwise::bindings {

void bind_comparison(nb::module_& module) {
  using fuzz::Comparer;
  using fuzz::Comparison;

  nb::class_<Comparison>(module, "Comparison")
      .def_prop_ro("result",
                   [](const Comparison& comparison) {
                     constexpr std::array kNames{"agrees", "differs", "inconclusive", "unforced"};
                     return kNames.at(static_cast<std::size_t>(comparison.result));
                   })
      .def_prop_ro("reason",
                   [](const Comparison& comparison) { return to_text(comparison.reason); })
      .def_prop_ro("symptom",
                   [](const Comparison& comparison) { return name_of(comparison.symptom); })
      .def_ro("deviation", &Comparison::deviation)
      .def_ro("expected", &Comparison::expected)
      .def_prop_ro("expected_errors",
                   [](const Comparison& one) { return to_text(one.expected_errors); })
      .def_ro("observed", &Comparison::observed)
      .def_ro("schedule", &Comparison::schedule);

  nb::class_<fuzz::Trial>(module, "Trial")
      .def(nb::init<std::shared_ptr<const Program>, oracle::Job, Run, bool>());

  nb::class_<Comparer>(module, "Comparer")
      .def(nb::init<oracle::Oracle&, Profile, const Limits&>(), nb::keep_alive<1, 2>())
      .def_prop_ro("follows_schedules", &Comparer::follows_schedules)
      .def(
          "repeat",
          [](Comparer& self, const fuzz::Trial& trial, std::size_t runs) {
            return self.compare(std::vector(runs, trial), fuzz::Process::Fresh);
          },
          Unlocked())
      .def("diff", &Comparer::diff, Unlocked())
      .def(
          "confirm",
          [](Comparer& self, const std::shared_ptr<const Program>& program, const oracle::Job& job,
             const std::vector<Order>& orders) { return self.confirm(program, job, orders); },
          Unlocked());
}

}  // namespace tickwise::bindings
