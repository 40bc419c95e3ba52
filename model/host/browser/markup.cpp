#include "model/host/browser/markup.h"

#include <algorithm>
#include <array>

#include "model/builtins/support.h"

namespace tickwise::browser {
namespace {

constexpr std::u16string_view kVoidElements =
    u"area base br col hr img input meta source track wbr";
constexpr std::u16string_view kSpace = u" \t\n\f";
constexpr std::u16string_view kHeadings = u"h1 h2 h3 h4 h5 h6";
// The parser treats these, or what is inside them, in ways of their own.
constexpr std::u16string_view kOwnRules =
    u"html head body title table caption col colgroup tbody thead tfoot tr td th textarea select "
    u"option optgroup image listing nobr rb rp rt rtc param keygen base basefont bgsound";
// Each of these closes an open <p>.
constexpr std::u16string_view kBlocks =
    u"address article aside blockquote center dd dir div dl dt fieldset figcaption figure footer "
    u"form "
    u"h1 h2 h3 h4 h5 h6 header hgroup hr li main menu nav ol p pre search section summary ul";

struct Entity {
  std::u16string_view text;
  char16_t unit;
};
// All but the last are also what is escaped in writing.
constexpr auto kEntities = std::to_array<Entity>(
    {{u"&amp;", '&'}, {u"&lt;", '<'}, {u"&gt;", '>'}, {u"&nbsp;", 0xA0}, {u"&quot;", '"'}});

[[noreturn]] void refuse(const std::string& what) { unsupported("HTML with " + what); }

bool is_letter(char16_t unit) { return digit_value(unit) >= 10 && digit_value(unit) < 36; }

class MarkupReader {
 public:
  MarkupReader(Agent& agent, std::u16string_view html)
      : agent_(agent), rest_(html), open_(&make_fragment(agent)) {}

  std::vector<DomNode*> read() {
    while (!rest_.empty()) {
      agent_.count_steps();
      if (skip(u"</")) {
        close_element();
      } else if (skip(u"<")) {
        open_element();
      } else {
        open_->adopt(agent_, make_text(agent_, decode(take_until(u"<"))));
      }
    }
    if (open_->parent != nullptr) refuse("no end tag for <" + to_utf8(open_->name) + ">");
    for (DomNode* node : open_->children) node->parent = nullptr;
    return {open_->children.begin(), open_->children.end()};
  }

 private:
  bool skip(std::u16string_view text) {
    const bool is_there = rest_.starts_with(text);
    if (is_there) rest_.remove_prefix(text.size());
    return is_there;
  }
  void skip_space() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpace), rest_.size()));
  }

  std::u16string_view take_until(std::u16string_view ends) {
    const std::u16string_view taken = rest_.substr(0, rest_.find_first_of(ends));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  const String* take_name() {
    const std::u16string_view name = take_until(u" \t\n\f/>=");
    if (name.empty() || !is_letter(name.front()))
      refuse("a comment, or a '<' or name that starts no tag or attribute");
    skip_space();
    return make_string(agent_, ascii_lower(name));
  }

  const String* decode(std::u16string_view text) {
    std::u16string decoded;
    while (!text.empty()) {
      const auto entity = std::ranges::find_if(
          kEntities, [&](const Entity& one) { return text.starts_with(one.text); });
      if (entity == kEntities.end() && text.size() > 1 && text[0] == '&' &&
          (text[1] == '#' || is_letter(text[1]))) {
        refuse("this character reference");
      }
      decoded += entity != kEntities.end() ? entity->unit : text.front();
      text.remove_prefix(entity != kEntities.end() ? entity->text.size() : 1);
    }
    return make_string(agent_, decoded);
  }

  const String* take_attribute_value() {
    if (!skip(u"=")) return ""_s;
    skip_space();
    for (const std::u16string_view quote : {u"\"", u"'"}) {
      if (!skip(quote)) continue;
      const String* value = decode(take_until(quote));
      if (!skip(quote)) refuse("an attribute whose quotes are not closed");
      return value;
    }
    return decode(take_until(u" \t\n\f>"));
  }

  void require_no_repair(const DomNode& element) const {
    const std::u16string_view items = element.is(u"li") ? u"li" : u"dd dt";
    const DomNode* list = open_;
    while (list != nullptr && !list->is(items) && !list->is(u"ul ol menu dl")) list = list->parent;
    bool closes_another = (element.is(items) && list != nullptr && list->is(items)) ||
                          (element.is(kHeadings) && open_->is(kHeadings));
    for (const DomNode* above = open_; above != nullptr; above = above->parent) {
      closes_another |= (above->is(u"p") && element.is(kBlocks)) ||
                        (above->is(u"a button form") && above->is(element.name->view()));
    }
    if (element.is(kOwnRules) || closes_another)
      refuse("<" + to_utf8(element.name) + "> in this place");
  }

  void open_element() {
    DomNode& element = make_element(agent_, take_name());
    require_no_repair(element);
    while (!skip(u">") && !(element.is(kVoidElements) && skip(u"/>"))) {
      const String* name = take_name();
      const String* value = take_attribute_value();
      if (!element.has_attribute(name)) element.set_attribute(agent_, name, value);
      skip_space();
    }
    open_->adopt(agent_, element);
    if (element.is(u"pre")) skip(u"\n");
    if (!element.is(kVoidElements)) open_ = &element;
  }

  void close_element() {
    const String* name = take_name();
    if (!open_->is(name->view()) || !skip(u">"))
      refuse("an end tag </" + to_utf8(name) + "> out of place");
    open_ = open_->parent;
  }

  Agent& agent_;
  std::u16string_view rest_;
  DomNode* open_;
};

