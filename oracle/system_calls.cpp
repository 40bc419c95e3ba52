#include "oracle/system_calls.h"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

// https://docs.kernel.org/userspace-api/seccomp_filter.html
namespace tickwise::oracle {
namespace {

#ifdef __x86_64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif

constexpr std::uint32_t kAllow = SECCOMP_RET_ALLOW;
constexpr std::uint32_t kDeny = SECCOMP_RET_ERRNO | EACCES;
// Libraries fall back from a call that the kernel lacks, such as clone3, openat2 or io_uring's.
constexpr std::uint32_t kAbsent = SECCOMP_RET_ERRNO | ENOSYS;
constexpr std::uint32_t kFirstRecentCall = SYS_pidfd_send_signal;
// Stands for the id of the process until that is known. No process has it.
constexpr std::uint32_t kOwnId = 0x7fff'fffe;

constexpr unsigned kLoad = BPF_LD | BPF_W | BPF_ABS;
constexpr unsigned kMask = BPF_ALU | BPF_AND | BPF_K;
constexpr unsigned kIfEqual = BPF_JMP | BPF_JEQ | BPF_K;
constexpr unsigned kIfAtLeast = BPF_JMP | BPF_JGE | BPF_K;
constexpr unsigned kReturn = BPF_RET | BPF_K;

constexpr auto kHarmless = std::to_array<unsigned>({
    // Memory
    SYS_brk,
    SYS_mmap,
    SYS_munmap,
    SYS_mremap,
    SYS_mprotect,
    SYS_madvise,
    SYS_mincore,
    SYS_msync,
    SYS_membarrier,
    SYS_pkey_alloc,
    SYS_pkey_free,
    SYS_pkey_mprotect,
    // Descriptors that it has. Only those of a stream can be sockets, so an address does nothing.
    SYS_read,
    SYS_readv,
    SYS_pread64,
    SYS_preadv,
    SYS_preadv2,
    SYS_write,
    SYS_writev,
    SYS_pwrite64,
    SYS_pwritev,
    SYS_pwritev2,
    SYS_lseek,
    SYS_close,
    SYS_close_range,
    SYS_dup,
    SYS_dup3,
    SYS_pipe2,
    SYS_fsync,
    SYS_fdatasync,
    SYS_fadvise64,
    SYS_getdents64,
    SYS_sendto,
    SYS_sendmsg,
    SYS_recvfrom,
    SYS_recvmsg,
    SYS_shutdown,
    SYS_getsockname,
    SYS_getsockopt,
    // Looking at files
    SYS_fstat,
    SYS_newfstatat,
    SYS_statx,
    SYS_statfs,
    SYS_fstatfs,
    SYS_faccessat,
    SYS_faccessat2,
    SYS_readlinkat,
    SYS_getcwd,
    SYS_chdir,
    SYS_fchdir,
    SYS_umask,
    // Waiting, and time
    SYS_futex,
    SYS_epoll_create1,
    SYS_epoll_ctl,
    SYS_epoll_pwait,
    SYS_ppoll,
    SYS_pselect6,
    SYS_eventfd2,
    SYS_timerfd_create,
    SYS_timerfd_settime,
    SYS_timerfd_gettime,
    SYS_nanosleep,
    SYS_clock_nanosleep,
    SYS_clock_gettime,
    SYS_clock_getres,
    SYS_gettimeofday,
    SYS_setitimer,
    SYS_sched_yield,
    SYS_restart_syscall,
    SYS_wait4,
    SYS_waitid,
    // Its own state
    SYS_execve,
    SYS_exit,
    SYS_exit_group,
    SYS_rt_sigaction,
    SYS_rt_sigprocmask,
    SYS_rt_sigreturn,
    SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait,
    SYS_sigaltstack,
    SYS_set_tid_address,
    SYS_set_robust_list,
    SYS_rseq,
    SYS_getpid,
    SYS_getppid,
    SYS_gettid,
    SYS_getpgid,
    SYS_getuid,
    SYS_geteuid,
    SYS_getresuid,
    SYS_getgid,
    SYS_getegid,
    SYS_getresgid,
    SYS_getgroups,
    SYS_capget,
    SYS_getrlimit,
    SYS_getrusage,
    SYS_times,
    SYS_getpriority,
    SYS_sched_getaffinity,
    SYS_sched_getparam,
    SYS_sched_getscheduler,
    SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
    SYS_getcpu,
    SYS_getrandom,
    SYS_uname,
    SYS_sysinfo,
#ifdef __x86_64__
    // Older forms of the same
    SYS_stat,
    SYS_lstat,
    SYS_access,
    SYS_readlink,
    SYS_dup2,
    SYS_pipe,
    SYS_poll,
    SYS_select,
    SYS_epoll_create,
    SYS_epoll_wait,
    SYS_time,
    SYS_getpgrp,
    SYS_arch_prctl,
#endif
});

}  // namespace

SystemCallFilter::SystemCallFilter(bool may_fork) {
  add(kLoad, offsetof(seccomp_data, arch));
  add(kIfEqual, kArchitecture, 1);
  add(kReturn, kAbsent);
  add(kLoad, offsetof(seccomp_data, nr));
  const auto allow = [this](unsigned call) {
    add(kIfEqual, call, 0, 1);
    add(kReturn, kAllow);
  };
  for (const unsigned call : kHarmless) allow(call);

  // Landlock takes these for reading, though they empty the file.
  const std::initializer_list<std::uint32_t> truncating{O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE};
  decide(SYS_openat, {2, O_TRUNC | O_ACCMODE, truncating}, kDeny, kAllow);
#ifdef __x86_64__
  decide(SYS_open, {1, O_TRUNC | O_ACCMODE, truncating}, kDeny, kAllow);
  if (may_fork) allow(SYS_vfork);
#endif
  decide(SYS_clone, {0, CLONE_THREAD, {CLONE_THREAD}}, kAllow, may_fork ? kAllow : kDeny);
  decide(SYS_socketpair, {1, ~unsigned{SOCK_CLOEXEC | SOCK_NONBLOCK}, {SOCK_STREAM}}, kAllow,
         kDeny);
  for (const unsigned call : {SYS_kill, SYS_tgkill, SYS_prlimit64}) {
    decide(call, {.values = {0, kOwnId}}, kAllow, kDeny);
  }
  // Not F_SETOWN, by which the kernel signals another process, and no locks.
  decide(SYS_fcntl,
         {.argument = 1, .values = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}},
         kAllow, kDeny);
  decide(SYS_ioctl, {.argument = 1, .values = {FIONBIO, FIONREAD, FIOCLEX, FIONCLEX}}, kAllow,
         SECCOMP_RET_ERRNO | ENOTTY);
  // Not PR_SET_PDEATHSIG, by which it would outlive us.
  decide(SYS_prctl, {.values = {PR_SET_NAME, PR_GET_NAME}}, kAllow, SECCOMP_RET_ERRNO | EINVAL);

