// classList and dataset.
#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/collections.h"
#include "model/host/browser/interfaces.h"

namespace tickwise::browser {
namespace {

std::u16string_view text_of(const DomNode& element, const String* attribute) {
  const Value value = element.attribute(attribute);
  return value.is_null() ? u"" : value.as_string()->view();
}

// https://dom.spec.whatwg.org/#interface-domtokenlist
class ClassNames {
 public:
  explicit ClassNames(DomNode& element) : element_(element) {
    for (const std::u16string_view name : split_words(text_of(element, "class"_s))) set(name, true);
  }

  [[nodiscard]] const std::vector<std::u16string_view>& all() const { return names_; }
  [[nodiscard]] bool has(std::u16string_view name) const {
    return std::ranges::count(names_, name) != 0;
  }

  void set(std::u16string_view name, bool is_present) {
    if (is_present && !has(name)) names_.push_back(name);
    if (!is_present) std::erase(names_, name);
  }

  void store(Agent& agent) const {
    if (names_.empty() && !element_.has_attribute("class"_s)) return;
    std::u16string text;
    for (const std::u16string_view name : names_)
      text.append(text.empty() ? u"" : u" ").append(name);
    element_.set_attribute(agent, "class"_s, make_string(agent, text));
  }

 private:
  DomNode& element_;
  std::vector<std::u16string_view> names_;
};

class ClassList final : public AttributeView {
 public:
  static constexpr ObjectClass kClass{.name = "DOMTokenList", .exotic = true};

  ClassList(Object* prototype, DomNode& of) : AttributeView(prototype, kClass, of) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    if (!key.is_index()) return Object::get_own_property(agent, key);
    const ClassNames names(*element);
    if (key.as_index() >= names.all().size()) return std::nullopt;
    return PropertyDescriptor::data(make_string(agent, names.all()[key.as_index()]),
                                    kEnumerable | kConfigurable);
  }
  // A spy may take the place of a method.
  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    return !key.is_index() && TRY(Object::define_own_property(agent, key, descriptor));
  }
};

DomNode& element_of(const Invocation& call) { return *receiver<ClassList>(call).element; }

Completion<std::u16string_view> to_token(Agent& agent, const Invocation& call, Value given) {
  const String* token = TRY(to_string(agent, given));
  if (token->length == 0)
    return call.dom_exception(agent, "SyntaxError"_s, "The token provided must not be empty.");
  if (!has_word(token->view(), token->view())) {
    return call.dom_exception(
        agent, "InvalidCharacterError"_s,
        "The token provided ('" + to_utf8(token) +
            "') contains HTML space characters, which are not valid in tokens.");
  }
  return token->view();
}

template <bool Adds>
Completion<Value> change_classes(Agent& agent, const Invocation& call) {
  ClassNames list(element_of(call));
  for (const Value name : call.arguments) list.set(TRY(to_token(agent, call, name)), Adds);
  list.store(agent);
  return Value::undefined();
}

Completion<Value> has_class(Agent& agent, const Invocation& call) {
  return Value::boolean(ClassNames(element_of(call)).has(TRY(to_string(agent, call[0]))->view()));
}

Completion<Value> toggle_class(Agent& agent, const Invocation& call) {
  const std::u16string_view name = TRY(to_token(agent, call, call[0]));
  ClassNames list(element_of(call));
  const bool is_wanted = call.arguments.size() < 2 ? !list.has(name) : to_boolean(call[1]);
  // The standard takes that for no argument, and Chromium for `false`.
  if (call.arguments.size() > 1 && call[1].is_undefined() && !list.has(name))
    unsupported("toggling a class with a second argument that is undefined");
  if (is_wanted != list.has(name)) {
    list.set(name, is_wanted);
    list.store(agent);
  }
  return Value::boolean(is_wanted);
}

Completion<Value> count_classes(Agent& /*agent*/, const Invocation& call) {
  return index_value(std::ssize(ClassNames(element_of(call)).all()));
}

Completion<Value> class_text(Agent& agent, const Invocation& call) {
  return make_string(agent, text_of(element_of(call), "class"_s));
}

extern const Interface kTokenList;
constexpr std::array kTokenListRows{
    operation<kTokenList, change_classes<true>>("add"_s, 0),
    operation<kTokenList, change_classes<false>>("remove"_s, 0),
    operation<kTokenList, has_class>("contains"_s, 1),
    operation<kTokenList, toggle_class>("toggle"_s, 1),
    operation<kTokenList, class_text>("toString"_s, 0),
    attribute<kTokenList, class_text, unmodelled_member>("value"_s),
    attribute<kTokenList, count_classes>("length"_s),
    include(kIterableRows),
    missing("item replace supports"),
};
const Interface kTokenList{"DOMTokenList"_s, nullptr, kTokenListRows};

const Interface kStringMap{"DOMStringMap"_s};

// https://html.spec.whatwg.org/#domstringmap
class Dataset final : public AttributeView {
 public:
  static constexpr ObjectClass kClass{.name = "DOMStringMap", .exotic = true};

  Dataset(Object* prototype, DomNode& of) : AttributeView(prototype, kClass, of) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    const Value value =
        key.is_name() ? element->attribute(attribute_for(agent, key)) : Value::null();
    if (key.is_index()) unsupported("this key of a dataset");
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
    if (!key.is_name() || key.as_name()->view().find('-') != std::u16string_view::npos)
      unsupported("this key of a dataset");
    const String* name = make_string(agent, u"data-" + dashed(key.as_name()->view()));
    require_plain_name(name);
    return name;
  }
};

}  // namespace

std::u16string dashed(std::u16string_view name) {
  std::u16string text;
  for (const char16_t unit : name) {
    if (unit >= 'A' && unit <= 'Z') text += '-';
    text += unit;
  }
  return ascii_lower(text);
}

Completion<Value> class_list(Agent& agent, const Invocation& call) {
  return &instantiate<ClassList>(agent, kTokenList, receiver<DomNode>(call));
}

Completion<Value> dataset(Agent& agent, const Invocation& call) {
  return &instantiate<Dataset>(agent, kStringMap, receiver<DomNode>(call));
}

}  // namespace tickwise::browser
