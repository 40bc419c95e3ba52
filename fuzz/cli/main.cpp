// The unguided executable: every program comes from the generator.
#include "fuzz/cli/commands.h"
#include "fuzz/cli/job.h"

namespace tickwise::fuzz {
namespace {

int run_unguided(const Arguments& arguments) {
  Job job(arguments);
  while (job.carries_on()) {
    const std::uint64_t index = job.take_index();
    job.step().submit(job.generator().generate(arguments.seed, index), index);
  }
  return job.finish();
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) {
  return tickwise::fuzz::execute(count, words, {.run = tickwise::fuzz::run_unguided});
}