Completion<void> write_escaped(TextBuilder& out, Value text, bool in_attribute) {
  const auto escaped = std::span(kEntities).first(kEntities.size() - (in_attribute ? 0 : 1));
  for (const char16_t unit : TRY(out.take_text_of(text))) {
    const auto entity = std::ranges::find(escaped, unit, &Entity::unit);
    out.append(entity != escaped.end() ? entity->text : std::u16string_view(&unit, 1));
  }
  return {};
}

Completion<void> write(TextBuilder& out, const DomNode& node) {
  if (node.type == DomNode::Type::Text) return write_escaped(out, node.data, false);
  const std::u16string name(node.name->view());
  out.append(u"<" + name);
  for (const DomNode::Attribute& attribute : node.attributes) {
    out.append(u" " + std::u16string(attribute.name->view()) + u"=\"");
    TRY(write_escaped(out, attribute.value, true));
    out.append(u'"');
  }
  out.append(u'>');
  if (node.is(kVoidElements)) return {};
  for (const DomNode* child : node.children) TRY(write(out, *child));
  out.append(u"</" + name + u">");
  return {};
}

}  // namespace

std::vector<DomNode*> parse_markup(Agent& agent, std::u16string_view html, const DomNode& context) {
  if (context.is(kOwnRules) && !context.is(u"body td th"))
    refuse("<" + to_utf8(context.name) + "> around it");
  // https://infra.spec.whatwg.org/#normalize-newlines
  if (html.find(u'\0') != std::u16string_view::npos) refuse("a NUL");
  std::u16string text;
  for (std::size_t at = 0; at < html.size(); ++at) {
    if (!html.substr(at).starts_with(u"\r\n")) text += html[at] == '\r' ? u'\n' : html[at];
  }
  for (const DomNode* above = &context; above != nullptr; above = above->parent) {
    if (above->is(u"form") && ascii_lower(text).find(u"<form") != std::u16string::npos)
      refuse("<form> in this place");
  }
  return MarkupReader(agent, text).read();
}

Completion<Value> serialize_children(Agent& agent, const DomNode& parent) {
  TextBuilder out(agent);
  for (const DomNode* child : parent.children) TRY(write(out, *child));
  return out.finish();
}

Completion<Value> serialize(Agent& agent, const DomNode& node) {
  TextBuilder out(agent);
  TRY(write(out, node));
  return out.finish();
}

}  // namespace tickwise::browser
