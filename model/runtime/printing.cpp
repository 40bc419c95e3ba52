#include "model/runtime/printing.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"
#include "model/trace/recorder.h"
#include "model/trace/text_matching.h"

namespace tickwise {
namespace {

void check_output_limit(Agent& agent) {
  if (agent.recorder.is_over_limit()) exceeded("output_bytes", agent.limits.output_bytes);
}

void record(Agent& agent, Stream stream, std::string_view text, std::vector<VariableSpan> spans) {
  if (stream == Stream::Out) {
    agent.recorder.print(text, spans, agent.source_offset);
  } else {
    agent.recorder.print_error({.text = std::string(text), .spans = std::move(spans)});
  }
  check_output_limit(agent);
}

// One span of free text stands for any number of them, and is quicker to match.
void add_span(std::vector<VariableSpan>& spans, VariableSpan span) {
  if (span.kind == SpanKind::Text && !spans.empty() && spans.back().kind == span.kind &&
      spans.back().end == span.begin) {
    spans.back().end = span.end;
  } else {
    spans.push_back(span);
  }
}

}  // namespace

void print(Agent& agent, Stream stream, std::string_view utf8) { record(agent, stream, utf8, {}); }

void print(Agent& agent, Stream stream, Value string) {
  std::string text;
  std::vector<VariableSpan> spans;
  {
    const ObservationScope unobserved;
    std::u16string_view rest = marked_text(agent, string);
    if (!varies(string)) append_utf8(text, std::exchange(rest, {}));
    while (!rest.empty()) {
      const auto [piece, kind] = take_piece(rest);
      const std::size_t begin = text.size();
      append_utf8(text, piece);
      if (!kind) continue;
      const bool is_told = fits(*kind, std::string_view(text).substr(begin));
      add_span(spans, {begin, text.size(), is_told ? *kind : SpanKind::Unknown});
    }
  }
  if (std::ranges::count(spans, SpanKind::Unknown, &VariableSpan::kind) > 0) {
    agent.assume("text that is made from a clock, a random number, a path or a stack");
  }
  record(agent, stream, text, std::move(spans));
}

void print_report(Agent& agent, std::string_view utf8) {
  agent.recorder.print_error({.text = std::string(utf8), .is_report = true});
  check_output_limit(agent);
}

}  // namespace tickwise
