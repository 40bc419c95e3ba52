#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "fuzz/tree/printer.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

// Between them, these trees use each construct that the release wrote.
TEST(StoredInputs, OfTheFirstReleaseOpenWhole) {
  std::ifstream file(TICKWISE_FUZZ_TESTS "/inputs-0.1.0.txt");
  int count = 0;
  for (std::string input; std::getline(file, input); ++count) {
    const Tree tree = deserialize(input);
    EXPECT_EQ(serialize(tree), input);
    EXPECT_FALSE(print(tree).text.empty());
  }
  EXPECT_EQ(count, 35);
}

}  // namespace
}  // namespace tickwise::fuzz
