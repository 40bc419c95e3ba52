#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "oracle/oracle.h"

namespace tickwise::oracle {

using Stopwatch = std::chrono::steady_clock;

// An open file descriptor, closed with this object.
class File {
 public:
  // A file that lives in memory and has no name.
  static File in_memory(std::size_t size = 0);
  static File open(const std::string& path);
  static File null_device();
  static std::pair<File, File> socket_pair();

  explicit File(int descriptor = -1) : descriptor_(descriptor) {}
  File(const File&) = delete;
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(const File&) = delete;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::size_t size() const;
  // At most `limit` bytes.
  [[nodiscard]] std::string read(std::size_t offset, std::size_t limit) const;

 private:
  int descriptor_;
};

// Sleeps until one of the descriptors can be read, or for `limit`. Returns whether one can.
bool wait_for_any(std::span<const int> descriptors, std::chrono::milliseconds limit);

// An absolute path for a path or a name on PATH. Throws OracleError.
std::string find_executable(const std::string& name);

struct Command {
  std::vector<std::string> arguments;              // the first is the executable's path
  std::map<std::string, std::string> environment;  // all of it
  bool outlives_parent = false;
  std::optional<std::size_t> memory_limit;  // bytes that are private and writable
  std::optional<Confinement> confinement;
};

std::map<std::string, std::string> own_environment();

struct ExitStatus {
  int code = 0;
  int signal = 0;  // 0 if it exited by itself
};

// A child in a process group of its own, out of reach of Ctrl-C. The group is killed with this
// object, and the child also when the thread that started it ends.
class Process {
 public:
  // `descriptors` become the child's 0, 1, 2 and so on.
  Process(const Command& command, std::vector<int> descriptors);
  Process(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(const Process&) = delete;
  Process& operator=(Process&&) = delete;
  ~Process() { kill(); }

  [[nodiscard]] pid_t id() const { return id_; }
  // Can be read once the child has ended. It is -1 before Linux 5.3, which `wait_for_any` skips.
  [[nodiscard]] int end_descriptor() const { return end_.descriptor(); }
  [[nodiscard]] bool has_ended() const;
  // Returns whether it ended within `limit`.
  [[nodiscard]] bool wait(std::chrono::milliseconds limit) const;
  // Kills whatever is left of the group, and says how the child ended.
  ExitStatus kill();

  [[nodiscard]] std::size_t resident_bytes() const;
  // A clock that stands still while the child's main thread waits for a core, so that a busy
  // machine does not make it look hung.
  [[nodiscard]] Stopwatch::time_point own_time() const;

 private:
  pid_t id_ = -1;
  File end_;
  std::optional<ExitStatus> status_;
};

// A temporary directory that is removed with this object, or when this process dies.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory(ScratchDirectory&&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(ScratchDirectory&&) = delete;
  ~ScratchDirectory();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // `name` may have one folder in it. Returns the new file's path.
  [[nodiscard]] std::filesystem::path write(const std::string& name, std::string_view text) const;

 private:
  std::filesystem::path path_;
  File lifeline_;
  std::optional<Process> janitor_;
};

}  // namespace tickwise::oracle
