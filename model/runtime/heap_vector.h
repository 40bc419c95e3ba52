#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "model/runtime/heap.h"
#include "model/runtime/tracer.h"

namespace tickwise {

// A vector that can be a field of a Cell. A copy shares the elements, and storage that has been
// outgrown stays readable until the job ends.
template <typename T>
class HeapVector {
 public:
  HeapVector() = default;
  HeapVector(Heap& heap, std::span<const T> items) {
    reserve(heap, items.size());
    for (const T& item : items) data_[size_++] = item;
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() const { return data_; }
  [[nodiscard]] T* end() const { return data_ + size_; }
  [[nodiscard]] T& back() const { return data_[size_ - 1]; }
  [[nodiscard]] std::span<T> span() const { return {data_, size_}; }
  T& operator[](std::size_t index) const { return data_[index]; }

  void reserve(Heap& heap, std::size_t capacity) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (capacity <= capacity_) return;
    auto* data = static_cast<T*>(heap.allocate(bytes(capacity)));
    move_items(data, data_, size_);
    data_ = data;
    capacity_ = static_cast<std::uint32_t>(capacity);
  }

  void push_back(Heap& heap, T item) {
    if (size_ == capacity_) grow(heap, size_ + std::size_t{1});
    data_[size_++] = item;
  }

  void resize(Heap& heap, std::size_t size, T filler = {}) {
    if (size > capacity_) grow(heap, size);
    for (std::size_t index = size_; index < size; ++index) data_[index] = filler;
    size_ = static_cast<std::uint32_t>(size);
  }

  void insert(Heap& heap, std::size_t index, T item) {
    push_back(heap, item);
    move_items(data_ + index + 1, data_ + index, size_ - 1 - index);
    data_[index] = item;
  }

  void erase(std::size_t index, std::size_t count = 1) {
    size_ -= static_cast<std::uint32_t>(count);
    move_items(data_ + index, data_ + index + count, size_ - index);
  }

  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  void trace(Tracer& tracer, std::size_t first = 0) {
    tracer.storage(static_cast<const void*>(data_));
    tracer.word(size_ - first);
    for (T& item : span().subspan(first)) tracer(item);
  }

 private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
  static std::uint64_t bytes(std::uint64_t count) { return count * sizeof(T); }

  static void move_items(T* target, const T* source, std::size_t count) {
    if (count == 0) return;
    std::memmove(static_cast<void*>(target), static_cast<const void*>(source),
                 static_cast<std::size_t>(bytes(count)));
  }

  void grow(Heap& heap, std::size_t at_least) {
    const std::size_t doubled = capacity_ == 0 ? 2 : capacity_ * std::size_t{2};
    reserve(heap, doubled > at_least ? doubled : at_least);
  }

  T* data_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

template <typename T>
class HeapQueue {
 public:
  [[nodiscard]] bool empty() const { return head_ == items_.size(); }
  [[nodiscard]] std::uint32_t size() const { return items_.size() - head_; }
  [[nodiscard]] T* begin() const { return items_.begin() + head_; }
  [[nodiscard]] T* end() const { return items_.end(); }
  [[nodiscard]] T& front() const { return items_[head_]; }

  void push(Heap& heap, T item) {
    // Moving what is left costs no more than the pops that made the room.
    if (head_ >= kSmall && head_ >= size()) {
      items_.erase(0, head_);
      head_ = 0;
    }
    items_.push_back(heap, item);
  }

  T pop() {
    const T item = items_[head_++];
    if (empty()) clear();
    return item;
  }

  void clear() {
    items_.clear();
    head_ = 0;
  }

  void trace(Tracer& tracer) { items_.trace(tracer, head_); }

 private:
  static constexpr std::uint32_t kSmall = 4;
  HeapVector<T> items_;
  std::uint32_t head_ = 0;
};

}  // namespace tickwise
