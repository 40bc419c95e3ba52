#include "model/trace/recorder.h"

namespace tickwise {

void Recorder::print(std::string_view printed, std::span<const VariableSpan> variable,
                     std::uint32_t offset) {
  for (const auto& [begin, end, kind] : variable) {
    spans.push_back({.begin = text.size() + begin, .end = text.size() + end, .kind = kind});
  }
  text += printed;
  record(Event::Type::Printed, cursor_.running, offset, static_cast<std::uint32_t>(text.size()));
}

void Recorder::print_error(ErrorText error) {
  error.after = text.size();
  cursor_.error_bytes += error.text.size();
  if (observer_ != nullptr) observer_->printed_error(error.text);
  errors.push_back(std::move(error));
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
          .spans = spans.size(),
          .events = trace.size(),
          .paints = paints.size()};
}

void Recorder::rewind(const Mark& mark) {
  cursor_ = mark.cursor;
  text.resize(mark.text);
  errors.resize(mark.errors);
  spans.resize(mark.spans);
  trace.resize(mark.events);
  paints.resize(mark.paints);
}

}  // namespace tickwise
