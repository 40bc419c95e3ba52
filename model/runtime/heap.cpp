#include "model/runtime/heap.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "model/runtime/agent.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracer.h"

namespace tickwise {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{256} << 10U;
constexpr std::size_t kChunksKeptBetweenRuns = 8;
constexpr std::size_t kFirstCollectionBytes = std::size_t{4} << 20U;
constexpr std::size_t kSmallestUsefulGap = 128;
// A smaller request gives up the gaps that it does not fit; a larger one leaves them for others.
constexpr std::size_t kLargeRequest = 1024;
constexpr std::uint64_t kLargestAllocation = (std::uint64_t{8} << 30U) - 8;  // see Header::words

class Marker final : public Tracer {
 public:
  void mark_all_reported() {
    while (!pending_.empty()) {
      Cell* next = pending_.back();
      pending_.pop_back();
      next->trace(*this);
    }
  }

  void cell(Cell* cell) override {
    if (cell != nullptr && mark(cell)) pending_.push_back(cell);
  }
  void string(const String* string) override {
    if (string != nullptr && string->in_heap) trace_string_storage(*string, *this);
  }
  void symbol(const Symbol* symbol) override {
    if (symbol != nullptr && symbol->in_heap && mark(symbol)) string(symbol->description);
  }
  void value(Value& value) override { trace_referent(value); }
  void word(std::uint64_t /*word*/) override {}
  void instant(Instant /*instant*/) override {}
  void storage(const void* allocation) override {
    if (allocation != nullptr) mark(allocation);
  }

 private:
  static bool mark(const void* allocation) {
    return std::exchange(Heap::header_of(allocation).visit, 1) == 0;
  }

  std::vector<Cell*> pending_;
};

void fill_with_garbage(std::byte* begin, const std::byte* end) {
  if (begin == end) return;
  const auto size = static_cast<std::size_t>(end - begin);
  new (begin) Heap::Header{
      .words = static_cast<std::uint32_t>(size / 8), .content = Heap::Header::Nothing, .visit = 0};
}

}  // namespace

void Heap::reset(std::size_t limit_bytes) {
  if (chunks_.size() > kChunksKeptBetweenRuns) chunks_.resize(kChunksKeptBetweenRuns);
  std::erase_if(chunks_, [](const Chunk& chunk) { return chunk.size > kChunkBytes; });
  next_ = end_ = nullptr;
  gaps_.clear();
  chunks_in_use_ = handed_out_ = reserved_ = 0;
  collect_at_ = std::min(kFirstCollectionBytes, limit_bytes / 4);
  limit_ = limit_bytes;
}

void Heap::seal_current_gap() {
  fill_with_garbage(next_, end_);
  handed_out_ -= static_cast<std::size_t>(end_ - next_);
  next_ = end_ = nullptr;
}

void Heap::find_room(std::uint64_t size) {
  const Gap rest{.begin = next_, .end = end_};
  seal_current_gap();
  const auto fits = [size](const Gap& gap) { return gap.size() >= size; };
  if (size < kLargeRequest) {
    while (!gaps_.empty() && !fits(gaps_.back())) gaps_.pop_back();
  } else if (rest.size() >= kLargeRequest) {
    gaps_.push_back(rest);
  }
  Gap room{};
  if (const auto gap = std::ranges::find_if(gaps_.rbegin(), gaps_.rend(), fits);
      gap != gaps_.rend()) {
    room = std::exchange(*gap, gaps_.back());
    gaps_.pop_back();
  } else {
    // With room to spare, the chunk can later hold the next version of a value that keeps growing.
    room = add_chunk(
        std::max<std::uint64_t>(size <= limit_ / 64 ? std::bit_ceil(size) : size, kChunkBytes));
  }
  next_ = room.begin;
  end_ = room.end;
  handed_out_ += room.size();
}

Heap::Gap Heap::add_chunk(std::uint64_t size) {
  if (size > limit_ - std::min(limit_, reserved_)) exceeded("heap_bytes", limit_);
  if (size > kLargestAllocation) unsupported("one value of 8 GiB or more");
  const auto bytes = static_cast<std::size_t>(size);
  if (chunks_in_use_ == chunks_.size()) chunks_.emplace_back();
  Chunk& chunk = chunks_[chunks_in_use_];
  if (chunk.size != bytes) {
    // NOLINTNEXTLINE(*-avoid-c-arrays)
    chunk = {.bytes = std::make_unique_for_overwrite<std::byte[]>(bytes), .size = bytes};
  }
  ++chunks_in_use_;
  reserved_ += bytes;
  return {.begin = chunk.bytes.get(), .end = chunk.bytes.get() + bytes};
}

