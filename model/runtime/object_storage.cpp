// Where an object keeps its properties, and how the rows of a built-in table become properties.
#include <algorithm>
#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <ranges>
#include <utility>

#include "model/runtime/native.h"
#include "model/runtime/object.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

constexpr std::uint32_t kMostPropertiesWithoutIndex = 12;

bool exists(const Builtin& row, const LanguageRules& rules) {
  return rules.has(row.added_by) && (row.removed_by == Change::None || !rules.has(row.removed_by));
}

PropertyKey key_of_row(const Builtin& row) {
  return row.name.symbol != nullptr ? PropertyKey(row.name.symbol) : PropertyKey(row.name.string);
}

// `names` are separated by single spaces.
std::vector<std::string_view> split_names(std::string_view names) {
  std::vector<std::string_view> each;
  for (const auto name : std::views::split(names, ' ')) each.emplace_back(name.begin(), name.end());
  return each;
}

// The rows of a table and of those that it includes, by the hash of their names.
class TableIndex {
 public:
  struct Entry {
    const Builtin* row;
    std::vector<const Builtin*> inclusions;  // on the way to the row
    std::string_view missing_name;           // if the row lists such names

    [[nodiscard]] bool is_written_out() const { return row->kind != Builtin::Kind::Missing; }
  };

  static const TableIndex& of(BuiltinTable table) {
    using Key = std::pair<const Builtin*, std::size_t>;
    thread_local boost::unordered_flat_map<Key, TableIndex> indexes;
    return indexes.try_emplace(Key(table.data(), table.size()), table).first->second;
  }

  explicit TableIndex(BuiltinTable table) {
    add(table, {});
    // A row that is written out wins over a list of missing names, wherever each stands.
    for (auto& [hash, entries] : by_hash_)
      std::ranges::stable_partition(entries, &Entry::is_written_out);
  }

  [[nodiscard]] const Entry* find(PropertyKey key, std::uint32_t hash,
                                  const LanguageRules& rules) const {
    const auto candidates = by_hash_.find(hash);
    if (candidates == by_hash_.end()) return nullptr;
    const auto is_there = [&](const Builtin* row) { return exists(*row, rules); };
    for (const Entry& entry : candidates->second) {
      const bool has_key =
          entry.is_written_out()
              ? key == key_of_row(*entry.row)
              : key.is_name() && std::ranges::equal(key.as_name()->view(), entry.missing_name);
      if (has_key && is_there(entry.row) && std::ranges::all_of(entry.inclusions, is_there))
        return &entry;
    }
    return nullptr;
  }

 private:
  void add(BuiltinTable table, const std::vector<const Builtin*>& inclusions) {
    for (const Builtin& row : table) {
      if (row.kind == Builtin::Kind::Include) {
        std::vector<const Builtin*> deeper = inclusions;
        deeper.push_back(&row);
        add(*row.included, deeper);
      } else if (row.kind == Builtin::Kind::Missing) {
        for (const std::string_view name : split_names(row.missing_names))
          by_hash_[hash_text(name)].push_back({&row, inclusions, name});
      } else {
        by_hash_[key_of_row(row).hash()].push_back({&row, inclusions});
      }
    }
  }

  boost::unordered_flat_map<std::uint32_t, std::vector<Entry>> by_hash_;
};

void list_keys(Agent& agent, BuiltinTable table, std::vector<PropertyKey>& keys) {
  for (const Builtin& row : table) {
    if (!exists(row, agent.rules)) continue;
    if (row.kind == Builtin::Kind::Include) {
      list_keys(agent, *row.included, keys);
    } else if (row.kind == Builtin::Kind::Missing) {
      for (const std::string_view name : split_names(row.missing_names))
        keys.push_back(key_of(make_string(agent, name)));
    } else {
      keys.push_back(key_of_row(row));
    }
  }
}

Value function_for(Agent& agent, const Builtin& row, NativeBody body, std::string_view prefix) {
  if (body == nullptr) return Value::undefined();
  const String* name = row.name.string;
  if (name == nullptr) {
    name =
        make_string(agent, std::string(prefix) + '[' + to_utf8(row.name.symbol->description) + ']');
  } else if (!prefix.empty()) {
    name = make_string(agent, std::string(prefix) + to_utf8(name));
  }
  return make_native(agent, body, name, body == row.setter ? 1 : row.length, row.role);
}

}  // namespace

Property* Object::find_own(Agent& agent, PropertyKey key) {
  const std::uint32_t hash = key.hash();
  if (Property* stored = find_stored(key, hash)) return stored;
  return builtins_ == nullptr || key.is_index() ? nullptr : find_builtin(agent, key, hash);
}

Property* Object::find_stored(PropertyKey key, std::uint32_t hash) {
  const auto matches = [&](const Property& property) {
    return property.hash == hash && property.key == key && !property.is_removed();
  };
  if (index_ == nullptr) {
    Property* found = std::ranges::find_if(properties_, matches);
    return found == properties_.end() ? nullptr : found;
  }
  const std::uint32_t mask = index_[0] - 1;
  for (std::uint32_t slot = hash & mask; index_[slot + 1] != 0; slot = (slot + 1) & mask) {
    Property& property = properties_[index_[slot + 1] - 1];
    if (matches(property)) return &property;
  }
  return nullptr;
}

