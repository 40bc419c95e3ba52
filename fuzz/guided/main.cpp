// The guided executable: libFuzzer chooses which kept program to change next.
// https://llvm.org/docs/LibFuzzer.html#using-libfuzzer-as-a-library
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/cli/commands.h"
#include "fuzz/guided/inputs.h"
#include "fuzz/guided/search.h"

extern "C" int LLVMFuzzerRunDriver(int* count, char*** words,
                                   int (*callback)(const std::uint8_t*, std::size_t));

namespace tickwise::fuzz {
namespace {

// The callbacks take no context.
std::optional<GuidedSearch> search;

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t copy_out(std::string_view input, std::uint8_t* out, std::size_t room) {
  if (input.size() > room) return 0;
  std::ranges::copy(input, out);
  return input.size();
}

// The driver never returns, and takes `exit` from a callback for a crash.
[[noreturn]] void leave(int status) {
  search.reset();
  std::_Exit(status);
}

int test_input(const std::uint8_t* data, std::size_t size) try {
  constexpr int kNeverKeep = -1;
  if (!search->job().carries_on()) leave(search->job().finish());
  return search->try_input(as_text(data, size)) ? 0 : kNeverKeep;
} catch (const std::exception& error) {
  write_error(error.what());
  leave(kExitTrouble);
}

std::vector<std::string> driver_words(const Arguments& arguments) {
  // Zero would ask for a seed from the clock.
  const auto seed = static_cast<std::uint32_t>(Random(arguments.seed, arguments.first).next()) | 1U;
  std::vector<std::string> words{
      "tickwise-fuzz-guided", "-seed=" + std::to_string(seed),
      "-max_len=" + std::to_string(kLongestInput), "-len_control=0", "-verbosity=0",
      // That an edge ran more often only says that the program is longer.
      "-use_counters=0", "-reload=10",
      // Mutants of the newest inputs, at their full size, gave the most varied programs.
      "-entropic=0", "-reduce_inputs=0", "-mutate_depth=2",
      // A callback may wait for a whole batch and its triage. The job has its own limits.
      "-timeout=0", "-report_slow_units=2000000000", "-rss_limit_mb=0", "-detect_leaks=0"};
  for (const char* signal :
       {"segv", "bus", "abrt", "ill", "fpe", "trap", "int", "term", "xfsz", "usr1", "usr2"}) {
    words.push_back(std::string("-handle_") + signal + "=0");
  }
  if (!arguments.inputs.empty()) {
    std::filesystem::create_directories(arguments.inputs);
    words.push_back(std::filesystem::absolute(arguments.inputs));
  }
  return words;
}

// No flag stops the driver from warning about sanitizers and seeds that this search has no use for.
// An exception that nothing catches is still named.
void silence_driver() {
  static const int errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
  static const std::terminate_handler usual = std::set_terminate([] {
    dup2(errors, STDERR_FILENO);
    usual();
  });
  std::freopen("/dev/null", "w", stderr);
}

int run_guided(const Arguments& arguments) {
  std::vector<std::string> words = driver_words(arguments);
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  int count = static_cast<int>(words.size());
  char** first = pointers.data();
  search.emplace(arguments);
  silence_driver();
  return LLVMFuzzerRunDriver(&count, &first, test_input);
}

}  // namespace
}  // namespace tickwise::fuzz

// libFuzzer finds these two by name. Their seeds go unused, as the program's index is one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned /*seed*/) {
  using namespace tickwise::fuzz;
  return copy_out(search->mutated(as_text(data, size)), data, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size,
                                                 const std::uint8_t* donor, std::size_t donor_size,
                                                 std::uint8_t* out, std::size_t room,
                                                 unsigned /*seed*/) {
  using namespace tickwise::fuzz;
  return copy_out(search->crossed(as_text(data, size), as_text(donor, donor_size)), out, room);
}

int main(int count, char** words) {
  using namespace tickwise::fuzz;
  return execute(count, words, {.run = run_guided, .minimise = minimise_inputs});
}
