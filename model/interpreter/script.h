#pragma once

#include <mutex>
#include <string_view>

#include "model/interpreter/bytecode.h"
#include "model/syntax/arena.h"
#include "model/syntax/parse.h"

namespace tickwise {

// A source text and its bytecode. Whatever compiles throws syntax::Rejection.
struct Script {
 public:
  // `text` is a SourceFile's, and valid UTF-8.
  void set_source(std::string_view text) { source_ = text; }
  void compile(const syntax::ParseOptions& options);

  [[nodiscard]] std::string_view source() const { return source_; }
  [[nodiscard]] const interpreter::Code& main() const { return *main_; }
  // What was compiled as CommonJS, compiled again when a host first wants a classic script.
  [[nodiscard]] const interpreter::Code& as_classic_script() const;
  // What that declares at its top level. Call as_classic_script() first.
  [[nodiscard]] const syntax::Scope& global_scope() const { return *global_scope_; }

 private:
  const interpreter::Code& translate(const syntax::ParseOptions& options) const;
  const interpreter::Code& translate_on_this_stack(const syntax::ParseOptions& options) const;

  mutable syntax::Arena arena_;
  std::string_view source_;
  syntax::ParseOptions options_;
  const interpreter::Code* main_ = nullptr;
  mutable std::mutex classic_mutex_;
  mutable const interpreter::Code* classic_ = nullptr;
  mutable const syntax::Scope* global_scope_ = nullptr;
};

}  // namespace tickwise
