#include "model/profiles/runtime_profile.h"

namespace tickwise {

Profile profile_for_runtime(std::string_view kind,
                            const std::map<std::string, std::string>& versions) {
  if (kind == "node")
    return profile_for({versions.at("node"), versions.at("v8"), versions.at("uv")});
  if (kind == "v8") return profile_for_v8(versions.at("v8"));
  if (kind != "bun" && kind != "deno") return find_profile("browser").value();
  return profile_for_imitation(versions.contains("node") ? versions.at("node") : "");
}

std::array<Profile, 2> following_specifications(Profile profile) {
  profile.node.dispatches_to_earlier_listeners_only = true;
  Profile with_other_engine = profile;
  with_other_engine.language.yield_star_drops_rejected_return = false;
  with_other_engine.language.for_using_disposes_each_round = false;
  with_other_engine.language.throwing_job_leaks_context = false;
  with_other_engine.language.try_reuses_native_promise = true;
  return {with_other_engine, profile};
}

}  // namespace tickwise
