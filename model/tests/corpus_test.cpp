// Each case of the corpus as a test under its own name. The build writes the table of cases with
// the harness's reader, so that the format is defined once.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "model/model.h"

namespace tickwise {
namespace {

using nlohmann::json;
using testing::IsSupersetOf;
using testing::UnorderedElementsAreArray;

// An order is {"lines": [...], "exit_code": n}, where null stands for a run that never ends.
bool ends(const json& order) { return !order.at("exit_code").is_null(); }

Output output_of(const json& order) {
  Output output{.exit_code = ends(order) ? order.at("exit_code").get<int>() : 0};
  for (const json& line : order.at("lines")) output.text += line.get<std::string>() + '\n';
  return output;
}

std::string show(const Output& output, bool ended) {
  return output.text + (ended ? "exit " + std::to_string(output.exit_code) : "endless");
}

std::vector<std::string> show_all(const json& orders) {
  std::vector<std::string> shown;
  for (const json& order : orders) shown.push_back(show(output_of(order), ends(order)));
  return shown;
}

const json& corpus() {
  static const json table = json::parse(std::ifstream(TICKWISE_CORPUS_TABLE));
  return table;
}

Program program_of(const json& test_case) {
  return Program(test_case.at("source").get<std::string>(),
                 {.goal = test_case.at("module").get<bool>() ? Goal::Module : Goal::CommonJs});
}

std::vector<std::string> list_all(const Program& program, const Profile& profile) {
  const Listing listing = list_orders(program, profile, {.jitter_ms = std::nullopt});
  if (listing.incomplete) ADD_FAILURE() << listing.incomplete->message;
  std::vector<std::string> shown;
  for (const Order& order : listing.orders) {
    const Run& run = order.run;
    EXPECT_TRUE(run.finished() || run.problem.status == Status::Endless) << run.problem.message;
    shown.push_back(show(run.output, run.finished()));
  }
  return shown;
}

void expect_verdict(const Program& program, const Profile& profile, const json& orders,
                    Verdict verdict) {
  for (const json& order : orders) {
    if (!ends(order)) continue;  // An observed output has always ended.
    EXPECT_EQ(judge(program, profile, output_of(order)).verdict, verdict) << order;
  }
}

// A name that GoogleTest accepts.
std::string identifier(const json& group, const json& member) {
  std::string name = group.get<std::string>() + "_" + member.get<std::string>();
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

class Corpus : public testing::TestWithParam<std::size_t> {};

TEST_P(Corpus, Case) {
  const json& test_case = corpus().at(GetParam());
  const Program program = program_of(test_case);
  std::vector<std::string> hosts{test_case.at("host")};
  if (hosts.front() == "es") hosts.emplace_back("node");  // Every host has the language.
  for (const std::string& host : hosts) {
    SCOPED_TRACE(host);
    Profile profile = find_profile(host).value();
    for (const json& flag : test_case.at("flags")) {
      profile = with_node_flag(profile, flag.get<std::string>()).value();
    }
    EXPECT_THAT(list_all(program, profile),
                UnorderedElementsAreArray(show_all(test_case.at("allowed"))));
    expect_verdict(program, profile, test_case.at("allowed"), Verdict::Permitted);
    expect_verdict(program, profile, test_case.at("forbidden"), Verdict::Forbidden);
  }
}

INSTANTIATE_TEST_SUITE_P(, Corpus, testing::Range(std::size_t{0}, corpus().size()),
                         [](const auto& test) {
                           const json& test_case = corpus().at(test.param);
                           return identifier(test_case.at("folder"), test_case.at("name"));
                         });

// What older versions of Node printed for a case, where the newest prints something else.
const json& older_nodes() {
  static const json records =
      json::parse(std::ifstream(TICKWISE_TEST_DATA "/older_nodes.json")).at("records");
  return records;
}

class OlderNode : public testing::TestWithParam<std::size_t> {};

TEST_P(OlderNode, Prints) {
  const json& record = older_nodes().at(GetParam());
  const auto test_case = std::ranges::find_if(
      corpus(), [&](const json& one) { return one.at("name") == record.at("case"); });
  ASSERT_NE(test_case, corpus().end());
  const Profile profile = find_profile(record.at("host").get<std::string>()).value();
  const std::vector<std::string> listed = list_all(program_of(*test_case), profile);
  const std::vector<std::string> seen = show_all(record.at("orders"));
  EXPECT_THAT(listed, IsSupersetOf(seen));
  // The record holds only the orders that happened to come up, which no long stall brought about.
  if (seen.size() == 1) {
    EXPECT_EQ(list_orders(program_of(*test_case), profile).orders.size(), 1U);
  }
}

INSTANTIATE_TEST_SUITE_P(, OlderNode, testing::Range(std::size_t{0}, older_nodes().size()),
                         [](const auto& test) {
                           const json& record = older_nodes().at(test.param);
                           return identifier(record.at("host"), record.at("case"));
                         });

}  // namespace
}  // namespace tickwise
