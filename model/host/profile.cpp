#include "model/host/profile.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <compare>
#include <memory>

namespace tickwise {
namespace {

struct Version {
  int major = 0;
  int minor = 0;

  auto operator<=>(const Version&) const = default;
};

Version parse_version(std::string_view text) {
  Version version;
  const char* end = std::to_address(text.end());
  const char* dot = std::from_chars(std::to_address(text.begin()), end, version.major).ptr;
  if (dot != end) std::from_chars(dot + 1, end, version.minor);
  return version;
}

struct Release {
  Version node;
  Version v8;
  Version uv;
};

// What `node@N` stands for: the V8 and libuv that the official builds of its last release bundle.
constexpr auto kReleases = std::to_array<Release>({
    {.node = {10}, .v8 = {6, 8}, .uv = {1, 34}},
    {.node = {12}, .v8 = {7, 8}, .uv = {1, 40}},
    {.node = {18}, .v8 = {10, 2}, .uv = {1, 44}},
    {.node = {20}, .v8 = {11, 3}, .uv = {1, 46}},
    {.node = {22}, .v8 = {12, 4}, .uv = {1, 51}},
    {.node = {24}, .v8 = {13, 6}, .uv = {1, 52}},
    {.node = {26, 10}, .v8 = {14, 6}, .uv = {1, 52}},
});

// How versions before `since` of one component differ from those after.
struct Change {
  Version Release::* component;
  Version since;
  void (*undo)(Profile&);
};

// Where two set one rule, the older comes last. The libuv versions are exact; the others are the
// oldest tested that have the change.
constexpr auto kChanges = std::to_array<Change>({
    {&Release::node, {26, 9}, [](Profile& p) { p.node.listener_removal_takes_boolean = false; }},
    {&Release::node, {26}, [](Profile& p) { p.node.check_phase_opens_with_drain = true; }},
    {&Release::node, {26}, [](Profile& p) { p.node.reads_file_in_one_request = false; }},
    {&Release::node, {24}, [](Profile& p) { p.node.warns_of_negative_and_nan_delays = false; }},
    {&Release::node, {22}, [](Profile& p) { p.node.module_runs_before_loop = false; }},
    {&Release::node, {22}, [](Profile& p) { p.node.module_error_rounds = 3; }},
    {&Release::node, {22}, [](Profile& p) { p.node.exit_event_knows_unsettled_module = false; }},
    {&Release::node, {20}, [](Profile& p) { p.node.rejection_set_is_fixed = false; }},
    {&Release::node, {20}, [](Profile& p) { p.node.promise_timers_require_number = false; }},
    {&Release::node, {20}, [](Profile& p) { p.node.file_requests_catch_errors = false; }},
    {&Release::node, {15}, [](Profile& p) { p.node.events_once_is_async = false; }},
    {&Release::node, {15}, [](Profile& p) { p.node.promise_read_knows_size = false; }},
    {&Release::node,
     {15},
     [](Profile& p) { p.node.rejection_mode = RejectionMode::WarnOfDeprecation; }},
    {&Release::node, {14}, [](Profile& p) { p.node.module_error_rounds = 2; }},
    {&Release::node, {12}, [](Profile& p) { p.node.check_phase_opens_with_drain = false; }},
    {&Release::node, {12}, [](Profile& p) { p.node.drains_after_main_script_throws = false; }},
    {&Release::node, {12}, [](Profile& p) { p.node.late_handling_prolongs_drain = false; }},
    {&Release::node, {12}, [](Profile& p) { p.node.file_chunk_bytes = 8 * 1024; }},
    {&Release::node, {11}, [](Profile& p) { p.node.timers_share_one_handle = false; }},
    {&Release::node, {11}, [](Profile& p) { p.node.truncates_delays = false; }},
    {&Release::node, {11}, [](Profile& p) { p.node.drains_between_callbacks = false; }},

    {&Release::v8, {13, 6}, [](Profile& p) { p.language.for_await_closes_on_rejection = false; }},
    {&Release::v8,
     {11, 3},
     [](Profile& p) { p.language.yield_star_forwards_without_await = false; }},
    {&Release::v8,
     {11, 3},
     [](Profile& p) { p.language.generator_return_catches_broken_promise = false; }},
    {&Release::v8,
     {12, 4},
     [](Profile& p) { p.language.yield_star_drops_rejected_return = false; }},
    {&Release::v8, {7, 3}, [](Profile& p) { p.language.await_reuses_native_promise = false; }},

    {&Release::v8, {8}, [](Profile& p) { p.language.generator_end_repeats_request = true; }},
    {&Release::v8, {7}, [](Profile& p) { p.language.generator_end_repeats_request = false; }},
    {&Release::v8, {7}, [](Profile& p) { p.language.generator_end_awaits = true; }},
    {&Release::v8, {7}, [](Profile& p) { p.language.yield_star_skips_an_await = true; }},
    {&Release::v8, {7}, [](Profile& p) { p.language.continue_closes_iterator = true; }},

    {&Release::uv, {1, 48}, [](Profile& p) { p.node.timers_pass_collects_first = false; }},
    {&Release::uv, {1, 46}, [](Profile& p) { p.node.loop_shape = LoopShape::TimersLast; }},
    {&Release::uv, {1, 45}, [](Profile& p) { p.node.loop_shape = LoopShape::TimersFirst; }},
});

struct RejectionFlag {
  std::string_view text;
  RejectionMode mode;
  int first_node;
};

constexpr auto kRejectionFlags = std::to_array<RejectionFlag>({
    {"--unhandled-rejections=throw", RejectionMode::Throw, 14},
    {"--unhandled-rejections=strict", RejectionMode::Strict, 10},
    {"--unhandled-rejections=warn", RejectionMode::Warn, 10},
    {"--unhandled-rejections=warn-with-error-code", RejectionMode::WarnWithErrorCode, 14},
    {"--unhandled-rejections=none", RejectionMode::None, 10},
});

Profile profile_of(const Release& release, std::string_view name) {
  Profile profile{.name = std::string(name)};
  profile.node.major = release.node.major;
  profile.language.v8 = release.v8.major;
  profile.language.yield_star_drops_rejected_return = true;
  for (const Change& change : kChanges) {
    if (release.*change.component < change.since) change.undo(profile);
  }
  return profile;
}

std::string name_of(const Release& release) { return fmt::format("node@{}", release.node.major); }

}  // namespace

std::optional<Profile> find_profile(std::string_view name) {
  constexpr LanguageRules kSpecification{.try_reuses_native_promise = true};
  if (name == "es") return Profile{.name = "es", .host = HostKind::Es, .language = kSpecification};
  if (name == "browser" || name == "browser-hidden") {
    return Profile{.name = std::string(name),
                   .host = HostKind::Browser,
                   .language = kSpecification,
                   .browser = {.is_hidden = name != "browser"}};
  }
  const std::size_t at = std::min(name.find('@'), name.size());
  const std::string_view family = name.substr(0, at);
  if (family != "node" && family != "node-esm") return std::nullopt;
  for (const Release& release : kReleases) {
    if (at == name.size() ? &release == &kReleases.back()
                          : name_of(release).ends_with(name.substr(at))) {
      Profile profile = profile_of(release, name);
      profile.loads_modules = family == "node-esm";
      return profile;
    }
  }
  return std::nullopt;
}

std::vector<std::string> profile_names() {
  std::vector<std::string> names{"node", "node-esm"};
  for (const Release& release : kReleases) names.push_back(name_of(release));
  names.insert(names.end(), {"browser", "browser-hidden", "es"});
  return names;
}

std::optional<Profile> with_node_flag(Profile profile, std::string_view flag) {
  if (profile.host != HostKind::Node) return std::nullopt;
  for (const RejectionFlag& known : kRejectionFlags) {
    if (flag != known.text || profile.node.major < known.first_node) continue;
    profile.node.rejection_mode = known.mode;
    return profile;
  }
  return std::nullopt;
}

Profile with_firefox_habits(Profile profile) {
  profile.browser.habits = {.first_frame_is_immediate = true,
                            .overdue_timer_keeps_its_place = true};
  return profile;
}

Profile profile_for_v8(std::string_view version) {
  Release release = kReleases.back();
  release.v8 = parse_version(version);
  Profile profile = profile_of(release, "es");
  profile.host = HostKind::Es;
  return profile;
}

Profile profile_for(const NodeVersions& versions) {
  const Release release{.node = parse_version(versions.node),
                        .v8 = parse_version(versions.v8),
                        .uv = parse_version(versions.uv)};
  const Release& newest = kReleases.back();
  if (release.node.major > newest.node.major) {
    Profile profile = profile_of(newest, name_of(newest));
    profile.notice =
        fmt::format("Node {} is newer than any that the model knows, so it is held to {}",
                    versions.node, profile.name);
    return profile;
  }
  Profile profile = profile_of(release, name_of(release));
  if (!find_profile(profile.name)) {
    profile.notice = fmt::format(
        "the model has not been checked against Node {}; its rules come from the nearest versions",
        versions.node);
  }
  return profile;
}

}  // namespace tickwise
