#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "fuzz/tree/printer.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

int count_that_open_whole(const std::string& release) {
  std::ifstream file(TICKWISE_FUZZ_TESTS "/inputs-" + release + ".txt");
  int count = 0;
  for (std::string input; std::getline(file, input); ++count) {
    const Tree tree = deserialize(input);
    EXPECT_EQ(serialize(tree), input);
    EXPECT_FALSE(print(tree).text.empty());
  }
  return count;
}

// Between them, a release's trees use each construct that it added.
TEST(StoredInputs, OfEachReleaseOpenWhole) {
  EXPECT_EQ(count_that_open_whole("0.1.0"), 35);
  EXPECT_EQ(count_that_open_whole("0.2.0"), 15);
}

}  // namespace
}  // namespace tickwise::fuzz
