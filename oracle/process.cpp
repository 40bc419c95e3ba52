#include "oracle/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

#include "oracle/confinement.h"

namespace tickwise::oracle {
namespace {

constexpr int kCannotExecute = 127;  // as a shell has it

template <typename Result>
Result checked(Result result, std::string_view action) {
  if (result >= 0) return result;
  throw OracleError(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Runs in the child, on the parent's memory: system calls only.
[[noreturn]] void become(char* const* arguments, char* const* environment,
                         std::span<int> descriptors, const Command& command, pid_t parent,
                         std::optional<Sandbox>& sandbox) {
  setpgid(0, 0);
  if (!command.outlives_parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(kCannotExecute);
  }
  const rlimit no_core_dumps{};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
  // Not RLIMIT_AS: V8 reserves far more addresses than it uses.
  if (command.memory_limit) {
    const rlimit memory{.rlim_cur = *command.memory_limit, .rlim_max = *command.memory_limit};
    if (setrlimit(RLIMIT_DATA, &memory) != 0) _exit(kCannotExecute);
  }
  if (sandbox && !sandbox->enter()) _exit(kCannotExecute);
  // Out of the way first, or one could overwrite another.
  for (int& descriptor : descriptors) {
    descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, static_cast<int>(descriptors.size()));
  }
  int target = 0;
  for (const int descriptor : descriptors) dup2(descriptor, target++);
  execve(*arguments, arguments, environment);
  _exit(kCannotExecute);
}

}  // namespace

File File::in_memory(std::size_t size) {
  File file(checked(memfd_create("tickwise", MFD_CLOEXEC), "create a file in memory"));
  checked(ftruncate(file.descriptor(), static_cast<off_t>(size)), "size a file in memory");
  return file;
}

File File::open(const std::string& path) {
  return File(checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC), "open " + path));
}

File File::null_device() {
  return File(checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
}

std::pair<File, File> File::socket_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "create a socket");
  return {File(ends[0]), File(ends[1])};
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::size_t File::size() const {
  struct stat status{};
  checked(fstat(descriptor_, &status), "measure the runtime's output");
  return static_cast<std::size_t>(status.st_size);
}

std::string File::read(std::size_t offset, std::size_t limit) const {
  if (limit == 0) return {};
  const std::size_t end = size();
  std::string text(std::min(limit, end - std::min(offset, end)), '\0');
  const ssize_t count = pread(descriptor_, text.data(), text.size(), static_cast<off_t>(offset));
  text.resize(static_cast<std::size_t>(checked(count, "read the runtime's output")));
  return text;
}

bool wait_for_any(std::span<const int> descriptors, std::chrono::milliseconds limit) {
  std::vector<pollfd> watched;
  for (const int descriptor : descriptors) watched.push_back({.fd = descriptor, .events = POLLIN});
  return poll(watched.data(), watched.size(), static_cast<int>(limit.count())) > 0;
}

std::string find_executable(const std::string& name) {
  const auto is_executable = [](const std::filesystem::path& path) {
    return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path);
  };
  if (name.find('/') != std::string::npos) {
    if (is_executable(name)) return std::filesystem::absolute(name);
    throw OracleError(fmt::format("runtime {} is not an executable file", name));
  }
  std::istringstream directories(own_environment()["PATH"]);
  for (std::string directory; std::getline(directories, directory, ':');) {
    const auto path = std::filesystem::path(directory) / name;
    if (is_executable(path)) return std::filesystem::absolute(path);
  }
  throw OracleError(fmt::format("runtime {} is not on PATH", name));
}

std::map<std::string, std::string> own_environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return variables;
}

Process::Process(const Command& command, std::vector<int> descriptors) {
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> variables;
  variables.reserve(command.environment.size());
  for (const auto& [name, value] : command.environment) {
    variables.push_back(fmt::format("{}={}", name, value));
  }
  const std::vector<char*> argv = null_terminated(arguments);
  const std::vector<char*> envp = null_terminated(variables);
  const pid_t parent = getpid();
  std::optional<Sandbox> sandbox(command.confinement);
  // posix_spawn cannot tie a child to its parent's life, and fork copies a large fuzzer's page
  // tables.
  // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork,bugprone-unsafe-functions)
  const pid_t id = vfork();
  if (id == 0) become(argv.data(), envp.data(), descriptors, command, parent, sandbox);
  // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork,bugprone-unsafe-functions)
  id_ = checked(id, "start a process");
  end_ = File(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
}

bool Process::has_ended() const {
  // It stays a zombie until `kill`, so that the id of its group cannot pass to another.
  siginfo_t info{};
  return status_ ||
         waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

bool Process::wait(std::chrono::milliseconds limit) const {
  constexpr std::chrono::milliseconds kStep{10};
  const auto deadline = Stopwatch::now() + limit;
  while (!has_ended() && Stopwatch::now() < deadline) {
    wait_for_any(std::array{end_descriptor()}, kStep);
  }
  return has_ended();
}

ExitStatus Process::kill() {
  if (!status_) {
    ::kill(-id_, SIGKILL);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
    status_ = WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)}
                                  : ExitStatus{.code = WEXITSTATUS(status)};
  }
  return *status_;
}

// https://docs.kernel.org/scheduler/sched-stats.html#proc-pid-schedstat
Stopwatch::time_point Process::own_time() const {
  std::int64_t running = 0;
  std::int64_t waiting = 0;
  std::ifstream(fmt::format("/proc/{}/schedstat", id_)) >> running >> waiting;
  return Stopwatch::now() - std::chrono::nanoseconds(waiting);
}

std::size_t Process::resident_bytes() const {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", id_)) >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<std::size_t>(getpagesize());
}

ScratchDirectory::ScratchDirectory() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "tickwise-XXXXXX";
  if (error) throw OracleError("cannot find a temporary directory: " + error.message());
  checked(mkdtemp(name.data()) != nullptr ? 0 : -1, "create " + name);
  path_ = std::filesystem::absolute(name);
  // The shell reads until our end of the socket closes, however that comes about.
  auto [ours, theirs] = File::socket_pair();
  lifeline_ = std::move(ours);
  const File null = File::null_device();
  janitor_.emplace(Command{.arguments = {"/bin/sh", "-c", R"(read _; rm -rf -- "$0")", path_},
                           .outlives_parent = true},
                   std::vector{theirs.descriptor(), null.descriptor(), null.descriptor()});
}

ScratchDirectory::~ScratchDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchDirectory::write(const std::string& name,
                                              std::string_view text) const {
  std::filesystem::path path = path_ / name;
  std::error_code ignored;  // the write then fails
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::ofstream file(path, std::ios::binary);
  file << text << std::flush;
  checked(file ? 0 : -1, "write " + path.string());
  return path;
}

}  // namespace tickwise::oracle
