#include "model/explore/zone.h"

#include <algorithm>
#include <limits>

namespace tickwise {
namespace {

constexpr double kUnbounded = -std::numeric_limits<double>::infinity();

}  // namespace

Zone::Zone() : variables_{0} { lay_out(std::vector{0.0}, 1); }

Zone::Slot Zone::slot_of(std::uint32_t variable) const {
  return static_cast<Slot>(std::ranges::lower_bound(variables_, variable) - variables_.begin());
}

// Leaves some room to grow, but not much: a search copies the matrix often.
void Zone::lay_out(std::span<const double> gaps, std::size_t old_stride) {
  stride_ = size() + std::max<std::size_t>(8, size() / 8);
  std::vector<double> wider(size() * stride_);
  for (Slot from = 0; from < size(); ++from) {
    std::copy_n(&gaps[from * old_stride], size(), &wider[from * stride_]);
  }
  gaps_ = std::move(wider);
}

Zone::Slot Zone::add(std::uint32_t variable, Slot floor) {
  if (size() == stride_) lay_out(gaps_, stride_);
  const Slot added = size();
  variables_.push_back(variable);
  gaps_.resize(size() * stride_, kUnbounded);
  for (Slot from = 0; from < added; ++from) row(from)[added] = row(from)[floor];
  row(added)[added] = 0;
  return added;
}

void Zone::raise_row(Slot target, double offset, Slot source) {
  double* __restrict gaps = row(target);
  const double* __restrict via = row(source);
  const std::size_t count = size();
  for (Slot to = 0; to < count; ++to) gaps[to] = std::max(gaps[to], offset + via[to]);
}

void Zone::require(Slot from, std::span<const Bound> bounds) {
  bool has_changed = false;
  for (const Bound bound : bounds) {
    if (implies(from, bound)) continue;
    raise_row(from, static_cast<double>(bound.gap), bound.to);
    has_changed = true;
  }
  if (!has_changed) return;
  for (Slot other = 0; other < size(); ++other) {
    const double to_source = least_gap(other, from);
    if (other != from && to_source != kUnbounded) raise_row(other, to_source, from);
  }
}

void Zone::project(std::span<const std::uint32_t> variables, std::vector<double>& gaps) const {
  std::vector<Slot> slots(variables.size());
  std::ranges::transform(variables, slots.begin(), [this](auto name) { return slot_of(name); });

  for (const Slot from : slots) {
    for (const Slot to : slots) gaps.push_back(least_gap(from, to));
  }
}

void Zone::keep_only(std::span<const std::uint32_t> variables) {
  std::vector<double> gaps;
  project(variables, gaps);
  variables_.assign(variables.begin(), variables.end());
  lay_out(gaps, size());
}

}  // namespace tickwise
