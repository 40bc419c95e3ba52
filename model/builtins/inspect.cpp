// Node's lib/internal/util/inspect.js, v26: formatValue and formatRaw.
#include "model/builtins/inspect.h"

#include <algorithm>
#include <cmath>

#include "model/async/promise.h"
#include "model/builtins/byte_encodings.h"
#include "model/builtins/collections.h"
#include "model/builtins/date.h"
#include "model/builtins/globals.h"
#include "model/builtins/inspect_titles.h"
#include "model/builtins/proxy.h"
#include "model/builtins/regexp.h"
#include "model/builtins/symbol.h"
#include "model/builtins/typed_array.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Text text_of(const String* string) { return Text(string->view()); }

Text format_primitive(Agent& agent, Value value, std::size_t indentation) {
  if (value.is_string()) return format_string(marked_line(agent, value), indentation);
  if (varies(value)) {
    const Text digits(marked_text(agent, MUST(to_string_value(agent, value))));
    return value.is_bigint() ? digits + u"n" : digits;
  }
  if (value.is_bigint()) return text_of(value.as_string()) + u"n";
  if (value.is_symbol()) return text_of(make_string(agent, key_to_text(value.as_symbol())));
  if (!value.is_number()) return text_of(MUST(to_string(agent, value)));
  const double number = value.as_number();
  return number == 0 && std::signbit(number) ? u"-0" : widen(number_to_text(number));
}

Text format_key(Agent& agent, PropertyKey key) {
  if (key.is_symbol()) {
    const Text text = escape_text(format_primitive(agent, key.as_symbol(), 0));
    return agent.rules.has(Change::SymbolKeysPrintBare) ? text : u"[" + text + u"]";
  }
  const std::u16string_view name = key_to_value(agent, key).as_string()->view();
  if (name == u"__proto__") return u"['__proto__']";
  const bool is_bare =
      !name.empty() && !is_decimal_digit(name[0]) && std::ranges::all_of(name, [](char16_t unit) {
        return digit_value(unit) < 36 || unit == '_';
      });
  return is_bare ? Text(name) : quote_text(name);
}

CollectionWalk* walk_of(Object* object) {
  if (auto* iterator = object->as_if<CollectionIterator<Map>>()) return &iterator->walk;
  auto* iterator = object->as_if<CollectionIterator<Set>>();
  return iterator != nullptr ? &iterator->walk : nullptr;
}

Collection* map_or_set(Object* object) {
  if (Collection* map = object->as_if<Map>()) return map;
  return object->as_if<Set>();
}

bool is_weak(Object* object) {
  return object->as_if<WeakMap>() != nullptr || object->as_if<WeakSet>() != nullptr;
}

bool holds_bytes(Object* object) {
  return object->as_if<ArrayBuffer>() != nullptr || object->as_if<DataView>() != nullptr ||
         object->as_if<TypedArray>() != nullptr;
}

// Whether the model's object has all that Node would print of it. A host's objects do not.
bool is_fully_modelled(Agent& agent, Object* object) {
  constexpr auto kClasses = std::to_array<std::string_view>({"Object",
                                                             "Array",
                                                             "Arguments",
                                                             "Module",
                                                             "Primitive",
                                                             "Error",
                                                             "Promise",
                                                             "RegExp",
                                                             "Date",
                                                             "Map",
                                                             "Set",
                                                             "WeakMap",
                                                             "WeakSet",
                                                             "Generator",
                                                             "AsyncGenerator",
                                                             "Iterator Helper",
                                                             "ArrayBuffer",
                                                             "TypedArray",
                                                             "DataView",
                                                             "DisposableStack",
                                                             "AsyncDisposableStack"});
  const std::string_view name = object->object_class().name;
  return object != agent.realm->global && (object->is_callable() || name.ends_with(" Iterator") ||
                                           std::ranges::find(kClasses, name) != kClasses.end());
}

// Node has special words for one that is empty, too deep, or not yet initialised.
void require_plain_namespace(Agent& agent, Object& names, bool is_too_deep) {
  const std::vector<PropertyKey> keys = MUST(names.own_keys(agent));
  const auto is_uninitialized = [&](PropertyKey key) {
    return names.get_own_property(agent, key).threw();
  };
  if (is_too_deep || keys.size() == 1 || std::ranges::any_of(keys, is_uninitialized))
    unsupported("printing this module's namespace");
}

