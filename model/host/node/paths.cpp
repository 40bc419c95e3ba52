#include "model/host/node/paths.h"

#include "model/host/files.h"
#include "model/host/node/node_host.h"
#include "model/interpreter/script.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

std::string_view main_path(Agent& agent) { return node_host(agent).program.script().path; }

std::string_view main_folder(Agent& agent) {
  const std::string_view path = main_path(agent);
  return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

}  // namespace

Value own_folder(Agent& agent) { return path_value(agent, main_folder(agent)); }

bool is_own_file_path(Agent& agent, Value path) {
  return path.is_string() && to_utf8(path.face_value().as_string()) == main_path(agent);
}

Value path_value(Agent& agent, std::string_view path) {
  const std::string_view folder = main_folder(agent);
  const bool is_beside_main = path != main_path(agent) && path.starts_with(folder) &&
                              path.substr(folder.size()).starts_with('/');
  if (!is_beside_main) return variable_string(agent, SpanKind::Path, make_string(agent, path));
  return joined_text(agent, {own_folder(agent), make_string(agent, path.substr(folder.size()))});
}

Value url_value(Agent& agent, std::string_view path, std::string_view suffix) {
  if (!path.starts_with('/')) return make_string(agent, path);
  return joined_text(agent, {"file://"_s, path_value(agent, path), make_string(agent, suffix)});
}

std::string path_text(Agent& agent, Value string) {
  if (!varies(string)) return to_utf8(string.as_string());
  bool only_paths_vary = true;
  {
    const ObservationScope unobserved;
    for (std::u16string_view rest = marked_text(agent, string); !rest.empty();)
      only_paths_vary &= take_piece(rest).kind.value_or(SpanKind::Path) == SpanKind::Path;
  }
  return to_utf8((only_paths_vary ? string.face_value() : string).as_string());
}

Value joined_text(Agent& agent, std::initializer_list<Value> parts) {
  Value text = ""_s;
  for (const Value part : parts) text = MUST(concatenate_text(agent, text, part));
  return text;
}

}  // namespace tickwise::node
