#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/explore/machine.h"
#include "model/explore/printed_digest.h"
#include "model/host/backlog.h"

namespace tickwise::explore {

// Knows no time, and ends the run at any question about it.
class UntimedClock final : public Clock {
 public:
  explicit UntimedClock(Backlog& backlog) : Clock(&backlog) {}

  [[nodiscard]] bool is_concrete() const override { return false; }
  [[nodiscard]] Instant present() const override { return {}; }
  Instant read() override { return {}; }
  Value read_for_program(ClockKind kind) override;
  std::optional<std::int64_t> pin_elapsed(ClockTerms /*reads*/) override { return std::nullopt; }

  bool at_or_before(Instant /*first*/, Instant /*second*/) override { needs_time(); }
  std::size_t earliest(std::span<const Instant> /*moments*/) override { needs_time(); }
  void begin_poll() override { needs_time(); }
  std::uint32_t submit_job() override { needs_time(); }
  std::optional<std::size_t> next_arrival(std::span<const std::uint32_t> /*pending*/,
                                          bool /*must*/) override {
    needs_time();
  }
  bool wakes_early(bool /*matters*/) override { needs_time(); }
  void wait_until(Instant /*deadline*/) override { needs_time(); }
  void wait_for_event(std::optional<Instant> /*deadline*/) override { needs_time(); }
  std::size_t choose(std::span<const Alternative> /*alternatives*/, std::size_t /*usual*/,
                     Instant /*usual_time*/) override {
    needs_time();
  }
  bool supposes() override { needs_time(); }
  bool has_elapsed(const ElapsedQuestion& /*question*/) override { needs_time(); }

 private:
  std::uint32_t reads_ = 0;
};

// A run in which the caller says which of the waiting callbacks comes next.
class UntimedRun {
 public:
  struct Snapshot {
    Machine::Snapshot machine;
    std::vector<Backlog::Entry> entries;
    PrintedDigest printed;

    [[nodiscard]] std::uint64_t work_to_copy() const;
  };

  UntimedRun(const Program& program, const HostFactory& host, const Limits& limits,
             Forgetting forgets);

  // Runs that callback. With null, which is for when none waits, the host takes its own next step.
  void step(const Cell* subject);
  [[nodiscard]] bool is_over() const { return is_over_; }
  // Whether the run so far stands for real ones: it has met nothing that needs time or chance.
  [[nodiscard]] bool is_sound() const { return is_sound_; }

  // Equal for equal states. With `sorts`, the age of the waiting callbacks is no part of a state.
  Fingerprint digest(bool sorts);
  void save(Snapshot& snapshot);
  void restore(const Snapshot& snapshot);

  [[nodiscard]] Machine& machine() { return machine_; }
  [[nodiscard]] Backlog& backlog() { return backlog_; }

  std::uint64_t work = 0;  // see work.h

 private:
  Backlog backlog_;
  UntimedClock clock_{backlog_};
  Machine machine_;
  PrintedDigest printed_;
  bool is_over_ = false;
  bool is_sound_ = true;
};

}  // namespace tickwise::explore
