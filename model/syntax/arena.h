#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

namespace tickwise::syntax {

// Holds one program's text, names, tree and bytecode, which all die together. The first chunk is
// kept for the thread's next program, so a small program never reaches the system's allocator.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
  }

  // The elements are left for the caller to write.
  template <typename T>
  std::span<T> make_array(std::size_t size) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= kAlignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    return {static_cast<T*>(allocate(size * sizeof(T))), size};
  }

 private:
  static constexpr std::size_t kAlignment = 8;
  struct Chunk;

  void* allocate(std::size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (std::cmp_greater(bytes, end_ - next_)) [[unlikely]]
      add_chunk(bytes);
    return std::exchange(next_, next_ + bytes);
  }
  void add_chunk(std::size_t bytes);

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  Chunk* last_ = nullptr;
};

}  // namespace tickwise::syntax
