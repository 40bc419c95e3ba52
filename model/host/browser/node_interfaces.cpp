// Node, ParentNode, ChildNode, Text, Document and DocumentFragment.
#include <algorithm>
#include <array>
#include <functional>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/collections.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/interfaces.h"
#include "model/host/browser/real_names.h"
#include "model/host/browser/selectors.h"

namespace tickwise::browser {
namespace {

using Type = DomNode::Type;
using Nodes = std::vector<DomNode*>;

bool is_element(const DomNode* node) { return node->type == Type::Element; }

Nodes child_nodes(Agent& agent, const DomNode& parent, const String* /*argument*/ = nullptr) {
  count_bulk_work(agent, parent.children.size());
  return {parent.children.begin(), parent.children.end()};
}

Nodes child_elements(Agent& agent, const DomNode& parent, const String* /*argument*/ = nullptr) {
  Nodes elements = child_nodes(agent, parent);
  std::erase_if(elements, std::not_fn(is_element));
  return elements;
}

// A getter, or a method of no arguments, given as a function of the node.
template <auto Read>
Completion<Value> of_node(Agent& agent, const Invocation& call) {
  return Read(agent, receiver<DomNode>(call));
}

template <NodeQuery Children, bool Last>
Value end_child(Agent& agent, DomNode& node) {
  const Nodes children = Children(agent, node, nullptr);
  if (children.empty()) return Value::null();
  return Last ? children.back() : children.front();
}

template <int Step, bool ElementsOnly>
Value neighbour(Agent& /*agent*/, DomNode& node) {
  DomNode* found = node.sibling(Step);
  while (ElementsOnly && found != nullptr && !is_element(found)) found = found->sibling(Step);
  return object_or_null(found);
}

Value parent_node(Agent& /*agent*/, DomNode& node) { return object_or_null(node.parent); }
Value parent_element(Agent& /*agent*/, DomNode& node) {
  return node.parent != nullptr && is_element(node.parent) ? node.parent : Value::null();
}
Value node_type(Agent& /*agent*/, DomNode& node) {
  return Value::number(static_cast<int>(node.type));
}
Value node_name(Agent& agent, DomNode& node) {
  if (!is_element(&node)) return node.name;
  std::u16string name(node.name->view());
  for (char16_t& unit : name) {
    if (unit >= 'a' && unit <= 'z') unit -= 'a' - 'A';
  }
  return make_string(agent, name);
}
Value is_connected(Agent& /*agent*/, DomNode& node) { return Value::boolean(node.is_connected()); }
Value has_children(Agent& /*agent*/, DomNode& node) {
  return Value::boolean(!node.children.empty());
}
Value live_children(Agent& agent, DomNode& node) {
  return make_live_node_list(agent, node, child_nodes);
}
Value live_elements(Agent& agent, DomNode& node) {
  return make_element_collection(agent, node, child_elements);
}
Value element_count(Agent& agent, DomNode& node) {
  return index_value(std::ssize(child_elements(agent, node)));
}
Value remove_itself(Agent& agent, DomNode& node) {
  node.remove(agent);
  return Value::undefined();
}

Completion<DomNode*> node_argument(Agent& agent, const Invocation& call, std::size_t index) {
  if (auto* node = call[index].as_if<DomNode>()) return node;
  return call.wrong_argument(agent, index, "Node");
}

Completion<void> require_outside(Agent& agent, const Invocation& call, const DomNode& node,
                                 const DomNode* parent) {
  if (!is_element(&node) || !node.contains(parent)) return {};
  return call.dom_exception(agent, "HierarchyRequestError"_s,
                            "The new child element contains the parent.");
}

template <bool Before>
Completion<Value> insert_child(Agent& agent, const Invocation& call) {
  auto& parent = receiver<DomNode>(call);
  DomNode* node = TRY(node_argument(agent, call, 0));
  DomNode* next = Before && !call[1].is_nullish() ? TRY(node_argument(agent, call, 1)) : nullptr;
  if (parent.type == Type::Text) unsupported("inserting a node where it cannot be");
  TRY(require_outside(agent, call, *node, &parent));
  if (next != nullptr && next->parent != &parent) {
    return call.dom_exception(
        agent, "NotFoundError"_s,
        "The node before which the new node is to be inserted is not a child of this node.");
  }
  parent.insert(agent, {&node, 1}, next);
  return node;
}

Completion<Value> remove_child(Agent& agent, const Invocation& call) {
  DomNode* child = TRY(node_argument(agent, call, 0));
  if (receiver<DomNode>(call).type == Type::Text) unsupported("removing a child of a text node");
  if (child->parent != &receiver<DomNode>(call)) {
    return call.dom_exception(agent, "NotFoundError"_s,
                              "The node to be removed is not a child of this node.");
  }
  child->remove(agent);
  return child;
}

Completion<Value> contains(Agent& agent, const Invocation& call) {
  return Value::boolean(!call[0].is_nullish() &&
                        receiver<DomNode>(call).contains(TRY(node_argument(agent, call, 0))));
}

Completion<Value> get_text(Agent& agent, const Invocation& call) {
  const auto& node = receiver<DomNode>(call);
  const bool has_text =
      node.type == Type::Text || (node.type != Type::Document && call.member() == u"textContent");
  return has_text ? text_content(agent, node) : Value::null();
}

Completion<Value> set_text(Agent& agent, const Invocation& call) {
  auto& node = receiver<DomNode>(call);
  const bool is_nothing = call[0].is_null() || (call[0].is_undefined() && call.member() != u"data");
  const Value text = is_nothing ? ""_s : TRY(to_string_value(agent, call[0]));
  if (node.type == Type::Text) {
    node.set_data(agent, text);
  } else if (node.type != Type::Document && call.member() == u"textContent") {
    return replace_text(agent, node, text);
  }
  return Value::undefined();
}

// https://dom.spec.whatwg.org/#converting-nodes-into-a-node
Completion<Nodes> nodes_or_texts(Agent& agent, const Invocation& call) {
  Nodes nodes;
  for (const Value value : call.arguments) {
    auto* node = value.as_if<DomNode>();
    nodes.push_back(node != nullptr ? node : &make_text(agent, TRY(to_string_value(agent, value))));
  }
  return nodes;
}

template <bool AtStart>
Completion<Value> add_inside(Agent& agent, const Invocation& call) {
  auto& parent = receiver<DomNode>(call);
  const Nodes nodes = TRY(nodes_or_texts(agent, call));
  if (nodes.size() == 1) TRY(require_outside(agent, call, *nodes[0], &parent));
  parent.insert(agent, nodes, AtStart && !parent.children.empty() ? parent.children[0] : nullptr);
  return Value::undefined();
}

template <bool Before>
Completion<Value> add_beside(Agent& agent, const Invocation& call) {
  auto& node = receiver<DomNode>(call);
  const Nodes nodes = TRY(nodes_or_texts(agent, call));
  if (node.parent != nullptr) node.parent->insert(agent, nodes, Before ? &node : node.sibling(1));
  return Value::undefined();
}

Completion<Value> replace_children(Agent& agent, const Invocation& call) {
  receiver<DomNode>(call).replace_children(agent, TRY(nodes_or_texts(agent, call)));
  return Value::undefined();
}

template <bool All>
Completion<Value> query_selector(Agent& agent, const Invocation& call) {
  const Nodes found = select_all(agent, receiver<DomNode>(call), TRY(to_string(agent, call[0])));
  if (All) return make_node_list(agent, found);
  return found.empty() ? Value::null() : found.front();
}

Nodes with_tag(Agent& agent, const DomNode& root, const String* tag) {
  const std::u16string wanted = ascii_lower(tag->view());
  Nodes found = root.descendants(agent);
  std::erase_if(found, [&](const DomNode* node) {
    return !is_element(node) || (wanted != u"*" && wanted != node->name->view());
  });
  return found;
}

Nodes with_classes(Agent& agent, const DomNode& root, const String* names) {
  const std::vector<std::u16string_view> wanted = split_words(names->view());
  Nodes found = root.descendants(agent);
  std::erase_if(found, [&](const DomNode* node) {
    const Value own = node->attribute("class"_s);
    return own.is_null() || wanted.empty() || !std::ranges::all_of(wanted, [own](auto name) {
             return has_word(own.as_string()->view(), name);
           });
  });
  return found;
}

template <NodeQuery Query>
Completion<Value> elements_by(Agent& agent, const Invocation& call) {
  return make_element_collection(agent, receiver<DomNode>(call), Query,
                                 TRY(to_string(agent, call[0])));
}

Completion<Value> element_by_id(Agent& agent, const Invocation& call) {
  return object_or_null(find_by_id(agent, TRY(to_string(agent, call[0]))));
}

Completion<Value> create_element(Agent& agent, const Invocation& call) {
  const String* name = make_string(agent, ascii_lower(TRY(to_string(agent, call[0]))->view()));
  require_plain_name(name);
  if (!call[1].is_undefined()) unsupported("the options of createElement");
  return &make_element(agent, name);
}

Completion<Value> create_text(Agent& agent, const Invocation& call) {
  return &make_text(agent, TRY(to_string_value(agent, call[0])));
}
Value create_fragment(Agent& agent, DomNode& /*document*/) { return &make_fragment(agent); }
Value body(Agent& agent, DomNode& /*document*/) { return &body_of(agent); }
Value is_hidden(Agent& agent, DomNode& /*document*/) {
  return Value::boolean(browser_host(agent).rules().is_hidden);
}
Value visibility(Agent& agent, DomNode& /*document*/) {
  return browser_host(agent).rules().is_hidden ? "hidden"_s : "visible"_s;
}

constexpr Builtin kNodeConstants = missing(real_names::kNodeConstants);
constexpr Builtin kElementNode = constant<1.0>("ELEMENT_NODE"_s).with(kEnumerable).replaceable();
constexpr Builtin kTextNode = constant<3.0>("TEXT_NODE"_s).with(kEnumerable).replaceable();
constexpr std::array kNodeStatics{function_basics(), kElementNode, kTextNode, kNodeConstants};
constexpr std::array kNodeRows{
    attribute<kNodeInterface, of_node<node_type>>("nodeType"_s),
    attribute<kNodeInterface, of_node<node_name>>("nodeName"_s),
    attribute<kNodeInterface, of_node<is_connected>>("isConnected"_s),
    attribute<kNodeInterface, of_node<parent_node>>("parentNode"_s),
    attribute<kNodeInterface, of_node<parent_element>>("parentElement"_s),
    attribute<kNodeInterface, same_object<"childNodes", of_node<live_children>>>("childNodes"_s),
    attribute<kNodeInterface, of_node<end_child<child_nodes, false>>>("firstChild"_s),
    attribute<kNodeInterface, of_node<end_child<child_nodes, true>>>("lastChild"_s),
    attribute<kNodeInterface, of_node<neighbour<-1, false>>>("previousSibling"_s),
    attribute<kNodeInterface, of_node<neighbour<1, false>>>("nextSibling"_s),
    attribute<kNodeInterface, get_text, set_text>("textContent"_s),
    attribute<kNodeInterface, get_text, set_text>("nodeValue"_s),
    operation<kNodeInterface, of_node<has_children>>("hasChildNodes"_s, 0),
    operation<kNodeInterface, contains>("contains"_s, 1),
    operation<kNodeInterface, insert_child<false>>("appendChild"_s, 1),
    operation<kNodeInterface, insert_child<true>>("insertBefore"_s, 2),
    operation<kNodeInterface, remove_child>("removeChild"_s, 1),
    kElementNode,
    kTextNode,
    kNodeConstants,
    missing(real_names::kNode),
};

// https://webidl.spec.whatwg.org/#Unscopable
constexpr Builtin kUnscopables = computed(
    &symbols::kUnscopables, [](Agent&, Object&) -> Value { unsupported("a node's unscopables"); });

template <const Interface& Of>
constexpr std::array kChildRows{
    kUnscopables,
    attribute<Of, of_node<neighbour<-1, true>>>("previousElementSibling"_s),
    attribute<Of, of_node<neighbour<1, true>>>("nextElementSibling"_s),
    operation<Of, of_node<remove_itself>>("remove"_s, 0),
    operation<Of, add_beside<true>>("before"_s, 0),
    operation<Of, add_beside<false>>("after"_s, 0),
};
template <const Interface& Of>
constexpr BuiltinTable kChildNode = kChildRows<Of>;

template <const Interface& Of>
constexpr std::array kParentRows{
    kUnscopables,
    attribute<Of, same_object<"children", of_node<live_elements>>>("children"_s),
    attribute<Of, of_node<element_count>>("childElementCount"_s),
    attribute<Of, of_node<end_child<child_elements, false>>>("firstElementChild"_s),
    attribute<Of, of_node<end_child<child_elements, true>>>("lastElementChild"_s),
    operation<Of, add_inside<false>>("append"_s, 0),
    operation<Of, add_inside<true>>("prepend"_s, 0),
    operation<Of, replace_children>("replaceChildren"_s, 0),
    operation<Of, query_selector<false>>("querySelector"_s, 1),
    operation<Of, query_selector<true>>("querySelectorAll"_s, 1),
};
template <const Interface& Of>
constexpr BuiltinTable kParentNode = kParentRows<Of>;

constexpr std::array kElementRows{
    attribute<kElementInterface, of_node<node_name>>("tagName"_s),
    operation<kElementInterface, elements_by<with_tag>>("getElementsByTagName"_s, 1),
    operation<kElementInterface, elements_by<with_classes>>("getElementsByClassName"_s, 1),
    include(kParentNode<kElementInterface>),
    include(kChildNode<kElementInterface>),
};

constexpr std::array kFragmentRows{include(kParentNode<kFragmentInterface>),
                                   missing("getElementById moveBefore")};

extern const Interface kCharacterData;
constexpr std::array kCharacterDataRows{
    attribute<kCharacterData, get_text, set_text>("data"_s),
    include(kChildNode<kCharacterData>),
    missing(real_names::kCharacterData),
};
const Interface kCharacterData{"CharacterData"_s, &kNodeInterface, kCharacterDataRows};
constexpr std::array kTextRows{missing("wholeText assignedSlot splitText")};

extern const Interface kAnyDocument;
constexpr std::array kDocumentRows{
    attribute<kAnyDocument, of_node<body>, unmodelled_member>("body"_s),
    attribute<kAnyDocument, of_node<end_child<child_elements, false>>>("documentElement"_s),
    attribute<kAnyDocument, of_node<is_hidden>>("hidden"_s),
    attribute<kAnyDocument, of_node<visibility>>("visibilityState"_s),
    operation<kAnyDocument, element_by_id>("getElementById"_s, 1),
    operation<kAnyDocument, elements_by<with_tag>>("getElementsByTagName"_s, 1),
    operation<kAnyDocument, elements_by<with_classes>>("getElementsByClassName"_s, 1),
    operation<kAnyDocument, create_element>("createElement"_s, 1),
    operation<kAnyDocument, create_text>("createTextNode"_s, 1),
    operation<kAnyDocument, of_node<create_fragment>>("createDocumentFragment"_s, 0),
    include(kParentNode<kAnyDocument>),
    include(kGlobalHandlers<kAnyDocument>),
    handler_attribute<kAnyDocument>("onvisibilitychange"_s),
    missing(real_names::kDocument),
};
constexpr std::array kDocumentStatics{function_basics(), missing("parseHTML parseHTMLUnsafe")};
const Interface kAnyDocument{
    "Document"_s, &kNodeInterface, kDocumentRows, unmodelled_constructor, 0, kDocumentStatics};

constexpr std::array kGlobals{
    exposed<kNodeInterface>("Node"_s),
    exposed<kCharacterData>("CharacterData"_s),
    exposed<kTextInterface>("Text"_s),
    exposed<kAnyDocument>("Document"_s),
    exposed<kHtmlDocumentInterface>("HTMLDocument"_s),
    exposed<kFragmentInterface>("DocumentFragment"_s),
    exposed<kNodeListInterface>("NodeList"_s),
    exposed<kCollectionInterface>("HTMLCollection"_s),
};

}  // namespace

const Interface kNodeInterface{.name = "Node"_s,
                               .parent = &kEventTargetInterface,
                               .members = kNodeRows,
                               .statics = kNodeStatics};
const Interface kTextInterface{"Text"_s, &kCharacterData, kTextRows, unmodelled_constructor};
const Interface kFragmentInterface{"DocumentFragment"_s, &kNodeInterface, kFragmentRows,
                                   unmodelled_constructor};
const Interface kHtmlDocumentInterface{"HTMLDocument"_s, &kAnyDocument};
const BuiltinTable kElementTreeRows = kElementRows;
const BuiltinTable kNodeGlobals = kGlobals;

Completion<Value> text_content(Agent& agent, const DomNode& node) {
  if (node.type == Type::Text) return node.data;
  TextBuilder text(agent);
  for (const DomNode* below : node.descendants(agent)) {
    if (below->type == Type::Text) TRY(text.append_value(below->data));
  }
  return text.finish();
}

Completion<Value> replace_text(Agent& agent, DomNode& node, Value text) {
  const bool is_empty = text.face_value().as_string()->length == 0;
  node.replace_children(agent, is_empty ? Nodes{} : Nodes{&make_text(agent, text)});
  return Value::undefined();
}

}  // namespace tickwise::browser
