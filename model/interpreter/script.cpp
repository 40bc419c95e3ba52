#include "model/interpreter/script.h"

#include <algorithm>

#include "model/interpreter/compiler.h"

namespace tickwise {
namespace {

// Enough that a usual program does not make the compiler's vector grow.
constexpr std::size_t kUsualLinks = 64;

}  // namespace

void Script::set_source(std::string_view text) {
  const std::span<char> copy = arena_.make_array<char>(text.size() + syntax::Window::kSize);
  std::fill(std::ranges::copy(text, copy.begin()).out, copy.end(), '\0');
  source_ = {copy.data(), text.size()};
}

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
  const syntax::Tree tree = syntax::parse(source_, options, arena_);
  interpreter::Compilation compilation{
      .tree = tree, .grammar = options.grammar, .source = source_, .arena = arena_};
  compilation.links.reserve(kUsualLinks);
  return interpreter::Compiler(compilation, 0).compile_function(*tree.main, ""_s);
}

}  // namespace tickwise
