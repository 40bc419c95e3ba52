#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tickwise::fuzz {

// The ways of holding a runtime against the model. See docs/fuzzer-records.md.
enum class Check : std::uint8_t { Ideal, Stalls, Replay, RealClock, Audit };

inline constexpr std::array kChecks{Check::Ideal, Check::Stalls, Check::Replay, Check::RealClock,
                                    Check::Audit};

inline constexpr std::array kIdealOnly{Check::Ideal, Check::Audit};

constexpr std::string_view name_of(Check check) {
  constexpr std::array<std::string_view, kChecks.size()> kNames{"ideal", "stalls", "replay",
                                                                "real-clock", "audit"};
  return kNames.at(static_cast<std::size_t>(check));
}

// One value for each check.
template <typename T>
struct PerCheck : std::array<T, kChecks.size()> {
  constexpr T& operator[](Check check) { return this->at(static_cast<std::size_t>(check)); }
  constexpr const T& operator[](Check check) const {
    return this->at(static_cast<std::size_t>(check));
  }
};

}  // namespace tickwise::fuzz
