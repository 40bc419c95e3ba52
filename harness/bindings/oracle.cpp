#include "oracle/oracle.h"

#include <nanobind/stl/map.h>
#include <nanobind/stl/unique_ptr.h>

#include <utility>

#include "fuzz/differential/comparison.h"
#include "fuzz/differential/documents.h"
#include "harness/bindings/bindings.h"
#include "model/contract/bundle.h"

namespace tickwise::bindings {

using namespace nb::literals;
using oracle::Job;
using oracle::Observation;
using oracle::Oracle;
using oracle::RuntimeInfo;
using Environment = std::map<std::string, std::string>;

void bind_oracle(nb::module_& module) {
  const nb::exception<oracle::OracleError> oracle_error(module, "OracleError");
  module.attr("DEFAULT_TIMEOUT_SECONDS") =
      std::chrono::duration<double>(oracle::RuntimeOptions{}.timeout).count();

  nb::class_<Job>(module, "Job")
      .def(nb::init<std::string, Goal, std::optional<Schedule>, std::string, bool>(), "source"_a,
           "goal"_a, "schedule"_a.none(), "file"_a = "", "in_hidden_tab"_a = false);

  nb::class_<Observation>(module, "Observation")
      .def_ro("output", &Observation::output)
      .def_prop_ro("ending", [](const Observation& seen) { return name_of(seen.ending); })
      .def_prop_ro("reason", [](const Observation& seen) { return to_text(seen.reason); })
      .def_prop_ro("standard_error",
                   [](const Observation& seen) { return to_text(seen.standard_error); })
      .def_ro("controlled", &Observation::controlled);

  nb::class_<RuntimeInfo>(module, "RuntimeInfo")
      .def_prop_ro("kind", [](const RuntimeInfo& info) { return info.kind_name(); })
      .def_prop_ro("name",
                   [](const RuntimeInfo& info) {
                     return std::string(info.kind_name()) + (info.version.empty() ? "" : " ") +
                            info.version;
                   })
      .def_prop_ro("json",
                   [](const RuntimeInfo& info) { return fuzz::text_of(fuzz::to_json(info)); })
      .def_ro("executable", &RuntimeInfo::executable)
      .def_ro("version", &RuntimeInfo::version)
      .def_ro("versions", &RuntimeInfo::versions)
      .def_ro("has_controlled_clock", &RuntimeInfo::has_controlled_clock)
      .def_prop_ro("replays_schedules", &RuntimeInfo::replays_schedules)
      .def_ro("has_worker", &RuntimeInfo::has_worker)
      .def_prop_ro("losses", [](const RuntimeInfo& info) { return info.losses; })
      .def_prop_ro("is_browser", &RuntimeInfo::is_browser)
      .def_prop_ro("profile", &fuzz::profile_of);

  nb::class_<Oracle>(module, "Oracle")
      .def_prop_ro("info", &Oracle::info)
      .def(
          "run", [](Oracle& self, const std::vector<Job>& jobs) { return self.run(jobs); },
          Unlocked())
      .def(
          "run_fresh",
          [](Oracle& self, const std::vector<Job>& jobs) { return self.run_fresh(jobs); },
          Unlocked());

  module.def(
      "open_oracle",
      [](std::string runtime, std::string preload, std::int64_t timeout_ms,
         std::size_t output_limit, std::string support_directory,
         std::vector<std::string> arguments, bool clears_environment,
         std::optional<std::size_t> memory_limit, bool fresh, Environment environment,
         bool confined, std::vector<std::string> readable, bool programs_are_brief,
         std::string transform) {
        std::optional<oracle::Confinement> confinement;
        if (confined) confinement = {.readable = std::move(readable)};
        return oracle::open_oracle({.runtime = std::move(runtime),
                                    .preload = std::move(preload),
                                    .transform = std::move(transform),
                                    .arguments = std::move(arguments),
                                    .environment = std::move(environment),
                                    .timeout = std::chrono::milliseconds(timeout_ms),
                                    .programs_are_brief = programs_are_brief,
                                    .output_limit = output_limit,
                                    .clears_environment = clears_environment,
                                    .memory_limit = memory_limit,
                                    .confinement = std::move(confinement),
                                    .fresh = fresh,
                                    .support_directory = std::move(support_directory)});
      },
      "runtime"_a, "preload"_a, "timeout_ms"_a, "output_limit"_a, "support_directory"_a,
      "arguments"_a, "clears_environment"_a = false, "memory_limit"_a = nb::none(),
      "fresh"_a = false, "environment"_a = Environment{}, "confined"_a = false,
      "readable"_a = std::vector<std::string>{}, "programs_are_brief"_a = false, "transform"_a = "",
      Unlocked());
  module.def("files_of_bundle", [](const std::string& text, Goal goal) {
    const Bundle bundle(text);
    std::map<std::string, std::string> files;
    for (const auto& [name, content] : bundle.others) files.emplace(name, content);
    files[std::string(Bundle::main_name(goal))] = bundle.main;
    return files;
  });
  module.def("is_installed", [](std::string engine, std::string support_directory) {
    return oracle::is_installed(
        {.runtime = std::move(engine), .support_directory = std::move(support_directory)});
  });
  module.def("engine_names", [](std::string support_directory) {
    return oracle::engine_names({.support_directory = std::move(support_directory)});
  });
}

}  // namespace tickwise::bindings
