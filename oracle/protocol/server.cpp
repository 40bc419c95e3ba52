#include "oracle/protocol/server.h"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace tickwise::oracle {
namespace {

bool ask_for_batch() {
  char message = 0;
  return send(kControlDescriptor, &message, 1, MSG_NOSIGNAL) == 1 &&
         TEMP_FAILURE_RETRY(recv(kControlDescriptor, &message, 1, 0)) == 1;
}

}  // namespace

void Server::serve(const std::function<void(Slot&)>& run) {
  while (ask_for_batch()) {
    for (Slot& slot : exchange_->slots()) {
      if (!exchange_->has_room()) break;
      exchange_->start(slot);
      slot_ = &slot;
      run(slot);
    }
  }
  retire();
}

void Server::retire() { _exit(0); }

void Server::print(std::string_view text) {
  const std::span<char> space = free_space();
  printed(text.copy(space.data(), space.size()));
}

void Server::printed(std::size_t size) {
  if (exchange_->keep_output(*slot_, size)) return;
  slot_->stage = Stage::Flooded;
  retire();
}

void Server::finish(int exit_code) {
  if (!running()) return;
  constexpr unsigned kStatusMask = 0xFF;  // all that a parent sees of a real exit
  slot_->exit_code = static_cast<int>(static_cast<unsigned>(exit_code) & kStatusMask);
  slot_->error_end = static_cast<std::size_t>(lseek(STDERR_FILENO, 0, SEEK_CUR));
  slot_->stage = Stage::Finished;
  slot_ = nullptr;
}

}  // namespace tickwise::oracle
