#include "model/host/node/assert_module.h"

#include <array>

#include "model/async/promise.h"
#include "model/builtins/regexp.h"
#include "model/builtins/support.h"
#include "model/host/node/deep_equality.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/host/node/replacements.h"
#include "model/runtime/operators.h"

namespace tickwise::node {
namespace {

constexpr std::array kErrorRows{missing("constructor toString")};
const Intrinsic kAssertionErrorPrototype(table_object<kErrorRows, kErrorPrototype>);

// Node words its own messages from the source and a diff, and adds the diff to some that are given.
// So a program may read a message only if it gave one that is `kept`.
Thrown fail(Agent& agent, Value message, bool is_kept = false) {
  if (message.as_if<ErrorObject>() != nullptr) return agent.throw_value(message);
  if (message.is_object()) unsupported("an object as the message of an assertion");
  Object* error = agent.make<ErrorObject>(agent.intrinsic(kAssertionErrorPrototype));
  const bool has_code_in_name = !agent.rules.has(Change::CodeLeavesErrorName);
  error->put(agent, "name"_s,
             has_code_in_name ? "AssertionError [ERR_ASSERTION]"_s : "AssertionError"_s, kHidden);
  error->put(agent, "code"_s, "ERR_ASSERTION"_s);
  for (const String* name :
       {"stack"_s, "message"_s, "generatedMessage"_s, "actual"_s, "expected"_s, "operator"_s}) {
    error->put(agent, name, Value::undefined());
    error->find_own(agent, name)->kind = Property::Kind::Missing;
  }
  if (is_kept && message.is_string()) error->put(agent, "message"_s, message, kHidden);
  return agent.throw_value(error);
}

void require_arguments(const Call& call, std::size_t least, std::size_t most) {
  if (call.arguments.size() >= least && call.arguments.size() <= most) return;
  unsupported("these arguments of the assertion `" + to_utf8(call.callee->name()) + "`");
}

Completion<Value> ok(Agent& agent, const Call& call) {
  require_arguments(call, 1, 2);
  if (!to_boolean(call[0])) return fail(agent, call[1], /*is_kept=*/true);
  return Value::undefined();
}

Completion<Value> fail_now(Agent& agent, const Call& call) {
  require_arguments(call, 0, 1);
  return fail(agent, call[0].is_undefined() ? "Failed"_s : call[0], /*is_kept=*/true);
}

using Test = Completion<bool> (*)(Agent&, Value actual, Value expected);

Completion<bool> is_same(Agent& /*agent*/, Value actual, Value expected) {
  return same_value(actual, expected);
}

Completion<bool> is_loosely_same(Agent& agent, Value actual, Value expected) {
  if (TRY(is_loosely_equal(agent, actual, expected))) return true;
  // Both are NaN, which has counted as equal since Node 14.
  return same_value(actual, expected) && agent.rules.has(Change::AssertTakesNan);
}

Completion<bool> is_loosely_deep_equal(Agent& agent, Value actual, Value expected) {
  if (TRY(is_deep_strict_equal(agent, actual, expected))) return true;
  unsupported("assert.deepEqual of what is not strictly equal");
}

Completion<bool> is_match(Agent& agent, Value text, Value pattern) {
  if (!text.is_string() || pattern.as_if<RegExp>() == nullptr) {
    unsupported("matching anything but a string and a regular expression in an assertion");
  }
  return !TRY(regexp_exec(agent, pattern.as_object(), text.as_string())).is_null();
}

template <Test Holds, bool Wanted = true>
Completion<Value> compare_two(Agent& agent, const Call& call) {
  require_arguments(call, 2, 3);
  if (TRY(Holds(agent, call[0], call[1])) != Wanted) return fail(agent, call[2]);
  return Value::undefined();
}

// expectedException
Completion<bool> is_expected(Agent& agent, Value error, Value expected) {
  if (expected.is_nullish()) return true;
  if (expected.as_if<RegExp>() != nullptr) {
    return is_match(agent, TRY(to_string(agent, error)), expected);
  }
  if (is_callable(expected)) {
    const Value prototype = TRY(get(agent, expected, "prototype"_s));
    if (prototype.is_object() && TRY(instance_of(agent, error, expected))) return true;
    const bool is_kind_of_error =
        prototype.is_object() && peek(agent, prototype.as_object(), "message"_s).is_string();
    if (is_kind_of_error) unsupported("an error of another class than an assertion expects");
    if (!agent.rules.has(Change::AssertTakesNan)) unsupported("a function that validates an error");
    return same_value(TRY(call(agent, expected, make_object(agent), {error})),
                      Value::boolean(true));
  }
  if (!expected.is_object() || !error.is_object()) unsupported("this expectation of an error");
  std::vector<PropertyKey> keys = TRY(enumerable_own_keys(agent, expected.as_object()));
  if (expected.as_if<ErrorObject>() != nullptr) keys.insert(keys.end(), {"name"_s, "message"_s});
  if (keys.empty()) unsupported("this expectation of an error");
  for (const PropertyKey key : keys) {
    if (!TRY(error.as_object()->has_property(agent, key))) return false;
    const Value found = TRY(get(agent, error, key));
    const Value wanted = TRY(get(agent, expected, key));
    const bool is_pattern = found.is_string() && wanted.as_if<RegExp>() != nullptr;
    if (!TRY((is_pattern ? is_match : is_deep_strict_equal)(agent, found, wanted))) return false;
  }
  return true;
}

// expectsError. `error` is empty if there was none.
Completion<Value> expect_error(Agent& agent, Value error, Value expected) {
  if (error.is_empty() || !TRY(is_expected(agent, error, expected))) return fail(agent, Value());
  return Value::undefined();
}

Completion<Value> throws(Agent& agent, const Call& args) {
  require_arguments(args, is_callable(args[0]) ? 1 : 4, 3);
  const bool threw = call(agent, args[0], Value()).threw();
  return expect_error(agent, threw ? agent.exception() : Value::empty(), args[1]);
}

// `rejects` awaits waitForActual, which awaits the promise.
class Rejection final : public Continuation {
 public:
  Rejection(Promise& verdict, Value expected) : verdict_(&verdict), expected_(expected) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (!std::exchange(has_waited_, true)) {
      error_ = fulfilled ? Value::empty() : result;
      Promise* waited = make_promise(agent);
      waited->then(agent, *this);
      waited->resolve(agent, Value::undefined());
    } else if (expect_error(agent, error_, expected_).threw()) {
      verdict_->reject(agent, agent.exception());
    } else {
      verdict_->resolve(agent, Value::undefined());
    }
  }
  void trace(Tracer& tracer) override { tracer(verdict_, expected_, error_, has_waited_); }