// With showHidden, Node also lists what a class's prototypes hold apart from methods.
void require_only_inherited_methods(Agent& agent, Object* object) {
  for (Object* link = object->prototype();
       link != nullptr && link != agent.intrinsic(kObjectPrototype) &&
       link != agent.intrinsic(kArrayPrototype) && !link->is_callable();
       link = link->prototype()) {
    if (Proxy::from(link) != nullptr) unsupported("printing this object's hidden properties");
    for (const PropertyKey key : MUST(link->own_keys(agent))) {
      if (!is_callable(peek(agent, link, key)))
        unsupported("printing this object's hidden properties");
    }
  }
}

class Inspector {
 public:
  Inspector(Agent& agent, const InspectOptions& options) : agent_(agent), options_(options) {}

  Completion<Text> format(Value value);

 private:
  Completion<Value> ask_custom(Object* object, Value receiver);
  Completion<Text> format_object(Object* object);
  Completion<std::vector<PropertyKey>> keys_to_show(Object* object);
  Completion<Block> heading(Object* object, const Title& title, std::vector<PropertyKey>& keys);
  Completion<Text> base_of(Object* object, const Title& title, std::vector<PropertyKey>& keys);
  Completion<void> add_contents(Object* object, Block& block);
  Completion<void> add_elements(Array* array, Block& block);
  Completion<void> add_bytes(Object* object, Block& block);
  Completion<void> add_members(CollectionWalk walk, bool as_mapping, Block& block);
  Completion<Text> format_slot(const PropertyDescriptor& property);
  Completion<Text> format_nested(Value value);

  [[nodiscard]] double level() const { return static_cast<double>(open_.size()); }

  Agent& agent_;
  InspectOptions options_;
  std::vector<const Object*> open_;        // those being printed, outermost first
  std::vector<const Object*> referenced_;  // those that a cycle leads back to
  std::size_t indentation_ = 0;
  std::size_t latest_level_ = 0;  // of the object that was opened last
  std::size_t omitted_stacks_ = 0;
  std::size_t text_size_ = 0;
};

Completion<Text> Inspector::format(Value value) {
  if (!value.is_object()) return format_primitive(agent_, value, indentation_);
  agent_.require_native_stack("printing objects");
  Object* object = value.as_object();
  std::size_t proxies = 0;
  for (; object != nullptr && Proxy::from(object) != nullptr; ++proxies) {
    object = Proxy::from(object)->target();
  }
  if (proxies != 0 && options_.show_hidden) unsupported("printing a proxy's handler");
  Text text = u"<Revoked Proxy>";
  if (object == nullptr) {
    --proxies;
  } else if (const Value custom = TRY(ask_custom(object, value)); !same_value(custom, value)) {
    if (custom.is_string()) return indent_lines(marked_text(agent_, custom), indentation_);
    return format(custom);
  } else if (std::ranges::find(open_, object) != open_.end()) {
    const std::size_t number = std::ranges::find(referenced_, object) - referenced_.begin();
    if (number == referenced_.size()) referenced_.push_back(object);
    return u"[Circular *" + decimal_digits(number + 1) + u"]";
  } else {
    text = TRY(format_object(object));
  }
  if (!agent_.rules.has(Change::ProxiesPrintMarked)) return text;
  Text marks;
  for (std::size_t count = 0; count < proxies; ++count) marks += u"Proxy(";
  return marks + text + Text(proxies, ')');
}

// What the object wants printed in its place: the receiver, unless it has a method for that.
Completion<Value> Inspector::ask_custom(Object* object, Value receiver) {
  const Symbol* key = find_registered_symbol(agent_, "nodejs.util.inspect.custom"_s);
  if (key == nullptr || !options_.custom_inspect) return receiver;
  const Value function = TRY(get(agent_, object, key));
  if (!is_callable(function) || object->find_own(agent_, "constructor"_s) != nullptr) {
    return receiver;
  }
  if (TRY(length_of_array_like(agent_, function.as_object())) > 1) {
    unsupported("the options of a custom inspect function");
  }
  return call(agent_, function, receiver, {Value::number(options_.depth - level())});
}

