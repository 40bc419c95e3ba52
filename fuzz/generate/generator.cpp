#include "fuzz/generate/generator.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <stdexcept>

namespace tickwise::fuzz {
namespace {

constexpr Features kLoopTasks = feature::Timeout | feature::Interval | feature::Immediate |
                                feature::BeforeExit | feature::ReadFile | feature::Port |
                                feature::PostTask | feature::Frame | feature::FileCalls |
                                feature::Crypto;
// No construct asks for these, or none that is worth seeking out.
constexpr Context kNoOpportunity = context::RunsOnce | context::Ignored | context::Private;

std::size_t index_of(auto enumerator) { return static_cast<std::size_t>(enumerator); }

// The position of the last bit of a set that is not empty.
std::size_t last_bit(Features bits) { return static_cast<std::size_t>(std::bit_width(bits)) - 1; }

// Whether a child of this sort can grow without bound.
bool grows(const Slot& slot) {
  return slot.sort != Sort::Reason && slot.sort != Sort::Delay && slot.sort != Sort::Defer;
}

}  // namespace

void draw_picks(Node& node, Random& random) {
  const auto& choices = construct_of(node).choices;
  for (std::size_t i = 0; i < choices.size(); ++i)
    node.picks[i] = static_cast<std::uint8_t>(random.below(choices[i].size()));
}

// The making of one program, or of a part of one.
class Generator::TreeBuilder {
 public:
  TreeBuilder(const Generator& generator, const Swarm& swarm, Random random)
      : generator_(&generator), policy_(&generator.policy_), random_(random), totals_(swarm) {}

  Tree grow_program(Goal goal) && {
    may_die_ = random_.percent(policy_->fatal_chance);

    ConstructId root = 0;
    do {
      root = *draw(generator_->anywhere_[index_of(Sort::Program)]);
    } while (goal_of(root) != goal);

    tree_.reserve(std::size_t{2} * policy_->largest_program);
    tree_ = {{.construct = root}, {.construct = constructs_of(Sort::Block).front()}};
    grow_top_level({.context = constructs_[root].slots.front().enter(0), .top_level = true});
    close(1);
    close(0);
    return std::move(tree_);
  }

  Tree grow_part(Subtree program, std::size_t at, bool as_sibling, int allowance) && {
    tree_.reserve(std::size_t{2} * policy_->largest_part);
    may_die_ = policy_->parts_may_be_fatal && random_.percent(policy_->fatal_chance);
    const Sort sort = sort_at(program, at);
    Place place = place_of(program, at);
    if (as_sibling) place.context |= construct_of(program[at]).declares;
    if (sort != Sort::Statement) {
      grow(sort, place, allowance);
    } else if (as_sibling && random_.percent(policy_->added_step_logger_chance)) {
      add_from(generator_->step_loggers_, place, 0);
    } else {
      add_statement(choose(sort, place, allowance, policy_->statement_opportunity_chance), place,
                    allowance);
    }
    return std::move(tree_);
  }

 private:
  struct Place {
    Context context = 0;
    Context fresh = 0;     // what it has only just gained
    Context argument = 0;  // of a callback
    bool top_level = false;
    bool caught = false;  // something handles a failure here
    bool in_loop_task = false;
    bool expects_failure = false;  // a handler right around it is waiting for one
  };

  std::optional<ConstructId> draw(Pool pool) {
    const std::uint32_t weight = totals_[pool.end] - totals_[pool.begin];
    if (weight == 0) return std::nullopt;
    const std::uint32_t point = totals_[pool.begin] + random_.below(weight);
    const auto ends = totals_.subspan(pool.begin + 1U, pool.end - pool.begin);
    const auto passed =
        std::ranges::count_if(ends, [&](std::uint32_t end) { return end <= point; });
    return generator_->pooled_[pool.begin + static_cast<std::size_t>(passed)];
  }

