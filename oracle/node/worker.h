#pragma once

#include <string_view>

namespace tickwise::oracle {

// Offers a write by the main thread to the worker, if this process is one. Returns whether it was
// taken: standard output goes to the exchange, and nothing is written once a program is over.
bool capture_write(int descriptor, std::string_view bytes);

}  // namespace tickwise::oracle
