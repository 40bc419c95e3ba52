#include "model/model.h"

#include <nanobind/stl/function.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>

#include <array>
#include <utility>

#include "harness/bindings/bindings.h"
#include "model/contract/bundle.h"
#include "model/report/variable_lines.h"
#include "model/report/wording.h"
#include "model/trace/text_matching.h"

namespace tickwise::bindings {
namespace {

using namespace nb::literals;

std::string_view status_name(const Problem& problem) { return report::name_of(problem.status); }

std::string_view verdict_name(const Judgement& judgement) {
  constexpr std::array kNames{"permitted", "forbidden", "inconclusive"};
  return kNames.at(static_cast<std::size_t>(judgement.verdict));
}

// For each write to standard output: the offset of the code that made it, and where its text ends.
std::vector<std::pair<std::uint32_t, std::uint32_t>> writes(const Run& run) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
  for (const Event& event : run.trace) {
    if (event.type == Event::Type::Printed) found.emplace_back(event.offset, event.detail);
  }
  return found;
}

// For each variable span: its line, counted from 0, its kind and its example.
std::vector<std::tuple<std::size_t, std::string_view, nb::str>> placed_spans(const Run& run) {
  std::vector<std::tuple<std::size_t, std::string_view, nb::str>> placed;
  for (const auto& [line, kind, example] : report::placed_spans(run)) {
    placed.emplace_back(line, name_of(kind), to_text(example));
  }
  return placed;
}

// Whether real runs could print `seen` for those bytes of the output.
bool part_matches(const Run& run, std::size_t begin, std::size_t end, std::string_view seen) {
  const std::string_view part = std::string_view(run.output.text).substr(begin, end - begin);
  std::vector<VariableSpan> spans;
  for (const VariableSpan& span : run.variable_spans) {
    if (span.begin < begin || span.end > begin + part.size()) continue;
    spans.push_back({.begin = span.begin - begin, .end = span.end - begin, .kind = span.kind});
  }
  return compare_text(part, spans, seen).is_whole;
}

std::string bytes_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

void make_loader(Loader* self, const nb::bytes& main_path,
                 std::function<DirectoryEntry(nb::bytes)> look_up, bool sees_every_file) {
  new (self) Loader{.main_path = bytes_of(main_path),
                    .look_up =
                        [look_up = std::move(look_up)](const std::string& path) {
                          const nb::gil_scoped_acquire locked;
                          return look_up(nb::bytes(path.data(), path.size()));
                        },
                    .sees_every_file = sees_every_file};
}

void bind_inputs(nb::module_& module) {
  nb::class_<Shortcuts>(module, "Shortcuts")
      .def_rw("one_order_proof", &Shortcuts::one_order_proof)
      .def_rw("state_merging", &Shortcuts::state_merging)
      .def_rw("busy_waits", &Shortcuts::busy_waits)
      .def_rw("counted_loops", &Shortcuts::counted_loops)
      .def_rw("stall_horizon", &Shortcuts::stall_horizon)
      .def_rw("spent_reads", &Shortcuts::spent_reads)
      .def_rw("any_order_proof", &Shortcuts::any_order_proof)
      .def_rw("independence", &Shortcuts::independence)
      .def_rw("symmetry", &Shortcuts::symmetry)
      .def_rw("dead_data", &Shortcuts::dead_data);

  const Limits usual;
  nb::class_<Limits>(module, "Limits")
      .def(nb::init<std::size_t, std::uint32_t, std::uint64_t, std::size_t, std::size_t,
                    std::uint64_t, std::uint32_t>(),
           nb::kw_only(), "source_bytes"_a = usual.source_bytes, "nesting"_a = usual.nesting,
           "steps"_a = usual.steps, "heap_bytes"_a = usual.heap_bytes,
           "output_bytes"_a = usual.output_bytes, "paths"_a = usual.paths,
           "clock_reads"_a = usual.clock_reads)
      .def_rw("source_bytes", &Limits::source_bytes)
      .def_rw("nesting", &Limits::nesting)
      .def_rw("steps", &Limits::steps)
      .def_rw("heap_bytes", &Limits::heap_bytes)
      .def_rw("output_bytes", &Limits::output_bytes)
      .def_rw("paths", &Limits::paths)
      .def_rw("clock_reads", &Limits::clock_reads)
      .def_rw("shortcuts", &Limits::shortcuts);

  nb::class_<DirectoryEntry>(module, "DirectoryEntry")
      .def(nb::init<>())
      .def_static("folder", [] { return DirectoryEntry{.kind = DirectoryEntry::Kind::Folder}; })
      .def_static("file", [](const nb::bytes& path, std::string text) {
        return DirectoryEntry{DirectoryEntry::Kind::File, bytes_of(path), std::move(text)};
      });

  module.attr("BUNDLE_MARKER") = std::string(Bundle::kMarker);
  nb::class_<Loader>(module, "Loader")
      .def("__init__", &make_loader, "main_path"_a, "look_up"_a, "sees_every_file"_a);

  nb::class_<Program>(module, "Program")
      .def(
          "__init__",
          [](Program* self, std::string_view source, std::optional<Goal> goal, bool typescript,
             const Limits& limits, const nb::bytes& name, std::optional<Loader> loader) {
            new (self) Program(source,
                               {.goal = goal,
                                .typescript = typescript,
                                .name = bytes_of(name),
                                .loader = std::move(loader)},
                               limits);
          },
          "source"_a, "goal"_a = nb::none(), "typescript"_a = false, "limits"_a = Limits{},
          "name"_a = nb::bytes(""), "loader"_a = nb::none())
      .def_prop_ro("problem", [](const Program& program) { return program.problem(); })
      .def_prop_ro("goal", &Program::goal)
      .def_prop_ro("is_module_by_syntax", &Program::is_module_by_syntax)
      .def("position_of", &Program::position_of);

  nb::class_<Profile>(module, "Profile")
      .def_ro("name", &Profile::name)
      .def_prop_ro("rules", &Profile::rules)
      .def("with_switch_flipped", &with_switch_flipped)
      .def_ro("loads_modules", &Profile::loads_modules)
      .def_ro("notice", &Profile::notice)
      .def_prop_ro("is_browser",
                   [](const Profile& profile) { return profile.host == HostKind::Browser; })
      .def("with_node_flag", &with_node_flag)
      .def("with_firefox_habits", &with_firefox_habits)
      .def("printing_paints", [](Profile profile) {
        profile.browser.prints_paints = true;
        return profile;
      });
  module.def("find_profile", &find_profile);
  module.def("profile_for", [](const std::string& node, const std::string& v8,
                               const std::string& uv) { return profile_for({node, v8, uv}); });
  module.def("profile_for_imitation", &profile_for_imitation);
  module.def("profile_for_v8", &profile_for_v8);
  module.def("profile_names", &profile_names);
}

void bind_answers(nb::module_& module) {
  nb::class_<Position>(module, "Position")
      .def_prop_ro("file",
                   [](const Position& position) {
                     return nb::steal<nb::str>(PyUnicode_DecodeFSDefault(position.file.c_str()));
                   })
      .def_ro("line", &Position::line)
      .def_ro("column", &Position::column);

  nb::class_<Problem>(module, "Problem")
      .def_prop_ro("status", &status_name)
      .def_prop_ro("message", [](const Problem& problem) { return to_text(problem.message); })
      .def_ro("position", &Problem::position)
      .def_ro("limit", &Problem::limit);

  nb::class_<Waiting>(module, "Waiting")
      .def_prop_ro("kind", [](const Waiting& waiting) { return name_of(waiting.kind); })
      .def_ro("position", &Waiting::position);

  nb::class_<ErrorText>(module, "ErrorText")
      .def_ro("after", &ErrorText::after)
      .def_prop_ro("text", [](const ErrorText& error) { return to_text(error.text); });

  nb::class_<Run>(module, "Run")
      .def_prop_ro("status", [](const Run& run) { return status_name(run.problem); })
      .def_prop_ro("problem",
                   [](const Run& run) { return run.finished() ? nullptr : &run.problem; })
      .def_ro("output", &Run::output)
      .def_ro("errors", &Run::errors)
      .def_ro("waiting", &Run::waiting)
      .def_prop_ro("variable_spans", &placed_spans)
      .def_prop_ro("variable_lines", &report::variable_lines)
      .def_prop_ro("own_errors", [](const Run& run) { return to_text(run.own_errors()); })
      .def("part_matches", &part_matches)
      .def_ro("variable_order", &Run::variable_order)
      .def_prop_ro("assumption", [](const Run& run) { return std::string(run.assumption); })
      .def("matches", [](const Run& run, const Output& seen) { return run.matches(seen); })
      .def("writes", &writes);

  nb::class_<Order>(module, "Order")
      .def_ro("run", &Order::run)
      .def_ro("stall_ms", &Order::stall_ms)
      .def_ro("schedule", &Order::schedule);

  nb::class_<Listing>(module, "Listing")
      .def_ro("orders", &Listing::orders)
      .def_ro("incomplete", &Listing::incomplete);

  nb::class_<Judgement>(module, "Judgement")
      .def_prop_ro("verdict", &verdict_name)
      .def_ro("problem", &Judgement::problem)
      .def_ro("nearest", &Judgement::nearest);
}

}  // namespace

void bind_model(nb::module_& module) {
  bind_inputs(module);
  bind_answers(module);
  module.attr("DEFAULT_JITTER_MS") = kDefaultJitterMs;
  module.def(
      "run",
      [](const Program& program, const Profile& profile, const Limits& limits, bool trace) {
        return run(program, profile, {.limits = limits, .trace = trace});
      },
      "program"_a, "profile"_a, "limits"_a = Limits{}, "trace"_a = false, Unlocked());
  module.def(
      "list_orders",
      [](const Program& program, const Profile& profile, std::optional<std::int64_t> jitter_ms,
         const Limits& limits, bool trace) {
        return list_orders(program, profile,
                           {.limits = limits, .jitter_ms = jitter_ms, .trace = trace});
      },
      "program"_a, "profile"_a, "jitter_ms"_a.none(), "limits"_a = Limits{}, "trace"_a = false,
      Unlocked());
  module.def("judge", &judge, "program"_a, "profile"_a, "observed"_a, "limits"_a = Limits{},
             "standard_error"_a = nb::none(), Unlocked());
}

}  // namespace tickwise::bindings
