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

Slot& Server::next() {
  while (waiting_.empty() || !exchange_->has_room()) {
    if (!ask_for_batch()) retire();
    waiting_ = exchange_->slots();
  }
  slot_ = &waiting_.front();
  waiting_ = waiting_.subspan(1);
  exchange_->start(*slot_);
  return *slot_;
}

void Server::serve(const std::function<void(Slot&)>& run) {
  while (true) run(next());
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
