// Node's releases, and the named switches by which their rules differ.
#pragma once

#include <array>
#include <compare>
#include <span>
#include <string_view>

#include "model/base/language_rules.h"
#include "model/contract/output.h"
#include "model/host/node/node_rules.h"

namespace tickwise {

struct Version {
  int major = 0;
  int minor = 0;

  auto operator<=>(const Version&) const = default;
};

struct Release {
  Version node;
  Version v8;
  Version uv;
};

// The newest official build of each major version that the model has been checked against, oldest
// first.
std::span<const Release> known_releases();

struct Rules {
  node::NodeRules& node;
  LanguageRules& language;
};

// The first version with a change, and the first of each older major version that it was
// backported to.
struct Dates {
  Version first;
  std::array<Version, 2> backports{};

  [[nodiscard]] bool include(Version version) const;
};

// One change from a version of Node, V8 or libuv to the next.
struct VersionSwitch {
  std::string_view name;  // stored in findings, so it stays
  Version Release::* component;
  Dates since;
  void (*undo)(Rules);
  std::string_view change;  // a sentence that says how it is from then on
  // A program that prints one thing with the change and another without it, on the ideal schedule.
  // Empty where no short program shows it.
  std::string_view probe;
  Goal probe_goal = Goal::CommonJs;

  [[nodiscard]] bool is_in(const Release& release) const {
    return since.include(release.*component);
  }
};

// Where two set one rule, the older comes last.
std::span<const VersionSwitch> version_switches();

}  // namespace tickwise