Property* Object::find_builtin(Agent& agent, PropertyKey key, std::uint32_t hash) {
  const auto* entry = TableIndex::of({builtins_, builtin_count_}).find(key, hash, agent.rules);
  if (entry == nullptr) return nullptr;
  const bool is_included_as_replaceable =
      entry->is_written_out() && std::ranges::any_of(entry->inclusions, &Builtin::is_replaceable);
  return store_builtin(
      agent, key, *entry->row,
      !guards_builtins_ || entry->row->is_replaceable || is_included_as_replaceable);
}

Property* Object::store_builtin(Agent& agent, PropertyKey key, const Builtin& row,
                                bool is_replaceable) {
  Property::Kind kind = Property::Kind::Data;
  Value value;
  switch (row.kind) {
    case Builtin::Kind::Method:
      value = function_for(agent, row, row.body, "");
      break;
    case Builtin::Kind::Accessor:
      kind = Property::Kind::Accessor;
      value =
          Value::internal(agent.make<AccessorPair>(function_for(agent, row, row.body, "get "),
                                                   function_for(agent, row, row.setter, "set ")));
      break;
    case Builtin::Kind::Computed:
      value = row.compute(agent, *this);
      break;
    case Builtin::Kind::Intrinsic:
      value = agent.intrinsic(*row.intrinsic);
      break;
    case Builtin::Kind::Include:
    case Builtin::Kind::Missing:
      kind = Property::Kind::Missing;
      break;
  }
  Property& property = append(agent, key, value, row.attributes);
  if (!is_replaceable) property.attributes |= kGuarded;
  property.kind = kind;
  return &property;
}

// Afterwards the table is not needed, and the properties stand as if made from it at the start.
void Object::store_all_builtins(Agent& agent) {
  if (builtins_ == nullptr) return;
  std::vector<PropertyKey> keys;
  list_keys(agent, {builtins_, builtin_count_}, keys);
  for (const PropertyKey key : keys) find_own(agent, key);
  builtins_ = nullptr;
  HeapVector<Property> ordered;
  for (const PropertyKey key : keys) {
    if (Property* property = find_stored(key, key.hash())) {
      ordered.push_back(agent.heap, *property);
      property->kind = Property::Kind::Removed;
    }
  }
  for (const Property& property : properties_) {
    if (!property.is_removed()) ordered.push_back(agent.heap, property);
  }
  properties_ = ordered;
  rebuild_index(agent.heap);
}

void Object::put(Agent& agent, PropertyKey key, Value value, Attributes attributes) {
  Property* property = find_own(agent, key);
  if (property == nullptr) property = &append(agent, key, value);
  property->value = value;
  property->attributes = attributes;
  property->kind = Property::Kind::Data;
}

void Object::put_accessor(Agent& agent, PropertyKey key, Value getter, Value setter,
                          Attributes attributes) {
  put(agent, key, Value::internal(agent.make<AccessorPair>(getter, setter)),
      static_cast<Attributes>(attributes & ~unsigned{kWritable}));
  find_own(agent, key)->kind = Property::Kind::Accessor;
}

Property& Object::append(Agent& agent, PropertyKey key, Value value, Attributes attributes) {
  properties_.push_back(agent.heap,
                        {.key = key, .hash = key.hash(), .attributes = attributes, .value = value});
  if (properties_.size() > kMostPropertiesWithoutIndex) {
    if (index_ == nullptr || properties_.size() * 2 > index_[0]) {
      rebuild_index(agent.heap);
    } else {
      add_to_index(properties_.size() - 1);
    }
  }
  return properties_.back();
}

void Object::add_to_index(std::uint32_t position) {
  const std::uint32_t mask = index_[0] - 1;
  std::uint32_t slot = properties_[position].hash & mask;
  while (index_[slot + 1] != 0) slot = (slot + 1) & mask;
  index_[slot + 1] = position + 1;
}

void Object::rebuild_index(Heap& heap) {
  index_ = nullptr;
  if (properties_.size() <= kMostPropertiesWithoutIndex) return;
  const std::uint32_t slots = std::bit_ceil(properties_.size() * 3);
  index_ = static_cast<std::uint32_t*>(heap.allocate((slots + std::size_t{1}) * sizeof(*index_)));
  index_[0] = slots;
  std::fill_n(index_ + 1, slots, 0);
  for (std::uint32_t position = 0; position < properties_.size(); ++position) {
    add_to_index(position);
  }
}

void Object::remove(Heap& heap, Property& property) {
  property = {.kind = Property::Kind::Removed};
  if (index_ != nullptr && ++removed_count_ * 2 < properties_.size()) return;
  const auto garbage = std::ranges::remove_if(properties_, &Property::is_removed);
  properties_.erase(properties_.size() - garbage.size(), garbage.size());
  removed_count_ = 0;
  rebuild_index(heap);
}

}  // namespace tickwise
