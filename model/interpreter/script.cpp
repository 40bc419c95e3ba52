#include "model/interpreter/script.h"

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

void Script::compile(const syntax::ParseOptions& options) {
  main_ = &translate(options);
  options_ = options;
}

const interpreter::Code& Script::as_classic_script() const {
  const std::scoped_lock lock(classic_mutex_);
  if (classic_ == nullptr) {
    syntax::ParseOptions options = options_;
    options.grammar = syntax::Grammar::Script;
    classic_ = &translate(options);
  }
  return *classic_;
}

const interpreter::Code& Script::translate(const syntax::ParseOptions& options) const {
  syntax::ParseOptions attempt = options;
  // Each attempt allows more levels, so the stack is never far larger than the source needs.
  for (std::uint64_t levels = kLevelsOnBorrowedStack;; levels *= 4) {
    attempt.nesting = static_cast<std::uint32_t>(std::min<std::uint64_t>(levels, options.nesting));
    try {
      if (levels == kLevelsOnBorrowedStack) return translate_on_this_stack(attempt);
      const interpreter::Code* code = nullptr;
      run_on_own_stack(kOwnStackBytes + (attempt.nesting * kStackOfALevel),
                       [&] { code = &translate_on_this_stack(attempt); });
      return *code;
    } catch (const syntax::Rejection& rejection) {
      if (rejection.status != Status::Limit || attempt.nesting == options.nesting) throw;
    }
  }
}

const interpreter::Code& Script::translate_on_this_stack(
    const syntax::ParseOptions& options) const {
  const syntax::Tree tree = syntax::parse(source_, options, arena_);
  if (options.grammar == syntax::Grammar::Script) global_scope_ = tree.main->scope;
  interpreter::Compilation compilation{
      .tree = tree,
      .grammar = options.grammar,
      .source = source_,
      .arena = arena_,
      .bench = {.arena = arena_, .allowance = most_instructions(source_, options.nesting)}};
  compilation.links.reserve(kUsualLinks);
  return interpreter::Compiler(compilation, 0).compile_function(*tree.main, ""_s);
}

}  // namespace tickwise
