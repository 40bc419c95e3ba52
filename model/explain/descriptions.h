// What functions and tasks are called.
#pragma once

#include <string>
#include <string_view>

#include "model/explain/explain.h"
#include "model/interpreter/frame.h"
#include "model/trace/observer.h"

namespace tickwise::explain {

// On one line, and short.
std::string excerpt(std::string_view text);
std::string name_of(const interpreter::Frame& frame);
// Empty for a function of the runtime's that has no name.
std::string name_of_function(Object& function);

std::string_view title_of(TaskKind kind);
Description describe_hidden(const Label& label);
Description describe_thenable_job();

// Who added a reaction to a promise.
struct Subscriber {
  enum class Kind : std::uint8_t { Program, ThenableJob, Combinator, Library };

  Kind kind = Kind::Program;
  std::string name;  // of the combinator, or of the function that awaits
};

Description describe(const Reaction& reaction, const Subscriber& subscriber, bool fulfilled);

}  // namespace tickwise::explain
