// What sets each order of a listing apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/report/subject.h"

namespace tickwise::report {

// For each order, the browsers whose habits lead to it: "chromium" and "firefox".
std::vector<std::vector<std::string_view>> usual_browsers(const Subject& subject,
                                                          const Listing& listing);

struct Caption {
  std::string facts;  // such as "needs no stall, usual in Firefox"
  std::string race;   // or empty
};

// The orders must have their traces.
std::vector<Caption> captions(const Subject& subject, const Listing& listing);

}  // namespace tickwise::report