template <typename Visit>
void Heap::for_each_header(const Chunk& chunk, Visit visit) const {
  std::byte* const end = chunk.bytes.get() + chunk.size;
  for (std::byte* at = chunk.bytes.get(); at != end;) {
    Header& header = header_of(at + sizeof(Header));
    std::byte* const next = at + (std::size_t{header.words} * 8);
    visit(header, Gap{.begin = at, .end = next});
    at = next;
  }
}

void Heap::collect(Cell& root) {
  seal_current_gap();
  Marker marker;
  marker.cell(&root);
  marker.mark_all_reported();
  sweep();
  handed_out_ = 0;
}

void Heap::Nursery::collect(Cell& frames) {
  heap_.seal_current_gap();
  if (kept_.empty()) {
    for (const Chunk& chunk : std::span(heap_.chunks_).first(heap_.chunks_in_use_)) {
      heap_.for_each_header(chunk, [this](Header& header, Gap /*place*/) {
        if (header.content != Header::Nothing) kept_.push_back(&header);
      });
    }
  } else {
    Marker marker;
    frames.trace(marker);
    for (Header* header : kept_) {
      if (header->content == Header::WholeCell) {
        marker.cell(reinterpret_cast<Cell*>(header + 1));
      } else {
        marker.storage(header + 1);
      }
      marker.mark_all_reported();
    }
    heap_.sweep();
  }
  due_at_ = heap_.handed_out_ + heap_.collect_at_;
}

void Heap::sweep() {
  gaps_.clear();
  std::size_t live = 0;
  const auto release = [this](std::byte* begin, std::byte* end) {
    const Gap gap{.begin = begin, .end = end};
#ifndef NDEBUG
    // Sanitizers cannot see inside the heap, so make any use of a dead cell crash.
    std::memset(begin, 0xDB, gap.size());
#endif
    fill_with_garbage(begin, end);
    if (gap.size() >= kSmallestUsefulGap) gaps_.push_back(gap);
  };
  for (const Chunk& chunk : std::span(chunks_).first(chunks_in_use_)) {
    std::byte* garbage = chunk.bytes.get();
    for_each_header(chunk, [&](Header& header, Gap place) {
      if (std::exchange(header.visit, 0) == 0) return;
      release(garbage, place.begin);
      garbage = place.end;
      live += place.size();
    });
    release(garbage, chunk.bytes.get() + chunk.size);
  }
  collect_at_ = std::max({std::min(kFirstCollectionBytes, limit_ / 4), live, reserved_ / 4});
}

// Calls `copy(begin, size)` for everything but the inside of `unused`.
template <typename Copy>
void Heap::for_each_used_range(std::size_t chunk_count, Gap unused, Copy copy) const {
  for (std::size_t index = 0; index < chunk_count; ++index) {
    std::byte* begin = chunks_[index].bytes.get();
    std::byte* const end = begin + chunks_[index].size;
    if (std::less{}(begin, unused.end) && std::less_equal{}(unused.end, end)) {
      copy(begin, static_cast<std::size_t>(unused.begin - begin));
      begin = unused.end;
    }
    copy(begin, static_cast<std::size_t>(end - begin));
  }
}

std::size_t Heap::bytes_in_use() const {
  return reserved_ - static_cast<std::size_t>(end_ - next_);
}

void Heap::save(Snapshot& snapshot) const {
  snapshot.current_ = {.begin = next_, .end = end_};
  snapshot.bytes_.clear();
  for_each_used_range(chunks_in_use_, snapshot.current_, [&](std::byte* begin, std::size_t size) {
    snapshot.bytes_.insert(snapshot.bytes_.end(), begin, begin + size);
  });
  snapshot.gaps_ = gaps_;
  snapshot.chunks_in_use_ = chunks_in_use_;
  snapshot.handed_out_ = handed_out_;
  snapshot.collect_at_ = collect_at_;
  snapshot.reserved_ = reserved_;
}

void Heap::restore(const Snapshot& snapshot) {
  const std::byte* saved = snapshot.bytes_.data();
  for_each_used_range(snapshot.chunks_in_use_, snapshot.current_,
                      [&](std::byte* begin, std::size_t size) {
                        std::memcpy(begin, saved, size);
                        saved += size;
                      });
  next_ = snapshot.current_.begin;
  end_ = snapshot.current_.end;
  gaps_ = snapshot.gaps_;
  chunks_in_use_ = snapshot.chunks_in_use_;
  handed_out_ = snapshot.handed_out_;
  collect_at_ = snapshot.collect_at_;
  reserved_ = snapshot.reserved_;
}

}  // namespace tickwise
