// lib/buffer.js and lib/internal/buffer.js (Node 26)
#pragma once

#include "model/builtins/byte_encodings.h"
#include "model/builtins/typed_array.h"

namespace tickwise::node {

extern const Intrinsic kBufferModule;
extern const Intrinsic kBufferConstructor;
// Buffer[Symbol.species], which takes the arguments of Uint8Array.
extern const Intrinsic kFastBufferConstructor;
extern const Intrinsic kBufferPrototype;
extern const Intrinsic kStringDecoderModule;
// `readUInt8`, `writeDoubleBE` and their like.
extern const BuiltinTable kBufferNumberMethods;

// Of zeros, with an ArrayBuffer of its own.
TypedArray* make_buffer(Agent& agent, Index size);
// Buffer.from(string). It counts as a piece of Node's pool.
TypedArray* text_as_buffer(Agent& agent, Value text, Encoding encoding);

// UTF-8 unless the value names another. Throws ERR_UNKNOWN_ENCODING.
Completion<Encoding> to_encoding(Agent& agent, Value name);
// The bytes of a Uint8Array. Node has an error for anything else, which the model lacks.
ByteRange buffer_bytes(Value value);
// An integer from 0 to `most`, or `fallback` for undefined. The same goes for anything else.
Index buffer_offset(Value value, Index fallback, Index most);

}  // namespace tickwise::node
