// Every limit, weight and chance in generating programs. Chances are in percent.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "fuzz/language/feature.h"

namespace tickwise::fuzz {

struct Policy {
  Features excluded = 0;
  Features favoured = 0;     // always in the swarm, and heavier
  std::optional<Goal> goal;  // absent: both
  std::uint32_t module_chance = 25;

  // Swarm testing: a program draws one density, keeps each feature with that chance, and multiplies
  // the weight of each that it keeps by up to `heaviest_feature`.
  std::array<std::uint32_t, 3> densities{35, 60, 85};
  std::uint32_t heaviest_feature = 3;
  std::uint32_t featureless_weight = 3;
  std::uint32_t favoured_weight = 16;
  // Features that wait for other threads, or multiply the orders, are kept this much as often.
  Features costly = feature::ReadFile | feature::DateWait | feature::PerformanceWait |
                    feature::Frame | feature::Idle | feature::LayoutObserver | feature::Fetch |
                    feature::UserClick | feature::FileCalls | feature::Crypto;
  std::uint32_t costly_chance = 20;
  // Likewise for those that schedule nothing.
  Features peripheral = feature::Variables | feature::Functions | feature::Accessors |
                        feature::Loops | feature::Try | feature::Generators | feature::ExitEvent |
                        feature::ExitCode | feature::Using | feature::AsyncContext;
  std::uint32_t peripheral_chance = 50;
  Features marginal =
      feature::kNodeLibrary | feature::DisposableStacks | feature::Bytes | feature::ReceiveMessage;
  std::uint32_t marginal_chance = 10;
  // And for those that make a program take several times as long.
  Features slow = feature::kFiles | feature::Streams | feature::WebStreams;
  std::uint32_t slow_chance = 5;
  // Node's queues are the subject, so what fills them is kept more often and outweighs the rest.
  Features central = feature::Microtask | feature::Tick | feature::Timeout | feature::Immediate;
  std::uint32_t central_density = 70;
  std::uint32_t central_weight = 3;
  std::array<std::uint32_t, 3> frequency_weights{1, 3, 10};  // by Frequency

  // Sizes, in nodes of the tree.
  std::uint32_t smallest_program = 57;
  std::uint32_t largest_program = 127;
  std::uint32_t smallest_statement = 3;  // the allowance of one at the top level
  std::uint32_t largest_statement = 24;
  std::uint32_t most_values = 3;
  std::uint32_t no_values_chance = 4;
  std::uint32_t small_value_chance = 45;

  std::uint32_t another_statement_chance = 85;
  std::uint32_t opening_log_chance = 90;
  std::uint32_t top_step_logger_chance = 75;
  std::uint32_t leading_step_logger_chance = 50;
  std::uint32_t inner_step_logger_chance = 6;
  // How often a construct is one that uses what its place offers, such as `await` or a name, and
  // how often that is what the place has only just gained.
  std::uint32_t top_opportunity_chance = 15;
  std::uint32_t statement_opportunity_chance = 40;
  std::uint32_t expression_opportunity_chance = 25;
  std::uint32_t fresh_opportunity_chance = 65;
  std::uint32_t most_uses_of_name = 3;    // right after a declaration that does nothing by itself
  std::uint32_t most_opening_pauses = 2;  // an async function or a generator opens with some
  int smallest_use = 2;                   // the allowance of each
  std::uint32_t last_use = 300;           // the size of the tree past which there are none
  std::uint32_t draws = 8;                // in vain, before settling for something simpler

  // A failure that nothing handles ends the program, and wastes whatever has not yet run.
  std::uint32_t expected_failure_chance = 45;  // that a construct fails where a handler waits
  std::uint32_t other_failure_chance = 12;     // or anywhere else that it may
  std::uint32_t error_listener_chance = 25;    // that a program starts with a listener for them
  std::uint32_t fatal_chance = 18;             // that a program may hold one all the same
  std::uint32_t early_fatal_chance = 10;       // that it may be outside a timer or an immediate
  std::uint32_t top_throw_chance = 15;         // that the body ends in a throw, where it may

  // Mutation. The runtime spends as long on what a mutant inherits as on what is new, so a mutant
  // with only a few changes finds less than a fresh program does.
  std::uint32_t fewest_mutations = 6;
  std::uint32_t most_mutations = 14;
  std::uint32_t addition_chance = 65;  // that a mutation adds a statement
  std::uint32_t added_step_logger_chance = 15;
  std::uint32_t depth_tournament_size = 2;  // a mutation takes the deepest of so many places
  std::uint32_t largest_part = 14;          // the allowance of what it generates
  bool parts_may_be_fatal = false;          // as often as a whole program may
  // The chain of callbacks that a program may be moved into.
  std::uint32_t shortest_chain = 2;
  std::uint32_t longest_chain = 3;
  std::array<std::uint32_t, 3> link_weights{1, 1, 3};  // by Frequency; what is costly is rare
  std::uint32_t largest_mutant = 120;
  std::uint32_t fresh_chance = 60;    // that a guided search generates a program, and mutates none
  std::uint32_t nesting_chance = 80;  // that it then nests it in callbacks
};

}  // namespace tickwise::fuzz
