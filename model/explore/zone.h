#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tickwise::explore {

// What is known of some integer variables: for each pair, the least that one may exceed the other
// by. It is a difference-bound matrix, kept closed, so each question is one look-up.
class Zone {
 public:
  using Slot = std::size_t;

  struct Bound {
    Slot to = 0;
    std::int64_t gap = 0;  // `to` exceeds some other variable by at least this
  };

  struct Snapshot {
    std::vector<std::uint32_t> variables;
    std::vector<double> gaps;
    std::size_t stride = 0;
  };
  // Thrown by a question about a variable that has been removed.
  struct Removed {};

  // Starts with the variable 0.
  Zone();

  [[nodiscard]] std::size_t size() const { return variables_.size(); }
  [[nodiscard]] Slot slot_of(std::uint32_t variable) const {
    if (slots_[variable] == kRemoved) [[unlikely]] {
      throw Removed{};
    }
    return slots_[variable];
  }
  [[nodiscard]] std::uint32_t variable_at(Slot slot) const { return variables_[slot]; }

  // Adds a variable that is no less than `floor`. Its name must be the next unused one.
  Slot add(std::uint32_t variable, Slot floor);

  // Minus infinity if `to` may lie any distance before `from`.
  [[nodiscard]] double least_gap(Slot from, Slot to) const { return gaps_[(from * stride_) + to]; }
  [[nodiscard]] bool implies(Slot from, Bound bound) const {
    return least_gap(from, bound.to) >= static_cast<double>(bound.gap);
  }
  // Bounds from one variable are allowed together if each is allowed alone.
  [[nodiscard]] bool allows(Slot from, Bound bound) const {
    return least_gap(bound.to, from) + static_cast<double>(bound.gap) <= 0;
  }
  void require(Slot from, std::span<const Bound> bounds);

  // Forgets all other variables, but not what they imply about these.
  void keep_only(std::span<const std::uint32_t> variables);
  // Forgets one, if it is still there.
  void remove(std::uint32_t variable);
  // Writes the least gaps among these variables, in their order, in rows `stride` apart.
  void project(std::span<const std::uint32_t> variables, double* gaps, std::size_t stride) const;

  void save(Snapshot& snapshot) const;
  // The snapshot must be of an earlier moment on this path.
  void restore(const Snapshot& snapshot);

 private:
  static constexpr std::uint32_t kRemoved = 0xFFFF'FFFF;

  void number_slots();
  double* row(Slot slot) { return &gaps_[slot * stride_]; }
  void lay_out(std::span<const std::uint32_t> variables);

  std::vector<std::uint32_t> variables_;
  std::vector<std::uint32_t> slots_;  // by variable
  std::vector<double> gaps_;          // doubles hold these integers exactly, and have an infinity
  std::size_t stride_ = 0;
};

}  // namespace tickwise::explore
