#include "model/trace/text_matching.h"

#include <double-conversion/double-conversion.h>

#include <algorithm>
#include <array>
#include <unordered_set>
#include <vector>

#include "model/base/ascii.h"

namespace tickwise {
namespace {

using ascii::is_digit;
using ascii::is_letter;
bool is_one_of(char character, std::string_view set) {
  return set.find(character) != std::string_view::npos;
}

std::size_t run_of(std::string_view text, auto belongs) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

std::size_t rest_of_line(std::string_view text) { return std::min(text.find('\n'), text.size()); }

// Words outside ASCII are those of a locale, and a zone's name stands in parentheses.
std::size_t reach_of_date(std::string_view text) {
  constexpr std::string_view kWords =
      "am pm gmt t z mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec";
  text = text.substr(0, rest_of_line(text));
  std::size_t at = 0;
  while (at < text.size()) {
    if (text[at] == '(') {
      at = std::min(text.find(')', at), text.size() - 1) + 1;
    } else if (is_letter(text[at])) {
      // Fixed text may follow with no gap, so a word ends where it stops being one of a date.
      std::string word;
      while (at + word.size() < text.size() && is_letter(text[at + word.size()])) {
        word += static_cast<char>(text[at + word.size()] | 0x20);
        if (kWords.find(word) == std::string_view::npos) return at + word.size() - 1;
      }
      at += word.size();
    } else if (is_digit(text[at]) || is_one_of(text[at], " :.,/+-") || (text[at] & 0x80) != 0) {
      ++at;
    } else {
      break;
    }
  }
  return at;
}

std::size_t reach_of_frames(std::string_view text) {
  constexpr std::size_t kLeastIndentation = 4;
  std::size_t at = 0;
  while (text.substr(at).starts_with('\n')) {
    const std::string_view line = text.substr(at + 1, rest_of_line(text.substr(at + 1)));
    const std::size_t indentation = run_of(line, [](char c) { return c == ' '; });
    const std::string_view frame = line.substr(indentation);
    if (indentation < kLeastIndentation || !(frame.starts_with("at ") || frame.starts_with("... ")))
      break;
    at += 1 + line.size();
  }
  return at;
}

// How much of the start of `text` is made of what the kind allows.
std::size_t reach_of(SpanKind kind, std::string_view text) {
  switch (kind) {
    case SpanKind::Number:
    case SpanKind::Digits:
      return run_of(text,
                    [](char c) { return is_digit(c) || is_letter(c) || is_one_of(c, ".+-"); });
    case SpanKind::Timestamp:
    case SpanKind::Date:
      return reach_of_date(text);
    case SpanKind::Duration:
      return run_of(text, [](char c) { return is_digit(c) || is_one_of(c, ".:hms ()"); });
    case SpanKind::Path:
    case SpanKind::Text:
      return rest_of_line(text);
    case SpanKind::Spacing:
      return run_of(text, [](char c) { return is_one_of(c, " \n"); });
    case SpanKind::Frames:
      return reach_of_frames(text);
    case SpanKind::Unknown:
      break;
  }
  return 0;
}

bool is_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text == "NaN" || text == "Infinity") return true;
  using Converter = double_conversion::StringToDoubleConverter;
  int used = 0;
  Converter(Converter::NO_FLAGS, 0, 0, nullptr, nullptr)
      .StringToDouble(text.data(), static_cast<int>(text.size()), &used);
  return used != 0 && is_digit(text.front()) && is_digit(text.back());
}

// The year may have a sign and six digits.
bool is_timestamp(std::string_view text) {
  constexpr std::string_view kForm = "0000-00-00T00:00:00.000Z";
  if (text.size() == kForm.size() + 3) text.remove_prefix(3);
  return std::ranges::equal(text, kForm, {}, [](char c) { return is_digit(c) ? '0' : c; });
}

// For a text within the kind's reach.
bool has_form_of(SpanKind kind, std::string_view text) {
  switch (kind) {
    case SpanKind::Number:
      return is_number(text);
    case SpanKind::Timestamp:
      return is_timestamp(text);
    case SpanKind::Duration:
      return !text.empty() && is_digit(text.front()) && is_one_of(text.back(), "s)");
    case SpanKind::Path:
      return text.empty() || text.starts_with('/');  // path.join leaves nothing of the root
    default:
      return kind != SpanKind::Unknown;
  }
}

// Takes the model's text piece by piece, and keeps each place in the observed one where it may end.
class Matcher {
 public:
  explicit Matcher(std::string_view observed) : observed_(observed) {}

  void take(std::string_view text, std::span<const VariableSpan> spans) {
    std::size_t taken = 0;
    for (const VariableSpan& span : spans) {
      take_fixed(text.substr(taken, span.begin - taken));
      take_span(span.kind);
      taken = span.end;
    }
    take_fixed(text.substr(taken));
  }

