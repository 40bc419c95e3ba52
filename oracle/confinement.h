#pragma once

#include <string>

#include "oracle/oracle.h"
#include "oracle/process.h"
#include "oracle/system_calls.h"

namespace tickwise::oracle {

// A Confinement in the kernel's terms, for one child. Landlock decides which files it may open, and
// a seccomp filter refuses every system call that a runtime can do without.
class Sandbox {
 public:
  // Throws OracleError if the kernel cannot enforce it.
  explicit Sandbox(const Confinement& confinement);

  // For the child, between vfork and exec: system calls only. The exec closes all descriptors that
  // are open by now. Returns whether all of it is in force.
  [[nodiscard]] bool enter();

 private:
  std::string directory_;
  File ruleset_;
  SystemCallFilter filter_;
};

}  // namespace tickwise::oracle