Completion<Text> Inspector::format_object(Object* object) {
  const Text class_name = widen(object->object_class().name);
  if (!is_fully_modelled(agent_, object)) unsupported("printing a host's " + narrow(class_name));
  if (class_name == u"Module") require_plain_namespace(agent_, *object, level() > options_.depth);
  const Title title = TRY(Title::of(agent_, object));
  std::vector<PropertyKey> keys = TRY(keys_to_show(object));
  const std::size_t stacks_before = omitted_stacks_;
  Block block = TRY(heading(object, title, keys));

  const auto* array = object->as_if<Array>();
  const auto* typed = object->as_if<TypedArray>();
  const Collection* collection = map_or_set(object);
  const bool has_contents = (array != nullptr && array->length() != 0) ||
                            (typed != nullptr ? typed->length() != 0 : holds_bytes(object)) ||
                            (collection != nullptr && collection->table.size() != 0) ||
                            object->as_if<Promise>() != nullptr || is_weak(object) ||
                            walk_of(object) != nullptr;
  if (keys.empty() && !has_contents) {
    return block.base.empty() ? block.opening + block.closing : block.base;
  }
  if (level() > options_.depth) {
    if (object->as_if<RegExp>() != nullptr) return block.base;
    return title.constructor ? u"[" + title.text(class_name) + u"]" : title.text(class_name);
  }

  open_.push_back(object);
  latest_level_ = open_.size();
  TRY(add_contents(object, block));
  for (const PropertyKey key : keys) {
    const auto property = TRY(object->get_own_property(agent_, key));
    if (!property) continue;
    const Text name = format_key(agent_, key);
    block.entries.push_back((property->enumerable == true ? name : u"[" + name + u"]") + u": " +
                            TRY(format_slot(*property)));
  }
  // Only the innermost three levels are put on one line, and never a stack.
  block.may_be_one_line = latest_level_ - open_.size() < 3 && omitted_stacks_ == stacks_before;
  open_.pop_back();
  if (array != nullptr) {
    const std::span<Value> elements = array->elements();
    const bool numeric = block.entries.size() <= elements.size() &&
                         std::ranges::all_of(elements.first(block.entries.size()), [](Value item) {
                           return item.is_number() || item.is_bigint();
                         });
    block.columns = numeric ? Block::Columns::AlignRight : Block::Columns::AlignLeft;
  } else if (typed != nullptr) {
    const bool numeric = std::ssize(block.entries) <= typed->length();
    block.columns = numeric ? Block::Columns::AlignRight : Block::Columns::AlignLeft;
  }
  if (const auto found = std::ranges::find(referenced_, object); found != referenced_.end()) {
    block.base = u"<ref *" + decimal_digits(found - referenced_.begin() + 1) + u">" +
                 (block.base.empty() ? u"" : u" " + block.base);
  }
  return lay_out(std::move(block), indentation_);
}

Completion<std::vector<PropertyKey>> Inspector::keys_to_show(Object* object) {
  if (options_.show_hidden) require_only_inherited_methods(agent_, object);
  const auto* wrapper = object->as_if<PrimitiveWrapper>();
  const bool lists_indices =
      object->as_if<Array>() != nullptr || (wrapper != nullptr && wrapper->primitive.is_string());
  std::vector<PropertyKey> keys;
  const bool is_typed = object->as_if<TypedArray>() != nullptr;
  for (const PropertyKey key :
       TRY(is_typed ? object->Object::own_keys(agent_) : object->own_keys(agent_))) {
    if (lists_indices && key.is_index()) continue;
    const Property* stored = object->find_own(agent_, key);
    if (stored != nullptr && stored->kind == Property::Kind::Missing && !object->is_callable()) {
      unsupported("printing an object with the built-in property " + key_to_text(key));
    }
    if (options_.show_hidden || TRY(object->has_enumerable_own(agent_, key))) keys.push_back(key);
  }
  return keys;
}