  // `may_skip` gets a line without its end, and whether it is whole.
  void skip_lines(auto may_skip) {
    std::vector<std::size_t> ends;
    for (std::size_t at : ends_) {
      if (!ends.empty() && at == ends.back()) continue;
      for (ends.push_back(at); at < observed_.size(); ends.push_back(at)) {
        const std::string_view line = observed_.substr(at, rest_of_line(observed_.substr(at)));
        if (!may_skip(line, at == 0 || observed_[at - 1] == '\n')) break;
        at = std::min(at + line.size() + 1, observed_.size());
        if (std::ranges::binary_search(ends_, at)) break;
      }
    }
    keep(std::move(ends));
  }

  [[nodiscard]] Agreement agreement() const {
    return {.is_prefix = !ends_.empty(),
            .is_whole = !ends_.empty() && ends_.back() == observed_.size(),
            .shared_bytes = shared_bytes_};
  }

 private:
  void take_fixed(std::string_view text) {
    std::erase_if(ends_, [&](std::size_t at) {
      const auto shared = static_cast<std::size_t>(
          std::ranges::mismatch(text, observed_.substr(at)).in1 - text.begin());
      shared_bytes_ = std::max(shared_bytes_, at + shared);
      return shared < text.size();
    });
    for (std::size_t& at : ends_) at += text.size();
  }

  void take_span(SpanKind kind) {
    std::vector<std::size_t> ends;
    for (const std::size_t at : ends_) {
      const std::string_view rest = observed_.substr(at);
      const std::size_t reach = reach_of(kind, rest);
      for (std::size_t size = 0; size <= reach; ++size) {
        if (has_form_of(kind, rest.substr(0, size))) ends.push_back(at + size);
      }
    }
    keep(std::move(ends));
  }

  void keep(std::vector<std::size_t> ends) {
    std::ranges::sort(ends);
    ends.erase(std::ranges::unique(ends).begin(), ends.end());
    ends_ = std::move(ends);
  }

  std::string_view observed_;
  std::vector<std::size_t> ends_{0};  // ascending
  std::size_t shared_bytes_ = 0;
};

}  // namespace

std::string_view name_of(SpanKind kind) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"number", "digits", "timestamp", "date", "duration", "path",
                                       "text", "spacing", "frames", "unknown"});
  return kNames.at(static_cast<std::size_t>(kind));
}

bool fits(SpanKind kind, std::string_view text) {
  return reach_of(kind, text) == text.size() && has_form_of(kind, text);
}

Agreement compare_text(std::string_view modelled, std::span<const VariableSpan> spans,
                       std::string_view observed) {
  Matcher matcher(observed);
  matcher.take(modelled, spans);
  return matcher.agreement();
}

std::string own_text(std::span<const ErrorText> errors) {
  std::string text;
  for (const ErrorText& error : errors) text += error.is_report ? "" : error.text;
  return text;
}

bool matches_errors(std::span<const ErrorText> errors, std::string_view observed) {
  const std::string written = own_text(errors);
  if (written.empty()) return true;
  std::unordered_set<std::string_view> own_lines;
  for (std::string_view rest = written; !rest.empty();) {
    const std::size_t size = rest_of_line(rest);
    if (size != 0) own_lines.insert(rest.substr(0, size));
    rest.remove_prefix(std::min(size + 1, rest.size()));
  }
  const auto is_foreign = [&](std::string_view line, bool is_whole) {
    return is_whole && !own_lines.contains(line);
  };

  Matcher matcher(observed);
  for (const ErrorText& error : errors) {
    if (error.is_report) {
      matcher.skip_lines([](std::string_view, bool) { return true; });
    } else {
      matcher.skip_lines(is_foreign);
      matcher.take(error.text, error.spans);
    }
  }
  matcher.skip_lines(is_foreign);
  return matcher.agreement().is_whole;
}

std::string without_examples(std::string_view text, std::span<const VariableSpan> spans) {
  constexpr char kNeverInUtf8 = '\xFF';
  std::string pattern;
  std::size_t taken = 0;
  for (const VariableSpan& span : spans) {
    pattern += text.substr(taken, span.begin - taken);
    if (span.kind != SpanKind::Spacing) pattern += {kNeverInUtf8, static_cast<char>(span.kind)};
    taken = span.end;
  }
  return pattern.append(text.substr(taken));
}

std::string without_examples(std::span<const ErrorText> errors) {
  std::string pattern;
  for (const ErrorText& error : errors) {
    if (!error.is_report) pattern += without_examples(error.text, error.spans);
  }
  return pattern;
}

}  // namespace tickwise
