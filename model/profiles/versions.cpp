#include "model/profiles/versions.h"

#include <algorithm>
#include <array>

namespace tickwise {
namespace {

constexpr auto kReleases = std::to_array<Release>({
    {.node = {10, 24}, .v8 = {6, 8}, .uv = {1, 34}},
    {.node = {12, 22}, .v8 = {7, 8}, .uv = {1, 40}},
    {.node = {18, 20}, .v8 = {10, 2}, .uv = {1, 44}},
    {.node = {20, 20}, .v8 = {11, 3}, .uv = {1, 46}},
    {.node = {22, 24}, .v8 = {12, 4}, .uv = {1, 51}},
    {.node = {24, 24}, .v8 = {13, 6}, .uv = {1, 52}},
    {.node = {26, 15}, .v8 = {14, 6}, .uv = {1, 52}},
});

}  // namespace

bool Dates::include(Version version) const {
  return version >= first || std::ranges::any_of(backports, [version](Version backport) {
           return version.major == backport.major && version >= backport;
         });
}

std::span<const Release> known_releases() { return kReleases; }

}  // namespace tickwise
