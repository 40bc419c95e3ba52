#include "model/explore/zone.h"

#include <algorithm>
#include <limits>

namespace tickwise::explore {
namespace {

constexpr double kUnbounded = -std::numeric_limits<double>::infinity();

// Room for a row's worth of items. It is kept apart from the zone, which a search copies often.
template <typename T>
std::span<T> scratch_row(std::size_t size) {
  thread_local std::vector<T> room;
  if (room.size() < size) room.resize(size);
  return std::span(room).first(size);
}

}  // namespace

Zone::Zone() : variables_{0}, slots_{0}, gaps_{0}, stride_(1) {}

// Leaves some room to grow, but not much: a search copies the matrix often.
void Zone::lay_out(std::span<const std::uint32_t> variables) {
  const std::size_t stride = variables.size() + std::max<std::size_t>(10, variables.size() / 8);
  std::vector<double> gaps(variables.size() * stride);
  project(variables, gaps.data(), stride);
  gaps_ = std::move(gaps);
  stride_ = stride;
}

Zone::Slot Zone::add(std::uint32_t variable, Slot floor) {
  if (size() == stride_) lay_out(variables_);
  const Slot added = size();
  variables_.push_back(variable);
  slots_.resize(variable);
  slots_.push_back(static_cast<std::uint32_t>(added));
  gaps_.resize(size() * stride_, kUnbounded);
  for (Slot from = 0; from < added; ++from) row(from)[added] = row(from)[floor];
  row(added)[added] = 0;
  return added;
}

// Every new path leads through `from`, so only the columns that grow in its row can grow in others.
// Most bounds are on the newest variable, and change that column alone.
void Zone::require(Slot from, std::span<const Bound> bounds) {
  const std::size_t count = size();
  const std::span raised = scratch_row<double>(count);
  std::copy_n(row(from), count, raised.begin());
  for (const Bound bound : bounds) {
    const auto gap = static_cast<double>(bound.gap);
    if (raised[bound.to] >= gap) continue;
    const double* via = row(bound.to);
    for (Slot to = 0; to < count; ++to) raised[to] = std::max(raised[to], gap + via[to]);
  }
  const std::span grown = scratch_row<std::uint32_t>(count);
  std::size_t grown_count = 0;
  for (Slot to = 0; to < count; ++to) {
    grown[grown_count] = static_cast<std::uint32_t>(to);
    grown_count += raised[to] > row(from)[to] ? 1 : 0;
  }
  for (Slot other = 0; other < count; ++other) {
    double* gaps = row(other);
    const double to_source = gaps[from];
    const auto is_news = [&](Bound bound) {
      return to_source + static_cast<double>(bound.gap) > gaps[bound.to];
    };
    if (to_source == kUnbounded || std::ranges::none_of(bounds, is_news)) continue;
    const auto raise = [&](Slot to) { gaps[to] = std::max(gaps[to], to_source + raised[to]); };
    if (grown_count * 3 < count) {
      std::ranges::for_each(grown.first(grown_count), raise);
    } else {
      for (Slot to = 0; to < count; ++to) raise(to);  // which the compiler vectorises
    }
  }
}

void Zone::project(std::span<const std::uint32_t> variables, double* gaps,
                   std::size_t stride) const {
  const std::span slots = scratch_row<std::uint32_t>(variables.size());
  std::ranges::transform(variables, slots.begin(),
                         [this](auto name) { return static_cast<std::uint32_t>(slot_of(name)); });
  for (std::size_t from = 0; from < variables.size(); ++from, gaps += stride) {
    for (std::size_t to = 0; to < variables.size(); ++to) {
      gaps[to] = least_gap(slots[from], slots[to]);
    }
  }
}

void Zone::keep_only(std::span<const std::uint32_t> variables) {
  lay_out(variables);
  variables_.assign(variables.begin(), variables.end());
  number_slots();
}

void Zone::number_slots() {
  for (Slot slot = 0; slot < size(); ++slot) {
    slots_[variables_[slot]] = static_cast<std::uint32_t>(slot);
  }
}

void Zone::remove(std::uint32_t variable) {
  const Slot freed = slots_[variable];
  if (freed == kRemoved) return;
  const Slot last = size() - 1;
  if (freed != last) std::copy_n(row(last), size(), row(freed));
  for (Slot from = 0; from < last; ++from) row(from)[freed] = row(from)[last];
  variables_[freed] = variables_[last];
  slots_[variables_[freed]] = static_cast<std::uint32_t>(freed);
  slots_[variable] = kRemoved;
  variables_.pop_back();
  gaps_.resize(size() * stride_);
}

void Zone::save(Snapshot& snapshot) const {
  snapshot.variables = variables_;
  snapshot.gaps = gaps_;
  snapshot.stride = stride_;
}

void Zone::restore(const Snapshot& snapshot) {
  variables_ = snapshot.variables;
  gaps_ = snapshot.gaps;
  stride_ = snapshot.stride;
  number_slots();
}

}  // namespace tickwise::explore
