// https://tc39.es/ecma262/#sec-static-semantics-unicodematchproperty-p
// PCRE2 reads property names more loosely than JavaScript, and its Unicode is older than V8's.
#pragma once

#include <string_view>

namespace tickwise {

// What stands between the braces of `\p{...}`. Unsupported for a script that PCRE2 does not know.
bool is_property_name(std::u16string_view name);

// Patterns for the characters on which PCRE2 and V8 may disagree: in any property, and
// besides those in one property, for which it is often empty.
inline constexpr std::u16string_view kDisputedCharacters = u"[\\p{Cn}\\x{295}\\x{a7d3}\\x{a7d5}]";
std::u16string_view disputed_in_property(std::u16string_view name);
// Whether these match their other case depends on the flag `u`, in ways that PCRE2 does not follow.
inline constexpr std::u16string_view kOddCases = u"\u017F\u03F4\u1E9E\u2126\u212A\u212B";
// No character before this one is among them.
inline constexpr char16_t kFirstDisputed = 0xB7;

}  // namespace tickwise
