// The search for a program that breaks a claim.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/failing_program.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz::claims {

struct Counterexample {
  Source source;
  Order order;  // a run that breaks the claim
  // Every trace with that run's output breaks it, so a runtime that prints the output does.
  bool output_is_proof = false;
  bool is_race = false;  // the program has other outputs too
  std::string why;
};

Counterexample present(FailingProgram found, const Condition& condition, const Profile& profile);

struct HuntReport {
  void add(const ClaimCheck& check);
  // An earlier counterexample stays.
  void add(const HuntReport& later);

  std::uint64_t programs = 0;
  std::uint64_t traces = 0;
  std::uint64_t with_premise = 0;  // programs
  std::uint64_t cut_short = 0;     // programs with more traces or combinations than were tried
  std::optional<Counterexample> counterexample;
};

// Tries up to `programs` programs. The same arguments give the same report.
HuntReport hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
                std::uint64_t programs, const std::stop_token& stop = {});

}  // namespace tickwise::fuzz::claims
