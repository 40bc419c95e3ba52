// The methods of Array.prototype that search, copy or join, and take no callback.
#include <algorithm>

#include "model/builtins/array_like.h"
#include "model/builtins/proxy.h"
#include "model/builtins/typed_array.h"

namespace tickwise {
namespace {

Completion<Value> at(Agent& agent, const Call& args, const ArrayLike& self) {
  const Index index = TRY(exact_index(agent, args[0], self.length()));
  return index < 0 ? Value::undefined() : TRY(self.get(index));
}

Completion<bool> is_concat_spreadable(Agent& agent, Value value) {
  if (!value.is_object()) return false;
  const Value spreadable = TRY(get(agent, value, &symbols::kIsConcatSpreadable));
  return spreadable.is_undefined() ? TRY(is_array(agent, value)) : to_boolean(spreadable);
}

Completion<Value> concat(Agent& agent, const Call& args) {
  Object* self = TRY(to_object(agent, args.this_value));
  const ArrayLike result = TRY(ArrayLike(agent, self).create_like(0));
  Index count = 0;
  const auto add = [&](Value item) -> Completion<void> {
    if (!TRY(is_concat_spreadable(agent, item))) return result.define(count++, item);
    const ArrayLike part = TRY(ArrayLike::of(agent, item));
    TRY(check_array_like_length(agent, count + part.length()));
    TRY(part.copy_to(result, 0, count, part.length()));
    count += part.length();
    return {};
  };
  TRY(add(self));
  for (const Value item : args.arguments) TRY(add(item));
  TRY(result.set_length(count));
  return result.object();
}

Completion<Value> slice(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Index start = TRY(relative_index(agent, args[0], self.length(), 0));
  const Index end = TRY(relative_index(agent, args[1], self.length(), self.length()));
  return TRY(self.slice(start, std::max<Index>(end - start, 0)));
}

Completion<Value> includes(Agent& agent, const Call& args, const ArrayLike& self) {
  if (self.length() == 0) return Value::boolean(false);
  const Index start = TRY(relative_index(agent, args[1], self.length(), 0));
  for (Index index = start; index < self.length(); ++index) {
    if (same_value_zero(TRY(self.get(index)), args[0])) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Completion<Value> search(const ArrayLike& self, Value wanted, Index start, Index direction) {
  for (Index index = start; index >= 0 && index < self.length(); index += direction) {
    const Value element = TRY(self.find(index));
    if (!element.is_empty() && is_strictly_equal(element, wanted)) return index_value(index);
  }
  return index_value(-1);
}

Completion<Value> index_of(Agent& agent, const Call& args, const ArrayLike& self) {
  if (self.length() == 0) return index_value(-1);
  return search(self, args[0], TRY(relative_index(agent, args[1], self.length(), 0)), 1);
}

Completion<Value> last_index_of(Agent& agent, const Call& args, const ArrayLike& self) {
  if (self.length() == 0) return index_value(-1);
  const auto length = static_cast<double>(self.length());
  const double from = args.arguments.size() > 1 ? TRY(to_integer_or_infinity(agent, args[1])) : -1;
  const double start = std::clamp(from < 0 ? length + from : from, -1.0, length - 1);
  return search(self, args[0], static_cast<Index>(start), -1);
}

// Engines join an array that contains itself as if that element were empty.
class JoinInProgress {
 public:
  explicit JoinInProgress(const Object* array)
      : array_(array), outer_(std::exchange(innermost, this)) {}
  ~JoinInProgress() { innermost = outer_; }
  JoinInProgress(const JoinInProgress&) = delete;
  JoinInProgress& operator=(const JoinInProgress&) = delete;

  [[nodiscard]] bool is_cycle() const {
    for (const JoinInProgress* join = outer_; join != nullptr; join = join->outer_) {
      if (join->array_ == array_) return true;
    }
    return false;
  }

 private:
  static inline thread_local const JoinInProgress* innermost = nullptr;
  const Object* array_;
  const JoinInProgress* outer_;
};

Completion<Value> join(Agent& agent, const Call& args, const ArrayLike& self) {
  const String* separator = args[0].is_undefined() ? ","_s : TRY(to_string(agent, args[0]));
  const JoinInProgress progress(self.object());
  if (self.length() == 0 || progress.is_cycle()) return ""_s;
  TextBuilder text(agent);
  TRY(text.reserve(static_cast<double>(self.length() - 1) * separator->length));
  agent.count_steps(self.length());
  for (Index index = 0; index < self.length(); ++index) {
    if (index != 0) text.append(separator->view());
    const Value element = TRY(self.get(index));
    if (!element.is_nullish()) TRY(text.append_value(element));
  }
  return text.finish();
}

Completion<Value> array_to_string(Agent& agent, const Call& args) {
  Object* self = TRY(to_object(agent, args.this_value));
  const Value joiner = TRY(get(agent, self, "join"_s));
  return is_callable(joiner) ? call(agent, joiner, self) : object_to_string(agent, args);
}

// A plain array of `element(index)`.
template <typename Element>
Completion<Value> tabulate(Agent& agent, Index length, Element element) {
  const ArrayLike result = TRY(ArrayLike::create(agent, length));
  agent.count_steps(length);
  for (Index index = 0; index < length; ++index) TRY(result.define(index, TRY(element(index))));
  return result.object();
}

Completion<Value> to_reversed(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  return tabulate(agent, self.length(),
                  [&](Index index) { return self.get(self.length() - 1 - index); });
}

Completion<Value> to_spliced(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Splice splice = TRY(Splice::from_arguments(agent, args, self.length()));
  return tabulate(agent, self.length() + splice.growth(), [&](Index index) -> Completion<Value> {
    const Index offset = index - splice.start;
    if (offset >= 0 && offset < std::ssize(splice.inserted)) return splice.inserted[offset];
    return self.get(offset < 0 ? index : index - splice.growth());
  });
}

Completion<Value> with(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Index changed = TRY(exact_index(agent, args[0], self.length()));
  if (changed < 0) return throw_range_error(agent, "Invalid index : " + describe(agent, args[0]));
  return tabulate(agent, self.length(), [&](Index index) -> Completion<Value> {
    return index == changed ? args[1] : self.get(index);
  });
}

const Intrinsic kToString{kStandard, shared_method<"toString", 0, array_to_string>};

constexpr std::array kRows{
    method("at"_s, 1, on_array<at>).since(Change::Es2022Library),
    method("concat"_s, 1, concat),
    method("lastIndexOf"_s, 1, on_array<last_index_of>),
    method("slice"_s, 2, slice),
    method("includes"_s, 1, on_array<includes>),
    method("indexOf"_s, 1, on_array<index_of>),
    method("join"_s, 1, on_array<join>),
    method("toReversed"_s, 0, to_reversed).since(Change::Es2023Library),
    method("toSpliced"_s, 2, to_spliced).since(Change::Es2023Library),
    method("with"_s, 2, with).since(Change::Es2023Library),
    intrinsic("toString"_s, kToString),
};

constexpr std::array kTypedRows{
    method("at"_s, 1, on_typed_array<at>).since(Change::Es2022Library),
    method("includes"_s, 1, on_typed_array<includes>),
    method("indexOf"_s, 1, on_typed_array<index_of>),
    method("join"_s, 1, on_typed_array<join>),
    method("lastIndexOf"_s, 1, on_typed_array<last_index_of>),
    intrinsic("toString"_s, kToString),
};

}  // namespace

const BuiltinTable kArrayReadingMethods = kRows;
const BuiltinTable kTypedArrayReadingMethods = kTypedRows;

}  // namespace tickwise
