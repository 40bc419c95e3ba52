#include "fuzz/differential/finding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tickwise::fuzz {

std::string Cause::text() const {
  if (!deviation.empty()) return std::string(deviation);
  if (!version_switch.empty()) return "version switch: " + std::string(version_switch);
  return fmt::format("{}{}{}{}", flaky ? "flaky " : "", name_of(symptom), features == 0 ? "" : ": ",
                     fmt::join(feature_names(features), ", "));
}

Cause Cause::grouped() const {
  Cause group = *this;
  if (symptom < Symptom::Crash) group.symptom = Symptom::Order;
  return group;
}

std::string Cause::id() const {
  if (!deviation.empty()) return text();
  if (!version_switch.empty()) return std::string(version_switch);
  // FNV-1a: ids are stored, so the hash may not vary with the platform or a library's version.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : grouped().text())
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:012x}", (hash ^ (hash >> 48U)) & 0xffff'ffff'ffff);
}

Features essential_features(Features of_program, bool fully_reduced) {
  const Features of_host = of_program & ~feature::kLanguage;
  if (of_host == 0 || fully_reduced) return of_program;
  return of_host | (of_program & (feature::Throw | feature::Reject));
}

}  // namespace tickwise::fuzz
