// https://encoding.spec.whatwg.org/#api, for UTF-8.
#pragma once

#include "model/builtins/array_buffer.h"

namespace tickwise::web {

extern const Intrinsic kTextEncoderConstructor;
extern const Intrinsic kTextDecoderConstructor;

// For a decoder that is given its bytes in pieces: those of a character that is not yet whole.
class HeldBytes {
 public:
  // What is held, followed by `more`. Nothing is held afterwards.
  ByteRange take_with(Agent& agent, const ByteRange& more);
  // Keeps the last `count` bytes of what `take_with` gave, and gives the others.
  ByteRange hold_back(const ByteRange& taken, Index count) {
    held_ = taken.from(taken.size - count);
    return taken.part(0, taken.size - count);
  }
  void trace(Tracer& tracer) { tracer(held_.size != 0 ? held_.buffer : nullptr, held_.size); }

 private:
  ByteRange held_;
};

}  // namespace tickwise::web
