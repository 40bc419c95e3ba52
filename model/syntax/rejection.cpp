#include "model/syntax/rejection.h"

#include "model/syntax/unicode.h"

namespace tickwise::syntax {

void reject(std::uint32_t offset, std::string_view message, Status status) {
  throw Rejection{.status = status, .message = std::string(message), .offset = offset};
}

void reject(std::uint32_t offset, std::string_view message, const String& name) {
  reject(offset, std::string(message).replace(message.find('%'), 1, message_text(name.view())));
}

}  // namespace tickwise::syntax
