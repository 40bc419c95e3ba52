// A fault shows in many programs that the reducer cannot bring to one form. Each such variant needs
// all the features of a cause that is already there, and more. So does a fault of its own that
// hides behind that cause, and only coming up again and again tells the two apart.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "fuzz/differential/finding.h"

namespace tickwise::fuzz {

// The first cause with only some of the features of `cause`, and the same kind of symptom, whose id
// `exists`.
std::optional<Cause> base_of(const Cause& cause,
                             const std::function<bool(const std::string&)>& exists);

class Variants {
 public:
  enum class Standing : std::uint8_t { New, Unremarkable, CauseOfItsOwn };

  // A reduction has ended in this cause itself.
  void count(const Cause& cause) { ++families_[cause.id()].reductions; }
  // One has ended in a variant of it.
  Standing count(const Cause& base, const Cause& variant);

 private:
  struct Family {
    std::uint64_t reductions = 0;
    std::map<std::string, std::uint64_t> by_variant;
  };

  std::map<std::string, Family> families_;
};

}  // namespace tickwise::fuzz
