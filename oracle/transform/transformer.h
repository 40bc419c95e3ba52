#pragma once

#include <deque>
#include <optional>
#include <string>

#include "oracle/process.h"

namespace tickwise::oracle {

// The parent's side of the process that holds a user's transform. It replaces one that has died, is
// stuck or has grown large.
class Transformer {
 public:
  struct Input {
    std::string source;
    std::string filename;
    std::optional<Goal> goal;  // absent: it may have either

    auto operator<=>(const Input&) const = default;
  };
  struct Result {
    std::string text;
    std::string refusal;  // one line; empty if the text can be run
  };

  // Throws OracleError if the transform cannot be loaded.
  explicit Transformer(const RuntimeOptions& options);

  // It works on these while the caller does something else. All earlier results must be taken.
  void request(std::deque<Input> inputs);
  // The result for the next of them.
  Result take();

 private:
  void start();
  void send_pending();
  std::optional<Result> await_answer(std::chrono::milliseconds limit);
  std::string stop();

  RuntimeOptions options_;
  File socket_;
  File errors_;
  std::optional<Process> process_;
  std::string received_;
  std::deque<Input> pending_;
};

}  // namespace tickwise::oracle
