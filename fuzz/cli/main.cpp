// The unguided executable: every program comes from the generator.
#include <utility>

#include "fuzz/cli/commands.h"
#include "fuzz/cli/exhaustive.h"
#include "fuzz/cli/job.h"
#include "fuzz/mutate/hot_loops.h"

namespace tickwise::fuzz {
namespace {

int run_unguided(const Arguments& arguments) {
  if (arguments.exhaustive) return run_exhaustively(arguments);
  Job job(arguments);
  while (job.carries_on()) {
    const std::uint64_t index = job.take_index();
    Tree tree = job.generator().generate(arguments.seed, index);
    job.step().submit(arguments.hot ? in_hot_loops(std::move(tree)) : std::move(tree), index);
  }
  return job.finish();
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) {
  return tickwise::fuzz::execute(count, words, {.run = tickwise::fuzz::run_unguided});
}
