#include <nanobind/stl/variant.h>

#include "fuzz/claims/exhaustive.h"
#include "fuzz/claims/hunt.h"
#include "fuzz/generate/small_programs.h"
#include "harness/bindings/bindings.h"

namespace tickwise::bindings {

void bind_claims(nb::module_& module) {
  using namespace fuzz::claims;

  const nb::class_<Condition> condition(module, "Condition");
  nb::class_<Mistake>(module, "Mistake")
      .def_ro("clause", &Mistake::clause)
      .def_prop_ro("cause", [](const Mistake& mistake) { return to_text(mistake.cause); });

  nb::class_<Counterexample>(module, "Counterexample")
      .def_prop_ro("text", [](const Counterexample& self) { return self.source.text; })
      .def_prop_ro("goal", [](const Counterexample& self) { return self.source.goal; })
      .def_ro("order", &Counterexample::order)
      .def_ro("output_is_proof", &Counterexample::output_is_proof)
      .def_ro("is_race", &Counterexample::is_race)
      .def_ro("why", &Counterexample::why);

  nb::class_<HuntReport>(module, "HuntReport")
      .def(nb::init<std::uint64_t, std::uint64_t, std::uint64_t, std::uint64_t>())
      .def("add", nb::overload_cast<const HuntReport&>(&HuntReport::add))
      .def_ro("programs", &HuntReport::programs)
      .def_ro("traces", &HuntReport::traces)
      .def_ro("with_premise", &HuntReport::with_premise)
      .def_ro("cut_short", &HuntReport::cut_short)
      .def_ro("counterexample", &HuntReport::counterexample);

  nb::class_<std::stop_source>(module, "StopSource")
      .def(nb::init<>())
      .def("request_stop", [](std::stop_source& self) { self.request_stop(); });

  module.def("parse_condition", &parse_condition);
  module.def(
      "hunt",
      [](const Condition& claim, const Profile& profile, std::uint64_t seed, std::uint64_t programs,
         const std::stop_source& stop) {
        return hunt(claim, profile, seed, programs, stop.get_token());
      },
      Unlocked());
  module.attr("MOST_OPERATIONS") = fuzz::kMostOperations;
  module.def("count_for_claims", &count_small_programs, Unlocked());
  module.def(
      "count_for_fuzz",
      [](const Profile& profile, std::uint32_t operations, bool only_modules) {
        const auto goal = only_modules ? std::optional(Goal::Module) : std::nullopt;
        return fuzz::SmallPrograms(profile, operations, goal).count();
      },
      Unlocked());
  module.def("try_small_programs", &try_small_programs, Unlocked());
}

}  // namespace tickwise::bindings
