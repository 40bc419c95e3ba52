// https://tc39.es/ecma262/#sec-%iterator.prototype%-object
#include <cmath>

#include "model/builtins/iterators.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-getiteratordirect
Completion<IteratorRecord> iterate_directly(Agent& agent, Object* iterator) {
  return IteratorRecord{.iterator = iterator, .next = TRY(get(agent, iterator, "next"_s))};
}

// Versions differ in their messages for wrong arguments, and in whether they close the iterator.
Completion<IteratorRecord> begin(Agent& agent, const Call& args, bool is_argument_right) {
  if (!args.this_value.is_object() || !is_argument_right) {
    unsupported("these arguments of an iterator's " + to_utf8(args.callee->name()));
  }
  return iterate_directly(agent, args.this_value.as_object());
}

// An iterator that is being consumed with a callback.
struct Source {
  Completion<Value> step(Agent& agent) { return iterator_step_value(agent, record); }

  // Calls it with the values and the count so far, and closes the iterator if it throws.
  template <typename... Values>
  Completion<Value> ask(Agent& agent, Values... values) {
    const Completion<Value> result =
        call(agent, argument, Value(), {values..., index_value(count++)});
    if (result.threw()) return iterator_close_after_throw(agent, record.iterator);
    return result;
  }

  void trace(Tracer& tracer) { tracer(record, argument, count); }

  IteratorRecord record;
  Value argument;  // the callback, or the limit of `take` or `drop`
  Index count = 0;
};

// https://tc39.es/ecma262/#sec-iterator-helper-objects
class Helper final : public Object {
 public:
  static constexpr ObjectClass kClass{"Iterator Helper"};
  // Gives the next item, or an empty value at the end.
  using Advance = Completion<Value> (*)(Agent&, Helper&);

  Helper(Object* prototype, const Source& from, Advance advance)
      : Object(prototype, kClass), source(from), advance_(advance) {}

  Completion<Value> step(Agent& agent) {
    if (!enter()) return Value::empty();
    const Completion<Value> item = advance_(agent, *this);
    state_ = item.threw() || item.take().is_empty() ? State::Done : State::Suspended;
    return item;
  }

  Completion<void> close(Agent& agent) {
    if (!enter()) return {};
    state_ = State::Done;
    if (inner.iterator != nullptr && iterator_close(agent, inner.iterator).threw()) {
      return iterator_close_after_throw(agent, source.record.iterator);
    }
    return iterator_close(agent, source.record.iterator);
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer.address(advance_);
    tracer(source, inner, state_);
  }

  Source source;
  IteratorRecord inner;  // the one that `flatMap` is going through

 private:
  enum class State : std::uint8_t { Suspended, Running, Done };

  bool enter() {
    if (state_ == State::Running) unsupported("an iterator helper that calls itself");
    if (state_ == State::Suspended) state_ = State::Running;
    return state_ == State::Running;
  }

  Advance advance_;
  State state_ = State::Suspended;
};

Completion<Value> map(Agent& agent, Helper& self) {
  const Value item = TRY(self.source.step(agent));
  return item.is_empty() ? item : self.source.ask(agent, item);
}

Completion<Value> filter(Agent& agent, Helper& self) {
  while (true) {
    const Value item = TRY(self.source.step(agent));
    if (item.is_empty() || to_boolean(TRY(self.source.ask(agent, item)))) return item;
  }
}

bool is_within_limit(Source& source) {
  return static_cast<double>(source.count++) < std::trunc(source.argument.as_number());
}

Completion<Value> take(Agent& agent, Helper& self) {
  if (is_within_limit(self.source)) return self.source.step(agent);
  TRY(iterator_close(agent, self.source.record.iterator));
  return Value::empty();
}

Completion<Value> drop(Agent& agent, Helper& self) {
  const IteratorRecord& record = self.source.record;
  while (is_within_limit(self.source)) {
    // It does not read the items that it drops.
    Object* result =
        TRY(require_iterator_result(agent, TRY(call(agent, record.next, record.iterator))));
    if (to_boolean(TRY(get(agent, result, "done"_s)))) return Value::empty();
  }
  return self.source.step(agent);
}

// https://tc39.es/ecma262/#sec-getiteratorflattenable
Completion<IteratorRecord> flatten(Agent& agent, Value value) {
  if (!value.is_object()) unsupported("a primitive from the callback of an iterator's flatMap");
  const Value method = TRY(get_method(agent, value, &symbols::kIterator));
  return method.is_undefined() ? iterate_directly(agent, value.as_object())
                               : get_iterator_from_method(agent, value, method);
}

