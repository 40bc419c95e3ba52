#include "model/host/browser/collections.h"

#include <algorithm>
#include <array>

#include "model/builtins/support.h"

namespace tickwise::browser {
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
    if (key.is_name()) require_no_item_named(agent, key.as_name());
    if (node == nullptr) return Object::get_own_property(agent, key);
    return PropertyDescriptor::data(node, kEnumerable | kConfigurable);
  }

  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override {
    return !key.is_index() && TRY(Object::define_own_property(agent, key, descriptor));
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
  // https://dom.spec.whatwg.org/#dom-htmlcollection-nameditem
  void require_no_item_named(Agent& agent, const String* name) {
    if (!implements(agent, this, kCollectionInterface) || has_word(u"length item", name->view()))
      return;
    const auto has_name = [name](const DomNode* node) {
      return node->has_value("id"_s, name) || node->has_value("name"_s, name);
    };
    if (std::ranges::any_of(nodes(agent), has_name))
      unsupported("an element as a property of a collection, `" + to_utf8(name) + "`");
  }

  HeapVector<DomNode*> nodes_;
  DomNode* root_ = nullptr;
  NodeQuery query_ = nullptr;
  const String* argument_ = nullptr;
};

Completion<Value> length(Agent& agent, const Invocation& call) {
  return index_value(std::ssize(receiver<NodeCollection>(call).nodes(agent)));
}

Completion<Value> item(Agent& agent, const Invocation& call) {
  return object_or_null(
      receiver<NodeCollection>(call).at(agent, to_uint32(TRY(to_number(agent, call[0])))));
}

template <AsciiLiteral Name>
constexpr Builtin array_method() {
  const auto original = [](Agent& agent, Object&) {
    Object& prototype = *agent.intrinsic(kArrayPrototype);
    require_original(agent, prototype, &kLiteralString<Name>);
    return peek(agent, &prototype, &kLiteralString<Name>);
  };
  return computed(&kLiteralString<Name>, original, kPlain);
}

constexpr std::array kIterable{
    array_method<"forEach">(),
    array_method<"entries">(),
    array_method<"keys">(),
    array_method<"values">(),
    intrinsic(&symbols::kIterator, kArrayValues),
};

constexpr std::array kCollectionRows{
    attribute<kCollectionInterface, length>("length"_s),
    operation<kCollectionInterface, item>("item"_s, 1),
    intrinsic(&symbols::kIterator, kArrayValues),
    missing("namedItem"),
};
constexpr std::array kListRows{
    attribute<kNodeListInterface, length>("length"_s),
    operation<kNodeListInterface, item>("item"_s, 1),
    include(kIterableRows),
};

}  // namespace

const Interface kCollectionInterface{"HTMLCollection"_s, nullptr, kCollectionRows};
const Interface kNodeListInterface{"NodeList"_s, nullptr, kListRows};
const BuiltinTable kIterableRows = kIterable;

Object* make_node_list(Agent& agent, std::span<DomNode* const> nodes) {
  return &instantiate<NodeCollection>(agent, kNodeListInterface,
                                      HeapVector<DomNode*>(agent.heap, nodes));
}

Object* make_live_node_list(Agent& agent, DomNode& root, NodeQuery query) {
  return &instantiate<NodeCollection>(agent, kNodeListInterface, root, query, nullptr);
}

Object* make_element_collection(Agent& agent, DomNode& root, NodeQuery query,
                                const String* argument) {
  return &instantiate<NodeCollection>(agent, kCollectionInterface, root, query, argument);
}

}  // namespace tickwise::browser
