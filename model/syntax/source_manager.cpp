#include "model/syntax/source_manager.h"

#include <simdutf.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "model/syntax/rejection.h"
#include "model/syntax/unicode.h"
#include "model/syntax/window.h"

namespace tickwise::syntax {
namespace {

// Offsets and the distances of jumps have 32 bits.
constexpr std::size_t kLastOffset = std::numeric_limits<std::int32_t>::max() / 8;

std::vector<std::uint32_t> find_line_starts(std::string_view source) {
  std::vector<std::uint32_t> starts{0};
  for (std::uint32_t offset = 0; offset < source.size();) {
    const auto length = static_cast<std::uint32_t>(line_end_length(&source[offset]));
    offset += std::max(length, 1U);
    if (length > 0) starts.push_back(offset);
  }
  return starts;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string_view text, std::uint32_t start)
    : name_(std::move(name)), size_(text.size()), start_(start) {
  padded_.reserve(size_ + Window::kSize);
  padded_.append(text).append(Window::kSize, '\0');
}

Position SourceFile::position_of(std::uint32_t offset) const {
  offset -= start_;
  std::call_once(lines_found_, [this] { line_starts_ = find_line_starts(text()); });
  const auto next_line = std::ranges::upper_bound(line_starts_, offset);
  const std::string_view before = text().substr(next_line[-1], offset - next_line[-1]);
  return {
      .line = static_cast<std::uint32_t>(next_line - line_starts_.begin()),
      .column = static_cast<std::uint32_t>(simdutf::count_utf8(before.data(), before.size()) + 1),
      .file = name_};
}

const SourceFile& SourceManager::add(std::string name, std::string_view text) {
  if (next_start_ + text.size() > kLastOffset) {
    reject(0, "a source of 256 MiB or more", Status::Unsupported);
  }
  files_.push_back(std::make_unique<SourceFile>(std::move(name), text, next_start_));
  next_start_ += static_cast<std::uint32_t>(text.size()) + 1;  // A file's end has an offset too.
  return *files_.back();
}

const SourceFile* SourceManager::file_at(std::uint32_t offset) const {
  const auto next = std::ranges::upper_bound(files_, offset, {}, &SourceFile::start);
  return next == files_.begin() ? nullptr : next[-1].get();
}

Position SourceManager::position_of(std::uint32_t offset) const {
  const SourceFile* file = file_at(offset);
  return file != nullptr ? file->position_of(offset) : Position{};
}

}  // namespace tickwise::syntax
