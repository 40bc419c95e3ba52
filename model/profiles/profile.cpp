#include "model/profiles/profile.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include "model/host/node/library.h"

namespace tickwise {
namespace {

Version parse_version(std::string_view text) {
  Version version;
  const char* end = std::to_address(text.end());
  const char* dot = std::from_chars(std::to_address(text.begin()), end, version.major).ptr;
  if (dot != end) std::from_chars(dot + 1, end, version.minor);
  return version;
}

struct RejectionFlag {
  std::string_view text;
  node::RejectionMode mode;
  Change since = Change::None;
};

constexpr auto kRejectionFlags = std::to_array<RejectionFlag>({
    {"--unhandled-rejections=throw", node::RejectionMode::Throw, Change::Node14Additions},
    {"--unhandled-rejections=strict", node::RejectionMode::Strict},
    {"--unhandled-rejections=warn", node::RejectionMode::Warn},
    {"--unhandled-rejections=warn-with-error-code", node::RejectionMode::WarnWithErrorCode,
     Change::Node14Additions},
    {"--unhandled-rejections=none", node::RejectionMode::None},
});

void set_rules(Profile& profile) {
  profile.node = {.library = profile.node.library};
  profile.language = {.yield_star_drops_rejected_return = true,
                      .for_using_disposes_each_round = true,
                      .throwing_job_leaks_context = true};
  for (const VersionSwitch& one : version_switches()) {
    if (one.is_in(profile.release) == (std::ranges::count(profile.flipped, one.name) > 0)) {
      one.undo({.node = profile.node, .language = profile.language});
    }
  }
}

Profile profile_of(const Release& release, std::string_view name) {
  Profile profile{.name = std::string(name), .release = release};
  if (const Version library = parse_version(node::library_version());
      library.major == release.node.major)
    profile.node.library =
        library == release.node ? node::Library::Binding : node::Library::Similar;
  set_rules(profile);
  return profile;
}

// For a profile that stands for no one release of Node.
Profile held_to_library(Profile profile) {
  if (profile.node.library == node::Library::Similar) profile.node.library = node::Library::Close;
  return profile;
}

std::string text_of(Version version) { return fmt::format("{}.{}", version.major, version.minor); }

std::string name_of(const Release& release) { return "node@" + text_of(release.node); }

// `version` is a major version, or one with a minor version that is no newer than the table's.
std::optional<Release> find_release(std::string_view version) {
  const Version wanted = parse_version(version);
  for (Release release : known_releases()) {
    if (version == std::to_string(release.node.major)) return release;
    if (version == text_of(wanted) && wanted.major == release.node.major && wanted.minor >= 0 &&
        wanted <= release.node) {
      release.node = wanted;
      return release;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string Profile::rules() const {
  if (host != HostKind::Node) return name;
  return fmt::format("{}@{}", loads_modules ? "node-esm" : "node", text_of(release.node));
}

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
  const auto release =
      at == name.size() ? known_releases().back() : find_release(name.substr(at + 1));
  if (!release) return std::nullopt;
  Profile profile = profile_of(*release, name);
  profile.loads_modules = family == "node-esm";
  return name.find('.') == std::string_view::npos ? held_to_library(profile) : profile;
}

std::vector<std::string> profile_names() {
  std::vector<std::string> names{"node", "node-esm"};
  for (const Release& release : known_releases()) {
    names.push_back(fmt::format("node@{}", release.node.major));
  }
  names.insert(names.end(), {"browser", "browser-hidden", "es"});
  return names;
}

std::optional<Profile> with_switch_flipped(Profile profile, std::string_view name) {
  if (profile.host != HostKind::Node ||
      std::ranges::count(version_switches(), name, &VersionSwitch::name) == 0) {
    return std::nullopt;
  }
  if (std::erase(profile.flipped, name) == 0) profile.flipped.emplace_back(name);
  set_rules(profile);
  return profile;
}

std::optional<Profile> with_node_flag(Profile profile, std::string_view flag) {
  if (profile.host != HostKind::Node) return std::nullopt;
  for (const RejectionFlag& known : kRejectionFlags) {
    if (flag != known.text || !profile.language.has(known.since)) continue;
    profile.node.rejection_mode = known.mode;
    return profile;
  }
  return std::nullopt;
}

Profile with_firefox_habits(Profile profile) {
  profile.browser.habits = {.first_frame_is_immediate = true,
                            .overdue_timer_keeps_its_place = true,
                            .always_captures_first = true};
  return profile;
}

Profile profile_for_v8(std::string_view version) {
  Release release = known_releases().back();
  release.v8 = parse_version(version);
  Profile profile = profile_of(release, "es");
  profile.host = HostKind::Es;
  return profile;
}

Profile profile_for(const NodeVersions& versions) {
  const Release release{.node = parse_version(versions.node),
                        .v8 = parse_version(versions.v8),
                        .uv = parse_version(versions.uv)};
  const Release& newest = known_releases().back();
  if (release.node > newest.node) {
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

Profile profile_for_imitation(std::string_view node_version) {
  Release release = known_releases().back();
  release.node = std::clamp(parse_version(node_version), {release.node.major}, release.node);
  return held_to_library(profile_of(release, name_of(release)));
}

}  // namespace tickwise