Completion<Value> flat_map(Agent& agent, Helper& self) {
  Object* outer = self.source.record.iterator;
  while (true) {
    if (self.inner.iterator == nullptr) {
      const Value mapped = TRY(map(agent, self));
      if (mapped.is_empty()) return mapped;
      Completion<IteratorRecord> inner = flatten(agent, mapped);
      if (inner.threw()) return iterator_close_after_throw(agent, outer);
      self.inner = inner.take();
    }
    const Completion<Value> item = iterator_step_value(agent, self.inner);
    if (item.threw()) return iterator_close_after_throw(agent, outer);
    if (!item.take().is_empty()) return item;
    self.inner = {};
  }
}

Completion<Value> return_from_helper(Agent& agent, const Call& args) {
  TRY(TRY(this_object<Helper>(agent, args))->close(agent));
  return make_iterator_result(agent, Value::undefined(), true);
}

constexpr std::array kHelperRows{
    method("next"_s, 0, iterator_next<Helper>),
    method("return"_s, 0, return_from_helper),
    to_string_tag<"Iterator Helper">(),
};
const Intrinsic kHelperPrototype{kStandard, table_object<kHelperRows, kIteratorPrototype>};

bool is_limit(Value value) { return value.is_number() && value.as_number() >= 0; }

template <Helper::Advance Advance, bool (*IsRight)(Value) = is_callable>
Completion<Value> lazily(Agent& agent, const Call& args) {
  const Source source{.record = TRY(begin(agent, args, IsRight(args[0]))), .argument = args[0]};
  return agent.make<Helper>(agent.intrinsic(kHelperPrototype), source, Advance);
}

Completion<Source> begin_with_callback(Agent& agent, const Call& args) {
  return Source{.record = TRY(begin(agent, args, is_callable(args[0]))), .argument = args[0]};
}

// The first item for which the callback's result has that truth, or an empty value.
Completion<Value> find_first(Agent& agent, const Call& args, std::optional<bool> truth) {
  Source source = TRY(begin_with_callback(agent, args));
  while (true) {
    const Value item = TRY(source.step(agent));
    if (item.is_empty()) return item;
    const Value result = TRY(source.ask(agent, item));
    if (!truth || to_boolean(result) != *truth) continue;
    TRY(iterator_close(agent, source.record.iterator));
    return item;
  }
}

Completion<Value> find(Agent& agent, const Call& args) {
  const Value item = TRY(find_first(agent, args, true));
  return item.is_empty() ? Value::undefined() : item;
}

template <bool Every>
Completion<Value> quantify(Agent& agent, const Call& args) {
  return Value::boolean(TRY(find_first(agent, args, !Every)).is_empty() == Every);
}

Completion<Value> for_each(Agent& agent, const Call& args) {
  TRY(find_first(agent, args, std::nullopt));
  return Value::undefined();
}

Completion<Value> reduce(Agent& agent, const Call& args) {
  Source source = TRY(begin_with_callback(agent, args));
  Value total = args[1];
  if (args.arguments.size() < 2) {
    total = TRY(source.step(agent));
    if (total.is_empty()) {
      return throw_type_error(agent, "Reduce of a done iterator with no initial value");
    }
    source.count = 1;
  }
  while (true) {
    const Value item = TRY(source.step(agent));
    if (item.is_empty()) return total;
    total = TRY(source.ask(agent, total, item));
  }
}

Completion<Value> to_array(Agent& agent, const Call& args) {
  Source source{.record = TRY(begin(agent, args, true))};
  Array* items = make_array(agent);
  while (true) {
    const Value item = TRY(source.step(agent));
    if (item.is_empty()) return items;
    items->push(agent.heap, item);
  }
}

constexpr std::array kRows{
    method("reduce"_s, 1, reduce),
    method("toArray"_s, 0, to_array),
    method("forEach"_s, 1, for_each),
    method("some"_s, 1, quantify<false>),
    method("every"_s, 1, quantify<true>),
    method("find"_s, 1, find),
    method("map"_s, 1, lazily<map>),
    method("filter"_s, 1, lazily<filter>),
    method("take"_s, 1, lazily<take, is_limit>),
    method("drop"_s, 1, lazily<drop, is_limit>),
    method("flatMap"_s, 1, lazily<flat_map>),
};

}  // namespace

const BuiltinTable kIteratorHelpers = kRows;

}  // namespace tickwise
