#include "model/runtime/tracking.h"

#include <cmath>

#include "model/runtime/repetition.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

constexpr double kNanosecondsPerMillisecond = 1e6;

ClockTerms negated(ClockTerms terms) { return {.later = terms.earlier, .earlier = terms.later}; }

// The terms of a sum, unless they are more than one read minus another of the same clock.
std::optional<ClockTerms> add_terms(ClockTerms left, ClockTerms right) {
  if (left.later == right.earlier) left.later = right.earlier = 0;
  if (left.earlier == right.later) left.earlier = right.later = 0;
  if ((left.later != 0 && right.later != 0) || (left.earlier != 0 && right.earlier != 0)) {
    return std::nullopt;
  }
  const ClockTerms sum{.later = left.later + right.later, .earlier = left.earlier + right.earlier};
  if (sum.later != 0 && sum.earlier != 0 && is_wall(sum.later) != is_wall(sum.earlier)) {
    return std::nullopt;
  }
  return sum;
}

// The unit that two numerics share, if each is a clock value or a constant.
std::optional<Tracking> common_unit(Value left, Value right) {
  const Tracking unit = is_clock(left) ? left.tracking() : right.tracking();
  const auto fits = [unit](Value value) {
    return (value.is_number() || value.is_bigint()) &&
           (!value.is_tracked() || value.tracking() == unit);
  };
  return fits(left) && fits(right) ? std::optional(unit) : std::nullopt;
}

// Whether one read, less its face value, exceeds a threshold. That is known only of one far away,
// as where a throttle's last call starts at 0 or at minus infinity.
std::optional<bool> compare_lone_read(ClockTerms terms, double threshold) {
  // Date.now is taken to lie between the years 2001 and 2300.
  constexpr double kMostBehind = 7e11;
  constexpr double kMostAhead = 9e12;
  const bool is_negated = terms.later == 0;
  const double ahead = is_negated ? -threshold : threshold;
  const bool is_far =
      is_wall(terms.later + terms.earlier) && (ahead < -kMostBehind || ahead > kMostAhead);
  return is_far || std::isinf(threshold) ? std::optional(threshold < 0) : std::nullopt;
}

double face_number(Value numeric) {
  const Value face = numeric.face_value();
  return face.is_number() ? face.as_number() : string_to_number(face.as_string()->view());
}

}  // namespace

Completion<Value> ObservationScope::derive(Completion<Value> result) {
  if (observed_trackings == 0) return result;
  const Value value = result.take();
  if (value.is_string() && value.tracking() == Tracking::Varying) return value;
  if (value.is_number() || value.is_string() || value.is_bigint()) {
    return value.tracked_as(saw_varying() ? Tracking::Varying : Tracking::Counter);
  }
  outer_ |= observed_trackings;
  return result;
}

std::optional<Value> apply_to_clocks(Agent& agent, Arithmetic operation, Value left, Value right) {
  std::optional<Tracking> unit = common_unit(left, right);
  if (!unit || left.type() != right.type()) return std::nullopt;
  std::optional<ClockTerms> terms;
  if (operation == Arithmetic::Add) {
    terms = add_terms(left.clock_terms(), right.clock_terms());
  } else if (operation == Arithmetic::Subtract) {
    terms = add_terms(left.clock_terms(), negated(right.clock_terms()));
  } else if (operation == Arithmetic::Divide && unit == Tracking::ClockNanoseconds &&
             right.is_plain_number() && right.as_number() == kNanosecondsPerMillisecond) {
    terms = left.clock_terms();
    unit = Tracking::ClockMilliseconds;
  }
  if (!terms) return std::nullopt;
  const Value result = MUST(apply(agent, operation, left.face_value(), right.face_value()));
  return terms->later == 0 && terms->earlier == 0 ? result : result.tracked_as(*unit, *terms);
}

std::optional<bool> compare_clocks(Agent& agent, Relation relation, Value left, Value right,
                                   BusyWait wait) {
  const std::optional<Tracking> unit = common_unit(left, right);
  if (!unit) return std::nullopt;
  if (relation == Relation::Less || relation == Relation::LessOrEqual) std::swap(left, right);
  const bool or_equal = relation == Relation::LessOrEqual || relation == Relation::GreaterOrEqual;
  const std::optional<ClockTerms> terms =
      add_terms(left.clock_terms(), negated(right.clock_terms()));
  if (!terms) return std::nullopt;
  double threshold = face_number(right) - face_number(left);
  if (unit == Tracking::ClockNanoseconds) threshold /= kNanosecondsPerMillisecond;
  if (std::isnan(threshold)) return false;
  if ((terms->later == 0) != (terms->earlier == 0)) return compare_lone_read(*terms, threshold);
  if (terms->later == 0) return or_equal ? threshold <= 0 : threshold < 0;

  if (terms->later > terms->earlier) {
    return agent.prover.has_elapsed(agent, {.reads = *terms,
                                            .threshold = threshold,
                                            .or_equal = or_equal,
                                            .busy_wait = wait == BusyWait::UntilTrue});
  }
  return !agent.prover.has_elapsed(agent, {.reads = negated(*terms),
                                           .threshold = -threshold,
                                           .or_equal = !or_equal,
                                           .busy_wait = wait == BusyWait::UntilFalse});
}

}  // namespace tickwise
