// classList, dataset and style.
#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/dom/interfaces.h"

namespace tickwise {
namespace {

std::u16string_view text_of(const DomNode& element, const String* attribute) {
  const Value value = element.attribute(attribute);
  return value.is_null() ? u"" : value.as_string()->view();
}

// `fontSize` as `font-size`.
std::u16string dashed(std::u16string_view name) {
  std::u16string text;
  for (const char16_t unit : name) {
    if (unit >= 'A' && unit <= 'Z') text += '-';
    text += unit;
  }
  return ascii_lower(text);
}

class AttributeView : public Object {
 public:
  AttributeView(Object* prototype, const ObjectClass& object_class, DomNode& of)
      : Object(prototype, object_class), element(&of) {}

  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) final {
    unsupported("the keys of a " + std::string(object_class().name));
  }
  void trace(Tracer& tracer) final {
    Object::trace(tracer);
    tracer(element);
  }

  DomNode* element;
};

// https://dom.spec.whatwg.org/#interface-domtokenlist
class ClassList {
 public:
  explicit ClassList(const Call& call) : element_(receiver<AttributeView>(call).element) {
    for (const std::u16string_view name : split_words(text_of(*element_, "class"_s)))
      set(name, true);
  }

  [[nodiscard]] bool has(std::u16string_view name) const {
    return std::ranges::count(names_, name) != 0;
  }

  void set(std::u16string_view name, bool is_present) {
    if (split_words(name) != std::vector{name}) unsupported("a class name that is not one word");
    if (is_present && !has(name)) names_.push_back(name);
    if (!is_present) std::erase(names_, name);
  }

  void store(Agent& agent) const {
    if (names_.empty() && !element_->has_attribute("class"_s)) return;
    std::u16string text;
    for (const std::u16string_view name : names_)
      text.append(text.empty() ? u"" : u" ").append(name);
    element_->set_attribute(agent, "class"_s, make_string(agent, text));
  }

 private:
  DomNode* element_;
  std::vector<std::u16string_view> names_;
};

template <bool Adds>
Completion<Value> change_classes(Agent& agent, const Call& call) {
  ClassList list(call);
  for (const Value name : call.arguments) list.set(TRY(to_string(agent, name))->view(), Adds);
  list.store(agent);
  return Value::undefined();
}

Completion<Value> has_class(Agent& agent, const Call& call) {
  return Value::boolean(ClassList(call).has(TRY(to_string(agent, call[0]))->view()));
}

Completion<Value> toggle_class(Agent& agent, const Call& call) {
  const std::u16string_view name = TRY(to_string(agent, call[0]))->view();
  ClassList list(call);
  const bool is_wanted = call[1].is_undefined() ? !list.has(name) : to_boolean(call[1]);
  if (is_wanted != list.has(name)) {
    list.set(name, is_wanted);
    list.store(agent);
  }
  return Value::boolean(is_wanted);
}

constexpr std::array kClassListRows{
    method("add"_s, 0, change_classes<true>),
    method("remove"_s, 0, change_classes<false>),
    method("contains"_s, 1, has_class),
    method("toggle"_s, 1, toggle_class),
    missing("constructor length value item replace supports toString entries forEach keys values"),
};
const Intrinsic kClassListPrototype(table_object<kClassListRows, kObjectPrototype>);

// https://html.spec.whatwg.org/#domstringmap
class Dataset final : public AttributeView {
 public:
  static constexpr ObjectClass kClass{.name = "DOMStringMap", .exotic = true};
  using AttributeView::AttributeView;

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    const Value value =
        key.is_name() ? element->attribute(attribute_for(agent, key)) : Value::null();
    if (value.is_null()) return std::nullopt;
    return PropertyDescriptor::data(value, kPlain);
  }

  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value /*receiver*/) override {
    element->set_attribute(agent, attribute_for(agent, key), TRY(to_string_value(agent, value)));
    return true;
  }

  Completion<bool> delete_property(Agent& agent, PropertyKey key) override {
    element->set_attribute(agent, attribute_for(agent, key), Value::null());
    return true;
  }

 private:
  static const String* attribute_for(Agent& agent, PropertyKey key) {
    if (!key.is_name()) unsupported("this key of a dataset");
    return make_string(agent, u"data-" + dashed(key.as_name()->view()));
  }
};

// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
// No CSS is parsed: a declaration is taken to be valid, and is kept as it was written.
class InlineStyle final : public AttributeView {
 public:
  static constexpr ObjectClass kClass{.name = "CSSStyleDeclaration", .exotic = true};
  using AttributeView::AttributeView;

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    const std::u16string name = property_for(key);
    const Declarations all = declarations();
    const auto found = std::ranges::find(all, name, &Declaration::first);
    return PropertyDescriptor::data(found == all.end() ? ""_s : make_string(agent, found->second),
                                    kPlain);
  }

  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value /*receiver*/) override {
    const std::u16string name = property_for(key);
    const std::u16string_view text =
        value.is_null() ? u"" : trim(TRY(to_string(agent, value))->view());
    Declarations all = declarations();
    auto found = std::ranges::find(all, name, &Declaration::first);
    if (found == all.end()) found = all.emplace(found, name, u"");
    if (std::exchange(found->second, text) == text) return true;
    std::u16string written;
    for (const auto& [property, setting] : all) {
      if (!setting.empty())
        written.append(written.empty() ? u"" : u" ")
            .append(property)
            .append(u": ")
            .append(setting)
            .append(u";");
    }
    element->set_attribute(agent, "style"_s, make_string(agent, written));
    return true;
  }

 private:
  using Declaration = std::pair<std::u16string_view, std::u16string_view>;
  using Declarations = std::vector<Declaration>;

  static std::u16string property_for(PropertyKey key) {
    constexpr std::u16string_view kMembers =
        u"cssText length parentRule item getPropertyValue getPropertyPriority setProperty "
        u"removeProperty constructor toString valueOf";
    if (!key.is_name() || has_word(kMembers, key.as_name()->view()))
      unsupported("style." + key_to_text(key));
    return dashed(key.as_name()->view());
  }

  [[nodiscard]] Declarations declarations() const {
    Declarations all;
    for (std::u16string_view rest = text_of(*element, "style"_s); !rest.empty();) {
      const std::u16string_view one = rest.substr(0, rest.find(';'));
      rest.remove_prefix(std::min(one.size() + 1, rest.size()));
      if (const std::size_t colon = one.find(':'); colon != std::u16string_view::npos) {
        all.emplace_back(trim(one.substr(0, colon)), trim(one.substr(colon + 1)));
      }
    }
    return all;
  }
};

}  // namespace

Completion<Value> class_list(Agent& agent, const Call& call) {
  static constexpr ObjectClass kClassListClass{"DOMTokenList"};
  return agent.make<AttributeView>(agent.intrinsic(kClassListPrototype), kClassListClass,
                                   receiver<DomNode>(call));
}

Completion<Value> dataset(Agent& agent, const Call& call) {
  return agent.make<Dataset>(agent.intrinsic(kObjectPrototype), Dataset::kClass,
                             receiver<DomNode>(call));
}

Completion<Value> inline_style(Agent& agent, const Call& call) {
  return agent.make<InlineStyle>(agent.intrinsic(kObjectPrototype), InlineStyle::kClass,
                                 receiver<DomNode>(call));
}

}  // namespace tickwise
