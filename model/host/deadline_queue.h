#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "model/host/clock.h"
#include "model/runtime/heap_vector.h"

namespace tickwise {

struct DeadlineEntry {
  Instant key;
  std::uint64_t sequence = 0;
  std::uint32_t position = 0;
};

// Things that fall due: the earliest key first, and of equal keys the one that came first. `T` has
// a DeadlineEntry named `deadline`.
//
// It is a binary heap on the keys' offsets, which is the true order when time is concrete. When
// time is symbolic the clock is asked, and only once the top is needed: asking on every insertion
// would make a search decide, long before any output could tell it wrong, an order for all of them.
template <typename T>
class DeadlineQueue {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }

  void insert(Heap& heap, T& item, Instant key) {
    item.deadline = {.key = key, .sequence = next_sequence_++, .position = items_.size()};
    items_.push_back(heap, &item);
    settle(item);
  }

  void remove(T& item) {
    T& last = *items_.back();
    swap_places(item, last);
    items_.pop_back();
    if (&last != &item) settle(last);
  }

  T& top(Clock& clock) const {
    if (clock.is_concrete() || items_.size() == 1) return *items_[0];
    const std::vector<T*> items = in_sequence();
    std::vector<Instant> keys(items.size());
    std::ranges::transform(items, keys.begin(), [](T* item) { return item->deadline.key; });
    return *items[clock.earliest(keys)];
  }

  [[nodiscard]] std::vector<T*> in_sequence() const {
    std::vector<T*> items(items_.begin(), items_.end());
    std::ranges::sort(items, {}, [](const T* item) { return item->deadline.sequence; });
    return items;
  }

  void trace(Tracer& tracer) {
    tracer.storage(static_cast<const void*>(items_.begin()));
    tracer(items_.size());
    for (T* item : in_sequence()) tracer(item, item->deadline.key);
  }

 private:
  static bool precedes(const T& first, const T& second) {
    return std::tie(first.deadline.key.offset, first.deadline.sequence) <
           std::tie(second.deadline.key.offset, second.deadline.sequence);
  }

  void swap_places(T& first, T& second) {
    std::swap(items_[first.deadline.position], items_[second.deadline.position]);
    std::swap(first.deadline.position, second.deadline.position);
  }

  void settle(T& item) {
    const std::uint32_t& position = item.deadline.position;
    while (position > 0 && precedes(item, *items_[(position - 1) / 2])) {
      swap_places(item, *items_[(position - 1) / 2]);
    }
    for (std::uint32_t child = 0; (child = (position * 2) + 1) < items_.size();) {
      if (child + 1 < items_.size() && precedes(*items_[child + 1], *items_[child])) ++child;
      if (!precedes(*items_[child], item)) break;
      swap_places(item, *items_[child]);
    }
  }

  HeapVector<T*> items_;
  std::uint64_t next_sequence_ = 0;
};

}  // namespace tickwise
