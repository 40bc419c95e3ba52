#include "model/base/verify.h"

#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace tickwise {

void assumption_failed(const char* condition, std::source_location where) {
  const std::string_view path = where.file_name();
  throw std::logic_error(fmt::format("a bug in tickwise: {}:{} assumes that {}",
                                     path.substr(path.rfind('/') + 1), where.line(), condition));
}

}  // namespace tickwise
