#include "model/host/web/dom_exception.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/runtime/host_hooks.h"

namespace tickwise::web {
namespace {

// Printing one shows its stack, so it is no ErrorObject: the model refuses to print it.
struct DomException final : Object {
  static constexpr ObjectClass kClass{"DOMException"};
  static constexpr std::array kOwnRows{missing("stack")};

  DomException(Object* prototype, const String* given_name, const String* given_message)
      : Object(prototype, kClass, kOwnRows), name(given_name), message(given_message) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(name, message);
  }

  const String* name;
  const String* message;
};

extern const Intrinsic kPrototype;

Completion<Value> construct_exception(Agent& agent, const Call& call) {
  if (call.new_target == nullptr && !agent.host().calls_own_methods())
    unsupported("calling DOMException without `new`");
  Object* prototype = TRY(prototype_for_instance(agent, call, kPrototype));
  if (call[1].is_object()) unsupported("the options of a DOMException");
  const String* message = call[0].is_undefined() ? ""_s : TRY(to_string(agent, call[0]));
  const String* name = call[1].is_undefined() ? "Error"_s : TRY(to_string(agent, call[1]));
  return agent.make<DomException>(prototype, name, message);
}

template <auto Field>
Completion<Value> field(Agent& /*agent*/, const Call& call) {
  return receiver<DomException>(call).*Field;
}

// https://webidl.spec.whatwg.org/#dfn-error-names-table
Completion<Value> legacy_code(Agent& /*agent*/, const Call& call) {
  constexpr auto kCodes =
      std::to_array<std::pair<std::u16string_view, int>>({{u"Error", 0},
                                                          {u"NotAllowedError", 0},
                                                          {u"HierarchyRequestError", 3},
                                                          {u"InvalidCharacterError", 5},
                                                          {u"NotFoundError", 8},
                                                          {u"InvalidStateError", 11},
                                                          {u"SyntaxError", 12},
                                                          {u"AbortError", 20},
                                                          {u"TimeoutError", 23},
                                                          {u"DataCloneError", 25}});
  for (const auto& [name, code] : kCodes) {
    if (name == receiver<DomException>(call).name->view()) return Value::number(code);
  }
  unsupported("the `code` of this DOMException");
}

constexpr Builtin kConstants =
    missing(
        "INDEX_SIZE_ERR DOMSTRING_SIZE_ERR HIERARCHY_REQUEST_ERR WRONG_DOCUMENT_ERR "
        "INVALID_CHARACTER_ERR NO_DATA_ALLOWED_ERR NO_MODIFICATION_ALLOWED_ERR NOT_FOUND_ERR "
        "NOT_SUPPORTED_ERR INUSE_ATTRIBUTE_ERR INVALID_STATE_ERR SYNTAX_ERR "
        "INVALID_MODIFICATION_ERR NAMESPACE_ERR INVALID_ACCESS_ERR VALIDATION_ERR "
        "TYPE_MISMATCH_ERR SECURITY_ERR NETWORK_ERR ABORT_ERR URL_MISMATCH_ERR "
        "QUOTA_EXCEEDED_ERR TIMEOUT_ERR INVALID_NODE_TYPE_ERR DATA_CLONE_ERR")
        .with(kEnumerable);
constexpr std::array kRows{
    intrinsic("constructor"_s, kDomExceptionConstructor).replaceable(),
    accessor("name"_s, field<&DomException::name>).with(kEnumerable | kConfigurable),
    accessor("message"_s, field<&DomException::message>).with(kEnumerable | kConfigurable),
    accessor("code"_s, legacy_code).with(kEnumerable | kConfigurable),
    to_string_tag<"DOMException">(),
    kConstants,
};
constexpr std::array kStatics{function_basics(), prototype_is(kPrototype), kConstants};
const Intrinsic kPrototype(table_object<kRows, kErrorPrototype>);

}  // namespace

const Intrinsic kDomExceptionConstructor(
    constructor_object<"DOMException", 0, construct_exception, kStatics>);

std::optional<std::string> dom_exception_text(Value value) {
  const auto* exception = value.as_if<DomException>();
  if (exception == nullptr) return std::nullopt;
  return to_utf8(exception->name) + ": " + to_utf8(exception->message);
}

Object* make_dom_exception(Agent& agent, const String* name, const String* message) {
  return agent.make<DomException>(agent.intrinsic(kPrototype), name, message);
}

}  // namespace tickwise::web
