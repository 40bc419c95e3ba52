// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
// A value that the model cannot parse is kept as it was written. What depends on it is unsupported.
#include <algorithm>
#include <array>

#include "model/host/browser/css_values.h"
#include "model/host/browser/interfaces.h"

namespace tickwise::browser {
namespace {

struct Declaration {
  std::u16string name;
  std::u16string value;
};

// Whether the two may set a property in common, as a shorthand and its longhand do.
bool overlap(std::u16string_view one, std::u16string_view other) {
  const auto covers = [](std::u16string_view wide, std::u16string_view narrow) {
    return wide == u"all" || wide.find(u"webkit-") != std::u16string_view::npos ||
           (wide == u"inset" && has_word(u"top right bottom left", narrow)) ||
           (narrow.starts_with(wide) && (narrow == wide || narrow[wide.size()] == '-'));
  };
  return covers(one, other) || covers(other, one);
}

// https://drafts.csswg.org/cssom/#css-declaration-blocks
class DeclarationBlock {
 public:
  explicit DeclarationBlock(std::u16string_view text)
      : is_plain_(text.find_first_of(u"\"'\\{[*") == std::u16string_view::npos &&
                  std::ranges::count(text, '(') == std::ranges::count(text, ')')) {
    while (!text.empty()) {
      const std::u16string_view one = text.substr(0, text.find(';'));
      text.remove_prefix(std::min(one.size() + 1, text.size()));
      if (const std::size_t colon = one.find(':'); colon != std::u16string_view::npos) {
        all_.push_back(
            {ascii_lower(trim(one.substr(0, colon))), std::u16string(trim(one.substr(colon + 1)))});
      }
    }
  }

  // Empty if it is not set, and nothing if the model cannot tell.
  [[nodiscard]] std::optional<std::u16string> value_of(std::u16string_view name) const {
    if (!is_plain_ || !is_known_property(name)) return std::nullopt;
    const auto found = std::ranges::find(all_, name, &Declaration::name);
    if (count_overlapping(name) > (found != all_.end() ? 1 : 0)) return std::nullopt;
    return found != all_.end() ? parse_css_value(name, found->value) : u"";
  }

  // An empty value removes the declaration, which from a shorthand leaves something unknown.
  void set(const std::u16string& name, std::u16string_view value) {
    auto found = std::ranges::find(all_, name, &Declaration::name);
    if (found == all_.end()) found = all_.insert(found, {.name = name});
    found->value = value.empty() && count_overlapping(name) > 1 ? u"unset" : value;
    if (found->value.empty()) all_.erase(found);
  }

  // Whether text() is what a browser writes, which joins four sides into their shorthand.
  [[nodiscard]] bool is_canonical() const {
    const auto is_side = [](const Declaration& one) {
      return has_word(u"top right bottom left", one.name.substr(one.name.find('-') + 1));
    };
    return std::ranges::count_if(all_, is_side) < 4 &&
           std::ranges::all_of(
               all_, [&](const auto& one) { return value_of(one.name) == one.value; });
  }

  [[nodiscard]] std::u16string text() const {
    std::u16string written;
    for (const auto& [name, value] : all_)
      written.append(written.empty() ? u"" : u" ").append(name).append(u": ").append(value) += u';';
    return written;
  }

 private:
  [[nodiscard]] std::ptrdiff_t count_overlapping(std::u16string_view name) const {
    return std::ranges::count_if(all_, [name](const auto& one) { return overlap(one.name, name); });
  }

  std::vector<Declaration> all_;
  bool is_plain_;  // with no string, comment or block, inside which a semicolon ends nothing
};

constexpr std::array kRows{
    missing("cssText length parentRule cssFloat item getPropertyValue getPropertyPriority "
            "setProperty removeProperty"),
    method(&symbols::kIterator, 0,
           [](Agent&, const Call&) -> Completion<Value> { unsupported("iterating over a style"); }),
};
const Interface kStyleInterface{"CSSStyleDeclaration"_s, nullptr, kRows};

class InlineStyle final : public AttributeView {
 public:
  static constexpr ObjectClass kClass{.name = "CSSStyleDeclaration", .exotic = true};

  InlineStyle(Object* prototype, DomNode& of) : AttributeView(prototype, kClass, of) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    if (TRY(is_member(agent, key))) return std::nullopt;
    const std::optional value = block().value_of(dashed(key.as_name()->view()));
    if (!value) unsupported("what a browser makes of style." + key_to_text(key));
    return PropertyDescriptor::data(make_string(agent, *value), kPlain);
  }

  // https://drafts.csswg.org/cssom/#dom-cssstyledeclaration-setproperty
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value /*receiver*/) override {
    if (TRY(is_member(agent, key))) unsupported("style." + key_to_text(key));
    const std::u16string name = dashed(key.as_name()->view());
    const std::u16string_view text =
        value.is_null() ? u"" : trim(TRY(to_string(agent, value))->view());
    if (text.find(';') != std::u16string_view::npos) unsupported("a semicolon in a style's value");
    const std::optional<std::u16string> parsed = text.empty() ? u"" : parse_css_value(name, text);
    DeclarationBlock declarations = block();
    const std::optional old = declarations.value_of(name);
    const bool is_invalid = !text.empty() && parsed == u"";
    if (is_invalid || (old && old == parsed)) return true;
    declarations.set(name, parsed ? *parsed : text);
    const bool is_certain = old && parsed;
    element->write_style(agent, make_string(agent, declarations.text()), is_certain,
                         is_certain && declarations.is_canonical());
    return true;
  }

 private:
  Completion<bool> is_member(Agent& agent, PropertyKey key) {
    if (key.is_index()) unsupported("a style's properties by number");
    return key.is_symbol() || TRY(prototype()->has_property(agent, key));
  }

  [[nodiscard]] DeclarationBlock block() const {
    const Value text = element->stored_attribute("style"_s);
    return DeclarationBlock(text.is_null() ? u"" : text.as_string()->view());
  }
};

}  // namespace

Completion<Value> inline_style(Agent& agent, const Invocation& call) {
  return &instantiate<InlineStyle>(agent, kStyleInterface, receiver<DomNode>(call));
}

}  // namespace tickwise::browser
