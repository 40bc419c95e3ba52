#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/trace/event.h"
#include "model/trace/observer.h"
#include "model/trace/printed_text.h"

namespace tickwise {

// Stays with a callback while it is queued. It is for people, and decides nothing.
struct Ticket {
  TaskId id = 0;
  std::uint32_t offset = 0;  // in the source, where it was queued
  TaskKind kind = TaskKind::Main;
};

// Keeps what a run shows: its output and, if asked, its trace. All of it only ever grows, so a
// search goes back by cutting it short.
class Recorder {
 public:
  struct Cursor {
    std::size_t error_bytes = 0;
    TaskId last_task = 0;
    Ticket running;
    Phase phase = Phase::Startup;
  };
  struct Mark {
    Cursor cursor;
    std::size_t text = 0;
    std::size_t errors = 0;
    std::size_t spans = 0;
    std::size_t events = 0;
    std::size_t paints = 0;
  };

  Recorder(bool tracing, std::size_t output_limit) : tracing_(tracing), limit_(output_limit) {}

  // `printed` is UTF-8 and brings its own line ends. The spans count from its start.
  void print(std::string_view printed, std::span<const VariableSpan> variable,
             std::uint32_t offset);
  void print_error(ErrorText error);
  [[nodiscard]] bool is_over_limit() const { return text.size() + cursor_.error_bytes > limit_; }

  Ticket queue(TaskKind kind, std::uint32_t offset, std::uint32_t delay = 0) {
    const Ticket ticket{.id = ++cursor_.last_task, .offset = offset, .kind = kind};
    record(Event::Type::Queued, ticket, offset, delay);
    return ticket;
  }
  void cancel(const Ticket& ticket, std::uint32_t offset) {
    record(Event::Type::Cancelled, ticket, offset);
  }
  void begin(const Ticket& ticket) {
    cursor_.running = ticket;
    record(Event::Type::Began, ticket, ticket.offset);
  }
  void note_throw(std::uint32_t offset) { record(Event::Type::Threw, cursor_.running, offset); }
  void enter(Phase phase) {
    cursor_.phase = phase;
    record(Event::Type::EnteredPhase, cursor_.running, 0);
  }

  [[nodiscard]] bool is_tracing() const { return tracing_; }
  // `page` is the HTML of the body that reaches the screen.
  void note_paint(std::string page) {
    paints.push_back(std::move(page));
    record(Event::Type::Painted, cursor_.running, 0, static_cast<std::uint32_t>(paints.size() - 1));
  }

  // From now on the observer gets the events, and the trace does not.
  void attach(Observer& observer) {
    observer_ = &observer;
    tracing_ = true;
  }
  // Null unless the run is being explained.
  [[nodiscard]] Observer* observer() const { return observer_; }
  // These three add to what an observer knows of a task that was just queued.
  void label(const Ticket& ticket, const Label& label) const {
    if (observer_ != nullptr) observer_->labelled(ticket.id, label);
  }
  void note_callback(const Ticket& ticket, Object& callback) const {
    if (observer_ != nullptr) observer_->will_call(ticket.id, callback);
  }
  void note_due(const Ticket& ticket, std::int64_t millisecond) const {
    if (observer_ != nullptr) observer_->became_due_at(ticket.id, millisecond);
  }
  void note_listener() const {
    if (observer_ != nullptr) observer_->will_call_listener();
  }

  [[nodiscard]] Mark mark() const;
  void rewind(const Mark& mark);

  std::string text;
  std::vector<ErrorText> errors;
  std::vector<VariableSpan> spans;
  Trace trace;
  std::vector<std::string> paints;

 private:
  void record(Event::Type type, const Ticket& about, std::uint32_t offset,
              std::uint32_t detail = 0) {
    if (tracing_) keep(type, about, offset, detail);
  }
  void keep(Event::Type type, Ticket about, std::uint32_t offset, std::uint32_t detail);

  Cursor cursor_;
  Observer* observer_ = nullptr;
  bool tracing_;
  std::size_t limit_;
};

}  // namespace tickwise
