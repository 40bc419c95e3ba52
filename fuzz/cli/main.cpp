// The unguided executable: every program comes from the generator.
#include "fuzz/cli/commands.h"
#include "fuzz/cli/session.h"

namespace tickwise::fuzz {
namespace {

int run_unguided(const Arguments& arguments) {
  Session session(arguments);
  while (session.carries_on()) {
    const std::uint64_t index = session.take_index();
    session.step().submit(session.generator().generate(arguments.seed, index), index);
  }
  return session.finish();
}

}  // namespace
}  // namespace tickwise::fuzz

int main(int count, char** words) {
  return tickwise::fuzz::execute(count, words, {.run = tickwise::fuzz::run_unguided});
}
