#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/base/limits.h"
#include "model/base/loader.h"
#include "model/base/problem.h"
#include "model/contract/output.h"

namespace tickwise {

struct Format;
struct Script;

struct SourceOptions {
  std::optional<Goal> goal;  // when absent, module syntax makes it a module
  bool typescript = false;
  std::string name;              // for positions
  std::optional<Loader> loader;  // not asked if the source is a Bundle
};

// A source text and the files that it imports, each read and compiled once for any number of runs.
// It keeps its own copies of them.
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
  // The rest of the file that has this offset.
  [[nodiscard]] std::string_view text_from(std::uint32_t offset) const;
  // Of the file that positions call so. Empty if it is none of the program's own.
  [[nodiscard]] std::string_view text_of(std::string_view file) const;
  [[nodiscard]] const Script& script() const;

  // For hosts. `path` is absolute and normal.
  [[nodiscard]] const DirectoryEntry& look_up(const std::string& path) const;
  [[nodiscard]] bool sees_every_file() const;
  // The first format that is asked of a file stays.
  [[nodiscard]] const Script& script_of(const DirectoryEntry& file, const Format& format,
                                        const std::string& url_suffix = {}) const;

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace tickwise
