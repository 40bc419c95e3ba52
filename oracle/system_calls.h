#pragma once

#include <linux/filter.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace tickwise::oracle {

// A seccomp filter that lets a process compute, wait, and use the files that it can open. It can
// reach no socket and no other process, and change nothing about a file.
class SystemCallFilter {
 public:
  explicit SystemCallFilter(bool may_fork);

  // On the calling process, for good. System calls only. Returns whether it is in force.
  [[nodiscard]] bool install();

 private:
  // Holds when the bits of `mask` in an argument are one of `values`.
  struct Test {
    unsigned argument = 0;
    std::uint32_t mask = ~0U;
    std::initializer_list<std::uint32_t> values;
  };

  void add(unsigned code, std::uint32_t operand, std::size_t if_true = 0, std::size_t if_false = 0);
  void decide(unsigned call, const Test& test, std::uint32_t if_holds, std::uint32_t otherwise);

  std::vector<sock_filter> program_;
};

}  // namespace tickwise::oracle
