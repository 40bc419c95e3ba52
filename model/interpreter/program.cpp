#include "model/interpreter/program.h"

#include <map>
#include <mutex>

#include "model/base/posix_path.h"
#include "model/contract/bundle.h"
#include "model/interpreter/script.h"
#include "model/syntax/source_manager.h"

namespace tickwise {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
// Where a program is said to be when it is only a text.
constexpr std::string_view kFolder = "/folder/";
constexpr std::string_view kLoneFile = "/folder/program.js";

}  // namespace

struct Program::Compiled {
  Script& compile(std::string file_name, std::string_view text, const Format& format) {
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    // One byte too many is enough for it to be refused.
    if (text.size() > limits.source_bytes) text = text.substr(0, limits.source_bytes + 1);
    const syntax::SourceFile& file = sources.add(std::move(file_name), text);
    return *scripts.emplace_back(
        std::make_unique<Script>(file.text(), file.start(), format, limits));
  }

  void add_file(const std::string& path, std::string_view text) {
    entries[path] = {DirectoryEntry::Kind::File, path, std::string(text)};
    for (std::string folder = folder_of(path); folder != "/"; folder = folder_of(folder))
      entries[folder] = {DirectoryEntry::Kind::Folder, folder};
  }

  void unpack(const Bundle& bundle) {
    main->path = std::string(kFolder).append(Bundle::main_name(main->goal()));
    add_file(main->path, {});
    for (const Bundle::File& file : bundle.others)
      add_file(join_path(kFolder, file.name), file.text);
  }

  // A file beside the main one or below it is named from the same folder.
  [[nodiscard]] std::string name_of(const std::string& path) const {
    const std::string folder = folder_of(main->path) + '/';
    if (!path.starts_with(folder)) return path;
    return name.substr(0, name.rfind('/') + 1) + path.substr(folder.size());
  }

  Limits limits;
  std::string name;
  Loader loader;
  Script* main = nullptr;
  std::optional<Problem> problem;

  std::mutex mutex;  // for the rest, which runs add to
  syntax::SourceManager sources;
  std::vector<std::unique_ptr<Script>> scripts;
  std::map<std::string, const Script*> scripts_by_url;
  std::map<std::string, DirectoryEntry> entries;
};

Program::Program(std::string_view source, const SourceOptions& options, const Limits& limits)
    : compiled_(std::make_unique<Compiled>()) {
  Compiled& self = *compiled_;
  self.limits = limits;
  self.name = options.name;
  const bool may_be_bundle = source.size() <= limits.source_bytes;
  const Bundle bundle(may_be_bundle ? source : "");
  if (bundle.others.empty())
    self.loader = options.loader.value_or(
        Loader{.main_path = std::string(kLoneFile), .sees_every_file = false});
  try {
    self.main = &self.compile(options.name, may_be_bundle ? bundle.main : source,
                              {.goal = options.goal, .typescript = options.typescript});
  } catch (const syntax::Rejection& rejection) {
    self.main = &self.compile(options.name, "", {});
    self.problem = Problem{.status = rejection.status, .message = rejection.message};
  }
  self.main->path = self.loader.main_path;
  if (!bundle.others.empty()) self.unpack(bundle);
  if (const auto& rejection = self.main->rejection()) {
    self.problem = Problem{.status = rejection->status,
                           .message = rejection->message,
                           .position = position_of(rejection->offset),
                           .limit = rejection->limit};
  }
}

Program::Program(Program&&) noexcept = default;
Program& Program::operator=(Program&&) noexcept = default;
Program::~Program() = default;

const std::optional<Problem>& Program::problem() const { return compiled_->problem; }
Goal Program::goal() const { return script().goal(); }
bool Program::is_module_by_syntax() const { return script().is_module_by_syntax(); }
const Script& Program::script() const { return *compiled_->main; }
bool Program::sees_every_file() const { return compiled_->loader.sees_every_file; }

Position Program::position_of(std::uint32_t offset) const {
  const std::scoped_lock lock(compiled_->mutex);
  return compiled_->sources.position_of(offset);
}

std::string_view Program::text_from(std::uint32_t offset) const {
  const std::scoped_lock lock(compiled_->mutex);
  const syntax::SourceFile& file = *compiled_->sources.file_at(offset);
  return file.text().substr(offset - file.start());
}

std::string_view Program::text_of(std::string_view file) const {
  const std::scoped_lock lock(compiled_->mutex);
  for (const auto& script : compiled_->scripts) {
    if (script->path.starts_with('/') && compiled_->name_of(script->path) == file)
      return script->source();
  }
  return {};
}

const DirectoryEntry& Program::look_up(const std::string& path) const {
  Compiled& self = *compiled_;
  std::unique_lock lock(self.mutex);
  if (const auto known = self.entries.find(path); known != self.entries.end()) return known->second;
  // The loader may wait for a lock of its own, such as Python's.
  lock.unlock();
  DirectoryEntry found = self.loader.look_up ? self.loader.look_up(path) : DirectoryEntry{};
  lock.lock();
  return self.entries.try_emplace(path, std::move(found)).first->second;
}

const Script& Program::script_of(const DirectoryEntry& file, const Format& format,
                                 const std::string& url_suffix) const {
  Compiled& self = *compiled_;
  if (file.path == self.main->path && url_suffix.empty()) return *self.main;
  const std::scoped_lock lock(self.mutex);
  const Script*& known = self.scripts_by_url[file.path + '\0' + url_suffix];
  if (known != nullptr) return *known;
  const bool is_main = file.path == self.main->path;
  Script& script =
      self.compile(self.name_of(file.path), is_main ? self.main->source() : file.text, format);
  script.path = file.path;
  script.url_suffix = url_suffix;
  known = &script;
  return script;
}

}  // namespace tickwise
