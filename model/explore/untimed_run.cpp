#include "model/explore/untimed_run.h"

#include <algorithm>
#include <utility>

#include "model/base/verify.h"
#include "model/explore/work.h"
#include "model/runtime/state_digest.h"
#include "model/runtime/tracking.h"

namespace tickwise::explore {
namespace {

constexpr std::uint64_t kWorkOfACallback = 500;

class UntimedDigest final : public StateDigest {
 public:
  // Any order of the callbacks gives a true digest. Sorting them by what each adds to the rest of
  // the state makes it the same for states that differ only in which of two like callbacks ran.
  Fingerprint take(Realm& realm, std::span<const Backlog::Entry> entries,
                   const PrintedDigest& printed, bool sorts) {
    cell(&realm);
    for (const Fingerprint& stream : printed.fingerprints()) add(stream);
    const Fingerprint rest = end_part();
    const std::size_t cells = cells_met();
    const std::size_t terms = terms_.size();
    std::vector<std::pair<Fingerprint, Cell*>> callbacks;
    for (const Backlog::Entry entry : entries) {
      if (sorts) cell(entry.subject);
      callbacks.emplace_back(end_part(), entry.subject);
      forget_all_but_first(cells);
      terms_.resize(terms);
    }
    std::ranges::stable_sort(callbacks, {}, [](const auto& callback) { return callback.first; });
    add(rest);
    for (const auto& [key, subject] : callbacks) cell(subject);
    const Fingerprint whole = end_part();
    forget_all_but_first(0);
    return whole;
  }

  void instant(Instant /*instant*/) override {}

 private:
  // Of a read, all that can matter is whether it is the same as another.
  void primitive(Value& value) override {
    add_face_value(value);
    if (value.tracking() <= Tracking::Counter) return;
    word(static_cast<std::uint64_t>(value.tracking()));
    if (!is_clock(value)) return;
    for (const std::uint32_t term : {value.clock_terms().later, value.clock_terms().earlier}) {
      const auto known = std::ranges::find(terms_, term);
      word((static_cast<std::uint64_t>(known - terms_.begin()) * 2) + (is_wall(term) ? 1 : 0));
      if (known == terms_.end()) terms_.push_back(term);
    }
  }

  std::vector<std::uint32_t> terms_{0};
};

}  // namespace

Value UntimedClock::read_for_program(ClockKind kind) {
  if (++reads_ == read_of(Value::kMaxClockTerm)) needs_time();
  return Value::number(face_origin(kind))
      .tracked_as(Tracking::ClockMilliseconds,
                  {.later = clock_term(reads_, kind == ClockKind::Wall)});
}

std::uint64_t UntimedRun::Snapshot::work_to_copy() const {
  return machine.heap.size() / kBytesCopiedPerWork;
}

UntimedRun::UntimedRun(const Program& program, const HostFactory& host, const Limits& limits,
                       Forgetting forgets)
    : machine_(program, host, limits, clock_, false) {
  machine_.agent().forgets = forgets;
}

void UntimedRun::step(const Cell* subject) {
  if (subject != nullptr) {
    const auto entry = std::ranges::find(backlog_.entries, subject, &Backlog::Entry::subject);
    VERIFY(entry != backlog_.entries.end());
    backlog_.chosen = *entry;
    backlog_.entries.erase(entry);
  }
  Agent& agent = machine_.agent();
  const std::uint64_t before = agent.steps;
  is_over_ = !machine_.step();
  backlog_.chosen.reset();
  work += kWorkOfACallback + ((agent.steps - before) * kWorkOfAStep);
  is_sound_ = machine_.problem().status == Status::Finished && !machine_.has_variable_order() &&
              (is_over_ || machine_.waiting().empty());
}

Fingerprint UntimedRun::digest(bool sorts) {
  printed_.catch_up(machine_.recorder());
  std::vector<Backlog::Entry> entries = std::exchange(backlog_.entries, {});
  UntimedDigest walker;
  const Fingerprint whole = walker.take(*machine_.agent().realm, entries, printed_, sorts);
  backlog_.entries = std::move(entries);
  work += walker.work() * kWorkOfAField;
  return whole;
}

void UntimedRun::save(Snapshot& snapshot) {
  machine_.save(snapshot.machine);
  snapshot.entries = backlog_.entries;
  snapshot.printed = printed_;
  work += snapshot.work_to_copy();
}

void UntimedRun::restore(const Snapshot& snapshot) {
  machine_.restore(snapshot.machine);
  backlog_.entries = snapshot.entries;
  printed_ = snapshot.printed;
  is_over_ = false;
  is_sound_ = true;
  work += snapshot.work_to_copy();
}

}  // namespace tickwise::explore
