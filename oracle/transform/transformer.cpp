#include "oracle/transform/transformer.h"

#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "oracle/endings.h"
#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

using Json = nlohmann::json;

constexpr std::chrono::milliseconds kLookInterval{50};
constexpr std::size_t kMostBytes = std::size_t{1} << 30U;

}  // namespace

Transformer::Transformer(const RuntimeOptions& options) : options_(options) {
  if (!std::filesystem::is_regular_file(options.transform))
    throw OracleError(fmt::format("{}: no such transform", options.transform));
  start();
}

// The tool is the user's own, so it gets the user's rights and environment. The runtime under test
// may be too old for it, or no Node at all.
void Transformer::start() {
  const Command command{.arguments = {find_executable("node"), "--experimental-vm-modules",
                                      "--no-warnings", support_file(options_, "transformer.cjs"),
                                      std::filesystem::absolute(options_.transform)},
                        .environment = base_command("", {}).environment};
  auto [ours, theirs] = File::socket_pair();
  socket_ = std::move(ours);
  errors_ = File::in_memory();
  received_.clear();
  const File null = File::null_device();
  process_.emplace(command, std::vector{null.descriptor(), null.descriptor(), errors_.descriptor(),
                                        theirs.descriptor()});
  theirs = File();
  const std::optional<Result> loaded = await_answer(with_probe_limits(options_).timeout);
  const std::string fault = loaded ? loaded->refusal : stop();
  if (fault.empty()) return;
  throw OracleError(fmt::format("{}: cannot be loaded: {}", options_.transform, fault));
}

// Tells why it gave no answer.
std::string Transformer::stop() {
  Observation end{.standard_error = errors_.read(0, RuntimeOptions().output_limit)};
  const bool has_ended = process_->wait(kLookInterval);
  record_exit(end, process_->kill());
  if (!has_ended) record_timeout(end, options_);
  process_.reset();
  return describe_failure(end);
}

void Transformer::request(std::deque<Input> inputs) {
  if (inputs.empty()) return;
  pending_ = std::move(inputs);
  if (!process_ || process_->resident_bytes() + errors_.size() > kMostBytes) start();
  send_pending();
}

void Transformer::send_pending() {
  Json programs = Json::array();
  for (const auto& [source, filename, goal] : pending_) {
    programs.push_back({{"source", source},
                        {"filename", filename},
                        {"mayBeScript", goal != Goal::Module},
                        {"mayBeModule", goal != Goal::CommonJs}});
  }
  const std::string line = programs.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t sent =
        TEMP_FAILURE_RETRY(send(socket_.descriptor(), rest.data(), rest.size(), MSG_NOSIGNAL));
    if (sent < 0) return;  // it has died, as `take` will find
    rest.remove_prefix(static_cast<std::size_t>(sent));
  }
}

Transformer::Result Transformer::take() {
  if (!process_) {
    start();
    send_pending();
  }
  pending_.pop_front();
  if (std::optional<Result> result = await_answer(options_.timeout)) return std::move(*result);
  return {.refusal = "the transform gives no answer: " + stop()};
}

std::optional<Transformer::Result> Transformer::await_answer(std::chrono::milliseconds limit) {
  std::optional<Stopwatch::time_point> deadline;
  std::array<char, 1U << 14U> buffer{};
  std::size_t end = 0;
  while ((end = received_.find('\n')) == std::string::npos) {
    if (wait_for_any(std::array{socket_.descriptor()}, kLookInterval)) {
      const ssize_t size = recv(socket_.descriptor(), buffer.data(), buffer.size(), 0);
      if (size <= 0) return std::nullopt;
      received_.append(buffer.data(), static_cast<std::size_t>(size));
    } else if (!deadline) {
      deadline = process_->own_time() + limit;
    } else if (process_->has_ended() || process_->own_time() > *deadline) {
      return std::nullopt;
    }
  }
  const Json answer = Json::parse(std::string_view(received_).substr(0, end));
  received_.erase(0, end + 1);
  return Result{.text = answer.value("text", ""), .refusal = answer.value("refusal", "")};
}

}  // namespace tickwise::oracle
