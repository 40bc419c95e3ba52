// Paths as texts, with `/` between their parts on every system.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace tickwise {

inline bool is_relative_path(std::string_view path) {
  return path == "." || path == ".." || path.starts_with("./") || path.starts_with("../");
}

// From an absolute folder. The result has no `.`, `..` or slash at its end.
inline std::string join_path(std::string_view folder, std::string_view path) {
  const std::string whole =
      std::string(path.starts_with('/') ? "" : folder).append("/").append(path);
  std::string normal;
  for (std::size_t start = 0, end = 0; start < whole.size(); start = end + 1) {
    end = std::min(whole.find('/', start), whole.size());
    const std::string_view part = std::string_view(whole).substr(start, end - start);
    if (part == "..") {
      normal.resize(normal.empty() ? 0 : normal.rfind('/'));
    } else if (!part.empty() && part != ".") {
      normal.append("/").append(part);
    }
  }
  return normal.empty() ? "/" : normal;
}

inline std::string folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return std::string(
      path.substr(0, slash == std::string_view::npos ? 0 : std::max<std::size_t>(slash, 1)));
}

inline std::string_view last_part_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

// With its dot, or empty.
inline std::string_view extension_of(std::string_view path) {
  const std::string_view name = last_part_of(path);
  const std::size_t dot = name.rfind('.');
  return dot == 0 || dot == std::string_view::npos ? "" : name.substr(dot);
}

}  // namespace tickwise
