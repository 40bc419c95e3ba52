#include "oracle/worker_client.h"

#include <fmt/format.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>

#include "oracle/endings.h"

namespace tickwise::oracle {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kLookInterval{25};
constexpr milliseconds kLongestStart{20'000};
// For clearing up after a program. What it left running when it exited may never end.
constexpr milliseconds kLongestPause{1000};
constexpr std::size_t kMostBytes = std::size_t{400} << 20U;

}  // namespace

WorkerClient::WorkerClient(Command command, RuntimeOptions options)
    : command_(std::move(command)),
      options_(std::move(options)),
      memory_(File::in_memory(Exchange::size_for(options_.output_limit))),
      exchange_(memory_.descriptor()) {}

std::vector<Observation> WorkerClient::run(std::span<const Job* const> jobs) {
  std::vector<Observation> observations;
  observations.reserve(jobs.size());
  while (observations.size() < jobs.size()) {
    const bool is_new = !process_;
    const std::size_t done = observations.size();
    exchange_.clear(options_.output_limit);
    if (is_new) start();
    for (const Job* job : jobs.subspan(done)) {
      if (!exchange_.add(*job)) break;
    }
    const char message = 0;
    send(control_.descriptor(), &message, 1, MSG_NOSIGNAL);
    const Answer answer = await_batch();
    collect(answer, observations);
    if (answer != Answer::Ready || process_->resident_bytes() + errors_read_ > kMostBytes) {
      process_.reset();
    }
    if (is_new && observations.size() == done) throw OracleError("the worker takes no programs");
  }
  return observations;
}

void WorkerClient::start() {
  auto [ours, theirs] = File::socket_pair();
  control_ = std::move(ours);
  errors_ = File::in_memory();
  const File input = File::null_device();
  const File output = File::in_memory();  // of the same kind as a fresh process has
  process_.emplace(command_,
                   std::vector{input.descriptor(), output.descriptor(), errors_.descriptor(),
                               memory_.descriptor(), theirs.descriptor()});
  theirs = File();
  const auto deadline = Stopwatch::now() + std::max(kLongestStart, options_.timeout);
  Answer answer = Answer::Silent;
  while (answer == Answer::Silent && Stopwatch::now() < deadline) {
    answer = await_answer(kLookInterval);
  }
  errors_read_ = errors_.size();
  if (answer == Answer::Ready) return;
  Observation failure{.standard_error = errors_.read(0, options_.output_limit)};
  record_exit(failure, process_->kill());
  process_.reset();
  throw OracleError(fmt::format("the worker does not start: {}", describe_failure(failure)));
}

WorkerClient::Answer WorkerClient::await_answer(milliseconds limit) {
  if (!wait_for_any(std::array{control_.descriptor()}, limit)) {
    return process_->has_ended() ? Answer::Gone : Answer::Silent;
  }
  char message = 0;
  if (recv(control_.descriptor(), &message, 1, 0) == 1) return Answer::Ready;
  return process_->wait(kLongestPause) ? Answer::Gone : Answer::Silent;
}

// The worker is not disturbed while it makes progress, which shows in the slots.
WorkerClient::Answer WorkerClient::await_batch() {
  const std::span<const Slot> slots = exchange_.slots();
  overdue_ = nullptr;
  std::size_t current = 0;
  bool running = false;
  std::optional<Stopwatch::time_point> since;
  while (true) {
    const Answer answer = await_answer(kLookInterval);
    if (answer != Answer::Silent) return answer;
    const std::pair before{current, running};
    while (current < slots.size() && slots[current].stage == Stage::Finished) ++current;
    running = current < slots.size() && slots[current].stage == Stage::Running;
    if (!since || std::pair{current, running} != before) {
      since = process_->own_time();
      continue;
    }
    const std::size_t error_start = current == 0 ? errors_read_ : slots[current - 1].error_end;
    if (errors_.size() > error_start + options_.output_limit) return answer;
    const milliseconds idle_limit = current == 0 ? kLongestStart : kLongestPause;
    if (process_->own_time() - *since > (running ? options_.timeout : idle_limit)) {
      overdue_ = running ? &slots[current] : nullptr;
      return answer;
    }
  }
}

void WorkerClient::collect(Answer answer, std::vector<Observation>& observations) {
  const ExitStatus status = answer == Answer::Ready ? ExitStatus{} : process_->kill();
  for (const Slot& slot : exchange_.slots()) {
    const Stage stage = slot.stage;
    if (stage == Stage::Waiting) break;
    const std::size_t error_end = stage == Stage::Finished ? slot.error_end : errors_.size();
    const std::size_t error_size = error_end - std::min(errors_read_, error_end);
    Observation observation{
        .output = {.text = std::string(exchange_.bytes(slot.text)), .exit_code = slot.exit_code},
        .standard_error = errors_.read(errors_read_, std::min(error_size, options_.output_limit)),
        .controlled = slot.controlled,
        .counts = slot.counts};
    errors_read_ = error_end;
    if (stage == Stage::Flooded || error_size > options_.output_limit) {
      record_flood(observation, options_);
    } else if (stage == Stage::Stuck) {
      record_stuck(observation);
    } else if (stage == Stage::Running && answer == Answer::Gone) {
      record_exit(observation, status);
    } else if (stage == Stage::Running) {
      if (&slot != overdue_) break;  // it started just as the worker was stopped
      record_timeout(observation, options_);
    }
    observations.push_back(std::move(observation));
  }
}

}  // namespace tickwise::oracle
