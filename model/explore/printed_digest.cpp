#include "model/explore/printed_digest.h"

#include <algorithm>
#include <span>
#include <vector>

#include "model/trace/text_matching.h"

namespace tickwise::explore {

void PrintedDigest::Stream::add(std::string_view text) {
  constexpr std::size_t kBlockBytes = 256;
  while (!text.empty()) {
    const std::size_t part = std::min(text.size(), kBlockBytes - tail.size());
    tail += text.substr(0, part);
    text.remove_prefix(part);
    if (tail.size() < kBlockBytes) break;
    const Fingerprint block = fingerprint_of(tail);
    tail.assign(reinterpret_cast<const char*>(block.data()), sizeof block);
  }
}

std::size_t PrintedDigest::catch_up(const Recorder& printed) {
  std::vector<VariableSpan> spans;
  for (const auto& [begin, end, kind] : std::span(printed.spans).subspan(taken_.spans)) {
    spans.push_back({.begin = begin - taken_.text, .end = end - taken_.text, .kind = kind});
  }
  const std::string text =
      without_examples(std::string_view(printed.text).substr(taken_.text), spans);
  const std::string errors = without_examples(std::span(printed.errors).subspan(taken_.errors));
  output_.add(text);
  errors_.add(errors);
  taken_ = printed.mark();
  return text.size() + errors.size();
}

std::array<Fingerprint, 2> PrintedDigest::fingerprints() const {
  return {fingerprint_of(output_.tail), fingerprint_of(errors_.tail)};
}

}  // namespace tickwise::explore
