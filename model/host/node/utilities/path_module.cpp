#include "model/host/node/utilities/path_module.h"

#include <array>
#include <string>
#include <vector>

#include "model/builtins/support.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

// normalizeString. The result has no slash at either end.
std::u16string without_dots(std::u16string_view path) {
  const bool is_absolute = path.starts_with('/');
  std::vector<std::u16string_view> kept;
  while (!path.empty()) {
    const std::u16string_view part = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == u".." && !kept.empty() && kept.back() != u"..") {
      kept.pop_back();
    } else if (!part.empty() && part != u"." && !(part == u".." && is_absolute)) {
      kept.push_back(part);
    }
  }
  std::u16string text;
  for (const std::u16string_view part : kept) text.append(text.empty() ? u"" : u"/").append(part);
  return text;
}

// Under `resolve`, an absolute part starts over.
Completion<std::u16string> joined(Agent& agent, Arguments parts, bool resolves) {
  std::u16string path;
  for (const Value part : parts) {
    if (resolves && !part.is_string()) unsupported("path.resolve of anything but strings");
    if (!part.is_string()) return throw_invalid_argument(agent, "path", "of type string", part);
    const std::u16string_view text = part.as_string()->view();
    count_bulk_work(agent, text.size());
    if (resolves && text.starts_with('/')) path.clear();
    if (!text.empty()) path.append(path.empty() ? u"" : u"/").append(text);
  }
  return path;
}

Completion<Value> join(Agent& agent, const Call& call) {
  const std::u16string path = TRY(joined(agent, call.arguments, /*resolves=*/false));
  std::u16string normal = (path.starts_with('/') ? u"/" : u"") + without_dots(path);
  if (normal.empty()) normal = u".";
  if (path.ends_with('/') && normal != u"/") normal += '/';
  return make_string(agent, normal);
}

Completion<Value> resolve(Agent& agent, const Call& call) {
  const std::u16string path = TRY(joined(agent, call.arguments, /*resolves=*/true));
  const Value absolute = make_string(agent, u"/" + without_dots(u"/" + path));
  // Any other depends on the working directory.
  return path.starts_with('/') ? absolute : absolute.tracked_as(Tracking::Varying);
}

constexpr std::array kExports{
    pure_method("resolve"_s, 0, resolve).with(kPlain).replaceable(),
    pure_method("join"_s, 0, join).with(kPlain).replaceable(),
    missing("normalize isAbsolute relative toNamespacedPath dirname basename extname format parse "
            "matchesGlob sep delimiter win32 posix _makeLong")
        .with(kPlain),
};

}  // namespace

const Intrinsic kPathModule(module_exports<kExports>);

}  // namespace tickwise