 private:
  Promise* verdict_;
  Value expected_;
  Value error_;
  bool has_waited_ = false;
};

Completion<Value> rejects(Agent& agent, const Call& args) {
  require_arguments(args, 1, 3);
  const Completion<Value> subject = is_callable(args[0]) ? call(agent, args[0], Value()) : args[0];
  if (subject.take().as_if<Promise>() == nullptr) {
    unsupported("assert.rejects of anything but a promise");
  }
  require_no_inherited_then(agent);
  Promise* verdict = make_promise(agent);
  TRY(await(agent, subject.take(), *agent.make<Rejection>(*verdict, args[1])));
  return verdict;
}

constexpr Builtin assertion(const String* name, std::uint8_t length, NativeBody body) {
  return exported(name, length, body);
}

constexpr std::array kSharedRows{
    function_basics(),
    assertion("fail"_s, 1, fail_now),
    assertion("ok"_s, 0, ok),
    assertion("strictEqual"_s, 2, compare_two<is_same>),
    assertion("notStrictEqual"_s, 2, compare_two<is_same, false>),
    assertion("deepStrictEqual"_s, 2, compare_two<is_deep_strict_equal>),
    assertion("notDeepStrictEqual"_s, 2, compare_two<is_deep_strict_equal, false>),
    assertion("throws"_s, 1, throws),
    assertion("match"_s, 2, compare_two<is_match>).since(Change::Node12Additions),
    assertion("doesNotMatch"_s, 2, compare_two<is_match, false>).since(Change::Node12Additions),
    assertion("rejects"_s, 1, rejects).since(Change::Node12Additions),
    exported("strict"_s, kStrictAssertModule),
    missing("prototype"),
    missing("AssertionError Assert CallTracker doesNotThrow doesNotReject ifError rejects "
            "partialDeepStrictEqual")
        .with(kPlain),
};
constexpr BuiltinTable kShared = kSharedRows;

template <AsciiLiteral Name, Test Equal, Test DeepEqual>
Object* make_assert(Agent& agent) {
  static constexpr std::array kRows{
      include(kShared),
      assertion("equal"_s, 2, compare_two<Equal>),
      assertion("notEqual"_s, 2, compare_two<Equal, false>),
      assertion("deepEqual"_s, 2, compare_two<DeepEqual>),
      assertion("notDeepEqual"_s, 2, compare_two<DeepEqual, false>),
  };
  return make_constructor(agent, &kLiteralString<Name>, 0, ok, kRows);
}

}  // namespace

const Intrinsic kAssertModule(make_assert<"assert", is_loosely_same, is_loosely_deep_equal>);
const Intrinsic kStrictAssertModule(make_assert<"strict", is_same, is_deep_strict_equal>);

}  // namespace tickwise::node