  add(kIfAtLeast, kFirstRecentCall, 0, 1);
  add(kReturn, kAbsent);
  add(kReturn, kDeny);
}

void SystemCallFilter::add(unsigned code, std::uint32_t operand, std::size_t if_true,
                           std::size_t if_false) {
  program_.push_back({.code = static_cast<std::uint16_t>(code),
                      .jt = static_cast<std::uint8_t>(if_true),
                      .jf = static_cast<std::uint8_t>(if_false),
                      .k = operand});
}

void SystemCallFilter::decide(unsigned call, const Test& test, std::uint32_t if_holds,
                              std::uint32_t otherwise) {
  std::size_t left = test.values.size();
  add(kIfEqual, call, 0, left + 4);
  // The low half, which is all that the kernel reads of these arguments.
  add(kLoad, offsetof(seccomp_data, args) + (test.argument * sizeof(std::uint64_t)));
  add(kMask, test.mask);
  for (const std::uint32_t value : test.values) add(kIfEqual, value, left--);
  add(kReturn, otherwise);
  add(kReturn, if_holds);
}

bool SystemCallFilter::install() {
  for (sock_filter& instruction : program_) {
    if (instruction.k == kOwnId) instruction.k = static_cast<std::uint32_t>(getpid());
  }
  const sock_fprog filter{.len = static_cast<std::uint16_t>(program_.size()),
                          .filter = program_.data()};
  // Without this flag, kernels before 5.16 slow the process down to protect it from itself.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) ==
         0;
}

}  // namespace tickwise::oracle
