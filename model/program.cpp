#include "model/program.h"

#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <limits>
#include <mutex>
#include <vector>

#include "model/interpreter/script.h"
#include "model/syntax/rejection.h"
#include "model/syntax/unicode.h"

namespace tickwise {
namespace {

using syntax::Rejection;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
// Offsets and the distances of jumps have 32 bits.
constexpr std::size_t kLargestSource = std::numeric_limits<std::int32_t>::max() / 8;

std::vector<std::uint32_t> find_line_starts(std::string_view source) {
  std::vector<std::uint32_t> starts{0};
  for (std::uint32_t offset = 0; offset < source.size();) {
    const auto length = static_cast<std::uint32_t>(syntax::line_end_length(&source[offset]));
    offset += std::max(length, 1U);
    if (length > 0) starts.push_back(offset);
  }
  return starts;
}

}  // namespace

struct Program::Compiled {
  void load(std::string_view source, const Limits& limits) {
    if (source.size() > limits.source_bytes) {
      syntax::reject(0, fmt::format("source_bytes exceeded the limit of {}", limits.source_bytes),
                     Status::Limit);
    }
    if (source.size() > kLargestSource) {
      syntax::reject(0, "a source of 256 MiB or more", Status::Unsupported);
    }
    if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
    script.set_source(source);
    const simdutf::result valid = simdutf::validate_utf8_with_errors(source.data(), source.size());
    if (valid.is_err()) {
      syntax::reject(static_cast<std::uint32_t>(valid.count), "The source is not UTF-8 text");
    }
  }

  void compile_as(Goal wanted, const SourceOptions& options, const Limits& limits) {
    script.compile(
        {.grammar = wanted == Goal::Module ? syntax::Grammar::Module : syntax::Grammar::CommonJs,
         .typescript = options.typescript,
         .nesting = limits.nesting});
    goal = wanted;
  }

  // https://nodejs.org/api/packages.html#syntax-detection
  // A module is what only parses as one. When neither goal does, the one that got further was
  // meant.
  void detect_and_compile(const SourceOptions& options, const Limits& limits) {
    try {
      compile_as(Goal::CommonJs, options, limits);
    } catch (const Rejection& as_commonjs) {
      if (as_commonjs.status != Status::SyntaxError) throw;
      try {
        compile_as(Goal::Module, options, limits);
      } catch (const Rejection& as_module) {
        if (as_module.offset > as_commonjs.offset) throw;
      }
      if (goal != Goal::Module) throw;
      is_module_by_syntax = true;
    }
  }

  Script script;
  Goal goal = Goal::CommonJs;
  bool is_module_by_syntax = false;
  std::optional<Problem> problem;
  std::once_flag lines_found;
  std::vector<std::uint32_t> line_starts;
};

Program::Program(std::string_view source, const SourceOptions& options, const Limits& limits)
    : compiled_(std::make_unique<Compiled>()) {
  try {
    compiled_->load(source, limits);
    if (options.goal) {
      compiled_->goal = *options.goal;
      compiled_->compile_as(*options.goal, options, limits);
    } else {
      compiled_->detect_and_compile(options, limits);
    }
  } catch (const Rejection& rejection) {
    compiled_->problem = Problem{.status = rejection.status,
                                 .message = rejection.message,
                                 .position = position_of(rejection.offset)};
  }
}

Program::Program(Program&&) noexcept = default;
Program& Program::operator=(Program&&) noexcept = default;
Program::~Program() = default;

const std::optional<Problem>& Program::problem() const { return compiled_->problem; }
Goal Program::goal() const { return compiled_->goal; }
bool Program::is_module_by_syntax() const { return compiled_->is_module_by_syntax; }
const Script& Program::script() const { return compiled_->script; }

Position Program::position_of(std::uint32_t offset) const {
  const std::string_view source = compiled_->script.source();
  std::vector<std::uint32_t>& starts = compiled_->line_starts;
  std::call_once(compiled_->lines_found, [&] { starts = find_line_starts(source); });
  const auto next_line = std::ranges::upper_bound(starts, offset);
  const std::string_view before = source.substr(next_line[-1], offset - next_line[-1]);
  return {
      .line = static_cast<std::uint32_t>(next_line - starts.begin()),
      .column = static_cast<std::uint32_t>(simdutf::count_utf8(before.data(), before.size()) + 1)};
}

}  // namespace tickwise
