#include <nanobind/stl/variant.h>

#include "fuzz/claims/hunt.h"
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
      .def_ro("why", &Counterexample::why);

  nb::class_<HuntReport>(module, "HuntReport")
      .def_ro("programs", &HuntReport::programs)
      .def_ro("traces", &HuntReport::traces)
      .def_ro("with_premise", &HuntReport::with_premise)
      .def_ro("cut_short", &HuntReport::cut_short)
      .def_ro("counterexample", &HuntReport::counterexample);

  module.def("parse_condition", &parse_condition);
  module.def("hunt", &hunt, Unlocked());
}

}  // namespace tickwise::bindings
