#include "model/explore/shared_cells.h"

#include <algorithm>
#include <array>
#include <bit>
#include <typeinfo>
#include <unordered_set>
#include <utility>

#include "model/async/promise.h"
#include "model/async/promise_combinators.h"
#include "model/explore/work.h"
#include "model/runtime/strings.h"

namespace tickwise::explore {
namespace {

constexpr std::uint64_t kWorkOfACell = 100;

// Gives each cell the number of the one root that leads to it, or marks it as shared.
//
// It does not look behind the reactions of a `gate`. They run only once that promise is settled,
// which is a change to a shared cell, provided that the gate is one.
class Ownership final : public Tracer {
 public:
  static constexpr std::uint32_t kShared = 1;

  Ownership(Realm& realm, std::span<const Backlog::Entry> entries,
            const std::unordered_set<const Cell*>& gates)
      : gates_(gates) {
    claim_from(realm, kShared);
    std::uint32_t owner = kShared;
    for (const Backlog::Entry entry : entries) claim_from(*entry.subject, ++owner);
  }
  ~Ownership() {
    for (const Cell* cell : cells) owner_of(*cell) = 0;
  }
  Ownership(const Ownership&) = delete;
  Ownership& operator=(const Ownership&) = delete;

  // 0 if no root leads to it.
  static std::uint32_t& owner_of(const Cell& cell) { return Heap::header_of(&cell).visit; }

  void cell(Cell* cell) override {
    if (cell == nullptr) return;
    if (is_at_gate_ && typeid(*cell) == typeid(Reaction)) {
      for (auto* each = static_cast<Reaction*>(cell); each != nullptr; each = each->next) {
        gated.push_back(each);
      }
      return;
    }
    std::uint32_t& owner = owner_of(*cell);
    if (owner == kShared || owner == claimant_) return;
    if (owner == 0) cells.push_back(cell);
    owner = owner == 0 ? claimant_ : kShared;
    pending_.push_back(cell);
  }
  void value(Value& value) override { trace_referent(value); }
  void string(const String* /*string*/) override {}
  void symbol(const Symbol* /*symbol*/) override {}
  void word(std::uint64_t /*word*/) override {}
  void instant(Instant /*instant*/) override {}
  void storage(const void* /*allocation*/) override {}

  std::vector<Cell*> cells;
  std::vector<Cell*> gated;  // reactions, whose chain grows with each `then`

 private:
  void claim_from(Cell& root, std::uint32_t owner) {
    claimant_ = owner;
    is_at_gate_ = false;
    cell(&root);
    while (!pending_.empty()) {
      Cell* next = pending_.back();
      pending_.pop_back();
      claimant_ = owner_of(*next);
      is_at_gate_ = gates_.contains(next);
      next->trace(*this);
    }
  }

  const std::unordered_set<const Cell*>& gates_;
  std::vector<Cell*> pending_;
  std::uint32_t claimant_ = 0;
  bool is_at_gate_ = false;
};

// One cell's own fields. Other cells count by their addresses.
class Contents final : public Tracer {
 public:
  Fingerprint of(Cell& cell) {
    words_.clear();
    cell.trace(*this);
    fields += words_.size();
    return fingerprint_of(words_);
  }

  void cell(Cell* cell) override { address(cell); }
  void string(const String* string) override {
    address(string);
    if (string == nullptr || !string->in_heap) return;
    // Its address may be used again.
    const String* marked = forms_of(*string).marked;
    const Fingerprint text = fingerprint_of((marked != nullptr ? marked : string)->view());
    words_.insert(words_.end(), text.begin(), text.end());
  }
  void symbol(const Symbol* symbol) override {
    address(symbol);
    if (symbol != nullptr && symbol->in_heap) string(symbol->description);
  }
  void value(Value& value) override {
    const auto bits = std::bit_cast<std::array<std::uint64_t, 2>>(value);
    words_.insert(words_.end(), bits.begin(), bits.end());
    trace_referent(value);
  }
  void word(std::uint64_t word) override { words_.push_back(word); }
  void instant(Instant /*instant*/) override {}
  void storage(const void* /*allocation*/) override {}

  std::uint64_t fields = 0;

 private:
  std::vector<std::uint64_t> words_;
};

// While it lives, the host reports none of the backlog.
class HiddenBacklog {
 public:
  explicit HiddenBacklog(Backlog& backlog) : hidden(std::exchange(backlog, {})), place_(backlog) {}
  ~HiddenBacklog() { place_ = std::move(hidden); }
  HiddenBacklog(const HiddenBacklog&) = delete;
  HiddenBacklog& operator=(const HiddenBacklog&) = delete;

  Backlog hidden;

 private:
  Backlog& place_;
};

}  // namespace

SharedCells::SharedCells(UntimedRun& run) : run_(run) {
  HiddenBacklog backlog(run.backlog());
  Realm& realm = *run.machine().agent().realm;
  // Each input of a join can reject its promise, and so leads to all that waits for the join.
  std::unordered_set<const Cell*> gates;
  {
    const Ownership all(realm, backlog.hidden.entries, gates);
    for (Cell* cell : all.cells) {
      if (const std::optional<Join> join = as_join(*cell)) gates.insert(join->promise);
    }
  }
  while (true) {
    const Ownership ownership(realm, backlog.hidden.entries, gates);
    run.work += 2 * ownership.cells.size() * kWorkOfACell;
    const auto is_owned = [](const Cell* gate) {
      return Ownership::owner_of(*gate) > Ownership::kShared;
    };
    if (std::erase_if(gates, is_owned) != 0) continue;
    watched_ = ownership.gated;
    for (Cell* cell : ownership.cells) {
      if (Ownership::owner_of(*cell) != Ownership::kShared) continue;
      (as_join(*cell) ? joins_ : watched_).push_back(cell);
    }
    break;
  }
  Contents contents;
  for (Cell* cell : watched_) contents_.push_back(contents.of(*cell));
  backlog.hidden.kept = watched_;
  backlog.hidden.kept.insert(backlog.hidden.kept.end(), joins_.begin(), joins_.end());
}

std::vector<Cell*> SharedCells::changed() {
  const HiddenBacklog backlog(run_.backlog());
  Contents contents;
  std::vector<Cell*> cells;
  for (std::size_t index = 0; index < watched_.size(); ++index) {
    if (contents.of(*watched_[index]) != contents_[index]) cells.push_back(watched_[index]);
  }
  run_.work += contents.fields * kWorkOfAField;
  return cells;
}

}  // namespace tickwise::explore