// All of the block but its entries.
Completion<Block> Inspector::heading(Object* object, const Title& title,
                                     std::vector<PropertyKey>& keys) {
  const Text class_name = widen(object->object_class().name);
  const auto sized = [&](std::size_t size) {
    return title.text(class_name, u"(" + decimal_digits(size) + u")");
  };
  const bool is_plain = title.constructor == class_name && title.tag.empty();
  if (const auto* array = object->as_if<Array>()) {
    return Block{.opening = is_plain ? u"[" : sized(array->length()) + u" [", .closing = ']'};
  }
  if (const auto* typed = object->as_if<TypedArray>()) {
    if (!title.constructor) unsupported("printing a typed array that has no prototype");
    return Block{.opening = sized(typed->length()) + u" [", .closing = ']'};
  }
  if (const Collection* collection = map_or_set(object)) {
    return Block{.opening = sized(collection->table.size()) + u" {"};
  }
  if (const CollectionWalk* walk = walk_of(object)) {
    const bool pairs = walk->kind == IterationKind::Entries;
    return Block{.opening =
                     u"[" + class_name.substr(0, 4) + (pairs ? u"Entries" : u"Iterator") + u"] {"};
  }
  if (class_name == u"Arguments") return Block{.opening = u"[Arguments] {"};
  Block block{.base = TRY(base_of(object, title, keys))};
  if (block.base.empty() && !(is_plain && class_name == u"Object")) {
    block.opening = title.text(class_name) + u" {";
  }
  return block;
}

// For the objects that print as one word when they have no properties; empty for the others.
Completion<Text> Inspector::base_of(Object* object, const Title& title,
                                    std::vector<PropertyKey>& keys) {
  if (object->is_callable()) return function_heading(agent_, object, title);
  const auto unless_plain = [&title](const Text& class_name) {
    const Text prefix = title.text(class_name);
    return prefix == class_name ? u"" : prefix + u" ";
  };
  if (object->as_if<RegExp>() != nullptr) {
    return unless_plain(u"RegExp") + text_of(TRY(regexp_text(agent_, object)).as_string());
  }
  if (const auto* date = object->as_if<Date>())
    return unless_plain(u"Date") + Text(marked_text(agent_, date->iso_text(agent_)));
  if (const auto* wrapper = object->as_if<PrimitiveWrapper>()) {
    const Text type = widen(wrapper_name(wrapper->primitive.type()));
    const Text subclass = u" (" + title.constructor.value_or(u"null prototype") + u")";
    return u"[" + type + (title.constructor == type ? u"" : subclass) + u": " +
           format_primitive(agent_, wrapper->primitive, indentation_) + u"]" + title.tag_suffix();
  }
  if (object->as_if<ErrorObject>() == nullptr &&
      (title.constructor == u"Object" ||
       !TRY(ordinary_has_instance(agent_, agent_.intrinsic(kErrorConstructor), object)))) {
    return u"";
  }
  const ErrorHeading error = TRY(error_heading(agent_, object, title, keys));
  if (error.omits_frames) ++omitted_stacks_;
  return indent_lines(error.text, indentation_);
}

Completion<void> Inspector::add_contents(Object* object, Block& block) {
  if (auto* array = object->as_if<Array>()) return add_elements(array, block);
  if (holds_bytes(object)) return add_bytes(object, block);
  if (const CollectionWalk* walk = walk_of(object)) return add_members(*walk, false, block);
  if (Collection* collection = map_or_set(object)) {
    const bool is_map = object->as_if<Map>() != nullptr;
    return add_members({collection, is_map ? IterationKind::Entries : IterationKind::Keys}, is_map,
                       block);
  }
  if (is_weak(object)) block.entries.emplace_back(u"<items unknown>");
  if (const auto* promise = object->as_if<Promise>()) {
    const Text mark = promise->state() == Promise::State::Rejected ? u"<rejected> " : u"";
    block.entries.push_back(promise->state() == Promise::State::Pending
                                ? u"<pending>"
                                : mark + TRY(format_nested(promise->result())));
  }
  return {};
}

