#include "model/host/node/node_errors.h"

#include <fmt/format.h>

#include "model/builtins/builtins.h"
#include "model/runtime/errors.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

// determineSpecificType
Completion<std::string> specific_type(Agent& agent, Value value) {
  if (value.is_nullish()) return describe(agent, value);
  if (is_callable(value)) return "function " + describe(agent, TRY(get(agent, value, "name"_s)));
  if (value.is_object()) {
    const Value constructor = TRY(get(agent, value, "constructor"_s));
    if (!constructor.is_object()) return inspect(agent, value);
    return "an instance of " + describe(agent, TRY(get(agent, constructor, "name"_s)));
  }
  if (value.is_string() && value.as_string()->length > 28) {
    value = make_string(agent, std::u16string(value.as_string()->view().substr(0, 25)) + u"...");
  }
  const std::string shown = TRY(inspect(agent, value));
  return fmt::format("type {} ({})", to_utf8(type_of(value)), shown);
}

}  // namespace

Object* make_node_error(Agent& agent, const Intrinsic& prototype, const String* code,
                        std::string_view message) {
  Object* error = make_error(agent, prototype, message);
  error->append(agent, "code"_s, code);
  return error;
}

Thrown throw_invalid_argument(Agent& agent, std::string_view name, std::string_view expected,
                              Value received) {
  const std::string type = TRY(specific_type(agent, received));
  const bool is_property = name.find('.') != std::string_view::npos;
  return agent.throw_value(
      make_node_error(agent, kTypeErrorPrototype, "ERR_INVALID_ARG_TYPE"_s,
                      fmt::format("The \"{}\" {} must be {}. Received {}", name,
                                  is_property ? "property" : "argument", expected, type)));
}

Completion<Object*> require_function(Agent& agent, Value value, std::string_view name) {
  if (is_callable(value)) return value.as_object();
  return throw_invalid_argument(agent, name, "of type function", value);
}

}  // namespace tickwise
