// How the model, which does no I/O, learns of the files that a program imports.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace tickwise {

struct DirectoryEntry {
  enum class Kind : std::uint8_t { Missing, Folder, File };

  Kind kind = Kind::Missing;
  std::string path;  // with its symbolic links resolved
  std::string text;  // a file's

  [[nodiscard]] bool is_file() const { return kind == Kind::File; }
  [[nodiscard]] bool is_folder() const { return kind == Kind::Folder; }
};

struct Loader {
  std::string main_path;  // absolute, with `/` between its parts, like every path here
  std::function<DirectoryEntry(const std::string& path)> look_up;
  // If not, a module that cannot be found is `unsupported`, and no error of the program's.
  bool sees_every_file = true;
};

}  // namespace tickwise
