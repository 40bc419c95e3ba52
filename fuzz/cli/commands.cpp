#include "fuzz/cli/commands.h"

#include <fmt/format.h>
#include <fmt/os.h>

#include <filesystem>

#include "fuzz/cli/job.h"
#include "fuzz/cli/records.h"
#include "fuzz/mutate/hot_loops.h"

namespace tickwise::fuzz {
namespace {

void print_programs(const Arguments& arguments) {
  const Generator generator(named_profile(arguments.host), arguments.policy);
  const std::filesystem::path folder = arguments.folder;
  if (!folder.empty()) std::filesystem::create_directories(folder);
  for (std::uint64_t i = 0; i < arguments.programs.value_or(1); ++i) {
    const std::uint64_t index = arguments.first + (i * arguments.stride);
    const Tree tree = generator.generate(arguments.seed, index);
    const Source source = print(arguments.hot ? in_hot_loops(tree) : tree);
    const std::string name =
        fmt::format("{}-{}.{}", arguments.seed, index, source.goal == Goal::Module ? "mjs" : "cjs");
    if (arguments.json) {
      write_program(index, source);
    } else if (folder.empty()) {
      fmt::print("// {}\n{}", name, source.text);
    } else {
      auto file = fmt::output_file((folder / name).string());
      file.print("{}", source.text);
      file.close();
    }
  }
}

}  // namespace

int execute(int count, const char* const* words, const Search& search) {
  using Command = Arguments::Command;
  const auto parsed = parse_arguments(count, words, search.minimise != nullptr);
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  const auto& arguments = std::get<Arguments>(parsed);
  try {
    if (arguments.command == Command::Run) return search.run(arguments);
    if (arguments.command == Command::Minimise) {
      search.minimise(arguments);
    } else if (arguments.command == Command::Print) {
      print_programs(arguments);
    } else {
      for (const std::string_view name : feature_names(feature::kEvery)) fmt::println("{}", name);
    }
    return 0;
  } catch (const std::exception& error) {
    if (arguments.command == Command::Run || arguments.command == Command::Minimise) {
      write_error(error.what());
    } else {
      fmt::println(stderr, "tickwise-fuzz: {}", error.what());
    }
    return kExitTrouble;
  }
}

}  // namespace tickwise::fuzz
