// Node, ParentNode, ChildNode, Text and Document.
#include <algorithm>
#include <array>
#include <functional>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/dom/collections.h"
#include "model/host/browser/dom/interfaces.h"
#include "model/host/browser/dom/selectors.h"
#include "model/host/browser/real_names.h"

namespace tickwise {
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
Completion<Value> of_node(Agent& agent, const Call& call) {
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
Value node_name(Agent& /*agent*/, DomNode& node) { return node.name; }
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

Completion<DomNode*> node_argument(Agent& agent, Value value) {
  if (auto* node = value.as_if<DomNode>()) return node;
  return throw_type_error(agent, "The parameter is not of type 'Node'.");
}

Completion<DomNode*> child_argument(Agent& agent, const Call& call, Value value) {
  DomNode* child = TRY(node_argument(agent, value));
  if (child->parent != &receiver<DomNode>(call))
    unsupported("naming as a child a node that is none");
  return child;
}

Completion<Value> insert_before(Agent& agent, const Call& call) {
  DomNode* node = TRY(node_argument(agent, call[0]));
  DomNode* next = call[1].is_nullish() ? nullptr : TRY(child_argument(agent, call, call[1]));
  receiver<DomNode>(call).insert(agent, {&node, 1}, next);
  return node;
}

Completion<Value> append_child(Agent& agent, const Call& call) {
  const Value node = call[0];
  return insert_before(agent, {.this_value = call.this_value, .arguments = {&node, 1}});
}

Completion<Value> remove_child(Agent& agent, const Call& call) {
  TRY(child_argument(agent, call, call[0]))->remove(agent);
  return call[0];
}

Completion<Value> contains(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<DomNode>(call).contains(call[0].as_if<DomNode>()));
}

// https://dom.spec.whatwg.org/#converting-nodes-into-a-node
Completion<Nodes> nodes_or_texts(Agent& agent, const Call& call) {
  Nodes nodes;
  for (const Value value : call.arguments) {
    auto* node = value.as_if<DomNode>();
    nodes.push_back(node != nullptr ? node : &make_text(agent, TRY(to_string_value(agent, value))));
  }
  return nodes;
}

template <bool AtStart>
Completion<Value> add_inside(Agent& agent, const Call& call) {
  auto& parent = receiver<DomNode>(call);
  const Nodes nodes = TRY(nodes_or_texts(agent, call));
  parent.insert(agent, nodes, AtStart && !parent.children.empty() ? parent.children[0] : nullptr);
  return Value::undefined();
}

template <bool Before>
Completion<Value> add_beside(Agent& agent, const Call& call) {
  auto& node = receiver<DomNode>(call);
  const Nodes nodes = TRY(nodes_or_texts(agent, call));
  if (node.parent != nullptr) node.parent->insert(agent, nodes, Before ? &node : node.sibling(1));
  return Value::undefined();
}

Completion<Value> replace_children(Agent& agent, const Call& call) {
  receiver<DomNode>(call).replace_children(agent, TRY(nodes_or_texts(agent, call)));
  return Value::undefined();
}

template <bool All>
Completion<Value> query_selector(Agent& agent, const Call& call) {
  const Nodes found = select_all(agent, receiver<DomNode>(call), TRY(to_string(agent, call[0])));
  if (All) return make_node_list(agent, found);
  return found.empty() ? Value::null() : found.front();
}

Completion<Value> elements_by_tag(Agent& agent, const Call& call) {
  return make_element_collection(agent, receiver<DomNode>(call), select_all,
                                 TRY(to_string(agent, call[0])));
}

Completion<Value> elements_by_class(Agent& agent, const Call& call) {
  std::u16string selector;
  for (const std::u16string_view name : split_words(TRY(to_string(agent, call[0]))->view()))
    selector.append(u".").append(name);
  return make_element_collection(agent, receiver<DomNode>(call), select_all,
                                 make_string(agent, selector));
}

Completion<Value> element_by_id(Agent& agent, const Call& call) {
  return object_or_null(find_by_id(agent, TRY(to_string(agent, call[0]))));
}

Completion<Value> create_element(Agent& agent, const Call& call) {
  return &make_element(agent,
                       make_string(agent, ascii_lower(TRY(to_string(agent, call[0]))->view())));
}

Completion<Value> create_text(Agent& agent, const Call& call) {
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

constexpr std::array kHandlers{
    event_handler<"click">("onclick"_s),         event_handler<"pointerdown">("onpointerdown"_s),
    event_handler<"pointerup">("onpointerup"_s), event_handler<"mousedown">("onmousedown"_s),
    event_handler<"mouseup">("onmouseup"_s),
};

constexpr std::array kNodeRows{
    accessor("nodeType"_s, of_node<node_type>),
    accessor("nodeName"_s, of_node<node_name>),
    accessor("isConnected"_s, of_node<is_connected>),
    accessor("parentNode"_s, of_node<parent_node>),
    accessor("parentElement"_s, of_node<parent_element>),
    accessor("childNodes"_s, of_node<live_children>),
    accessor("firstChild"_s, of_node<end_child<child_nodes, false>>),
    accessor("lastChild"_s, of_node<end_child<child_nodes, true>>),
    accessor("previousSibling"_s, of_node<neighbour<-1, false>>),
    accessor("nextSibling"_s, of_node<neighbour<1, false>>),
    accessor("textContent"_s, text_content, set_text_content),
    method("hasChildNodes"_s, 0, of_node<has_children>),
    method("contains"_s, 1, contains),
    method("appendChild"_s, 1, append_child),
    method("insertBefore"_s, 2, insert_before),
    method("removeChild"_s, 1, remove_child),
    missing("constructor toString"),
    missing(real_names::kNode),
};

constexpr std::array kChildRows{
    accessor("previousElementSibling"_s, of_node<neighbour<-1, true>>),
    accessor("nextElementSibling"_s, of_node<neighbour<1, true>>),
    method("remove"_s, 0, of_node<remove_itself>),
    method("before"_s, 0, add_beside<true>),
    method("after"_s, 0, add_beside<false>),
};

constexpr std::array kParentRows{
    accessor("children"_s, of_node<live_elements>),
    accessor("childElementCount"_s, of_node<element_count>),
    accessor("firstElementChild"_s, of_node<end_child<child_elements, false>>),
    accessor("lastElementChild"_s, of_node<end_child<child_elements, true>>),
    method("append"_s, 0, add_inside<false>),
    method("prepend"_s, 0, add_inside<true>),
    method("replaceChildren"_s, 0, replace_children),
    method("querySelector"_s, 1, query_selector<false>),
    method("querySelectorAll"_s, 1, query_selector<true>),
    method("getElementsByTagName"_s, 1, elements_by_tag),
    method("getElementsByClassName"_s, 1, elements_by_class),
    missing("getElementById moveBefore"),
};

constexpr std::array kTextRows{
    accessor("data"_s, text_content, set_text_content),
    accessor("nodeValue"_s, text_content, set_text_content),
    include(kChildNodeRows),
    missing(real_names::kText),
};

constexpr std::array kDocumentRows{
    accessor("body"_s, of_node<body>),
    accessor("documentElement"_s, of_node<end_child<child_elements, false>>),
    accessor("hidden"_s, of_node<is_hidden>),
    accessor("visibilityState"_s, of_node<visibility>),
    method("getElementById"_s, 1, element_by_id),
    method("createElement"_s, 1, create_element),
    method("createTextNode"_s, 1, create_text),
    method("createDocumentFragment"_s, 0, of_node<create_fragment>),
    include(kPointerHandlers),
    missing("location textContent"),
    missing(real_names::kDocument),
};

}  // namespace

const BuiltinTable kPointerHandlers = kHandlers;
const BuiltinTable kChildNodeRows = kChildRows;
const Intrinsic kNodePrototype(table_object<kNodeRows, kEventTargetPrototype>);
const Intrinsic kParentPrototype(table_object<kParentRows, kNodePrototype>);
const Intrinsic kTextPrototype(table_object<kTextRows, kNodePrototype>);
const Intrinsic kDocumentPrototype(table_object<kDocumentRows, kParentPrototype>);

Completion<Value> text_content(Agent& agent, const Call& call) {
  const auto& node = receiver<DomNode>(call);
  if (node.type == Type::Text) return node.data;
  TextBuilder text(agent);
  for (const DomNode* below : node.descendants(agent)) {
    if (below->type == Type::Text) TRY(text.append_value(below->data));
  }
  return text.finish();
}

// https://dom.spec.whatwg.org/#string-replace-all
Completion<Value> set_text_content(Agent& agent, const Call& call) {
  auto& node = receiver<DomNode>(call);
  const Value text = call[0].is_nullish() ? ""_s : TRY(to_string_value(agent, call[0]));
  if (node.type == Type::Text) {
    node.set_data(agent, text);
  } else {
    const bool is_empty = text.face_value().as_string()->length == 0;
    node.replace_children(agent, is_empty ? Nodes{} : Nodes{&make_text(agent, text)});
  }
  return Value::undefined();
}

}  // namespace tickwise
