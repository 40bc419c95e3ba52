#include "model/runtime/state_digest.h"

#include <algorithm>
#include <bit>
#include <span>
#include <typeinfo>

#include "model/runtime/strings.h"

namespace tickwise {

Fingerprint StateDigest::digest(Cell* local, Cell& root) {
  word_count_ = work_ = 0;
  if (local != nullptr) local->trace(*this);
  cell(&root);
  add_pending();
  forget_all_but_first(0);
  return fingerprint();
}

void StateDigest::add_pending() {
  while (!pending_.empty()) {
    Cell* next = pending_.back();
    pending_.pop_back();
    address(&typeid(*next));
    next->trace(*this);
  }
}

Fingerprint StateDigest::end_part() {
  add_pending();
  const Fingerprint part = fingerprint();
  word_count_ = 0;
  return part;
}

void StateDigest::forget_all_but_first(std::size_t cells) {
  for (const void* allocation : std::span(numbered_).subspan(cells)) {
    Heap::header_of(allocation).visit = 0;
  }
  numbered_.resize(cells);
}

Fingerprint StateDigest::fingerprint() const {
  return fingerprint_of(std::span(words_).first(word_count_));
}

void StateDigest::word(std::uint64_t word) {
  if (word_count_ == words_.size()) [[unlikely]] {
    const Fingerprint so_far = fingerprint();
    word_count_ = 0;
    add(so_far);
  }
  words_[word_count_++] = word;
  ++work_;
}

void StateDigest::add(const Fingerprint& part) {
  for (const std::uint64_t half : part) word(half);
}

bool StateDigest::number(const void* allocation) {
  std::uint32_t& visit = Heap::header_of(allocation).visit;
  const bool is_new = visit == 0;
  if (is_new) {
    numbered_.push_back(allocation);
    visit = static_cast<std::uint32_t>(numbered_.size());
  }
  word(visit);
  return is_new;
}

void StateDigest::cell(Cell* cell) {
  if (cell == nullptr) {
    word(0);
  } else if (number(cell)) {
    pending_.push_back(cell);
  }
}

void StateDigest::string(const String* string) {
  if (string == nullptr) {
    word(0);
    return;
  }
  const String* marked = forms_of(*string).marked;
  const std::u16string_view text = (marked != nullptr ? marked : string)->view();
  word(text.size() + 1);
  // Most are names, which take longer to hash by themselves than to add as they are.
  std::array<std::uint64_t, 8> packed{};
  const std::size_t bytes = text.size() * sizeof(char16_t);
  if (bytes > sizeof packed) {
    add(fingerprint_of(text));
    work_ += text.size() / 8;
    return;
  }
  std::ranges::copy(std::as_bytes(std::span(text)),
                    std::as_writable_bytes(std::span(packed)).begin());
  for (const std::uint64_t part : std::span(packed).first((bytes + 7) / 8)) word(part);
}

void StateDigest::symbol(const Symbol* symbol) {
  if (symbol == nullptr || !symbol->in_heap) {
    address(symbol);
  } else if (number(symbol)) {
    string(symbol->description);
  }
}

void StateDigest::value(Value& value) {
  word(static_cast<std::uint64_t>(value.type()));
  if (value.is_number() || value.is_string() || value.is_bigint()) {
    primitive(value);
  } else if (value.is_boolean()) {
    word(value.as_boolean() ? 1 : 0);
  } else {
    trace_referent(value);
  }
}

void StateDigest::add_face_value(Value primitive) {
  if (primitive.is_number()) {
    word(std::bit_cast<std::uint64_t>(primitive.face_value().as_number()));
  } else {
    trace_referent(primitive);
  }
}

}  // namespace tickwise
