#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

namespace tickwise {

class Tracer;

// Anything in the heap that points to other things. No destructor ever runs and a search copies the
// heap byte for byte, so a cell owns nothing outside it: no std::vector, no std::string.
class Cell {
 public:
  // Reports every field that can affect the rest of the run. See tracer.h.
  virtual void trace(Tracer& tracer) = 0;

  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;

 protected:
  Cell() = default;
  ~Cell() = default;
};

// All the state of one run. Nothing moves, and C++ code may hold pointers freely while a job runs:
// a collection inside a job frees only what was allocated since C++ code last had control.
class Heap {
 public:
  // Precedes each allocation.
  struct Header {
    enum Content : std::uint8_t { Nothing, Data, WholeCell };

    std::uint32_t words : 30;  // of 8 bytes, this header included
    std::uint32_t content : 2;
    std::uint32_t visit;  // scratch for whichever traversal is under way; 0 between them
  };
  static Header& header_of(const void* allocation) {
    // NOLINTNEXTLINE(*-const-cast): the header is no part of the object.
    return *(static_cast<Header*>(const_cast<void*>(allocation)) - 1);
  }

  class Snapshot;
  class Nursery;

  // Forgets everything, and keeps some memory for the next run.
  void reset(std::size_t limit_bytes);

  // Uninitialised, aligned to 8. The size has 64 bits everywhere, so a huge one cannot wrap round.
  void* allocate(std::uint64_t bytes, Header::Content content = Header::Data) {
    const std::uint64_t size = (bytes + sizeof(Header) + 7) & ~std::uint64_t{7};
    if (std::cmp_greater(size, end_ - next_)) [[unlikely]] {
      find_room(size);
    }
    auto* header = new (next_)
        Header{.words = static_cast<std::uint32_t>(size / 8), .content = content, .visit = 0};
    next_ += size;
    return header + 1;
  }

  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    return make_with_tail<T>(0, std::forward<Arguments>(arguments)...);
  }

  // With `tail_bytes` of uninitialised room straight after the T.
  template <typename T, typename... Arguments>
  T* make_with_tail(std::uint64_t tail_bytes, Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= 8);
    constexpr auto kContent = std::is_base_of_v<Cell, T> ? Header::WholeCell : Header::Data;
    return new (allocate(sizeof(T) + tail_bytes, kContent))
        T(std::forward<Arguments>(arguments)...);
  }

  // Whether enough has been allocated since the last collection to make one worthwhile.
  [[nodiscard]] bool wants_collection() const { return handed_out_ > collect_at_; }
  void collect(Cell& root);

  [[nodiscard]] std::size_t bytes_in_use() const;
  void save(Snapshot& snapshot) const;
  // The snapshot must be of this run, at this moment or an earlier one.
  void restore(const Snapshot& snapshot);

 private:
  struct Chunk {
    std::unique_ptr<std::byte[]> bytes;  // NOLINT(*-avoid-c-arrays): left uninitialised
    std::size_t size = 0;
  };
  struct Gap {
    std::byte* begin;
    std::byte* end;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end - begin); }
  };

  void find_room(std::uint64_t size);
  Gap add_chunk(std::uint64_t size);
  void seal_current_gap();
  void sweep();
  template <typename Visit>
  void for_each_header(const Chunk& chunk, Visit visit) const;
  template <typename Copy>
  void for_each_used_range(std::size_t chunk_count, Gap unused, Copy copy) const;

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  std::vector<Chunk> chunks_;
  std::size_t chunks_in_use_ = 0;
  std::vector<Gap> gaps_;       // left by the last collection
  std::size_t handed_out_ = 0;  // since the last collection between jobs
  std::size_t collect_at_ = 0;
  std::size_t reserved_ = 0;
  std::size_t limit_ = 0;
};

// Collects the garbage of bytecode that runs for long, while C++ code waits for its result. That
// code may point to anything older, so all that exists when a collection is first due is kept.
class Heap::Nursery {
 public:
  explicit Nursery(Heap& heap) : heap_(heap), due_at_(heap.handed_out_ + heap.collect_at_) {}

  [[nodiscard]] bool wants_collection() const { return heap_.handed_out_ > due_at_; }
  // `frames` reports the running bytecode's own state. It need not be in the heap.
  void collect(Cell& frames);

 private:
  Heap& heap_;
  std::size_t due_at_;
  std::vector<Header*> kept_;
};

class Heap::Snapshot {
 public:
  [[nodiscard]] std::size_t size() const { return bytes_.size(); }

 private:
  friend Heap;
  std::vector<std::byte> bytes_;
  std::vector<Gap> gaps_;
  Gap current_{};
  std::size_t chunks_in_use_ = 0;
  std::size_t handed_out_ = 0;
  std::size_t collect_at_ = 0;
  std::size_t reserved_ = 0;
};

}  // namespace tickwise