  std::size_t draw_bit(Context bits) {
    for (auto skip = random_.below(static_cast<unsigned>(std::popcount(bits))); skip > 0; --skip) {
      bits &= bits - 1;
    }
    return static_cast<std::size_t>(std::countr_zero(bits));
  }

  // Whether the construct may stand here. Saying yes to a fatal one uses up the program's only one.
  bool admit(const Construct& construct, const Place& place, int allowance) {
    if ((construct.needs & ~place.context) != 0) return false;
    if (place.top_level && construct.has(trait::Ends)) return false;
    const bool can_shrink = construct.sort != Sort::Callback;
    if (can_shrink && std::ranges::count_if(construct.slots, grows) > std::max(allowance, 0))
      return false;
    const bool fatal = construct.has(trait::Exits) ||
                       (construct.has(trait::Throws) && !place.caught) ||
                       (construct.has(trait::Strays) && !has_error_listener_);
    if (!fatal) return true;
    if (!may_die_ || !(place.in_loop_task || random_.percent(policy_->early_fatal_chance)))
      return false;
    may_die_ = false;
    return true;
  }

  Pool choose_pool(Sort sort, const Place& place, std::uint32_t opportunity_chance) {
    const bool may_fail = place.caught || (may_die_ && place.in_loop_task);
    if (may_fail && random_.percent(place.expects_failure ? policy_->expected_failure_chance
                                                          : policy_->other_failure_chance)) {
      return generator_->failing_[index_of(sort)];
    }
    Context wanted = 0;
    if (random_.percent(opportunity_chance)) {
      const bool fresh = place.fresh != 0 && random_.percent(policy_->fresh_opportunity_chance);
      wanted = (fresh ? place.fresh : place.context) & ~kNoOpportunity;
    }
    return wanted == 0 ? generator_->anywhere_[index_of(sort)]
                       : generator_->by_needed_context_[index_of(sort)][draw_bit(wanted)];
  }

  ConstructId choose(Sort sort, const Place& place, int allowance,
                     std::uint32_t opportunity_chance) {
    for (std::uint32_t i = 0; i < policy_->draws; ++i) {
      const auto id = draw(choose_pool(sort, place, opportunity_chance));
      if (id && admit(constructs_[*id], place, allowance)) return *id;
    }
    return constructs_of(sort).front();
  }

  void close(std::size_t at) { tree_[at].size = static_cast<std::uint16_t>(tree_.size() - at); }
  [[nodiscard]] int size() const { return static_cast<int>(tree_.size()); }

  // Adds a construct and its children, of about `allowance` nodes.
  const Construct& add(ConstructId id, const Place& place, int allowance) {
    const Construct& construct = constructs_[id];
    const std::size_t at = tree_.size();
    const std::uint64_t bits = random_.next();
    Node& node = tree_.emplace_back(id, 1, static_cast<std::uint8_t>(bits),
                                    static_cast<std::uint8_t>(bits >> 8U));
    draw_picks(node, random_);

    const int end = size() + allowance - 1;
    auto growing = static_cast<int>(std::ranges::count_if(construct.slots, grows));
    for (const Slot& slot : construct.slots) {
      int share = grows(slot) ? (end - size()) / growing-- : 0;
      if (slot.sort == Sort::Value && random_.percent(policy_->small_value_chance))
        share = std::min(share, 1);
      grow(slot.sort, enter(construct, slot, place), share);
    }
    close(at);
    return construct;
  }

