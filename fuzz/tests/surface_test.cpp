// The generator calls whatever the model has that can decide when code runs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <regex>
#include <set>
#include <string>
#include <string_view>

#include "fuzz/differential/lines.h"
#include "fuzz/language/construct.h"
#include "model/model.h"

namespace tickwise::fuzz {
namespace {

constexpr auto kOwners = std::to_array<std::string_view>({
    "process",
    "Promise",
    "Promise.prototype",
    "AbortSignal",
    "AbortController.prototype",
    "MessagePort.prototype",
    "DisposableStack.prototype",
    "AsyncDisposableStack.prototype",
    "Object.getPrototypeOf(setTimeout(() => {}))",
    "Object.getPrototypeOf(setImmediate(() => {}))",
    "require('async_hooks').AsyncLocalStorage",
    "require('async_hooks').AsyncLocalStorage.prototype",
    "require('async_hooks').AsyncResource",
    "require('async_hooks').AsyncResource.prototype",
    "require('crypto')",
    "require('fs')",
    "require('fs/promises')",
    "require('timers')",
    "require('timers/promises')",
    "require('worker_threads')",
});

// These queue nothing, but for scrypt, which is too slow to fuzz and goes the way of pbkdf2.
bool is_left_out(std::string_view name) {
  constexpr std::array kNames{"constructor", "MessagePort", "randomUUID", "scrypt"};
  return name.ends_with("Sync") || std::ranges::count(kNames, name) != 0;
}

Run run_on_node(const std::string& source) { return run(Program(source), Profile{}); }

// Looking at one that the model lacks ends the run, so each takes a run of its own.
std::set<std::string> modelled_functions(std::string_view owner) {
  const std::string opening = "const owner = " + std::string(owner) + ";";
  const Run listing =
      run_on_node(opening + "console.log(Object.getOwnPropertyNames(owner).join('\\n'))");
  std::set<std::string> names;
  for (const std::string_view line : lines_of(listing.output.text)) {
    const std::string name(line);
    std::string source = opening;
    source.append("console.log(typeof Object.getOwnPropertyDescriptor(owner, '")
        .append(name)
        .append("').value)");
    if (run_on_node(source).output.text == "function\n") names.insert(name);
  }
  return names;
}

std::set<std::string> words_of_the_generator() {
  const std::regex word("[A-Za-z][A-Za-z0-9]*");
  std::set<std::string> words;
  for (const Construct& construct : constructs()) {
    const std::string pattern(construct.pattern);
    words.insert(std::sregex_token_iterator(pattern.begin(), pattern.end(), word), {});
  }
  return words;
}

TEST(Surface, OfTheModelIsCalledByTheGenerator) {
  const std::set<std::string> words = words_of_the_generator();
  for (const std::string_view owner : kOwners) {
    const std::set<std::string> functions = modelled_functions(owner);
    EXPECT_THAT(functions, testing::Not(testing::IsEmpty())) << owner;
    for (const std::string& name : functions) {
      EXPECT_TRUE(words.contains(name) || is_left_out(name)) << owner << ": " << name;
    }
  }
}

}  // namespace
}  // namespace tickwise::fuzz