Completion<void> Inspector::add_elements(Array* array, Block& block) {
  const std::vector<PropertyKey> keys = TRY(array->own_keys(agent_));
  auto key = keys.begin();  // the indices come first, and `length` ends them
  std::uint32_t index = 0;
  while (index < array->length() && block.entries.size() < Block::kMostItems) {
    const std::uint32_t present = key->is_index() ? key->as_index() : array->length();
    if (const std::uint32_t holes = present - index; holes != 0) {
      block.entries.push_back(u"<" + decimal_digits(holes) +
                              (holes > 1 ? u" empty items>" : u" empty item>"));
      index = present;
    } else {
      const auto element = TRY(array->get_own_property(agent_, *key++));
      block.entries.push_back(TRY(format_slot(element.value_or(PropertyDescriptor{}))));
      ++index;
    }
  }
  if (index < array->length()) block.entries.push_back(more_text(array->length() - index, u"item"));
  return {};
}

Completion<void> Inspector::add_bytes(Object* object, Block& block) {
  constexpr Index kMost = Block::kMostItems;
  if (const auto* array = object->as_if<TypedArray>()) {
    for (Index index = 0; index < std::min(array->length(), kMost); ++index) {
      block.entries.push_back(TRY(format_nested(array->at(agent_, index))));
    }
    if (array->length() > kMost)
      block.entries.push_back(more_text(array->length() - kMost, u"item"));
    return {};
  }
  std::vector<const String*> inherited{"byteLength"_s};
  if (auto* buffer = object->as_if<ArrayBuffer>()) {
    block.entries.push_back(buffer->is_detached()
                                ? u"(detached)"
                                : u"[Uint8Contents]: <" + hex_dump(all_of(*buffer), kMost) + u">");
  } else {
    if (object->as_if<DataView>()->is_out_of_bounds()) unsupported("printing a detached DataView");
    inherited.insert(inherited.end(), {"byteOffset"_s, "buffer"_s});
  }
  const bool is_hidden = agent_.rules.has(Change::ByteLengthsPrintHidden);
  for (const String* name : inherited) {
    block.entries.push_back((is_hidden ? u"[" + text_of(name) + u"]" : text_of(name)) + u": " +
                            TRY(format_nested(TRY(get(agent_, object, name)))));
  }
  return {};
}

Completion<void> Inspector::add_members(CollectionWalk walk, bool as_mapping, Block& block) {
  std::size_t hidden = 0;
  for (Value item = walk.step(agent_); !item.is_empty(); item = walk.step(agent_)) {
    agent_.count_steps();
    if (block.entries.size() == Block::kMostItems) {
      ++hidden;
    } else if (walk.kind != IterationKind::Entries) {
      block.entries.push_back(TRY(format_nested(item)));
    } else {
      Text key = TRY(format_nested(item.as_if<Array>()->elements()[0]));
      const Text value = TRY(format_nested(item.as_if<Array>()->elements()[1]));
      block.entries.push_back(
          as_mapping ? key.append(u" => ").append(value)
                     : lay_out({.opening = u"[", .closing = ']', .entries = {key, value}},
                               indentation_ + 2));
    }
  }
  if (hidden != 0) block.entries.push_back(more_text(hidden, u"item"));
  return {};
}

Completion<Text> Inspector::format_slot(const PropertyDescriptor& property) {
  const bool reads = is_callable(property.getter.value_or(Value()));
  const bool writes = is_callable(property.setter.value_or(Value()));
  if (reads) return writes ? u"[Getter/Setter]" : u"[Getter]";
  if (writes) return u"[Setter]";
  return format_nested(property.value.value_or(Value()));
}

Completion<Text> Inspector::format_nested(Value value) {
  const std::size_t size_before = text_size_;
  indentation_ += 2;
  Text text = TRY(format(value));
  indentation_ -= 2;
  agent_.count_steps();
  count_bulk_work(agent_, text.size());
  text_size_ = size_before + text.size();
  if (text_size_ > agent_.limits.output_bytes) exceeded("output_bytes", agent_.limits.output_bytes);
  return text;
}

}  // namespace

Completion<Text> inspect_value(Agent& agent, Value value, const InspectOptions& options) {
  return Inspector(agent, options).format(value);
}

Completion<std::string> inspect(Agent& agent, Value value) {
  return narrow(without_marks(TRY(inspect_value(agent, value))));
}

}  // namespace tickwise
