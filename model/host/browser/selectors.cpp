#include "model/host/browser/selectors.h"

#include <algorithm>
#include <optional>

#include "model/builtins/support.h"

namespace tickwise::browser {
namespace {

struct AttributeTest {
  const String* name;
  std::optional<std::u16string_view> value;
  bool is_one_word = false;  // of several, as a class is
};

struct Compound {
  std::u16string tag;  // empty for any
  std::vector<AttributeTest> tests;
  bool is_child = false;  // of the compound before it, and not just any descendant
};
using Selector = std::vector<Compound>;

class SelectorReader {
 public:
  SelectorReader(Agent& agent, const String* text)
      : agent_(agent), text_(text), rest_(trim(text->view())) {}

  std::vector<Selector> read() {
    std::vector<Selector> selectors(1);
    for (bool is_child = false;;) {
      selectors.back().push_back(read_compound(is_child));
      rest_ = trim(rest_);
      if (rest_.empty()) return selectors;
      is_child = skip('>');
      if (!is_child && skip(',')) selectors.emplace_back();
      rest_ = trim(rest_);
    }
  }

 private:
  [[noreturn]] void refuse() const { unsupported("the selector '" + to_utf8(text_) + "'"); }

  bool skip(char16_t unit) {
    const bool is_there = rest_.starts_with(unit);
    if (is_there) rest_.remove_prefix(1);
    return is_there;
  }

  std::u16string_view take(std::size_t length) {
    const std::u16string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::u16string_view take_name() {
    const auto is_in_name = [](char16_t unit) {
      return digit_value(unit) < 36 || unit == '-' || unit == '_' || unit > 0x7F;
    };
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_name) - rest_.begin());
    // https://drafts.csswg.org/css-syntax/#check-if-three-code-points-would-start-an-ident-sequence
    const std::size_t first = rest_.starts_with('-') ? 1 : 0;
    if (length <= first || is_decimal_digit(rest_[first])) refuse();
    return take(length);
  }

  AttributeTest read_attribute_test() {
    AttributeTest test{.name = make_string(agent_, ascii_lower(take_name()))};
    if (skip('=')) {
      const char16_t quote = rest_.starts_with('\'') ? '\'' : '"';
      test.value = skip(quote) ? take(rest_.find(quote)) : take_name();
      skip(quote);
    }
    if (!skip(']')) refuse();
    return test;
  }

  Compound read_compound(bool is_child) {
    Compound compound{.is_child = is_child};
    if (!skip('*') && rest_.find_first_of(u"#.[") != 0) compound.tag = ascii_lower(take_name());
    while (true) {
      if (skip('#')) {
        compound.tests.push_back({.name = "id"_s, .value = take_name()});
      } else if (skip('.')) {
        compound.tests.push_back({.name = "class"_s, .value = take_name(), .is_one_word = true});
      } else if (skip('[')) {
        compound.tests.push_back(read_attribute_test());
      } else {
        return compound;
      }
    }
  }

  Agent& agent_;
  const String* text_;
  std::u16string_view rest_;
};

bool passes(const DomNode& element, const AttributeTest& test) {
  const Value value = element.attribute(test.name);
  if (value.is_null() || !test.value) return !value.is_null();
  const std::u16string_view text = value.as_string()->view();
  return test.is_one_word ? has_word(text, *test.value) : text == *test.value;
}

bool matches(Agent& agent, const DomNode& node, std::span<const Compound> selector) {
  agent.count_steps();
  const Compound& last = selector.back();
  if (node.type != DomNode::Type::Element || (!last.tag.empty() && last.tag != node.name->view()) ||
      !std::ranges::all_of(last.tests,
                           [&](const AttributeTest& test) { return passes(node, test); })) {
    return false;
  }
  if (selector.size() == 1) return true;
  for (const DomNode* above = node.parent; above != nullptr; above = above->parent) {
    if (matches(agent, *above, selector.first(selector.size() - 1))) return true;
    if (last.is_child) break;
  }
  return false;
}

bool matches_any(Agent& agent, const DomNode& node, const std::vector<Selector>& selectors) {
  return std::ranges::any_of(selectors,
                             [&](const Selector& one) { return matches(agent, node, one); });
}

}  // namespace

bool matches_selector(Agent& agent, const DomNode& node, const String* selectors) {
  return matches_any(agent, node, SelectorReader(agent, selectors).read());
}

std::vector<DomNode*> select_all(Agent& agent, const DomNode& root, const String* selectors) {
  const std::vector<Selector> parsed = SelectorReader(agent, selectors).read();
  std::vector<DomNode*> found = root.descendants(agent);
  std::erase_if(found, [&](const DomNode* node) { return !matches_any(agent, *node, parsed); });
  return found;
}

}  // namespace tickwise::browser
