#include "model/host/node/known_files.h"

#include <fmt/format.h>

#include <array>

#include "model/builtins/builtins.h"
#include "model/host/files.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/paths.h"
#include "model/interpreter/script.h"
#include "model/runtime/computing_time.h"

namespace tickwise::node {
namespace {

using Kind = KnownFile::Kind;

// A KnownFile for each path that the program has named.
const Intrinsic kFiles([](Agent& agent) { return agent.make<Object>(nullptr); });

Thrown throw_null_in_path(Agent& agent, Value path) {
  constexpr std::size_t kLongestShown = 128;
  const std::string shown = TRY(inspect(agent, path));
  if (!agent.rules.has(Change::Node20Messages) || shown.size() > kLongestShown) {
    unsupported("this error for a path with a null byte");
  }
  return agent.throw_value(make_node_error(
      agent, kTypeErrorPrototype, "ERR_INVALID_ARG_VALUE"_s,
      "The argument 'path' must be a string, Uint8Array, or URL without null bytes. Received " +
          shown));
}

PropertyKey key_of_path(Agent& agent, const std::string& path) {
  return key_of(make_string(agent, path));
}

KnownFile* find_file(Agent& agent, const std::string& path) {
  const Property* known = agent.intrinsic(kFiles)->find_own(agent, key_of_path(agent, path));
  return known == nullptr ? nullptr : known->value.as_internal<KnownFile>();
}

KnownFile* add_file(Agent& agent, const std::string& path, Kind kind) {
  auto* file = agent.make<KnownFile>();
  file->kind = kind;
  file->is_own = kind != Kind::Unknown;
  agent.intrinsic(kFiles)->append(agent, key_of_path(agent, path), Value::internal(file));
  return file;
}

bool leads_through_program_file(Agent& agent, const std::string& path) {
  for (std::size_t end = path.find('/', 1); end != std::string::npos;
       end = path.find('/', end + 1)) {
    const KnownFile* above = find_file(agent, path.substr(0, end));
    if (above != nullptr && above->script != nullptr) return true;
  }
  return false;
}

}  // namespace

// Other things can happen too, so the list of orders stays open.
bool KnownFile::exists(Agent& agent, bool usual) {
  if (kind == Kind::Unknown) {
    agent.assume("the program reads a file that may be missing, unreadable or large");
    kind = node_host(agent).clock.supposes() == usual ? Kind::Present : Kind::Missing;
  }
  return kind != Kind::Missing && kind != Kind::UnderFile;
}

bool KnownFile::is_folder(Agent& agent) {
  if (kind == Kind::Present) kind = node_host(agent).clock.supposes() ? Kind::File : Kind::Folder;
  return kind == Kind::Folder;
}

bool KnownFile::can_be(Kind wanted) {
  if (kind == Kind::Present) kind = wanted;
  return kind == wanted;
}

void KnownFile::change(Agent& agent, Kind to) {
  if (is_own) unsupported("changing the program's own file");
  if (users != 0) unsupported("changing a file while it is in use");
  agent.assume("the program changes a file, which may fail");
  kind = to;
  contents = nullptr;
  is_changing = true;
}

void know_program_file(Agent& agent, const Script& script) {
  if (find_file(agent, script.path) != nullptr) return;
  add_file(agent, script.path, Kind::File)->script = &script;
  const std::string folder(folder_of(script.path));
  if (find_file(agent, folder) == nullptr) add_file(agent, folder, Kind::Folder);
}

Completion<KnownFile*> look_up_file(Agent& agent, Value path) {
  note_slow_operation(agent);
  if (path.is_nullish()) {
    return throw_invalid_argument(agent, "path", "of type string or an instance of Buffer or URL",
                                  path);
  }
  if (!path.is_string()) unsupported("a file whose path is no string");
  std::string text = to_utf8(path.face_value().as_string());
  if (text.find('\0') != std::string::npos) return throw_null_in_path(agent, path);
  // Only the system can say where `..` or a last slash leads.
  if (text.find("..") == std::string::npos && !text.ends_with('/') && !text.ends_with("/.")) {
    text = join_path("", text);
  }
  know_program_file(agent, node_host(agent).program.script());
  KnownFile* file = find_file(agent, text);
  if (file == nullptr)
    file = add_file(agent, text,
                    leads_through_program_file(agent, text) ? Kind::UnderFile : Kind::Unknown);
  if (file->users == 0) file->is_changing = false;
  if (file->is_changing) unsupported("using a file while it is being changed");
  return file;
}

Object* make_file_error(Agent& agent, FileFault fault, const String* system_call, Value path,
                        bool has_frames) {
  struct Description {
    const String* code;
    int number;
    std::string_view words;
  };
  static constexpr auto kDescriptions = std::to_array<Description>({
      {"ENOENT"_s, -2, "no such file or directory"},
      {"EEXIST"_s, -17, "file already exists"},
      {"ENOTDIR"_s, -20, "not a directory"},
      {"EISDIR"_s, -21, "illegal operation on a directory"},
  });
  const auto [code, number, words] = kDescriptions.at(static_cast<std::size_t>(fault));
  const String* opening =
      make_string(agent, fmt::format("{}: {}, {} '", to_utf8(code), words, to_utf8(system_call)));
  const Value message = joined_text(agent, {opening, path, "'"_s});
  Object* error = make_error(agent, kErrorPrototype, "");
  error->put(agent, "message"_s, message, kHidden);
  if (!has_frames)
    error->put(agent, "stack"_s, joined_text(agent, {"Error: "_s, message}), kHidden);
  error->append(agent, "errno"_s, Value::number(number));
  error->append(agent, "code"_s, code);
  error->append(agent, "syscall"_s, system_call);
  error->append(agent, "path"_s, path);
  return error;
}

FileFault fault_of_absent(const KnownFile& file) {
  return file.kind == Kind::UnderFile ? FileFault::NotFolder : FileFault::NoEntry;
}

}  // namespace tickwise::node
