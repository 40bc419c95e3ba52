#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/base/fingerprint.h"
#include "model/runtime/tracer.h"

namespace tickwise {

// Hashes everything reachable in a way that does not depend on where it lies in the heap, so that
// equal states have equal digests. What time and the primitives with a face value count for is up
// to the subclass.
class StateDigest : public Tracer {
 public:
  // `local` need not be in the heap, and may be null.
  Fingerprint digest(Cell* local, Cell& root);
  // How many fields the last digest covered.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  void cell(Cell* cell) final;
  void string(const String* string) final;
  void symbol(const Symbol* symbol) final;
  void value(Value& value) final;
  void word(std::uint64_t word) final;
  void storage(const void* /*allocation*/) final {}

 protected:
  ~StateDigest() = default;
  // A number, BigInt or string.
  virtual void primitive(Value& value) = 0;
  void add_face_value(Value primitive);
  void add(const Fingerprint& part);
  // Of all that has been added since the digest began.
  [[nodiscard]] Fingerprint fingerprint() const;

  // For a digest that is made in parts. Adds all that has been reported and what it leads to, gives
  // the fingerprint, and starts anew. A cell that an earlier part has met counts by its number.
  Fingerprint end_part();
  [[nodiscard]] std::size_t cells_met() const { return numbered_.size(); }
  // The last part must be followed by this, with 0.
  void forget_all_but_first(std::size_t cells);

 private:
  void add_pending();
  // Adds the allocation's number, and says whether it has just been given one.
  bool number(const void* allocation);

  // When these fill up, they give way to their fingerprint.
  std::array<std::uint64_t, 256> words_{};
  std::size_t word_count_ = 0;
  std::uint64_t work_ = 0;
  std::vector<const void*> numbered_;
  std::vector<Cell*> pending_;
};

}  // namespace tickwise
