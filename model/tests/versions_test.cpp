#include "model/profiles/versions.h"

#include <gtest/gtest.h>

#include <string>

#include "model/model.h"

namespace tickwise {
namespace {

Profile profile_of(const Release& release) {
  return find_profile("node@" + std::to_string(release.node.major)).value();
}

TEST(Versions, EachProbeTellsItsSwitchOnSomeRelease) {
  for (const VersionSwitch& one : version_switches()) {
    if (one.probe.empty()) continue;
    const Program probe(one.probe, {.goal = one.probe_goal});
    bool tells = false;
    for (const Release& release : known_releases()) {
      const Profile profile = profile_of(release);
      const auto with = run(probe, profile);
      const auto without = run(probe, with_switch_flipped(profile, one.name).value());
      tells = tells || (with.finished() && without.finished() && with.output != without.output);
    }
    EXPECT_TRUE(tells) << one.name;
  }
}

TEST(Versions, AChangeThatWasBackportedIsMissingFromTheMajorVersionsBetween) {
  const Dates dates{.first = {24, 3}, .backports = {{{22, 18}}}};
  EXPECT_FALSE(dates.include({22, 17}));
  EXPECT_TRUE(dates.include({22, 18}));
  EXPECT_FALSE(dates.include({23, 11}));
  EXPECT_TRUE(dates.include({24, 3}));
}

TEST(Versions, AHostNamesOnlyAMinorVersionThatIsKnown) {
  EXPECT_EQ(find_profile("node-esm@26.10").value().rules(), "node-esm@26.10");
  for (const char* name : {"node@26.99", "node@26.", "node@26.-1", "node@26.10.0", "node@25.1"}) {
    EXPECT_FALSE(find_profile(name).has_value()) << name;
  }
}

}  // namespace
}  // namespace tickwise
