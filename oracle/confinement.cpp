#include "oracle/confinement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

// https://docs.kernel.org/userspace-api/landlock.html
namespace tickwise::oracle {
namespace {

// Every right of Landlock's first version. What later ones add is left to the filter, so that all
// kernels from 5.13 on confine alike.
constexpr std::uint64_t kAllRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr std::uint64_t kReading =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;

// Not all of /usr or /etc, where people keep projects and keys.
constexpr std::array kSystemFiles{"/lib",
                                  "/lib64",
                                  "/usr/lib",
                                  "/usr/lib64",
                                  "/usr/share/icu",
                                  "/usr/share/nodejs",
                                  "/usr/share/zoneinfo",
                                  "/etc/ld.so.cache",
                                  "/etc/localtime",
                                  "/dev/urandom",
                                  "/proc/cpuinfo",
                                  "/proc/meminfo",
                                  "/proc/stat",
                                  "/sys/devices/system/cpu",
                                  "/sys/fs/cgroup"};
constexpr std::array kSystemPrograms{"/bin", "/usr/bin"};

// A path that is not there, or that Landlock takes no rule for, stays denied.
void allow(const File& ruleset, const char* path, std::uint64_t rights) {
  const File file(open(path, O_PATH | O_CLOEXEC));
  struct stat status{};
  if (fstat(file.descriptor(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = file.descriptor()};
  syscall(SYS_landlock_add_rule, ruleset.descriptor(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

[[noreturn]] void fail_without(std::string_view feature) {
  throw OracleError(
      fmt::format("the kernel gives no {}: {}", feature, std::generic_category().message(errno)));
}

// Root keeps the one by which it finds its way to files in other people's folders.
bool drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
  sets = {{{.effective = kept, .permitted = kept}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

}  // namespace

Sandbox::Sandbox(const Confinement& confinement)
    : directory_(confinement.directory), filter_(confinement.may_fork) {
  const std::uint32_t action = SECCOMP_RET_ERRNO;
  if (syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) != 0) fail_without("seccomp");
  const landlock_ruleset_attr handled{.handled_access_fs = kAllRights};
  ruleset_ =
      File(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (ruleset_.descriptor() < 0) fail_without("Landlock");
  allow(ruleset_, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  for (const char* path : kSystemFiles) allow(ruleset_, path, kReading);
  for (const std::string& path : confinement.readable) allow(ruleset_, path.c_str(), kReading);
  if (!confinement.may_fork) return;
  for (const char* path : kSystemPrograms) allow(ruleset_, path, kReading);
}

bool Sandbox::enter() {
  allow(ruleset_, "/proc/self", kReading);
  return chdir(directory_.c_str()) == 0 &&
         syscall(SYS_close_range, 0, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, ruleset_.descriptor(), 0) == 0 && filter_.install();
}

}  // namespace tickwise::oracle
