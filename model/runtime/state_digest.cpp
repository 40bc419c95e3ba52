#include "model/runtime/state_digest.h"

#include <bit>
#include <typeinfo>

#include "model/runtime/strings.h"

namespace tickwise {

Fingerprint StateDigest::digest(Cell* local, Cell& root) {
  word_count_ = work_ = 0;
  if (local != nullptr) local->trace(*this);
  cell(&root);
  while (!pending_.empty()) {
    Cell* next = pending_.back();
    pending_.pop_back();
    address(&typeid(*next));
    next->trace(*this);
  }
  for (const void* allocation : numbered_) Heap::header_of(allocation).visit = 0;
  numbered_.clear();
  return fingerprint();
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
  add(fingerprint_of((marked != nullptr ? marked : string)->view()));
  work_ += string->length / 8;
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
