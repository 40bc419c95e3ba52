#include "model/builtins/ordered_table.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "model/builtins/support.h"

namespace tickwise {
namespace {

std::uint32_t mix(std::uint64_t bits) {
  return static_cast<std::uint32_t>(((bits ^ (bits >> 32U)) * 0x9E37'79B9'7F4A'7C15U) >> 32U);
}

std::uint32_t hash_of(Agent& agent, Value key) {
  if (key.is_string() || key.is_bigint()) {
    count_bulk_work(agent, key.as_string()->length);
    return mix(key.as_string()->hash());
  }
  if (key.is_number()) {
    const double number = key.as_number();
    return number == 0 || std::isnan(number) ? 0 : mix(std::bit_cast<std::uint64_t>(number));
  }
  if (key.is_object()) return mix(std::bit_cast<std::uintptr_t>(key.as_object()));
  return key.is_symbol() ? mix(std::bit_cast<std::uintptr_t>(key.as_symbol())) : 0;
}

bool is_live(const OrderedTable::Entry& entry) { return !entry.key.is_empty(); }

}  // namespace

OrderedTable::Entry* OrderedTable::find_hashed(Value key, std::uint32_t hash) const {
  if (buckets_.empty()) return nullptr;
  for (std::uint32_t position = buckets_[hash & (buckets_.size() - 1)]; position != 0;) {
    Entry& entry = entries_[position - 1];
    if (entry.hash == hash && same_value_zero(entry.key, key)) return &entry;
    position = entry.next_in_bucket;
  }
  return nullptr;
}

OrderedTable::Entry* OrderedTable::find(Agent& agent, Value key) const {
  return find_hashed(key, hash_of(agent, key));
}

OrderedTable::Entry& OrderedTable::find_or_add(Agent& agent, Value key) {
  const std::uint32_t hash = hash_of(agent, key);
  if (Entry* entry = find_hashed(key, hash)) return *entry;
  if (entries_.size() == buckets_.size()) rebuild(agent.heap);
  if (key.is_number() && key.as_number() == 0) key = Value::number(0);
  entries_.push_back(agent.heap, {.key = key, .cursor = next_cursor_++, .hash = hash});
  link(entries_.size());
  ++size_;
  return entries_.back();
}

bool OrderedTable::remove(Agent& agent, Value key) {
  Entry* entry = find(agent, key);
  if (entry == nullptr) return false;
  std::uint32_t* link_to_entry = &buckets_[entry->hash & (buckets_.size() - 1)];
  while (&entries_[*link_to_entry - 1] != entry) {
    link_to_entry = &entries_[*link_to_entry - 1].next_in_bucket;
  }
  *link_to_entry = entry->next_in_bucket;
  entry->key = entry->value = Value::empty();
  --size_;
  while (first_live_ < entries_.size() && !is_live(entries_[first_live_])) ++first_live_;
  return true;
}

void OrderedTable::clear() {
  entries_.clear();
  buckets_.clear();
  size_ = first_live_ = 0;
}

void OrderedTable::link(std::uint32_t position) {
  Entry& entry = entries_[position - 1];
  entry.next_in_bucket = std::exchange(buckets_[entry.hash & (buckets_.size() - 1)], position);
}

void OrderedTable::rebuild(Heap& heap) {
  const auto removed = std::ranges::remove_if(entries_, std::not_fn(is_live));
  entries_.erase(size_, removed.size());
  first_live_ = 0;
  buckets_.clear();
  buckets_.resize(heap, std::bit_ceil(std::max(size_ * 2, 4U)));
  for (std::uint32_t position = 1; position <= size_; ++position) link(position);
}

const OrderedTable::Entry* OrderedTable::advance(Agent& agent, Cursor& cursor) const {
  const Entry* end = entries_.end();
  const Entry* start =
      std::ranges::lower_bound(entries_.begin() + first_live_, end, cursor, {}, &Entry::cursor);
  const Entry* entry = std::find_if(start, end, is_live);
  count_bulk_work(agent, entry - start);
  if (entry == end) return nullptr;
  cursor = entry->cursor + 1;
  return entry;
}

std::uint32_t OrderedTable::rank(Cursor cursor) const {
  return static_cast<std::uint32_t>(std::ranges::count_if(
      entries_, [cursor](const Entry& entry) { return is_live(entry) && entry.cursor < cursor; }));
}

void OrderedTable::trace(Tracer& tracer) {
  tracer.storage(entries_.begin());
  tracer.storage(buckets_.begin());
  tracer(size_);
  for (Entry& entry : entries_) {
    if (is_live(entry)) tracer(entry.key, entry.value);
  }
}

}  // namespace tickwise
