#include "model/report/captions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <utility>

#include "model/report/races.h"
#include "model/report/wording.h"

namespace tickwise::report {

std::vector<std::vector<std::string_view>> usual_browsers(const Subject& subject,
                                                          const Listing& listing) {
  std::vector<std::vector<std::string_view>> usual(listing.orders.size());
  if (subject.profile.host != HostKind::Browser) return usual;
  const auto mark = [&](std::string_view browser, const Profile& habits) {
    const Output output = run(subject.program, habits, {.limits = subject.limits}).output;
    for (std::size_t index = 0; index < usual.size(); ++index) {
      if (listing.orders[index].run.matches(output)) usual[index].push_back(browser);
    }
  };
  mark("chromium", subject.profile);
  mark("firefox", with_firefox_habits(subject.profile));
  return usual;
}

std::vector<Caption> captions(const Subject& subject, const Listing& listing) {
  const auto races = find_races(subject.program, listing.orders);
  const auto usual = usual_browsers(subject, listing);
  const bool shows_codes = std::ranges::any_of(
      listing.orders, [](const Order& order) { return order.run.output.exit_code != 0; });
  std::vector<Caption> made;
  for (const Order& order : listing.orders) {
    const std::size_t index = made.size();
    std::string facts =
        index == 0 && order.stall_ms == 0 ? "the ideal schedule" : stall_needed(order.stall_ms);
    if (!order.run.finished()) {
      facts += fmt::format(", {}", name_of(order.run.problem.status));
    } else if (shows_codes) {
      facts += fmt::format(", exit code {}", order.run.output.exit_code);
    }
    std::string_view joint = ", usual in";
    for (const std::string_view browser : usual[index]) {
      facts += fmt::format("{} {:c}{}", std::exchange(joint, " and"), std::toupper(browser.front()),
                           browser.substr(1));
    }
    made.push_back({.facts = std::move(facts),
                    .race = races[index] ? races[index]->sentence(subject.file) : ""});
  }
  return made;
}

}  // namespace tickwise::report
