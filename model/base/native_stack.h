// The parser, the compiler and some built-ins recurse as deep as a program makes them. Usual
// programs need little of the caller's stack. For the others the work starts over, on a stack made
// for it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

namespace tickwise {

// Returns when `work` has, and passes on what it throws.
void run_on_own_stack(std::size_t bytes, const std::function<void()>& work);
bool is_on_own_stack();

// What a run may use of the caller's stack, and the size of one that is made for it.
inline constexpr std::size_t kBorrowedStackBytes = std::size_t{512} << 10U;
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
inline constexpr std::size_t kOwnStackBytes = std::size_t{16} << 20U;
#else
// With larger frames, a recursion that fits in V8 must still fit here.
inline constexpr std::size_t kOwnStackBytes = std::size_t{128} << 20U;
#endif

// Thrown by a run that has used up what it may borrow.
struct NeedsOwnStack {};

// Whatever steps a Machine goes through this. `work` may be called twice.
template <typename Work>
auto with_enough_stack(Work work) {
  std::optional<decltype(work())> result;
  try {
    return work();
  } catch (const NeedsOwnStack&) {
    run_on_own_stack(kOwnStackBytes, [&] { result.emplace(work()); });
  }
  return std::move(result).value();
}

}  // namespace tickwise
