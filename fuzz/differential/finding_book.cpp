#include "fuzz/differential/finding_book.h"

#include <algorithm>
#include <set>

namespace tickwise::fuzz {

bool FindingBook::fails_the_run() const {
  return std::ranges::any_of(findings_, [this](const Finding& finding) {
    return !finding.cause.flaky && finding.cause.deviation.empty() && !is_known(finding.cause.id());
  });
}

void FindingBook::count_again(Finding& known) {
  ++known.hits;
  variants_.count(known.cause);
}

Finding* FindingBook::find(const Cause& cause) {
  const auto found = std::ranges::find(
      findings_, cause.grouped(), [](const Finding& finding) { return finding.cause.grouped(); });
  return found == findings_.end() ? nullptr : &*found;
}

bool FindingBook::is_known(const std::string& id) const {
  return std::ranges::find(hooks_.known_ids, id) != hooks_.known_ids.end();
}

bool FindingBook::set_aside_as_variant(const Finding& finding) {
  if (is_known(finding.cause.id())) return false;
  std::set<std::string> ids(hooks_.known_ids.begin(), hooks_.known_ids.end());
  for (const Finding& other : findings_) ids.insert(other.cause.id());
  const auto base = base_of(finding.cause, [&](const std::string& id) { return ids.contains(id); });
  if (!base) return false;
  const Variants::Standing standing = variants_.count(*base, finding.cause);
  if (standing == Variants::Standing::CauseOfItsOwn) return false;
  if (standing == Variants::Standing::New) hooks_.report_variant(finding, *base);
  if (Finding* found = find(*base)) ++found->hits;
  return true;
}

bool FindingBook::record(Finding finding) {
  Finding* known = find(finding.cause);
  if (known == nullptr) {
    if (set_aside_as_variant(finding)) return false;
    hooks_.report(findings_.emplace_back(std::move(finding)));
    return true;
  }
  finding.hits = ++known->hits;
  if (is_simpler(finding.difference.specimen, known->difference.specimen)) {
    hooks_.report(*known = std::move(finding));
  }
  return false;
}

}  // namespace tickwise::fuzz