  [[nodiscard]] Place enter(const Construct& construct, const Slot& slot,
                            const Place& outer) const {
    Place place = outer;
    const Context names = slot.parameters |
                          (slot.sort == Sort::Block && !slot.file ? outer.argument : 0) |
                          (slot.later ? construct.declares & context::kSeenAhead : 0);
    place.context = slot.enter(outer.context) | names;
    place.fresh =
        slot.sort == Sort::Block ? slot.gains | names : (outer.fresh & context::kNames) | names;
    place.argument = slot.argument;
    place.top_level = false;
    place.expects_failure = slot.failure == Slot::Failure::Caught ||
                            (outer.expects_failure && slot.failure == Slot::Failure::Inherited);
    // What nothing looks at is not worth returning.
    if ((outer.context & context::Ignored) != 0 && slot.sort == Sort::Block) {
      place.context &= ~context::Return;
      place.fresh &= ~context::Return;
    }
    if (slot.failure == Slot::Failure::Caught) place.caught = true;
    if (slot.failure == Slot::Failure::Stray) place.caught = has_error_listener_;
    if (slot.later && (construct.features & kLoopTasks) != 0) place.in_loop_task = true;
    return place;
  }

  [[nodiscard]] Place place_of(Subtree program, std::size_t at) const {
    Place place;
    for (std::size_t parent = 0; parent != at;) {
      const Construct& construct = construct_of(program[parent]);
      const bool is_list = item_of(construct.sort).has_value();
      std::size_t child = parent + 1;
      std::size_t slot = 0;
      for (; child + program[child].size <= at; child += program[child].size, ++slot) {
        if (is_list) place.context |= construct_of(program[child]).declares;
      }
      if (!is_list) place = enter(construct, construct.slots[slot], place);
      place.top_level = parent == 1;
      parent = child;
    }
    return place;
  }

  void grow(Sort sort, const Place& place, int allowance) {
    if (!item_of(sort)) {
      add(choose(sort, place, allowance, policy_->expression_opportunity_chance), place, allowance);
      return;
    }
    const std::size_t at = tree_.size();
    tree_.push_back({.construct = constructs_of(sort).front()});
    if (sort == Sort::Block) {
      grow_block(place, allowance);
    } else {
      const bool empty = random_.percent(policy_->no_values_chance);
      const auto count = empty ? 0 : static_cast<int>(random_.between(1, policy_->most_values));
      for (int i = 0; i < count; ++i) grow(Sort::Value, place, (allowance - 1) / count);
    }
    close(at);
  }

  void add_from(Pool pool, const Place& place, int allowance) {
    if (const auto id = draw(pool)) add(*id, place, allowance);
  }

  // A log shows one of `names` where it can.
  void add_log(const Place& place, Context names) {
    const auto id = names == 0 ? std::nullopt : draw(generator_->logs_of_[last_bit(names)]);
    add(id.value_or(constructs_of(Sort::Statement).front()), place, 0);
  }

  // Adds a statement with what should follow it, and tells whether any other may.
  bool add_statement(ConstructId id, Place& place, int allowance) {
    const Construct& construct = add(id, place, allowance);
    if (construct.has(trait::Ends)) return false;
    if (construct.has(trait::HandlesUncaught) && place.top_level) has_error_listener_ = true;
    const Context declared = construct.declares & ~kNoOpportunity;
    place.context |= declared;
    if (construct.has(trait::Pauses)) add_log(place, declared);
    if (!construct.always_declares || (declared & ~context::kSeenAhead) == 0) return true;

    return add_uses(declared, random_.between(1, policy_->most_uses_of_name), place, allowance);
  }

  // A name or an ability that nothing uses is wasted, however little allowance is left.
  bool add_uses(Context what, std::uint32_t count, Place& place, int allowance) {
    const int share = std::max(allowance / static_cast<int>(count), policy_->smallest_use);
    for (; count > 0 && tree_.size() < policy_->last_use; --count) {
      const auto id =
          draw(generator_->by_needed_context_[index_of(Sort::Statement)][last_bit(what)]);
      if (id && admit(constructs_[*id], place, share) && !add_statement(*id, place, share))
        return false;
    }
    return true;
  }

