#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "model/base/limits.h"
#include "model/contract/output.h"
#include "model/interpreter/bytecode.h"
#include "model/syntax/arena.h"
#include "model/syntax/parse.h"
#include "model/syntax/rejection.h"

namespace tickwise {

// How a file is to be read.
struct Format {
  std::optional<Goal> goal;  // when absent, module syntax makes it a module
  bool typescript = false;
  bool json = false;  // and so is not compiled
};

// One file's text and its bytecode.
struct Script {
 public:
  // `text` is a SourceFile's, which starts at `first_offset`.
  Script(std::string_view text, std::uint32_t first_offset, const Format& format,
         const Limits& limits);

  // Why there is no code. Its offset counts from the file's start.
  [[nodiscard]] const std::optional<syntax::Rejection>& rejection() const { return rejection_; }
  [[nodiscard]] std::string_view source() const { return source_; }
  [[nodiscard]] std::uint32_t first_offset() const { return first_offset_; }
  [[nodiscard]] bool is_json() const { return is_json_; }
  [[nodiscard]] Goal goal() const { return goal_; }
  // Only its syntax says that it is a module, and Node loads such a one in another way.
  [[nodiscard]] bool is_module_by_syntax() const { return is_module_by_syntax_; }

  [[nodiscard]] const interpreter::Code& main() const { return *main_.code; }
  [[nodiscard]] const syntax::Tree& tree() const { return main_.tree; }
  [[nodiscard]] const interpreter::ModuleScope& module_scope() const { return main_.module_scope; }
  // What was compiled as CommonJS, compiled again when a host first wants a classic script.
  // Throws syntax::Rejection.
  [[nodiscard]] const interpreter::Code& as_classic_script() const;
  // What that declares at its top level. Call as_classic_script() first.
  [[nodiscard]] const syntax::Scope& global_scope() const { return *classic_.tree.main->scope; }

  std::string path;
  std::string url_suffix;  // the query or fragment that makes this a module apart

 private:
  struct Translation {
    syntax::Tree tree;
    const interpreter::Code* code = nullptr;
    interpreter::ModuleScope module_scope;
  };

  void check_text(const Limits& limits) const;
  void compile_as(Goal goal);
  void detect_and_compile();
  Translation translate(syntax::Grammar grammar) const;
  Translation translate_on_this_stack(const syntax::ParseOptions& options) const;

  mutable syntax::Arena arena_;
  std::string_view source_;
  std::uint32_t first_offset_;
  std::uint32_t nesting_;
  bool is_typescript_;
  bool is_json_;
  Goal goal_;
  bool is_module_by_syntax_ = false;
  std::optional<syntax::Rejection> rejection_;
  Translation main_;
  mutable std::mutex classic_mutex_;
  mutable Translation classic_;
};

}  // namespace tickwise
