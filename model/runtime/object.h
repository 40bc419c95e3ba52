#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/runtime/completion.h"
#include "model/runtime/heap_vector.h"
#include "model/runtime/property_key.h"

namespace tickwise {

class Agent;
struct Builtin;
using BuiltinTable = std::span<const Builtin>;
using Arguments = std::span<const Value>;

using Attributes = std::uint8_t;
inline constexpr Attributes kWritable = 1;
inline constexpr Attributes kEnumerable = 2;
inline constexpr Attributes kConfigurable = 4;
inline constexpr Attributes kPlain =
    kWritable | kEnumerable | kConfigurable;                      // as assignment makes
inline constexpr Attributes kHidden = kWritable | kConfigurable;  // as methods are
inline constexpr Attributes kFrozen = 0;
// Beside those, on a stored property: the program may not change it. See object_guard.cpp.
inline constexpr Attributes kGuarded = 8;

// https://tc39.es/ecma262/#sec-property-descriptor-specification-type
struct PropertyDescriptor {
  std::optional<Value> value;
  std::optional<Value> getter;  // a function or undefined
  std::optional<Value> setter;
  std::optional<bool> writable;
  std::optional<bool> enumerable;
  std::optional<bool> configurable;

  static PropertyDescriptor data(Value value, Attributes attributes);
  [[nodiscard]] bool is_accessor() const { return getter || setter; }
  [[nodiscard]] bool is_data() const { return value || writable; }
};

struct Property {
  enum class Kind : std::uint8_t {
    Data,
    Accessor,  // the value is an internal AccessorPair
    Removed,
    Missing,  // real runtimes have it and the model does not; reading it is `unsupported`
  };

  PropertyKey key;
  std::uint32_t hash = 0;
  Attributes attributes = 0;
  Kind kind = Kind::Data;
  Value value;

  [[nodiscard]] bool is_removed() const { return kind == Kind::Removed; }
  void trace(Tracer& tracer) { tracer(key, attributes, kind, value); }
};

struct AccessorPair final : Cell {
  AccessorPair(Value get, Value set) : getter(get), setter(set) {}
  void trace(Tracer& tracer) override { tracer(getter, setter); }

  Value getter;
  Value setter;
};

// Identifies a C++ class of objects. Each declares `static constexpr ObjectClass kClass`.
struct ObjectClass {
  std::string_view name;
  bool callable = false;
  bool exotic = false;  // overrides get_own_property, which get, set and has_property then ask
};

// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
class Object : public Cell {
 public:
  static constexpr ObjectClass kClass{"Object"};

  // The properties in `builtins` come into being when first looked up.
  explicit Object(Object* prototype, const ObjectClass& object_class = kClass,
                  BuiltinTable builtins = {})
      : class_(&object_class),
        prototype_(prototype),
        builtins_(builtins.data()),
        builtin_count_(static_cast<std::uint16_t>(builtins.size())),
        guards_builtins_(!builtins.empty()) {}

  [[nodiscard]] const ObjectClass& object_class() const { return *class_; }
  template <typename T>
  [[nodiscard]] T* as_if() {
    return class_ == &T::kClass ? static_cast<T*>(this) : nullptr;
  }

  virtual Completion<Object*> get_prototype_of(Agent& agent);
  virtual Completion<bool> set_prototype_of(Agent& agent, Object* prototype);
  virtual Completion<bool> is_extensible(Agent& agent);
  virtual Completion<bool> prevent_extensions(Agent& agent);
  virtual Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                         PropertyKey key);
  virtual Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                               const PropertyDescriptor& descriptor);
  virtual Completion<bool> has_property(Agent& agent, PropertyKey key);
  virtual Completion<Value> get(Agent& agent, PropertyKey key, Value receiver);
  virtual Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver);
  virtual Completion<bool> delete_property(Agent& agent, PropertyKey key);
  virtual Completion<std::vector<PropertyKey>> own_keys(Agent& agent);
  // Whether `key` is an enumerable own property. Unlike get_own_property, it needs no value, so it
  // can answer for a built-in that the model lacks.
  Completion<bool> has_enumerable_own(Agent& agent, PropertyKey key);

  // Use call() and construct() of operations.h, which check and count.
  virtual Completion<Value> call(Agent& agent, Value this_value, Arguments arguments);
  virtual Completion<Value> construct(Agent& agent, Arguments arguments, Object* new_target);
  [[nodiscard]] bool is_callable() const { return class_->callable; }
  [[nodiscard]] virtual bool is_constructor() const { return false; }

  // The ordinary slots, with no trap, getter or check in between.
  [[nodiscard]] Object* prototype() const { return prototype_; }
  [[nodiscard]] bool extensible() const { return extensible_; }
  Property* find_own(Agent& agent, PropertyKey key);  // valid until a property is added or removed
  void put(Agent& agent, PropertyKey key, Value value, Attributes attributes = kPlain);
  void put_accessor(Agent& agent, PropertyKey key, Value getter, Value setter,
                    Attributes attributes);
  // Like put, for a key that the object is known not to have.
  Property& append(Agent& agent, PropertyKey key, Value value, Attributes attributes = kPlain);

  // Lets programs change every property that comes from the table.
  void lift_guard();

  void trace(Tracer& tracer) override;

 private:
  // These end the run as unsupported if the host might notice the change and the model would not.
  void guard_property(Agent& agent, PropertyKey key);
  void guard_whole(Agent& agent, std::string_view change) const;
  [[nodiscard]] bool has_guarded_property() const;
  // Whether a host's methods might be working on it, if it inherits them.
  [[nodiscard]] bool may_be_hosts() const {
    return !class_->callable && (guards_builtins_ || class_ != &kClass);
  }

  Property* find_stored(PropertyKey key, std::uint32_t hash);
  Property* find_builtin(Agent& agent, PropertyKey key, std::uint32_t hash);
  Property* store_builtin(Agent& agent, PropertyKey key, const Builtin& row, bool is_replaceable);
  void store_all_builtins(Agent& agent);
  void add_to_index(std::uint32_t position);
  void rebuild_index(Heap& heap);
  void remove(Heap& heap, Property& property);

  const ObjectClass* class_;
  Object* prototype_;
  HeapVector<Property> properties_;  // in order of creation
  std::uint32_t* index_ = nullptr;   // a hash table over many properties: its size, then the slots
  const Builtin* builtins_;
  std::uint32_t removed_count_ = 0;
  std::uint16_t builtin_count_;
  bool guards_builtins_;
  bool extensible_ = true;
};

// https://tc39.es/ecma262/#sec-validateandapplypropertydescriptor
// The complete descriptor that results from applying `change`, or nothing if that is not allowed.
std::optional<PropertyDescriptor> apply_descriptor(const std::optional<PropertyDescriptor>& current,
                                                   const PropertyDescriptor& change,
                                                   bool extensible);

template <typename T>
T* Value::as_if() const {
  return is_object() ? as_object()->as_if<T>() : nullptr;
}

}  // namespace tickwise
