#include "model/interpreter/script.h"

#include <simdutf.h>

#include <algorithm>

#include "model/base/native_stack.h"
#include "model/interpreter/compiler.h"
#include "model/syntax/rejection.h"

namespace tickwise {
namespace {

// Enough that a usual program does not make the compiler's vector grow.
constexpr std::size_t kUsualLinks = 64;
// Several times what the parser or the compiler needs for one level of nesting, even with
// sanitizers.
constexpr std::size_t kStackOfALevel = std::size_t{8} << 10U;
constexpr std::uint32_t kLevelsOnBorrowedStack = kBorrowedStackBytes / kStackOfALevel;

// A jump takes instructions for each construct that it leaves, so contrived nesting could make the
// bytecode a thousand times larger than the source. Usual code needs a tenth of this.
std::size_t most_instructions(std::string_view source, std::uint32_t nesting) {
  return (4 * source.size()) + (std::size_t{1024} * nesting);
}

}  // namespace

Script::Script(std::string_view text, std::uint32_t first_offset, const Format& format,
               const Limits& limits)
    : source_(text),
      first_offset_(first_offset),
      nesting_(limits.nesting),
      is_typescript_(format.typescript),
      is_json_(format.json),
      goal_(format.goal.value_or(Goal::CommonJs)) {
  try {
    check_text(limits);
    if (is_json_) return;
    if (format.goal) {
      compile_as(goal_);
    } else {
      detect_and_compile();
    }
  } catch (const syntax::Rejection& rejection) {
    rejection_ = rejection;
  }
}

void Script::check_text(const Limits& limits) const {
  if (source_.size() > limits.source_bytes)
    syntax::reject_excess(0, "source_bytes", limits.source_bytes);
  const simdutf::result valid = simdutf::validate_utf8_with_errors(source_.data(), source_.size());
  if (valid.is_err()) {
    syntax::reject(static_cast<std::uint32_t>(valid.count), "The source is not UTF-8 text");
  }
}

void Script::compile_as(Goal goal) {
  main_ = translate(goal == Goal::Module ? syntax::Grammar::Module : syntax::Grammar::CommonJs);
  goal_ = goal;
}

// https://nodejs.org/api/packages.html#syntax-detection
// A module is what only parses as one. When neither goal does, the one that got further was meant.
void Script::detect_and_compile() {
  try {
    compile_as(Goal::CommonJs);
  } catch (const syntax::Rejection& as_commonjs) {
    if (as_commonjs.status != Status::SyntaxError) throw;
    try {
      compile_as(Goal::Module);
    } catch (const syntax::Rejection& as_module) {
      if (as_module.offset > as_commonjs.offset) throw;
    }
    if (goal_ != Goal::Module) throw;
    is_module_by_syntax_ = true;
  }
}

const interpreter::Code& Script::as_classic_script() const {
  const std::scoped_lock lock(classic_mutex_);
  if (classic_.code == nullptr) classic_ = translate(syntax::Grammar::Script);
  return *classic_.code;
}

Script::Translation Script::translate(syntax::Grammar grammar) const {
  syntax::ParseOptions attempt{.grammar = grammar, .typescript = is_typescript_};
  // Each attempt allows more levels, so the stack is never far larger than the source needs.
  for (std::uint64_t levels = kLevelsOnBorrowedStack;; levels *= 4) {
    attempt.nesting = static_cast<std::uint32_t>(std::min<std::uint64_t>(levels, nesting_));
    try {
      if (levels == kLevelsOnBorrowedStack) return translate_on_this_stack(attempt);
      Translation result;
      run_on_own_stack(kOwnStackBytes + (attempt.nesting * kStackOfALevel),
                       [&] { result = translate_on_this_stack(attempt); });
      return result;
    } catch (const syntax::Rejection& rejection) {
      if (rejection.status != Status::Limit || attempt.nesting == nesting_) throw;
    }
  }
}

Script::Translation Script::translate_on_this_stack(const syntax::ParseOptions& options) const {
  Translation result{.tree = syntax::parse(source_, options, arena_)};
  interpreter::Compilation compilation{
      .tree = result.tree,
      .grammar = options.grammar,
      .script = *this,
      .source = source_,
      .module_scope = result.module_scope,
      .arena = arena_,
      .bench = {.arena = arena_,
                .first_offset = first_offset_,
                .allowance = most_instructions(source_, options.nesting)}};
  compilation.links.reserve(kUsualLinks);
  result.code = &interpreter::Compiler(compilation, 0).compile_function(*result.tree.main, ""_s);
  return result;
}

}  // namespace tickwise
