#include "fuzz/guided/seeds.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include "fuzz/generate/random.h"
#include "fuzz/read/reader.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {

Seeds::Seeds(const Arguments& arguments) {
  std::vector<std::filesystem::path> all;
  for (const std::string& folder : arguments.cases) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      const auto extension = entry.path().extension();
      if (extension == ".js" || extension == ".cjs" || extension == ".mjs") all.push_back(entry);
    }
  }
  std::ranges::sort(all);
  Random random(arguments.seed);
  for (std::size_t i = 0; i < all.size(); ++i) {
    std::swap(all[i], all[i + random.below(all.size() - i)]);
    if (i % arguments.stride == arguments.first % arguments.stride) files_.push_back(all[i]);
  }
}

std::optional<Tree> Seeds::take() {
  if (files_.empty()) return std::nullopt;
  std::ostringstream text;
  text << std::ifstream(files_.back()).rdbuf();
  files_.pop_back();
  return pruned(read_program(text.view()));
}

}  // namespace tickwise::fuzz
