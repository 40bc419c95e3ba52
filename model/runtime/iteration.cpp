#include "model/runtime/iteration.h"

#include <fmt/format.h>

#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

Thrown throw_not_iterable(Agent& agent, Value value) {
  std::string subject = to_utf8(type_of(value));
  if (!value.is_object() && !value.is_undefined() && !value.is_symbol())
    subject += ' ' + describe(agent, value);
  return throw_type_error(
      agent, subject + " is not iterable (cannot read property Symbol(Symbol.iterator))");
}

Completion<Value> step_value(Agent& agent, const IteratorRecord& record) {
  Object* result =
      TRY(require_iterator_result(agent, TRY(call(agent, record.next, record.iterator))));
  if (to_boolean(TRY(get(agent, result, "done"_s)))) return Value::empty();
  return get(agent, result, "value"_s);
}

}  // namespace

// https://tc39.es/ecma262/#sec-getiterator
Completion<IteratorRecord> get_iterator(Agent& agent, Value iterable) {
  if (iterable.is_nullish()) return throw_not_iterable(agent, iterable);
  const Value method = TRY(get(agent, iterable, &symbols::kIterator));
  if (!is_callable(method)) return throw_not_iterable(agent, iterable);
  return get_iterator_from_method(agent, iterable, method);
}

Completion<IteratorRecord> get_iterator_from_method(Agent& agent, Value iterable, Value method) {
  const Value iterator = TRY(call(agent, method, iterable));
  if (!iterator.is_object()) {
    return throw_type_error(agent, "Result of the Symbol.iterator method is not an object");
  }
  const Value next = TRY(get(agent, iterator, "next"_s));
  return IteratorRecord{.iterator = iterator.as_object(), .next = next};
}

Completion<Object*> require_iterator_result(Agent& agent, Value result) {
  if (result.is_object()) return result.as_object();
  return throw_type_error(
      agent, fmt::format("Iterator result {} is not an object", describe(agent, result)));
}

// https://tc39.es/ecma262/#sec-iteratorstepvalue
Completion<Value> iterator_step_value(Agent& agent, IteratorRecord& record) {
  const Completion<Value> item = step_value(agent, record);
  if (item.threw() || item.take().is_empty()) record.done = true;
  return item;
}

// https://tc39.es/ecma262/#sec-iteratorclose
Completion<void> iterator_close(Agent& agent, Object* iterator) {
  const Value close = TRY(get_method(agent, iterator, "return"_s));
  if (!close.is_undefined()) TRY(require_iterator_result(agent, TRY(call(agent, close, iterator))));
  return {};
}

Thrown iterator_close_after_throw(Agent& agent, Object* iterator) {
  const Value exception = agent.exception();
  static_cast<void>(iterator_close(agent, iterator));
  return agent.throw_value(exception);
}

Object* make_iterator_result(Agent& agent, Value value, bool done) {
  Object* result = make_object(agent);
  result->append(agent, "value"_s, value);
  result->append(agent, "done"_s, Value::boolean(done));
  return result;
}

}  // namespace tickwise
