// https://tc39.es/ecma262/#sec-arraybuffer-objects
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "model/builtins/support.h"

namespace tickwise {

using Bytes = std::span<const std::uint8_t>;

class ArrayBuffer final : public Object {
 public:
  static constexpr ObjectClass kClass{"ArrayBuffer"};

  explicit ArrayBuffer(Object* prototype) : Object(prototype, kClass) {}

  [[nodiscard]] Index size() const { return size_; }
  [[nodiscard]] bool is_detached() const { return is_detached_; }
  // New bytes are zero.
  Completion<void> resize(Agent& agent, Index size);
  void detach();
  void trace(Tracer& tracer) override;

  std::optional<Index> max_size;  // if it is resizable
  // It stands for a piece of a larger buffer of the host's, so no program may get hold of it.
  bool is_pooled = false;

 private:
  friend struct ByteRange;

  std::uint8_t* bytes_ = nullptr;
  std::uint8_t* varying_ = nullptr;  // null, or for each byte whether real runs differ in it
  Index size_ = 0;
  bool is_detached_ = false;
};

// Some of a buffer's bytes. It is valid until the program next runs, which may resize the buffer.
struct ByteRange {
  ArrayBuffer* buffer = nullptr;
  Index offset = 0;
  Index size = 0;

  [[nodiscard]] ByteRange part(Index start, Index count) const {
    return {.buffer = buffer, .offset = offset + start, .size = count};
  }
  [[nodiscard]] ByteRange from(Index start) const { return part(start, size - start); }

  // Reading a byte that varies is an observation: see tracking.h.
  [[nodiscard]] Bytes read() const;
  // The caller fills in all of them.
  [[nodiscard]] std::span<std::uint8_t> overwrite() const;
  // The two may overlap. Copies as much as fits, and says how much that is.
  Index copy_from(Agent& agent, const ByteRange& source) const;

  [[nodiscard]] bool varies() const;
  // For random or uninitialised bytes.
  void make_varying(Agent& agent) const;
};

inline ByteRange all_of(ArrayBuffer& buffer) { return {.buffer = &buffer, .size = buffer.size()}; }

// What typed arrays and DataView have in common.
class BufferView : public Object {
 public:
  // Without a size, it reaches to the end of the buffer, in whole `unit`s.
  struct Extent {
    ArrayBuffer* buffer = nullptr;
    Index offset = 0;
    std::optional<Index> size;
    Index unit = 1;
  };

  BufferView(Object* prototype, const ObjectClass& object_class, const Extent& viewed)
      : Object(prototype, object_class), extent(viewed) {}

  // Null unless the value is one.
  static BufferView* from(Value value);

  // Whether the buffer has been detached, or has shrunk past the view's end.
  [[nodiscard]] bool is_out_of_bounds() const;
  // None if it is out of bounds.
  [[nodiscard]] ByteRange bytes() const;
  // The same, or V8's TypeError, which names the `operation`.
  Completion<ByteRange> valid_bytes(Agent& agent, std::string_view operation) const;
  void trace(Tracer& tracer) override;

  const Extent extent;
};

class DataView final : public BufferView {
 public:
  static constexpr ObjectClass kClass{"DataView"};
  DataView(Object* prototype, const Extent& viewed) : BufferView(prototype, kClass, viewed) {}
};

extern const Intrinsic kArrayBufferConstructor;
extern const Intrinsic kArrayBufferPrototype;
extern const Intrinsic kDataViewConstructor;
extern const Intrinsic kDataViewPrototype;

Completion<ArrayBuffer*> make_array_buffer(Agent& agent, Index size);
// A new buffer with the same bytes.
ArrayBuffer* copy_array_buffer(Agent& agent, ArrayBuffer& original);
// The bytes of a buffer or of a view.
std::optional<ByteRange> bytes_of(Value value);
Thrown throw_detached(Agent& agent, std::string_view operation);

// https://tc39.es/ecma262/#sec-toindex
// `complaint` is the message of the RangeError, with `{}` for the value.
Completion<Index> to_index(Agent& agent, Value value, std::string_view complaint);

}  // namespace tickwise
