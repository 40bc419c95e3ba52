#include "fuzz/language/construct.h"

#include <unordered_map>

#include "fuzz/language/pattern.h"
#include "fuzz/language/rules.h"

namespace tickwise::fuzz {
namespace {

struct Catalogue {
  std::vector<Construct> all;
  std::array<std::vector<ConstructId>, kSortCount> by_sort;
  std::unordered_map<std::string_view, ConstructId> by_name;

  Catalogue() {
    for (const auto table :
         {rules::language(), rules::promises(), rules::async(), rules::node_loop(),
          rules::node_events(), rules::node_library(), rules::disposal(), rules::node_context(),
          rules::node_pool(), rules::browser(), rules::modules(), rules::streams()}) {
      for (const Rule& rule : table) {
        const auto id = static_cast<ConstructId>(all.size());
        by_sort.at(static_cast<std::size_t>(rule.sort)).push_back(id);
        by_name.emplace(rule.name, id);
        all.push_back(compile(rule));
      }
    }
  }
};

const Catalogue& catalogue() {
  static const Catalogue instance;
  return instance;
}

}  // namespace

std::span<const Construct> compile_constructs() { return catalogue().all; }

std::span<const ConstructId> constructs_of(Sort sort) {
  return catalogue().by_sort.at(static_cast<std::size_t>(sort));
}

std::optional<ConstructId> find_construct(std::string_view name) {
  const auto found = catalogue().by_name.find(name);
  if (found == catalogue().by_name.end()) return std::nullopt;
  return found->second;
}

}  // namespace tickwise::fuzz