  void grow_block(Place place, int allowance) {
    const int end = size() + allowance;
    if (random_.percent(policy_->opening_log_chance)) add_log(place, place.fresh & context::kNames);
    if (allowance > 0 && random_.percent(policy_->inner_step_logger_chance)) {
      add_from(generator_->step_loggers_, place, 0);
    }
    const Context pauses = place.fresh & (context::Await | context::Yield);
    if (pauses != 0 && allowance >= 0 &&
        !add_uses(pauses, random_.between(1, policy_->most_opening_pauses), place, allowance / 2))
      return;
    while (size() < end && random_.percent(policy_->another_statement_chance)) {
      const auto share = static_cast<int>(random_.between(1, static_cast<unsigned>(end - size())));
      const ConstructId id =
          choose(Sort::Statement, place, share, policy_->statement_opportunity_chance);
      if (!add_statement(id, place, share)) return;
    }
  }

  void grow_top_level(Place place) {
    const auto end =
        static_cast<int>(random_.between(policy_->smallest_program, policy_->largest_program));
    if (random_.percent(policy_->error_listener_chance)) {
      const int before = size();
      add_from(generator_->error_listeners_, place, static_cast<int>(policy_->smallest_statement));
      has_error_listener_ = size() > before;
    }
    // A step logger before the constructs and one after them tell different ties apart.
    const bool has_step_logger = random_.percent(policy_->top_step_logger_chance);
    const bool step_logger_leads = random_.percent(policy_->leading_step_logger_chance);
    if (has_step_logger && step_logger_leads) add_from(generator_->step_loggers_, place, 0);
    place.fresh = place.context & ~kNoOpportunity;
    place.caught = has_error_listener_;
    while (size() < end) {
      const auto allowance = static_cast<int>(
          random_.between(policy_->smallest_statement, policy_->largest_statement));
      add_statement(choose(Sort::Statement, place, allowance, policy_->top_opportunity_chance),
                    place, allowance);
    }
    if (has_step_logger && !step_logger_leads) add_from(generator_->step_loggers_, place, 0);
    // A throw from the program's own body comes last, where it cuts off no statement.
    place.top_level = false;
    const auto last = draw(generator_->failing_[index_of(Sort::Statement)]);
    if (last && random_.percent(policy_->top_throw_chance) && admit(constructs_[*last], place, 0)) {
      add(*last, place, 0);
    }
  }

