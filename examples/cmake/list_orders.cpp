// Lists the orders in which a program may print on the newest Node.

#include <iostream>

#include "model/model.h"

int main() {
  const tickwise::Program program(R"(
    setTimeout(() => console.log("timeout"), 0);
    setImmediate(() => console.log("immediate"));
  )");
  const auto profile = tickwise::find_profile("node");
  if (!profile) return 1;
  const tickwise::Listing listing = tickwise::list_orders(program, *profile);
  if (listing.incomplete) {
    std::cerr << listing.incomplete->message << '\n';
    return 1;
  }
  for (const tickwise::Order& order : listing.orders) {
    std::cout << "With a stall of " << order.stall_ms << " ms:\n" << order.run.output.text;
  }
}
