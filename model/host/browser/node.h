// https://dom.spec.whatwg.org/#nodes
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/host/web/event_target.h"

namespace tickwise::browser {

// Text and attribute values are strings kept as values, so that a random number that is only
// stored in the page does not count as steering the program.
class DomNode final : public web::EventTarget {
 public:
  static constexpr ObjectClass kClass{"Node"};
  enum class Type : std::uint8_t { Element = 1, Text = 3, Document = 9, Fragment = 11 };

  struct Attribute {
    void trace(Tracer& tracer) { tracer(name, value); }

    const String* name = nullptr;
    Value value;
  };

  // How far the `style` attribute is as a browser has it, once it was written through `style`.
  enum class StyleText : std::uint8_t {
    Exact,
    // Browsers add the attribute when it is first read, so it may come after later ones.
    ExactIfLast,
    Inexact,
  };

  DomNode(Object* prototype, Type of_type, const String* node_name, BuiltinTable own = {})
      : web::EventTarget(prototype, kClass, own), type(of_type), name(node_name) {}

  // Whether it is an element with one of these names, which spaces separate.
  [[nodiscard]] bool is(std::u16string_view names) const;
  // Whether `other` is this or lies below it.
  [[nodiscard]] bool contains(const DomNode* other) const;
  [[nodiscard]] bool is_connected() const;
  // `step` places along the parent's children; null past their ends.
  [[nodiscard]] DomNode* sibling(int step) const;
  // In tree order.
  [[nodiscard]] std::vector<DomNode*> descendants(Agent& agent) const;

  // Null if it has none.
  [[nodiscard]] Value attribute(const String* wanted) const;
  [[nodiscard]] bool has_attribute(const String* wanted) const {
    return !attribute(wanted).is_null();
  }
  [[nodiscard]] bool has_value(const String* wanted, const String* value) const;
  // The same as attribute(), even where that is not exact.
  [[nodiscard]] Value stored_attribute(const String* wanted) const;

  // Appends a new node to a tree that nothing observes yet.
  void adopt(Agent& agent, DomNode& child);

  // Each of these tells the observers and the screen. A null value removes the attribute.
  void set_attribute(Agent& agent, const String* changed, Value value);
  // `is_certain` if a browser would change the style too, and `is_exact` if to this very text.
  void write_style(Agent& agent, Value text, bool is_certain, bool is_exact);
  void set_data(Agent& agent, Value text);
  // Before `next`, or at the end if that is null. A fragment stands for its children.
  void insert(Agent& agent, std::span<DomNode* const> nodes, DomNode* next);
  void replace_children(Agent& agent, std::span<DomNode* const> nodes);
  void remove(Agent& agent);

  Completion<Value> get(Agent& agent, PropertyKey key, Value receiver) override;
  void trace(Tracer& tracer) override;

  const Type type;
  const String* const name;  // an element's is in lower case
  DomNode* parent = nullptr;
  HeapVector<DomNode*> children;
  HeapVector<Attribute> attributes;
  Value data;  // of a text node
  StyleText style_text = StyleText::Exact;
  bool is_being_clicked = false;  // https://html.spec.whatwg.org/#click-in-progress-flag

 private:
  std::vector<DomNode*> release(Agent& agent, std::span<DomNode* const> nodes) const;
  void link(Agent& agent, std::span<DomNode* const> nodes, DomNode* next);
  void store_attribute(Agent& agent, const String* changed, Value value);
  void unlink(Agent& agent);
  void note_change(Agent& agent) const;
};

// Unsupported unless it is one that HTML's parser could have read.
void require_plain_name(const String* name);
DomNode& make_element(Agent& agent, const String* name);
DomNode& make_text(Agent& agent, Value text);
DomNode& make_fragment(Agent& agent);

extern const Intrinsic kDocument;
DomNode& document_of(Agent& agent);
DomNode& body_of(Agent& agent);
// Null if the page has none.
DomNode* find_by_id(Agent& agent, const String* id);

// https://infra.spec.whatwg.org/#split-on-ascii-whitespace
std::vector<std::u16string_view> split_words(std::u16string_view text);
bool has_word(std::u16string_view words, std::u16string_view word);
std::u16string ascii_lower(std::u16string_view text);

}  // namespace tickwise::browser
