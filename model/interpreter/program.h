#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/base/limits.h"
#include "model/base/problem.h"
#include "model/contract/output.h"

namespace tickwise {

struct Script;

struct SourceOptions {
  std::optional<Goal> goal;  // when absent, module syntax makes it a module
  bool typescript = false;
  std::string name;  // for positions
};

// A source text, compiled once for any number of runs. It keeps its own copy of the text.
class Program {
 public:
  explicit Program(std::string_view source, const SourceOptions& options = {},
                   const Limits& limits = {});
  Program(Program&&) noexcept;
  Program& operator=(Program&&) noexcept;
  ~Program();

  // A syntax error, unsupported syntax or a limit. Every question then has this as its answer.
  [[nodiscard]] const std::optional<Problem>& problem() const;
  [[nodiscard]] Goal goal() const;
  // Only its syntax says that it is a module, and Node loads such a one in another way.
  [[nodiscard]] bool is_module_by_syntax() const;
  [[nodiscard]] Position position_of(std::uint32_t offset) const;
  [[nodiscard]] const Script& script() const;

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace tickwise
