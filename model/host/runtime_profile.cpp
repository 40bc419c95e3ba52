#include "model/host/runtime_profile.h"

namespace tickwise {

Profile profile_for_runtime(std::string_view kind,
                            const std::map<std::string, std::string>& versions) {
  if (kind == "node")
    return profile_for({versions.at("node"), versions.at("v8"), versions.at("uv")});
  if (kind == "v8") return profile_for_v8(versions.at("v8"));
  if (kind != "bun" && kind != "deno") return find_profile("browser").value();
  return profile_for_imitation(versions.contains("node") ? versions.at("node") : "");
}

Profile following_specifications(Profile profile) {
  profile.language.yield_star_drops_rejected_return = false;
  return profile;
}

}  // namespace tickwise
