#pragma once

#include <cstdint>

#include "model/runtime/agent.h"
#include "model/runtime/heap_vector.h"

namespace tickwise {

// A hash table on SameValueZero that keeps its entries in order of insertion.
class OrderedTable {
 public:
  // Names an entry for good, so that an iteration survives any change to the table. Later entries
  // have greater ones.
  using Cursor = std::uint64_t;

  struct Entry {
    Value key;  // empty once removed
    Value value;
    Cursor cursor = 0;
    std::uint32_t hash = 0;
    std::uint32_t next_in_bucket = 0;
  };

  [[nodiscard]] std::uint32_t size() const { return size_; }
  // Entries are valid until the next insertion or removal.
  [[nodiscard]] Entry* find(Agent& agent, Value key) const;
  // A new entry's value is undefined.
  Entry& find_or_add(Agent& agent, Value key);
  bool remove(Agent& agent, Value key);
  void clear();

  // The first entry at or after `cursor`, which then points past it; null at the end.
  const Entry* advance(Agent& agent, Cursor& cursor) const;
  // How many entries precede the cursor: all that it means for the rest of the run.
  [[nodiscard]] std::uint32_t rank(Cursor cursor) const;

  void trace(Tracer& tracer);

 private:
  [[nodiscard]] Entry* find_hashed(Value key, std::uint32_t hash) const;
  void link(std::uint32_t position);
  void rebuild(Heap& heap);

  HeapVector<Entry> entries_;
  HeapVector<std::uint32_t> buckets_;  // positions count from 1, so that 0 ends a chain
  Cursor next_cursor_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t first_live_ = 0;  // spares a table that is used as a queue its removed entries
};

}  // namespace tickwise
