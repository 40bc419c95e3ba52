#include "fuzz/differential/comparison.h"

#include <nanobind/stl/chrono.h>
#include <nanobind/stl/shared_ptr.h>

#include <array>

#include "fuzz/differential/documents.h"
#include "fuzz/differential/observation.h"
#include "harness/bindings/bindings.h"
#include "model/report/broken_rule.h"

namespace tickwise::bindings {

void bind_comparison(nb::module_& module) {
  using fuzz::Comparer;
  using fuzz::Comparison;

  nb::class_<Comparison>(module, "Comparison")
      .def_prop_ro("result",
                   [](const Comparison& comparison) {
                     constexpr std::array kNames{"agrees",   "differs", "inconclusive",
                                                 "unforced", "old",     "untransformed"};
                     return kNames.at(static_cast<std::size_t>(comparison.result));
                   })
      .def_prop_ro("reason",
                   [](const Comparison& comparison) { return to_text(comparison.reason); })
      .def_prop_ro("symptom",
                   [](const Comparison& comparison) { return name_of(comparison.symptom); })
      .def_ro("limit", &Comparison::limit)
      .def_ro("deviation", &Comparison::deviation)
      .def_ro("expected", &Comparison::expected)
      .def_prop_ro("json", [](const Comparison& one) { return fuzz::text_of(fuzz::to_json(one)); })
      .def_ro("observed", &Comparison::observed)
      .def_ro("schedule", &Comparison::schedule);

  nb::class_<fuzz::Trial>(module, "Trial")
      .def(nb::init<std::shared_ptr<const Program>, oracle::Job, Run, bool>());

  nb::enum_<fuzz::Compared>(module, "Compared")
      .value("ORDER", fuzz::Compared::Order)
      .value("EFFECTS", fuzz::Compared::Effects);
  module.def("compare_by_observation", &fuzz::compare_by_observation, Unlocked());

  nb::class_<Comparer>(module, "Comparer")
      .def(nb::init<oracle::Oracle&, Profile, const Limits&, fuzz::Compared>(),
           nb::keep_alive<1, 2>())
      .def_prop_ro("follows_schedules", &Comparer::follows_schedules)
      .def(
          "repeat",
          [](Comparer& self, const fuzz::Trial& trial, std::size_t runs) {
            return self.compare(std::vector(runs, trial), fuzz::Process::Fresh);
          },
          Unlocked())
      .def(
          "repeat_after",
          [](Comparer& self, const std::vector<oracle::Job>& warm_up, const fuzz::Trial& trial,
             std::size_t runs) { return self.compare_after(warm_up, trial, runs); },
          Unlocked())
      .def("diff", &Comparer::diff, Unlocked())
      .def(
          "confirm",
          [](Comparer& self, const std::shared_ptr<const Program>& program, const oracle::Job& job,
             const std::vector<Order>& orders) { return self.confirm(program, job, orders); },
          Unlocked());

  using report::BrokenRule;
  nb::class_<BrokenRule>(module, "BrokenRule")
      .def_prop_ro("evidence", [](const BrokenRule& broken) { return to_text(broken.evidence); })
      .def_prop_ro("text", [](const BrokenRule& broken) { return broken.rule.text; })
      .def_prop_ro("authority",
                   [](const BrokenRule& broken) { return name_of(broken.rule.authority); })
      .def_prop_ro("source", [](const BrokenRule& broken) { return broken.rule.source; });
  nb::enum_<report::Termination>(module, "Termination")
      .value("EXITED", report::Termination::Exited)
      .value("CRASHED", report::Termination::Crashed)
      .value("HUNG", report::Termination::Hung);
  module.def("broken_rule", [](const Program& program, const Profile& profile, std::string expected,
                               int expected_code, std::string observed, int observed_code,
                               report::Termination termination) {
    return report::broken_rule(program, profile, {std::move(expected), expected_code},
                               {std::move(observed), observed_code}, termination);
  });
}

}  // namespace tickwise::bindings
