// The plainest values of the commonest CSS properties.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickwise::browser {

bool is_known_property(std::u16string_view name);

// https://drafts.csswg.org/cssom/#serialize-a-css-value
// The value as a browser gives it back. Empty if it is invalid, and nothing if the model cannot
// tell.
std::optional<std::u16string> parse_css_value(std::u16string_view property,
                                              std::u16string_view text);

}  // namespace tickwise::browser
