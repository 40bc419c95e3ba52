#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/problem.h"

namespace tickwise::syntax {

class SourceFile {
 public:
  SourceFile(std::string name, std::string_view text, std::uint32_t start);

  // Zeros follow it, so that the lexer may read past its end.
  [[nodiscard]] std::string_view text() const { return {padded_.data(), size_}; }
  // The offset of its first byte.
  [[nodiscard]] std::uint32_t start() const { return start_; }
  [[nodiscard]] Position position_of(std::uint32_t offset) const;

 private:
  std::string name_;
  std::string padded_;
  std::size_t size_;
  std::uint32_t start_;
  mutable std::once_flag lines_found_;
  mutable std::vector<std::uint32_t> line_starts_;
};

// The files of one program. Each has a range of offsets to itself, so that the one number which an
// instruction or a queued callback keeps says both which file and where in it.
class SourceManager {
 public:
  // The file lives as long as the manager. Throws Rejection if the offsets run out.
  const SourceFile& add(std::string name, std::string_view text);
  // Null if there is no file.
  [[nodiscard]] const SourceFile* file_at(std::uint32_t offset) const;
  [[nodiscard]] Position position_of(std::uint32_t offset) const;

 private:
  std::vector<std::unique_ptr<SourceFile>> files_;
  std::uint32_t next_start_ = 0;
};

}  // namespace tickwise::syntax
