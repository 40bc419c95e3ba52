#include "model/trace/recorder.h"

#include <algorithm>

namespace tickwise {

void Recorder::print(std::string_view printed, bool varies, std::uint32_t offset) {
  if (varies) {
    cursor_.lines += static_cast<std::size_t>(
        std::ranges::count(std::string_view(text).substr(cursor_.counted_bytes), '\n'));
    cursor_.counted_bytes = text.size();
    const auto breaks = std::ranges::count(printed.substr(0, printed.size() - 1), '\n');
    for (std::size_t line = cursor_.lines; line <= cursor_.lines + breaks; ++line) {
      if (variable_lines.empty() || variable_lines.back() != line) {
        variable_lines.push_back(static_cast<std::uint32_t>(line));
      }
    }
  }
  text += printed;
  record(Event::Type::Printed, cursor_.running, offset, static_cast<std::uint32_t>(text.size()));
}

void Recorder::print_error(std::string_view printed) {
  errors.push_back({.after = text.size(), .text = std::string(printed)});
  cursor_.error_bytes += printed.size();
  if (observer_ != nullptr) observer_->printed_error(printed);
}

void Recorder::keep(Event::Type type, Ticket about, std::uint32_t offset, std::uint32_t detail) {
  const Event event{.type = type,
                    .kind = about.kind,
                    .phase = cursor_.phase,
                    .task = about.id,
                    .running = cursor_.running.id,
                    .offset = offset,
                    .detail = detail};
  if (observer_ != nullptr) {
    observer_->recorded(event);
  } else {
    trace.push_back(event);
  }
}

Recorder::Mark Recorder::mark() const {
  return {.cursor = cursor_,
          .text = text.size(),
          .errors = errors.size(),
          .variable_lines = variable_lines.size(),
          .events = trace.size(),
          .paints = paints.size()};
}

void Recorder::rewind(const Mark& mark) {
  cursor_ = mark.cursor;
  text.resize(mark.text);
  errors.resize(mark.errors);
  variable_lines.resize(mark.variable_lines);
  trace.resize(mark.events);
  paints.resize(mark.paints);
}

}  // namespace tickwise
