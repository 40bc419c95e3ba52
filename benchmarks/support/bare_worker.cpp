// How many programs a second the worker runs when they are ready-made, for speed.py. It reads them
// from standard input as `tickwise-fuzz print --json` writes them.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "fuzz/differential/stopwatch.h"
#include "oracle/oracle.h"

int main() try {
  using namespace tickwise;
  constexpr std::size_t kBatch = 512;
  std::vector<oracle::Job> jobs;
  for (std::string line; std::getline(std::cin, line);) {
    const auto record = nlohmann::json::parse(line);
    jobs.push_back({.source = record.at("source"),
                    .goal = record.at("goal") == "module" ? Goal::Module : Goal::CommonJs});
  }
  const auto node = oracle::open_oracle({});
  const fuzz::Stopwatch stopwatch;
  for (std::size_t at = 0; at < jobs.size(); at += kBatch)
    node->run(std::span(jobs).subspan(at, std::min(kBatch, jobs.size() - at)));
  fmt::println("{}", static_cast<double>(jobs.size()) / stopwatch.seconds());
} catch (const std::exception& error) {
  fmt::println(stderr, "bare_worker_benchmark: {}", error.what());
  return 2;
}
