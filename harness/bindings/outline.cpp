#include "model/syntax/outline.h"

#include <array>

#include "harness/bindings/bindings.h"
#include "model/contract/output.h"

namespace tickwise::bindings {
namespace {

using syntax::Outline;

// Python counts in code points, and the parser in bytes.
std::vector<std::uint32_t> code_points_before_each_byte(std::string_view text) {
  std::vector<std::uint32_t> counts{0};
  counts.reserve(text.size() + 1);
  for (const char byte : text) {
    const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    counts.push_back(counts.back() + (continues ? 0 : 1));
  }
  return counts;
}

nb::tuple outline(std::string_view source, Goal goal, bool typescript) {
  constexpr std::array kForms{"literal",  "name",       "call",     "assignment",
                              "change",   "expression", "variable", "declaration",
                              "function", "compound",   "other"};
  constexpr std::array kBindings{"undeclared", "top-level", "inner"};
  const Outline found = syntax::outline(
      source, goal == Goal::Module ? syntax::Grammar::Module : syntax::Grammar::CommonJs,
      typescript);
  const std::vector<std::uint32_t> counts = code_points_before_each_byte(source);
  const auto at = [&](std::size_t offset) { return counts[std::min(offset, source.size())]; };

  nb::list statements;
  for (const auto& [extent, form, is_top_level] : found.statements) {
    statements.append(nb::make_tuple(at(extent.start), at(extent.end),
                                     kForms.at(static_cast<std::size_t>(form)), is_top_level));
  }
  nb::list comments;
  for (const auto& [start, end] : found.comments) {
    comments.append(nb::make_tuple(at(start), at(end)));
  }
  nb::list names;
  for (const auto& [extent, binding, declares] : found.names) {
    names.append(nb::make_tuple(at(extent.start), at(extent.end),
                                kBindings.at(static_cast<std::size_t>(binding)), declares));
  }
  nb::object rejection = nb::none();
  if (found.rejection) {
    rejection = nb::make_tuple(at(found.rejection->offset), to_text(found.rejection->message),
                               found.rejection->status == Status::SyntaxError);
  }
  return nb::make_tuple(statements, comments, names, rejection);
}

}  // namespace

void bind_outline(nb::module_& module) { module.def("outline", &outline); }

}  // namespace tickwise::bindings
