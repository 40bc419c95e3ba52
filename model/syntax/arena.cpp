#include "model/syntax/arena.h"

#include <algorithm>

namespace tickwise::syntax {
namespace {

constexpr std::size_t kFirstChunkBytes = std::size_t{96} << 10U;
constexpr std::size_t kLargestChunkBytes = std::size_t{8} << 20U;

struct Release {
  void operator()(void* memory) const { ::operator delete(memory); }
};

thread_local std::unique_ptr<void, Release> spare_chunk;

}  // namespace

struct Arena::Chunk {
  Chunk* previous;
  std::size_t bytes;
};

Arena::~Arena() {
  while (last_ != nullptr) {
    const bool reusable = last_->bytes == kFirstChunkBytes;
    std::unique_ptr<void, Release> memory(std::exchange(last_, last_->previous));
    if (reusable) spare_chunk = std::move(memory);
  }
}

void Arena::add_chunk(std::size_t bytes) {
  const std::size_t usual =
      last_ == nullptr ? kFirstChunkBytes : std::min(last_->bytes * 2, kLargestChunkBytes);
  const std::size_t size = std::max(usual, bytes + sizeof(Chunk));
  void* memory =
      size == kFirstChunkBytes && spare_chunk ? spare_chunk.release() : ::operator new(size);
  last_ = new (memory) Chunk{.previous = last_, .bytes = size};
  next_ = static_cast<std::byte*>(memory) + sizeof(Chunk);
  end_ = static_cast<std::byte*>(memory) + size;
}

}  // namespace tickwise::syntax
