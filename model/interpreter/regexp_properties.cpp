#include "model/interpreter/regexp_properties.h"

#include <algorithm>
#include <string>

#include "model/runtime/agent.h"
#include "model/runtime/code_points.h"
#include "model/syntax/unicode.h"

namespace tickwise {
namespace {

using Text = std::u16string_view;

constexpr Text kGeneralCategories =
    u" C Cased_Letter Cc Cf Close_Punctuation Cn Co Combining_Mark Connector_Punctuation Control "
    u"Cs Currency_Symbol Dash_Punctuation Decimal_Number Enclosing_Mark Final_Punctuation Format "
    u"Initial_Punctuation L LC Letter Letter_Number Line_Separator Ll Lm Lo Lowercase_Letter Lt Lu"
    u" M Mark Math_Symbol Mc Me Mn Modifier_Letter Modifier_Symbol N Nd Nl No Nonspacing_Mark "
    u"Number Open_Punctuation Other Other_Letter Other_Number Other_Punctuation Other_Symbol P "
    u"Paragraph_Separator Pc Pd Pe Pf Pi Po Private_Use Ps Punctuation S Sc Separator Sk Sm So "
    u"Space_Separator Spacing_Mark Surrogate Symbol Titlecase_Letter Unassigned Uppercase_Letter Z"
    u" Zl Zp Zs cntrl digit punct ";
// https://tc39.es/ecma262/#table-binary-unicode-properties
constexpr Text kBinaryProperties =
    u" AHex ASCII ASCII_Hex_Digit Alpha Alphabetic Any Assigned Bidi_C Bidi_Control Bidi_M "
    u"Bidi_Mirrored CI CWCF CWCM CWKCF CWL CWT CWU Case_Ignorable Cased Changes_When_Casefolded "
    u"Changes_When_Casemapped Changes_When_Lowercased Changes_When_NFKC_Casefolded "
    u"Changes_When_Titlecased Changes_When_Uppercased DI Dash Default_Ignorable_Code_Point Dep "
    u"Deprecated Dia Diacritic EBase EComp EMod EPres Emoji Emoji_Component Emoji_Modifier "
    u"Emoji_Modifier_Base Emoji_Presentation Ext ExtPict Extended_Pictographic Extender Gr_Base "
    u"Gr_Ext Grapheme_Base Grapheme_Extend Hex Hex_Digit IDC IDS IDSB IDST IDS_Binary_Operator "
    u"IDS_Trinary_Operator ID_Continue ID_Start Ideo Ideographic Join_C Join_Control LOE "
    u"Logical_Order_Exception Lower Lowercase Math NChar Noncharacter_Code_Point Pat_Syn Pat_WS "
    u"Pattern_Syntax Pattern_White_Space QMark Quotation_Mark RI Radical Regional_Indicator SD "
    u"STerm Sentence_Terminal Soft_Dotted Term Terminal_Punctuation UIdeo Unified_Ideograph Upper "
    u"Uppercase VS Variation_Selector WSpace White_Space XIDC XIDS XID_Continue XID_Start space ";

bool is_among(Text names, Text name) {
  return name.find(' ') == Text::npos &&
         names.find(u" " + std::u16string(name) + u" ") != Text::npos;
}

bool is_script(Text name) {
  const auto is_in_name = [](char16_t unit) { return digit_value(unit) < 36 || unit == '_'; };
  if (name.empty() || name[0] < 'A' || name[0] > 'Z' || !std::ranges::all_of(name, is_in_name))
    return false;
  if (!syntax::CharacterClass(u"\\p{sc=" + std::u16string(name) + u"}").is_valid())
    unsupported("the script " + syntax::message_text(name) + " in a regular expression");
  return true;
}

}  // namespace

bool is_property_name(Text name) {
  const std::size_t sign = name.find('=');
  if (sign == Text::npos)
    return is_among(kGeneralCategories, name) || is_among(kBinaryProperties, name);
  const Text key = name.substr(0, sign);
  const Text value = name.substr(sign + 1);
  if (is_among(u" gc General_Category ", key)) return is_among(kGeneralCategories, value);
  return is_among(u" sc Script scx Script_Extensions ", key) && is_script(value);
}

// Found by matching each property against every character, on PCRE2 10.47 (Unicode 16) and on
// Node 26 (Unicode 17).
Text disputed_in_property(Text name) {
  if (is_among(u" Bidi_M Bidi_Mirrored ", name)) return u"[^\\x00-\\xff]";
  if (is_among(u" Dia Diacritic ", name)) return u"[\\x{5a2}\\x{5c5}\\x{5c7}\\x{1d9b}-\\x{1dbe}]";
  if (is_among(u" ExtPict Extended_Pictographic ", name)) return u"(?!\\p{Emoji})\\p{ExtPict}";
  if (name.starts_with(u"scx=") || name.starts_with(u"Script_Extensions="))
    return u"(?![\\x00-\\xb6])[\\p{sc=Common}\\p{sc=Inherited}]";
  return {};
}

}  // namespace tickwise
