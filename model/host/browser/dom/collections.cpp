#include "model/host/browser/dom/collections.h"

#include <array>

#include "model/builtins/support.h"

namespace tickwise {
namespace {

class NodeCollection final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "NodeList", .exotic = true};

  NodeCollection(Object* prototype, HeapVector<DomNode*> nodes)
      : Object(prototype, kClass), nodes_(nodes) {}
  NodeCollection(Object* prototype, DomNode& root, NodeQuery query, const String* argument)
      : Object(prototype, kClass), root_(&root), query_(query), argument_(argument) {}

  std::vector<DomNode*> nodes(Agent& agent) const {
    if (query_ != nullptr) return query_(agent, *root_, argument_);
    count_bulk_work(agent, nodes_.size());
    return {nodes_.begin(), nodes_.end()};
  }

  DomNode* at(Agent& agent, std::uint32_t index) const {
    const std::vector<DomNode*> all = nodes(agent);
    return index < all.size() ? all[index] : nullptr;
  }

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    DomNode* node = key.is_index() ? at(agent, key.as_index()) : nullptr;
    if (node == nullptr) return Object::get_own_property(agent, key);
    return PropertyDescriptor::data(node, kEnumerable | kConfigurable);
  }

  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) override {
    unsupported("the keys of a list of nodes");
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer.address(query_);
    tracer(nodes_, root_, argument_);
  }

 private:
  HeapVector<DomNode*> nodes_;
  DomNode* root_ = nullptr;
  NodeQuery query_ = nullptr;
  const String* argument_ = nullptr;
};

Completion<Value> length(Agent& agent, const Call& call) {
  return index_value(std::ssize(receiver<NodeCollection>(call).nodes(agent)));
}

Completion<Value> item(Agent& agent, const Call& call) {
  return object_or_null(
      receiver<NodeCollection>(call).at(agent, to_uint32(TRY(to_number(agent, call[0])))));
}

// https://webidl.spec.whatwg.org/#define-the-iteration-methods
template <AsciiLiteral Name>
constexpr Builtin array_method() {
  return computed(&kLiteralString<Name>, [](Agent& agent, Object&) {
    return peek(agent, agent.intrinsic(kArrayPrototype), &kLiteralString<Name>);
  });
}

constexpr std::array kCollectionRows{
    accessor("length"_s, length),
    method("item"_s, 1, item),
    intrinsic(&symbols::kIterator, kArrayValues),
    to_string_tag<"HTMLCollection">(),
    missing("constructor namedItem"),
};
const Intrinsic kCollectionPrototype(table_object<kCollectionRows, kObjectPrototype>);

constexpr std::array kListRows{
    array_method<"forEach">(), array_method<"entries">(),   array_method<"keys">(),
    array_method<"values">(),  to_string_tag<"NodeList">(),
};
const Intrinsic kListPrototype(table_object<kListRows, kCollectionPrototype>);

}  // namespace

Object* make_node_list(Agent& agent, std::span<DomNode* const> nodes) {
  return agent.make<NodeCollection>(agent.intrinsic(kListPrototype),
                                    HeapVector<DomNode*>(agent.heap, nodes));
}

Object* make_live_node_list(Agent& agent, DomNode& root, NodeQuery query) {
  return agent.make<NodeCollection>(agent.intrinsic(kListPrototype), root, query, nullptr);
}

Object* make_element_collection(Agent& agent, DomNode& root, NodeQuery query,
                                const String* argument) {
  return agent.make<NodeCollection>(agent.intrinsic(kCollectionPrototype), root, query, argument);
}

}  // namespace tickwise
