#include "model/host/node/node_errors.h"

#include <fmt/format.h>

#include <array>

#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/host/node/node_host.h"
#include "model/host/web/abort.h"
#include "model/runtime/errors.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

template <AsciiLiteral Name, const Intrinsic& Prototype>
Value make_error_class(Agent& agent, Object& /*prototype*/) {
  static constexpr std::array kStatics{function_basics(), prototype_is(Prototype)};
  const NativeBody body = [](Agent&, const Call&) -> Completion<Value> {
    unsupported("calling the class of one of Node's own errors");
  };
  return make_constructor(agent, &kLiteralString<Name>, 0, body, kStatics);
}

extern const Intrinsic kAbortErrorPrototype;

constexpr std::array kAbortErrorRows{
    computed("constructor"_s, make_error_class<"AbortError", kAbortErrorPrototype>).replaceable()};
const Intrinsic kAbortErrorPrototype(table_object<kAbortErrorRows, kErrorPrototype>);

extern const Intrinsic kUnhandledRejectionPrototype;

constexpr std::array kUnhandledRejectionRows{
    computed("constructor"_s,
             make_error_class<"UnhandledPromiseRejection", kUnhandledRejectionPrototype>)
        .replaceable()};
const Intrinsic kUnhandledRejectionPrototype(
    table_object<kUnhandledRejectionRows, kErrorPrototype>);

Completion<Value> to_string_with_code(Agent& agent, const Call& call) {
  const auto part = [&](const String* name) -> Completion<std::string> {
    return to_utf8(TRY(to_string(agent, TRY(get(agent, call.this_value, name)))));
  };
  const std::string name = TRY(part("name"_s));
  return make_string(agent, fmt::format("{} [{}]: {}", name, to_utf8(call.captured(0).as_string()),
                                        TRY(part("message"_s))));
}

}  // namespace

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

Object* make_node_error(Agent& agent, const Intrinsic& prototype, const String* code,
                        std::string_view message) {
  Object* error = make_error(agent, prototype, message);
  error->append(agent, "code"_s, code);
  if (!agent.rules.has(Change::CodeLeavesErrorName)) {
    const std::string name = describe(agent, peek(agent, error, "name"_s));
    error->put(agent, "name"_s, make_string(agent, fmt::format("{} [{}]", name, to_utf8(code))),
               kHidden);
    return error;
  }
  // Each code has a class, except in Node 15 to 19.
  Object* holder = error;
  if (!agent.rules.has(Change::ErrorsOwnToString) || agent.rules.has(Change::ErrorsHaveClasses)) {
    holder = agent.make<Object>(agent.intrinsic(prototype));
    MUST(error->set_prototype_of(agent, holder));
  }
  holder->put(agent, "toString"_s,
              make_function(agent, to_string_with_code, 0, {code}, "toString"_s), kHidden);
  return error;
}

Object* make_unhandled_rejection(Agent& agent, Value reason) {
  const bool has_class = agent.rules.has(Change::ErrorsHaveClasses);
  Object* error = make_error(agent, has_class ? kUnhandledRejectionPrototype : kErrorPrototype,
                             fmt::format("{} The promise rejected with the reason \"{}\".",
                                         kOriginOfRejection, describe(agent, reason)));
  error->append(agent, "code"_s, "ERR_UNHANDLED_REJECTION"_s);
  error->put(agent, "name"_s, "UnhandledPromiseRejection"_s, has_class ? kPlain : kHidden);
  return error;
}

Thrown throw_invalid_argument(Agent& agent, std::string_view name, std::string_view expected,
                              Value received) {
  if (!agent.rules.has(Change::Node18Messages))
    unsupported("this Node's error for an invalid argument");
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

Object* make_abort_error(Agent& agent, const web::AbortSignal& signal) {
  Object* error = make_error(agent, kAbortErrorPrototype, "The operation was aborted");
  error->append(agent, "cause"_s, signal.reason(), kHidden);
  error->append(agent, "code"_s, "ABORT_ERR"_s);
  error->append(agent, "name"_s, "AbortError"_s);
  return error;
}

Completion<void> throw_if_aborted(Agent& agent, const web::AbortSignal* signal) {
  if (signal == nullptr || !signal->is_aborted()) return {};
  return agent.throw_value(make_abort_error(agent, *signal));
}

}  // namespace tickwise::node
