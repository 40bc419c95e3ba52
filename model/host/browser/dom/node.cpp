#include "model/host/browser/dom/node.h"

#include <algorithm>

#include "model/builtins/support.h"
#include "model/host/browser/dom/interfaces.h"
#include "model/host/browser/dom/mutation_observer.h"
#include "model/host/browser/rendering.h"

namespace tickwise {
namespace {

// Work on a tree recurses this deep at most. Browsers' parsers stop nesting here too.
constexpr std::size_t kDeepestTree = 512;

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

}  // namespace

std::vector<std::u16string_view> split_words(std::u16string_view text) {
  constexpr std::u16string_view kSpace = u" \t\n\f\r";
  std::vector<std::u16string_view> words;
  for (std::size_t end = 0, at = 0;
       (at = text.find_first_not_of(kSpace, end)) != std::u16string_view::npos;) {
    end = text.find_first_of(kSpace, at);
    words.push_back(text.substr(at, end - at));
  }
  return words;
}

bool has_word(std::u16string_view words, std::u16string_view word) {
  return std::ranges::count(split_words(words), word) != 0;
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
  for (const Attribute& one : attributes) {
    if (one.name->view() == wanted->view()) return one.value;
  }
  return Value::null();
}

void DomNode::note_change(Agent& agent) const {
  if (is_connected()) note_page_change(agent);
}

void DomNode::set_attribute(Agent& agent, const String* changed, Value value) {
  if (changed->view().starts_with(u"on")) unsupported("an event handler written as an attribute");
  Attribute* old = std::ranges::find(attributes, changed->view(),
                                     [](const Attribute& one) { return one.name->view(); });
  if (old == attributes.end() && value.is_null()) return;
  record_mutation(agent, {.type = Mutation::Type::Attributes,
                          .target = this,
                          .name = changed,
                          .old_value = attribute(changed)});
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
  const std::vector<DomNode*> added = release(agent, nodes);
  const std::vector<DomNode*> removed(children.begin(), children.end());
  if (added.empty() && removed.empty()) return;
  for (DomNode* child : removed) child->unlink(agent);
  link(agent, added, nullptr);
  record_mutation(agent, {.target = this, .added = added, .removed = removed});
  note_change(agent);
}

void DomNode::trace(Tracer& tracer) {
  EventTarget::trace(tracer);
  tracer(type, name, parent, children, attributes, data, is_being_clicked);
}

DomNode& make_element(Agent& agent, const String* name) {
  // These run code, load something, or are parsed and fire events by rules of their own.
  if (has_word(
          u"script style link iframe object embed video audio template svg math details dialog",
          name->view())) {
    unsupported("the element <" + to_utf8(name) + ">");
  }
  return *agent.make<DomNode>(agent.intrinsic(kElementPrototype), DomNode::Type::Element, name);
}

DomNode& make_text(Agent& agent, Value text) {
  auto* node = agent.make<DomNode>(agent.intrinsic(kTextPrototype), DomNode::Type::Text, "#text"_s);
  node->data = text;
  return *node;
}

DomNode& make_fragment(Agent& agent) {
  return *agent.make<DomNode>(agent.intrinsic(kParentPrototype), DomNode::Type::Fragment,
                              "#document-fragment"_s);
}

const Intrinsic kDocument([](Agent& agent) -> Object* {
  auto* document = agent.make<DomNode>(agent.intrinsic(kDocumentPrototype), DomNode::Type::Document,
                                       "#document"_s);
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
  if (agent.existing(kDocument) == nullptr || id->length == 0) return nullptr;
  for (DomNode* node : document_of(agent).descendants(agent)) {
    const Value own = node->attribute("id"_s);
    if (own.is_string() && own.as_string()->view() == id->view()) return node;
  }
  return nullptr;
}

}  // namespace tickwise
