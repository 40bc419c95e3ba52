#include "model/host/browser/node.h"

#include <algorithm>

#include "model/builtins/support.h"
#include "model/host/browser/interfaces.h"
#include "model/host/browser/mutation_observer.h"
#include "model/host/browser/rendering.h"
#include "model/host/browser/untold_events.h"

namespace tickwise::browser {
namespace {

// Work on a tree recurses this deep at most. Browsers' parsers stop nesting here too.
constexpr std::size_t kDeepestTree = 512;
constexpr std::u16string_view kSpace = u" \t\n\f\r";

std::size_t index_in_parent(const DomNode& node) {
  return static_cast<std::size_t>(std::ranges::find(node.parent->children, &node) -
                                  node.parent->children.begin());
}

std::size_t height_of(const DomNode& node) {
  std::size_t height = 0;
  for (const DomNode* child : node.children) height = std::max(height, height_of(*child));
  return height + 1;
}

void add_descendants(const DomNode& node, std::vector<DomNode*>& found) {
  for (DomNode* child : node.children) {
    found.push_back(child);
    add_descendants(*child, found);
  }
}

// What a browser starts to do when an element gets this attribute.
void note_effects(Agent& agent, const DomNode& element, std::u16string_view name, Value value) {
  if (name.starts_with(u"on")) unsupported("an event handler written as an attribute");
  if (name == u"http-equiv") unsupported("the attribute http-equiv");
  if (name == u"autofocus") note_untold_cause(agent, UntoldCause::Focus);
  if (has_word(u"src srcset", name)) note_untold_cause(agent, UntoldCause::Resource);
  if (name == u"style" && ascii_lower(value.face_value().as_string()->view()).find(u"transition") !=
                              std::u16string::npos) {
    note_untold_cause(agent, UntoldCause::Animation);
  }
  // https://html.spec.whatwg.org/#dom-document-nameditem
  if (name == u"name" && element.is(u"form img") && value.as_string()->length != 0) {
    const PropertyKey key = key_of(value.as_string());
    document_of(agent).put(agent, key, Value());
    document_of(agent).find_own(agent, key)->kind = Property::Kind::Missing;
  }
}

}  // namespace

std::vector<std::u16string_view> split_words(std::u16string_view text) {
  std::vector<std::u16string_view> words;
  for (std::size_t end = 0, at = 0;
       (at = text.find_first_not_of(kSpace, end)) != std::u16string_view::npos;) {
    end = text.find_first_of(kSpace, at);
    words.push_back(text.substr(at, end - at));
  }
  return words;
}

bool has_word(std::u16string_view words, std::u16string_view word) {
  if (word.empty() || word.find_first_of(kSpace) != std::u16string_view::npos) return false;
  const auto is_edge = [words](std::size_t at) {
    return at >= words.size() || kSpace.find(words[at]) != std::u16string_view::npos;
  };
  for (std::size_t at = 0; (at = words.find(word, at)) != std::u16string_view::npos; ++at) {
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  }
  return false;
}

std::u16string ascii_lower(std::u16string_view text) {
  std::u16string lower(text);
  for (char16_t& unit : lower) {
    if (unit >= 'A' && unit <= 'Z') unit += 'a' - 'A';
  }
  return lower;
}

bool DomNode::is(std::u16string_view names) const {
  return type == Type::Element && has_word(names, name->view());
}

bool DomNode::contains(const DomNode* other) const {
  while (other != nullptr && other != this) other = other->parent;
  return other == this;
}

bool DomNode::is_connected() const {
  return type == Type::Document || (parent != nullptr && parent->is_connected());
}

DomNode* DomNode::sibling(int step) const {
  if (parent == nullptr) return nullptr;
  const std::size_t index = index_in_parent(*this) + static_cast<std::size_t>(step);
  return index < parent->children.size() ? parent->children[index] : nullptr;
}

std::vector<DomNode*> DomNode::descendants(Agent& agent) const {
  std::vector<DomNode*> found;
  add_descendants(*this, found);
  count_bulk_work(agent, found.size());
  return found;
}

Value DomNode::attribute(const String* wanted) const {
  if (style_text == StyleText::Inexact && wanted->view() == u"style")
    unsupported("how a browser writes this `style` attribute");
  return stored_attribute(wanted);
}

bool DomNode::has_value(const String* wanted, const String* value) const {
  const Value own = attribute(wanted);
  return own.is_string() && value->length != 0 && own.as_string()->view() == value->view();
}

Value DomNode::stored_attribute(const String* wanted) const {
  for (const Attribute& one : attributes) {
    if (one.name->view() == wanted->view()) return one.value;
  }
  return Value::null();
}

void DomNode::note_change(Agent& agent) const {
  if (is_connected()) note_page_change(agent);
}

void DomNode::set_attribute(Agent& agent, const String* changed, Value value) {
  const bool is_unsure = style_text == StyleText::Inexact && changed->view() == u"style";
  const Value old = is_unsure ? Value::empty() : attribute(changed);
  if (old.is_null() && value.is_null()) return;
  if (old.is_null() && style_text == StyleText::ExactIfLast) style_text = StyleText::Inexact;
  record_mutation(agent, {.type = Mutation::Type::Attributes,
                          .target = this,
                          .name = changed,
                          .old_value = old,
                          .is_certain = !is_unsure || !value.is_null()});
  if (!value.is_null() || !stored_attribute(changed).is_null())
    store_attribute(agent, changed, value);
}

void DomNode::write_style(Agent& agent, Value text, bool is_certain, bool is_exact) {
  const Value old = style_text == StyleText::Inexact ? Value::empty() : attribute("style"_s);
  record_mutation(agent, {.type = Mutation::Type::Attributes,
                          .target = this,
                          .name = "style"_s,
                          .old_value = old,
                          .is_certain = is_certain});
  if (old.is_null()) style_text = StyleText::ExactIfLast;
  if (!is_exact) style_text = StyleText::Inexact;
  store_attribute(agent, "style"_s, text);
}

void DomNode::store_attribute(Agent& agent, const String* changed, Value value) {
  if (!value.is_null()) note_effects(agent, *this, changed->view(), value);
  Attribute* old = std::ranges::find(attributes, changed->view(),
                                     [](const Attribute& one) { return one.name->view(); });
  if (old == attributes.end()) {
    attributes.push_back(agent.heap, {.name = changed, .value = value});
  } else if (value.is_null()) {
    attributes.erase(static_cast<std::size_t>(old - attributes.begin()));
  } else {
    old->value = value;
  }
  note_change(agent);
}

// https://dom.spec.whatwg.org/#concept-cd-replace
void DomNode::set_data(Agent& agent, Value text) {
  record_mutation(agent, {.type = Mutation::Type::CharacterData,
                          .target = this,
                          .old_value = std::exchange(data, text)});
  note_change(agent);
}

void DomNode::adopt(Agent& agent, DomNode& child) {
  DomNode* const node = &child;
  link(agent, {&node, 1}, nullptr);
}

void DomNode::link(Agent& agent, std::span<DomNode* const> nodes, DomNode* next) {
  std::size_t depth = 0;
  for (const DomNode* above = this; above != nullptr; above = above->parent) ++depth;
  std::size_t index = next != nullptr ? index_in_parent(*next) : children.size();
  for (DomNode* node : nodes) {
    if (depth + height_of(*node) > kDeepestTree) unsupported("elements nested more than 512 deep");
    node->parent = this;
    children.insert(agent.heap, index++, node);
  }
}

void DomNode::unlink(Agent& agent) {
  count_bulk_work(agent, parent->children.size());
  keep_observing_removed(agent, *this);
  parent->children.erase(index_in_parent(*this));
  parent = nullptr;
}

// https://dom.spec.whatwg.org/#concept-node-remove
void DomNode::remove(Agent& agent) {
  if (parent == nullptr) return;
  if (is(u"html head body")) unsupported("removing <" + to_utf8(name) + ">");
  DomNode* const node = this;
  record_mutation(
      agent,
      {.target = parent, .removed = {&node, 1}, .previous = sibling(-1), .next = sibling(1)});
  note_change(agent);
  unlink(agent);
}

// Takes the nodes from where they are, for insertion into this one.
std::vector<DomNode*> DomNode::release(Agent& agent, std::span<DomNode* const> nodes) const {
  std::vector<DomNode*> released;
  for (DomNode* node : nodes) {
    if (node->contains(this) || node->type == Type::Document || type == Type::Text ||
        type == Type::Document) {
      unsupported("inserting a node where it cannot be");
    }
    std::erase(released, node);
    if (node->type == Type::Fragment) {
      released.insert(released.end(), node->children.begin(), node->children.end());
      node->replace_children(agent, {});
    } else {
      node->remove(agent);
      released.push_back(node);
    }
  }
  return released;
}

// https://dom.spec.whatwg.org/#concept-node-pre-insert
void DomNode::insert(Agent& agent, std::span<DomNode* const> nodes, DomNode* next) {
  while (next != nullptr && std::ranges::count(nodes, next) != 0) next = next->sibling(1);
  const std::vector<DomNode*> added = release(agent, nodes);
  if (added.empty()) return;
  link(agent, added, next);
  record_mutation(
      agent,
      {.target = this, .added = added, .previous = added.front()->sibling(-1), .next = next});
  note_change(agent);
}

// https://dom.spec.whatwg.org/#concept-node-replace-all
void DomNode::replace_children(Agent& agent, std::span<DomNode* const> nodes) {
  if (is(u"html")) unsupported("removing <body>");
  // One of its own children needs no removal beside theirs.
  const bool is_own = nodes.size() == 1 && nodes[0]->parent == this;
  const std::vector<DomNode*> added = is_own ? std::vector{nodes[0]} : release(agent, nodes);
  const std::vector<DomNode*> removed(children.begin(), children.end());
  if (added.empty() && removed.empty()) return;
  for (DomNode* child : removed) child->unlink(agent);
  link(agent, added, nullptr);
  record_mutation(agent, {.target = this, .added = added, .removed = removed});
  note_change(agent);
}

// https://html.spec.whatwg.org/#dom-form-nameditem
Completion<Value> DomNode::get(Agent& agent, PropertyKey key, Value receiver) {
  if (name->view() == u"form" && !key.is_symbol()) {
    const auto has_name = [key](const DomNode* node) {
      return node->is(u"button fieldset img input output select textarea") &&
             (key.is_index() || node->has_value("name"_s, key.as_name()) ||
              node->has_value("id"_s, key.as_name()));
    };
    if (std::ranges::any_of(descendants(agent), has_name))
      unsupported("a form's control as its property, `" + key_to_text(key) + "`");
  }
  return web::EventTarget::get(agent, key, receiver);
}

void DomNode::trace(Tracer& tracer) {
  web::EventTarget::trace(tracer);
  tracer(type, name, parent, children, attributes, data, style_text, is_being_clicked);
}

void require_plain_name(const String* name) {
  const std::u16string_view text = name->view();
  const auto is_in_name = [](char16_t unit) {
    return digit_value(unit) < 36 || unit == '-' || unit == '_' || unit == ':' || unit == '.';
  };
  if (text.empty() || digit_value(text[0]) < 10 || digit_value(text[0]) >= 36 ||
      !std::ranges::all_of(text, is_in_name)) {
    unsupported("the name '" + to_utf8(name) + "' for an element or an attribute");
  }
}

DomNode& make_element(Agent& agent, const String* name) {
  // These run code, load something, or are parsed and fire events by rules of their own.
  if (has_word(
          u"script style link iframe frame frameset object embed video audio template svg math "
          u"details dialog noscript noembed noframes xmp plaintext",
          name->view())) {
    unsupported("the element <" + to_utf8(name) + ">");
  }
  return instantiate<DomNode>(agent, interface_of_element(name->view()), DomNode::Type::Element,
                              name);
}

DomNode& make_text(Agent& agent, Value text) {
  auto& node = instantiate<DomNode>(agent, kTextInterface, DomNode::Type::Text, "#text"_s);
  node.data = text;
  return node;
}

DomNode& make_fragment(Agent& agent) {
  return instantiate<DomNode>(agent, kFragmentInterface, DomNode::Type::Fragment,
                              "#document-fragment"_s);
}

const Intrinsic kDocument([](Agent& agent) -> Object* {
  static constexpr std::array kOwnRows{missing("location").with(kEnumerable)};
  auto* document = &instantiate<DomNode>(agent, kHtmlDocumentInterface, DomNode::Type::Document,
                                         "#document"_s, kOwnRows);
  DomNode& root = make_element(agent, "html"_s);
  document->adopt(agent, root);
  root.adopt(agent, make_element(agent, "head"_s));
  root.adopt(agent, make_element(agent, "body"_s));
  return document;
});

DomNode& document_of(Agent& agent) { return *agent.intrinsic(kDocument)->as_if<DomNode>(); }

DomNode& body_of(Agent& agent) {
  return **std::ranges::find_if(document_of(agent).children[0]->children,
                                [](const DomNode* node) { return node->is(u"body"); });
}

DomNode* find_by_id(Agent& agent, const String* id) {
  if (agent.existing(kDocument) == nullptr) return nullptr;
  for (DomNode* node : document_of(agent).descendants(agent)) {
    if (node->has_value("id"_s, id)) return node;
  }
  return nullptr;
}

}  // namespace tickwise::browser
