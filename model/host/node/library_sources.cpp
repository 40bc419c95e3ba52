#include "model/host/node/library_sources.h"

#include <algorithm>
#include <array>

namespace tickwise::node {

std::optional<std::string_view> library_source(std::string_view id) {
  struct Row {
    const char* id;
    const char* text;
  };
  static constexpr auto kRows = std::to_array<Row>({
#include <library_sources.inc>
  });
  const auto row = std::ranges::find(kRows, id, &Row::id);
  if (row == kRows.end()) return std::nullopt;
  return row->text;
}

}  // namespace tickwise::node
