#include "fuzz/guided/inputs.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "fuzz/cli/job.h"
#include "fuzz/guided/coverage.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

namespace fs = std::filesystem;

struct StoredInput {
  fs::path path;
  std::string text;
  bool is_foreign = false;
};

bool is_sha1(std::string_view name) {
  constexpr std::size_t kDigits = 40;
  return name.size() == kDigits && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

void list_inputs(const fs::path& folder, bool is_foreign, std::vector<StoredInput>& inputs) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!is_sha1(entry.path().filename().native()) || !entry.is_regular_file()) continue;
    std::string text(kLongestInput, '\0');
    std::ifstream file(entry.path(), std::ios::binary);
    file.read(text.data(), std::ssize(text));
    inputs.emplace_back(entry.path(), text.substr(0, static_cast<std::size_t>(file.gcount())),
                        is_foreign);
  }
}

}  // namespace

std::optional<Tree> read_input(std::string_view input, const Generator& generator) try {
  return generator.confined(deserialize(input));
} catch (const std::invalid_argument&) {
  return std::nullopt;
}

void minimise_inputs(const Arguments& arguments) {
  const Profile profile = named_profile(arguments.host);
  const Generator generator(profile);
  const fs::path folder = arguments.inputs;
  fs::create_directories(folder);
  std::vector<StoredInput> inputs;
  list_inputs(folder, false, inputs);
  for (const std::string& other : arguments.other_inputs) list_inputs(other, true, inputs);
  std::ranges::sort(inputs, {}, [](const StoredInput& input) {
    return std::tuple<std::size_t, bool, const std::string&>(input.text.size(), input.is_foreign,
                                                             input.text);
  });

  Coverage coverage;
  std::size_t kept = 0;
  for (const StoredInput& input : inputs) {
    const Reach before = coverage.reach();
    if (const auto tree = read_input(input.text, generator))
      coverage.measure(print(*tree), profile);
    if (coverage.reach() == before) {
      if (!input.is_foreign) fs::remove(input.path);
      continue;
    }
    ++kept;
    if (input.is_foreign) {
      fs::copy_file(input.path, folder / input.path.filename(),
                    fs::copy_options::overwrite_existing);
    }
  }
  write_minimised(inputs.size(), kept, coverage.reach());
}

}  // namespace tickwise::fuzz