  const Generator* generator_;
  const Policy* policy_;
  Random random_;
  std::span<const Construct> constructs_ = constructs();
  std::span<const std::uint32_t> totals_;
  Tree tree_;
  bool has_error_listener_ = false;
  bool may_die_ = false;
};

template <typename Predicate>
Generator::Pool Generator::add_pool(Sort sort, Predicate belongs) {
  const auto begin = static_cast<std::uint16_t>(pooled_.size());
  for (const ConstructId id : constructs_of(sort)) {
    if (belongs(constructs()[id])) pooled_.push_back(id);
  }
  return {begin, static_cast<std::uint16_t>(pooled_.size())};
}

Generator::Generator(const Profile& profile, const Policy& policy) : policy_(policy) {
  for (const Goal goal : {Goal::CommonJs, Goal::Module}) {
    const bool excluded = goal == Goal::Module && (policy.excluded & feature::Module) != 0;
    if (excluded || policy.goal.value_or(goal) != goal) continue;
    features_[index_of(goal)] = features_of(profile, goal) & ~policy.excluded;
  }
  if (features_ == decltype(features_){}) {
    throw std::invalid_argument("the host " + profile.name +
                                " runs no program of the kind asked for");
  }

  for (std::size_t i = 0; i < kSortCount; ++i) {
    const auto sort = static_cast<Sort>(i);
    // No other pool is drawn from for what needs only a place that is no opportunity.
    anywhere_[i] = add_pool(sort, [](const Construct& c) {
      return (c.needs & ~kNoOpportunity) == 0 && !c.has(trait::StepLogger);
    });
    failing_[i] = add_pool(sort, [](const Construct& c) { return c.has(trait::Throws); });
    for (std::size_t bit = 0; bit < context::kCount; ++bit) {
      by_needed_context_[i][bit] = add_pool(
          sort, [&](const Construct& c) { return c.needs >> bit == 1 && !c.has(trait::Logs); });
    }
  }
  for (std::size_t bit = 0; bit < context::kCount; ++bit) {
    logs_of_[bit] = add_pool(Sort::Statement, [&](const Construct& c) {
      return c.has(trait::Logs) && c.needs == context::kOne << bit;
    });
  }
  step_loggers_ =
      add_pool(Sort::Statement, [](const Construct& c) { return c.has(trait::StepLogger); });
  error_listeners_ =
      add_pool(Sort::Statement, [](const Construct& c) { return c.has(trait::HandlesUncaught); });
}

Generator::Swarm Generator::draw_swarm(Goal goal, Random& random) const {
  const std::uint32_t density = policy_.densities[random.below(policy_.densities.size())];
  Features swarm = policy_.favoured | feature::Module;
  std::array<std::uint32_t, feature::kCount> weights{};
  for (std::size_t i = 0; i < feature::kCount; ++i) {
    const Features bit = Features{1} << i;
    std::uint32_t chance = density;
    if ((bit & policy_.costly) != 0) chance = chance * policy_.costly_chance / 100;
    if ((bit & policy_.marginal) != 0) chance = chance * policy_.marginal_chance / 100;
    if ((bit & policy_.slow) != 0) chance = chance * policy_.slow_chance / 100;
    if ((bit & policy_.peripheral) != 0) chance = chance * policy_.peripheral_chance / 100;
    if ((bit & policy_.central) != 0) chance = std::max(chance, policy_.central_density);
    if (random.percent(chance)) swarm |= bit;
    weights[i] = random.between(1, policy_.heaviest_feature);
    if ((bit & policy_.central) != 0) weights[i] *= policy_.central_weight;
  }
  swarm &= features(goal);

  std::uint32_t total = 0;
  Swarm totals;
  totals.reserve(pooled_.size() + 1);
  totals.push_back(total);
  for (const ConstructId id : pooled_) {
    const Construct& construct = constructs()[id];
    std::uint32_t weight = policy_.frequency_weights[index_of(construct.frequency)];
    if ((construct.features & policy_.favoured) != 0) {
      weight *= policy_.favoured_weight;
    } else {
      weight *= construct.features == 0 ? policy_.featureless_weight
                                        : weights[last_bit(construct.features)];
    }
    totals.push_back(total += (construct.features & ~swarm) == 0 ? weight : 0);
  }
  return totals;
}

Tree Generator::generate(std::uint64_t seed, std::uint64_t index) const {
  Random random(seed, index);
  const bool is_module = features(Goal::Module) != 0 &&
                         (features(Goal::CommonJs) == 0 || random.percent(policy_.module_chance));
  const Goal goal = is_module ? Goal::Module : Goal::CommonJs;
  const Swarm swarm = draw_swarm(goal, random);
  return TreeBuilder(*this, swarm, random).grow_program(goal);
}

Tree Generator::generate_part(Subtree program, std::size_t at, bool as_sibling, int allowance,
                              const Swarm& swarm, Random& random) const {
  return TreeBuilder(*this, swarm, Random(random.next()))
      .grow_part(program, at, as_sibling, allowance);
}

Tree Generator::confined(Tree program) const {
  const auto available = [&](ConstructId root) { return features(goal_of(root)); };
  const auto is_allowed = [&](ConstructId root) {
    return available(root) != 0 && (constructs()[root].features & ~available(root)) == 0;
  };
  ConstructId& root = program.front().construct;
  if (!is_allowed(root)) root = *std::ranges::find_if(constructs_of(Sort::Program), is_allowed);
  const Features unwanted = features_in(program) & ~available(root);
  if (unwanted == 0) return program;
  return without(program, unwanted);
}

}  // namespace tickwise::fuzz
