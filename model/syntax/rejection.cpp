#include "model/syntax/rejection.h"

#include "model/syntax/unicode.h"

namespace tickwise::syntax {

void reject(std::uint32_t offset, std::string_view message, Status status) {
  throw Rejection{.status = status, .message = std::string(message), .offset = offset};
}

void reject_excess(std::uint32_t offset, std::string_view field, std::size_t limit) {
  throw Rejection{.status = Status::Limit,
                  .message = std::string(field) + " exceeded the limit of " + std::to_string(limit),
                  .offset = offset,
                  .limit = field};
}

void reject(std::uint32_t offset, std::string_view message, const String& name) {
  reject(offset, std::string(message).replace(message.find('%'), 1, message_text(name.view())));
}

}  // namespace tickwise::syntax
