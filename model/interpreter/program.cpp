#include "model/interpreter/program.h"

#include <simdutf.h>

#include "model/interpreter/script.h"
#include "model/syntax/rejection.h"
#include "model/syntax/source_manager.h"

namespace tickwise {
namespace {

using syntax::Rejection;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace

struct Program::Compiled {
  void load(std::string_view source, const SourceOptions& options, const Limits& limits) {
    if (source.size() > limits.source_bytes) {
      sources.add(options.name, "");
      syntax::reject_excess(0, "source_bytes", limits.source_bytes);
    }
    if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
    script.set_source(sources.add(options.name, source).text());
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

  syntax::SourceManager sources;
  Script script;
  Goal goal = Goal::CommonJs;
  bool is_module_by_syntax = false;
  std::optional<Problem> problem;
};

Program::Program(std::string_view source, const SourceOptions& options, const Limits& limits)
    : compiled_(std::make_unique<Compiled>()) {
  try {
    compiled_->load(source, options, limits);
    if (options.goal) {
      compiled_->goal = *options.goal;
      compiled_->compile_as(*options.goal, options, limits);
    } else {
      compiled_->detect_and_compile(options, limits);
    }
  } catch (const Rejection& rejection) {
    compiled_->problem = Problem{.status = rejection.status,
                                 .message = rejection.message,
                                 .position = position_of(rejection.offset),
                                 .limit = rejection.limit};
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
  return compiled_->sources.position_of(offset);
}

}  // namespace tickwise
