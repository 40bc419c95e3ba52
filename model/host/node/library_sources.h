#pragma once

#include <optional>
#include <string_view>

namespace tickwise::node {

// The text that the build has for this id. See library.cmake.
std::optional<std::string_view> library_source(std::string_view id);

}  // namespace tickwise::node
