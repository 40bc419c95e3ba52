#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/language_rules.h"
#include "model/host/browser/browser_rules.h"
#include "model/host/node/node_rules.h"
#include "model/profiles/versions.h"

namespace tickwise {

enum class HostKind : std::uint8_t { Es, Node, Browser };

// Which host the model plays, and which version of it.
struct Profile {
  std::string name;
  Release release;  // a Node's
  // The names of the switches that are set the other way than in that release.
  std::vector<std::string> flipped;
  HostKind host = HostKind::Node;
  LanguageRules language;
  node::NodeRules node;
  browser::BrowserRules browser;
  bool loads_modules = false;  // every program is an ES module, as `node-esm` asks
  std::string notice;          // for the user, when the version is newer than any known

  // Whose rules it follows: `node@26.15` where the name says only `node`.
  [[nodiscard]] std::string rules() const;
};

struct HostFactory;
HostFactory host_of(const Profile& profile);

// What `process.versions` says.
struct NodeVersions {
  std::string node;
  std::string v8;
  std::string uv;
};

// `node`, `node-esm`, `node@20`, `node@26.10`, `node-esm@20`, `browser`, `browser-hidden` or `es`.
std::optional<Profile> find_profile(std::string_view name);
std::vector<std::string> profile_names();
Profile profile_for(const NodeVersions& versions);
// For a runtime that imitates Node, and says which. One that names an older major version than the
// newest is held to the first release of the newest.
Profile profile_for_imitation(std::string_view node_version);
// `es` as that version of V8 has it, where plain `es` is the specification.
Profile profile_for_v8(std::string_view version);
// Nothing if there is no such switch, or the profile is not a Node's. Flags must come after this.
std::optional<Profile> with_switch_flipped(Profile profile, std::string_view name);
// As Node runs with that flag on its command line. Nothing if that Node, or the model, lacks it.
std::optional<Profile> with_node_flag(Profile profile, std::string_view flag);
// A browser's profile whose ideal schedule is the one that Firefox usually takes, not Chromium.
Profile with_firefox_habits(Profile profile);

}  // namespace tickwise
