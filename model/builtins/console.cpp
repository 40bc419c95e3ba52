#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/runtime/printing.h"
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

template <Stream Where>
Completion<Value> log(Agent& agent, const Call& args) {
  const ObservationScope scope;
  const std::string line = TRY(format_log_line(agent, args.arguments)) + '\n';
  print(agent, Where, line, ObservationScope::saw_varying());
  return Value::undefined();
}

constexpr std::array kRows{
    method("log"_s, 0, log<Stream::Out>),
    method("error"_s, 0, log<Stream::Error>),
    missing("info debug warn dir time timeEnd timeLog trace assert count group groupEnd table"),
};

}  // namespace

Completion<std::string> inspect(Agent& agent, Value value) {
  if (value.is_object() || value.is_symbol()) unsupported("printing an object");
  return to_utf8(TRY(to_string(agent, value)));
}

Completion<std::string> format_log_line(Agent& agent, Arguments arguments) {
  std::string line;
  for (const Value& argument : arguments) {
    if (&argument != arguments.data()) line += ' ';
    line += TRY(inspect(agent, argument));
  }
  return line;
}

const Intrinsic kConsole{table_object<kRows, kObjectPrototype>};

}  // namespace tickwise
