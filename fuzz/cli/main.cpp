#include <fmt/format.h>
#include <fmt/os.h>

#include <filesystem>

#include "fuzz/cli/arguments.h"
#include "fuzz/generate/generator.h"
#include "fuzz/tree/printer.h"

int main(int count, char** words) {
  using namespace tickwise;
  const auto parsed = fuzz::parse_arguments(count, words);
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  const auto& arguments = std::get<fuzz::Arguments>(parsed);
  if (arguments.command == fuzz::Arguments::Command::ListFeatures) {
    for (const auto name : fuzz::feature_names(fuzz::feature::kEvery)) fmt::println("{}", name);
    return 0;
  }
  if (arguments.command == fuzz::Arguments::Command::Run) return fuzz::kExitTrouble;
  const fuzz::Generator generator(Profile{}, arguments.policy);
  for (std::uint64_t i = 0; i < arguments.programs.value_or(1); ++i) {
    const std::uint64_t index = arguments.first + (i * arguments.stride);
    const fuzz::Source source = fuzz::print(generator.generate(arguments.seed, index));
    const auto name =
        fmt::format("{}-{}.{}", arguments.seed, index, source.goal == Goal::Module ? "mjs" : "cjs");
    if (arguments.folder.empty()) {
      fmt::print("// {}\n{}", name, source.text);
    } else {
      std::filesystem::create_directories(arguments.folder);
      fmt::output_file(arguments.folder + "/" + name).print("{}", source.text);
    }
  }
}
