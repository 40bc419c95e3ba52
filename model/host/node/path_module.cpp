#include "model/host/node/path_module.h"

#include <array>
#include <string>
#include <vector>

#include "model/builtins/support.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/paths.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

// Paths are marked text here.
bool starts_with_variable_path(std::u16string_view path) {
  return has_marks(path) && take_piece(path).kind == SpanKind::Path;
}

bool is_absolute(std::u16string_view path) {
  return path.starts_with('/') || starts_with_variable_path(path);
}

// normalizeString. The result has no slash at either end, unless it is a span's.
std::u16string without_dots(std::u16string_view path) {
  const bool has_root = is_absolute(path);
  std::vector<std::u16string_view> kept;
  // The parent of a folder that varies is one too.
  if (starts_with_variable_path(path)) {
    const std::u16string_view whole = path;
    take_piece(path);
    path.remove_prefix(std::min(path.find('/'), path.size()));
    kept.push_back(whole.substr(0, whole.size() - path.size()));
  }
  const std::size_t least = kept.size();
  while (!path.empty()) {
    const std::u16string_view part = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == u".." && kept.size() > least && kept.back() != u"..") {
      kept.pop_back();
    } else if (!part.empty() && part != u"." && !(part == u".." && has_root)) {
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
    std::u16string_view text = marked_text(agent, part);
    // Further on, it would lose its first slash, and no kind of span says that.
    if (!resolves && !path.empty() && starts_with_variable_path(text))
      text = part.as_string()->view();
    count_bulk_work(agent, text.size());
    if (resolves && is_absolute(text)) path.clear();
    if (!text.empty()) path.append(path.empty() ? u"" : u"/").append(text);
  }
  return path;
}

std::u16string normalized(std::u16string_view path) {
  return (path.starts_with('/') ? u"/" : u"") + without_dots(path);
}

Completion<Value> join(Agent& agent, const Call& call) {
  ObservationScope scope;
  const std::u16string path = TRY(joined(agent, call.arguments, /*resolves=*/false));
  std::u16string normal = normalized(path);
  if (normal.empty()) normal = u".";
  if (path.ends_with('/') && normal != u"/") normal += '/';
  return derive_text(agent, scope, normal);
}

Completion<Value> resolve(Agent& agent, const Call& call) {
  ObservationScope scope;
  std::u16string path = TRY(joined(agent, call.arguments, /*resolves=*/true));
  if (!is_absolute(path))
    path = std::u16string(marked_text(agent, own_folder(agent))) + u"/" + path;
  return derive_text(agent, scope, normalized(path));
}

constexpr std::array kExports{
    method("resolve"_s, 0, resolve).with(kPlain).replaceable(),
    method("join"_s, 0, join).with(kPlain).replaceable(),
    missing("normalize isAbsolute relative toNamespacedPath dirname basename extname format parse "
            "matchesGlob sep delimiter win32 posix _makeLong")
        .with(kPlain),
};

}  // namespace

const Intrinsic kPathModule(module_exports<kExports>);

}  // namespace tickwise::node
