#include <algorithm>
#include <span>

#include "fuzz/claims/condition.h"

namespace tickwise::fuzz::claims {
namespace {

using Op = Formula::Op;

// Enough to pick a telling one from.
constexpr std::size_t kMostViolations = 32;
constexpr std::size_t kMostNearest = 16;

class Evaluator {
 public:
  Evaluator(const Condition& condition, const History& history)
      : condition_(&condition), history_(&history) {
    for (const Happening& happening : history.happenings)
      kinds_ |= codes_of(happening[Property::Kind]);
  }

  Evaluation evaluate() && {
    if (std::ranges::all_of(condition_->variables, [this](auto& one) { return occurs(one); }))
      bind_rest(0);
    return std::move(evaluation_);
  }

 private:
  [[nodiscard]] bool occurs(const Variable& variable) const {
    return (variable.kinds & kinds_) != 0;
  }

  // Binds the next variable to each free happening in its range, until `visit` says true or
  // too many were tried.
  bool any_binding(const Variable& variable, auto visit) {
    const std::span taken(binding_.data(), bound_);
    std::size_t& slot = binding_.at(bound_++);
    bool found = false;
    for (slot = 0; slot < history_->happenings.size() && !found; ++slot) {
      const Happening& happening = history_->happenings[slot];
      found = contains(variable.kinds, happening[Property::Kind]) &&
              (variable.may_not_run || happening.ran()) && std::ranges::count(taken, slot) == 0 &&
              (++evaluation_.bindings_tried > kMostBindings || visit());
    }
    --bound_;
    return found;
  }

  // True once there is no need to go on.
  bool bind_rest(std::size_t progress) {
    if (bound_ < condition_->variables.size()) {
      const std::vector<Formula>& parts = condition_->premises[bound_].parts;
      return any_binding(condition_->variables[bound_], [&] {
        std::size_t met = 0;
        while (met < parts.size() && holds(parts[met])) ++met;
        if (!evaluation_.is_complete()) return true;
        note_progress(progress + 1 + met);
        return met == parts.size() && bind_rest(progress + 1 + met);
      });
    }
    evaluation_.premise_occurred = true;
    const bool is_kept = holds(condition_->conclusion);
    if (!evaluation_.is_complete()) return true;
    if (!is_kept) evaluation_.violations.push_back(binding_);
    return evaluation_.violations.size() == kMostViolations;
  }

  void note_progress(std::size_t progress) {
    NearestMatch& nearest = evaluation_.nearest;
    if (progress > nearest.progress) nearest = {.progress = progress, .names = bound_};
    if (progress == nearest.progress && nearest.bindings.size() < kMostNearest)
      nearest.bindings.push_back(binding_);
  }

  [[nodiscard]] Datum value(const Term& term) const {
    Datum sum = 0;
    for (const Operand& operand : term.operands) {
      const Datum datum = value_of(operand, *history_, binding_);
      if (datum == kAbsent) return kAbsent;
      sum += datum;
    }
    return sum;
  }

  bool holds(const Formula& formula) {
    const auto part_holds = [this](const Formula& part) { return holds(part); };
    const auto all_hold = [&] { return std::ranges::all_of(formula.parts, part_holds); };
    switch (formula.op) {
      case Op::All:
        return all_hold();
      case Op::Any:
        return std::ranges::any_of(formula.parts, part_holds);
      case Op::Not:
        return !all_hold();
      case Op::Some:
        return occurs(formula.variable) && any_binding(formula.variable, all_hold);
      default:
        return relation_holds(formula);
    }
  }

  [[nodiscard]] bool relation_holds(const Formula& formula) const {
    const Datum left = value(formula.left);
    const Datum right = value(formula.right);
    if (left == kAbsent || right == kAbsent) return false;
    switch (formula.op) {
      case Op::Less:
        return left < right;
      case Op::AtMost:
        return left <= right;
      case Op::Equal:
        return left == right;
      case Op::Differs:
        return left != right;
      case Op::Is:
        return std::ranges::count(formula.codes, left) != 0;
      default:
        return left != kNever;
    }
  }

  const Condition* condition_;
  const History* history_;
  Codes kinds_ = 0;  // of the happenings
  Binding binding_{};
  std::size_t bound_ = 0;
  Evaluation evaluation_;
};

}  // namespace

Datum value_of(const Operand& operand, const History& history, const Binding& binding) {
  if (!operand.variable) return operand.number;
  return history.follow(code_of(binding.at(*operand.variable)), operand.path);
}

Evaluation evaluate(const Condition& condition, const History& history) {
  return Evaluator(condition, history).evaluate();
}

}  // namespace tickwise::fuzz::claims
