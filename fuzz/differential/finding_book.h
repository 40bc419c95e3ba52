// The findings of a run, one for each cause, and those that were known before it.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/differential/finding.h"

namespace tickwise::fuzz {

struct FindingHooks {
  // Called for each new cause, and again for a simpler program with that cause.
  std::function<void(const Finding&)> report = [](const Finding&) {};
  // Called for another form of a finding's fault, once for each.
  std::function<void(const Finding& variant, const Finding& base)> report_variant = [](auto&&...) {
  };
};

class FindingBook {
 public:
  // One program of a finding from before this run.
  struct Precedent {
    std::string id;
    bool is_accepted = false;
    Cause cause;
    Difference difference;
    enum class Standing : std::uint8_t { Untried, Holds, Changed };
    Standing standing = Standing::Untried;  // whether this build prints what is recorded
  };

  FindingBook(FindingHooks hooks, std::vector<KnownFinding> known, const Profile& profile);

  // The finding with this cause, or of which it is a variant.
  Finding* find(const Cause& cause);
  // A finding that fails the run, and of which this cause is likely a form: it has no other
  // features.
  Finding* find_simpler(const Cause& cause);
  [[nodiscard]] std::vector<Precedent>& precedents() { return precedents_; }

  // Adds a finding with a new cause. It gets an id, unless it has one.
  Finding& add(Finding finding);
  // Counts one more program with the cause of `base`, and keeps it if it is simpler.
  void add_again(Finding& base, Finding finding);
  // Counts a program that shows the fault of `base` in another form. False if that form has come so
  // often that it must be taken for a fault of its own.
  bool add_variant(Finding& base, const Finding& variant, bool may_be_own_fault);
  // Flaky findings fail the run once they account for more than a sliver of these.
  void review_flaky(std::uint64_t programs);

  // Of every cause, in this run or accepted before it.
  [[nodiscard]] std::vector<Features> known_features() const;
  [[nodiscard]] bool fails_the_run() const;
  // Whether a known deviation that has yet to be met is accepted.
  [[nodiscard]] bool accepts(std::string_view name) const;
  [[nodiscard]] bool has_accepted() const;
  [[nodiscard]] std::deque<Finding>& findings() { return findings_; }
  [[nodiscard]] const std::deque<Finding>& findings() const { return findings_; }

 private:
  void name(Finding& finding);

  FindingHooks hooks_;
  std::deque<Finding> findings_;
  std::vector<Precedent> precedents_;
  std::vector<std::string> bare_ids_;                // accepted, with no program
  std::map<std::string, std::uint64_t> reductions_;  // by the id that they were put down to
  std::map<Cause, std::uint64_t> variant_sightings_;
};

}  // namespace tickwise::fuzz
