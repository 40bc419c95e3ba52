// model/report. A document comes as the text of its JSON.
#include <nanobind/stl/map.h>

#include <exception>
#include <map>
#include <string>
#include <vector>

#include "harness/bindings/bindings.h"
#include "model/report/assertions.h"
#include "model/report/captions.h"
#include "model/report/documents.h"
#include "model/report/explainer.h"
#include "model/report/wording.h"

namespace tickwise::bindings {
namespace {

using namespace nb::literals;
using report::Explainer;
using report::Subject;

// For words that hold a file's name, which may be any bytes.
nb::str with_file_name(const std::string& words) {
  return nb::steal<nb::str>(
      PyUnicode_DecodeFSDefaultAndSize(words.data(), static_cast<Py_ssize_t>(words.size())));
}

nb::list with_file_names(const std::vector<std::string>& lines) {
  nb::list list;
  for (const std::string& line : lines) list.append(with_file_name(line));
  return list;
}

std::string string_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

void raise_refusal(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const report::Refusal& refusal) {
    const nb::object type = nb::module_::import_("tickwise.errors").attr("TickwiseError");
    PyErr_SetObject(type.ptr(), with_file_name(refusal.what()).ptr());
  }
}

void bind_wording(nb::module_& module) {
  module.def("limit_flag", &report::limit_flag);
  module.def("describe", [](const nb::bytes& file, const Problem& problem) {
    return with_file_name(report::describe(string_of(file), problem));
  });
  module.def("stall_needed", &report::stall_needed);
  module.def("count_of_orders", &report::count_of_orders);
  module.def("headline", &report::headline, "listing"_a, "profile"_a, "jitter_ms"_a.none());
  nb::class_<report::Caption>(module, "Caption")
      .def_ro("facts", &report::Caption::facts)
      .def_prop_ro("race", [](const report::Caption& caption) { return to_text(caption.race); });
  std::map<std::string_view, std::string_view> titles;
  for (const auto& [name, title] : explain::kQueueNames) titles.emplace(name, title);
  module.attr("QUEUE_TITLES") = titles;
}

void bind_subject(nb::module_& module) {
  const auto remarks = []<typename Answer>(const Subject& subject, const Answer& answer) {
    return with_file_names(report::remarks(subject.file, answer));
  };
  nb::class_<Subject>(module, "Subject")
      .def(
          "__init__",
          [](Subject* self, const Program& program, const Profile& profile, const Limits& limits,
             const nb::bytes& file) {
            new (self) Subject{
                .program = program, .profile = profile, .limits = limits, .file = string_of(file)};
          },
          nb::keep_alive<1, 2>())
      .def(
          "run",
          [](const Subject& self) {
            return run(self.program, self.profile, {.limits = self.limits});
          },
          Unlocked())
      .def(
          "list_orders",
          [](const Subject& self, std::optional<std::int64_t> jitter_ms, bool trace) {
            return list_orders(self.program, self.profile,
                               {.limits = self.limits, .jitter_ms = jitter_ms, .trace = trace});
          },
          "jitter_ms"_a.none(), "trace"_a, Unlocked())
      .def("permits", &report::permits, Unlocked())
      .def("guarantees", &report::guarantees, "output"_a, "jitter_ms"_a.none(), Unlocked())
      .def("run_document", &report::run_document)
      .def("orders_document", &report::orders_document, "listing"_a, "jitter_ms"_a.none())
      .def("captions", &report::captions)
      .def("remarks", [=](const Subject& self, const Run& run) { return remarks(self, run); })
      .def("remarks", [=](const Subject& self, const Listing& all) { return remarks(self, all); });
}

void bind_explainer(nb::module_& module) {
  module.attr("DEFAULT_MOST_STEPS") = explain::kDefaultMostSteps;
  nb::class_<Explainer>(module, "Explainer")
      .def(
          "__init__",
          [](Explainer* self, const Subject& subject, std::size_t order,
             std::optional<std::int64_t> jitter_ms, std::size_t most_steps) {
            new (self) Explainer(
                subject, {.order = order, .jitter_ms = jitter_ms, .most_steps = most_steps});
          },
          "subject"_a, "order"_a, "jitter_ms"_a.none(), "most_steps"_a, nb::keep_alive<1, 2>())
      .def("document", &Explainer::document)
      .def("stepper_data", &Explainer::stepper_data)
      .def("caveats", [](const Explainer& self) { return with_file_names(self.caveats()); })
      .def_prop_ro("listing", &Explainer::listing)
      .def_prop_ro("chosen", &Explainer::chosen);
}

}  // namespace

void bind_report(nb::module_& module) {
  nb::register_exception_translator(&raise_refusal);
  module.def("profile_named", &report::profile_named);
  module.def("schedule_document", &report::schedule_document);
  bind_wording(module);
  bind_subject(module);
  bind_explainer(module);
}

}  // namespace tickwise::bindings
