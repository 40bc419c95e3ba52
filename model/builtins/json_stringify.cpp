// https://tc39.es/ecma262/#sec-json.stringify
#include <algorithm>
#include <cmath>

#include "model/builtins/array_like.h"
#include "model/builtins/globals.h"
#include "model/builtins/json.h"
#include "model/builtins/proxy.h"
#include "model/builtins/text.h"
#include "model/runtime/stack_room.h"

namespace tickwise {
namespace {

// Number and String objects are converted, and Boolean and BigInt objects give their primitive.
Completion<Value> unwrap(Agent& agent, Value value) {
  const auto* wrapper = value.as_if<PrimitiveWrapper>();
  if (wrapper == nullptr || wrapper->primitive.is_symbol()) return value;
  if (wrapper->primitive.is_number()) return Value::number(TRY(to_number(agent, value)));
  if (wrapper->primitive.is_string()) return to_string_value(agent, value);
  return wrapper->primitive;
}

class JsonWriter {
 public:
  explicit JsonWriter(Agent& agent) : agent_(agent), out_(agent) {}

  Completion<Value> stringify(Value value, Value replacer, Value space) {
    TRY(read_replacer(replacer));
    TRY(read_gap(TRY(unwrap(agent_, space))));
    Object* root = make_object(agent_);
    root->append(agent_, ""_s, value);
    const Value prepared = TRY(prepare(root, ""_s));
    if (prepared.is_undefined()) return prepared;
    TRY(write(""_s, prepared));
    return out_.finish();
  }

 private:
  struct Level {
    PropertyKey key;
    Object* object;
  };

  Completion<void> read_replacer(Value replacer);
  Completion<void> read_gap(Value space);
  Completion<Value> prepare(Object* holder, PropertyKey key);
  Completion<void> write(PropertyKey key, Value value);
  Completion<void> write_quoted(Value text);
  Completion<bool> write_elements(Object* array);
  Completion<bool> write_members(Object* object);
  void break_line();
  Thrown throw_cycle(std::span<const Level> cycle, PropertyKey closing);

  Agent& agent_;
  TextBuilder out_;
  Value replacer_;
  std::optional<std::vector<PropertyKey>> only_keys_;
  std::u16string gap_;
  std::vector<Level> levels_;
};

Completion<void> JsonWriter::read_replacer(Value replacer) {
  if (is_callable(replacer)) replacer_ = replacer;
  if (is_callable(replacer) || !TRY(is_array(agent_, replacer))) return {};
  const ArrayLike names = TRY(ArrayLike::of(agent_, replacer));
  std::vector<PropertyKey>& keys = only_keys_.emplace();
  for (Index index = 0; index < names.length(); ++index) {
    const Value name = TRY(names.get(index));
    const auto* wrapper = name.as_if<PrimitiveWrapper>();
    const Value primitive = wrapper != nullptr ? wrapper->primitive : name;
    if (!primitive.is_string() && !primitive.is_number()) continue;
    const PropertyKey key = key_of(TRY(to_string(agent_, name)));
    agent_.count_steps(keys.size());
    if (std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
  }
  return {};
}

Completion<void> JsonWriter::read_gap(Value space) {
  constexpr Index kWidestGap = 10;
  if (space.is_string()) gap_ = space.as_string()->view().substr(0, kWidestGap);
  if (space.is_number()) gap_.assign(TRY(clamped_index(agent_, space, kWidestGap, 0)), ' ');
  return {};
}

// The value to write for a property, or undefined if there is none.
Completion<Value> JsonWriter::prepare(Object* holder, PropertyKey key) {
  agent_.count_steps();
  Value value = TRY(get(agent_, holder, key));
  if (value.is_object() || value.is_bigint()) {
    const Value to_json = TRY(get(agent_, value, "toJSON"_s));
    if (is_callable(to_json))
      value = TRY(call(agent_, to_json, value, {key_to_value(agent_, key)}));
  }
  if (!replacer_.is_undefined()) {
    value = TRY(call(agent_, replacer_, holder, {key_to_value(agent_, key), value}));
  }
  return value.is_symbol() || is_callable(value) ? Value::undefined() : unwrap(agent_, value);
}

Completion<void> JsonWriter::write(PropertyKey key, Value value) {
  if (value.is_string()) return write_quoted(value);
  if (value.is_bigint()) return throw_type_error(agent_, "Do not know how to serialize a BigInt");
  if (!value.is_object()) {
    const bool is_null = value.is_undefined() ||
                         (value.is_number() && !std::isfinite(value.face_value().as_number()));
    return out_.append_value(is_null ? Value::null() : value);
  }
  agent_.require_native_stack("JSON");
  count_bulk_work(agent_, levels_.size());
  const auto seen = std::ranges::find(levels_, value.as_object(), &Level::object);
  if (seen != levels_.end()) return throw_cycle({seen, levels_.end()}, key);

  const bool is_list = TRY(is_array(agent_, value));
  out_.append(is_list ? '[' : '{');
  levels_.push_back({key, value.as_object()});
  const bool wrote_any =
      TRY(is_list ? write_elements(value.as_object()) : write_members(value.as_object()));
  levels_.pop_back();
  if (wrote_any) break_line();
  out_.append(is_list ? ']' : '}');
  return {};
}

// https://tc39.es/ecma262/#sec-quotejsonstring
Completion<void> JsonWriter::write_quoted(Value text) {
  std::u16string_view rest = TRY(out_.take_text_of(text));
  out_.append('"');
  while (!rest.empty()) {
    const char32_t character = code_point_at(rest, 0);
    if (character >= ' ' && character != '"' && character != '\\' && !is_surrogate(character)) {
      out_.append_code_point(character);
    } else if (const std::size_t which = kJsonEscapedUnits.find(rest[0]);
               which != std::u16string_view::npos) {
      out_.append('\\');
      out_.append(kJsonEscapeLetters[which]);
    } else {
      out_.append(u"\\u" + hex_digits(character, 4, false));
    }
    rest.remove_prefix(units_in(character));
  }
  out_.append('"');
  return {};
}

Completion<bool> JsonWriter::write_elements(Object* array) {
  const Index length = TRY(ArrayLike::of(agent_, array)).length();
  TRY(check_string_length(agent_, 2 * static_cast<double>(length)));
  for (Index index = 0; index < length; ++index) {
    if (index != 0) out_.append(',');
    break_line();
    const PropertyKey key = key_of(agent_, static_cast<double>(index));
    TRY(write(key, TRY(prepare(array, key))));
  }
  return length != 0;
}

Completion<bool> JsonWriter::write_members(Object* object) {
  bool wrote_any = false;
  for (const PropertyKey key :
       only_keys_ ? *only_keys_ : TRY(enumerable_own_keys(agent_, object))) {
    const Value member = TRY(prepare(object, key));
    if (member.is_undefined()) continue;
    if (std::exchange(wrote_any, true)) out_.append(',');
    break_line();
    TRY(write_quoted(key_to_value(agent_, key)));
    out_.append(gap_.empty() ? u":" : u": ");
    TRY(write(key, member));
  }
  return wrote_any;
}

void JsonWriter::break_line() {
  if (gap_.empty()) return;
  out_.append('\n');
  for (std::size_t level = 0; level < levels_.size(); ++level) out_.append(gap_);
}

// V8's src/json/json-stringifier.cc, ConstructCircularStructureErrorMessage.
Thrown JsonWriter::throw_cycle(std::span<const Level> cycle, PropertyKey closing) {
  const auto describe_key = [](PropertyKey key) {
    return key.is_index() ? "index " + key_to_text(key) : "property '" + key_to_text(key) + "'";
  };
  const auto describe_object = [this](Object* object) {
    const Value constructor = peek(agent_, object, "constructor"_s);
    const Value name =
        constructor.is_object() ? peek(agent_, constructor.as_object(), "name"_s) : "Object"_s;
    return "object with constructor '" + describe(agent_, name) + "'";
  };
  std::string message =
      std::string(kCircularJson) + "\n    --> starting at " + describe_object(cycle[0].object);
  for (std::size_t index = 1; index < cycle.size(); ++index) {
    if (index == 1 || index + 1 == cycle.size()) {
      message += "\n    |     " + describe_key(cycle[index].key) + " -> " +
                 describe_object(cycle[index].object);
    } else if (index == 2) {
      message += "\n    |     ...";
    }
  }
  return throw_type_error(agent_,
                          message + "\n    --- " + describe_key(closing) + " closes the circle");
}

constexpr std::array kRows{
    method("parse"_s, 2, json_parse),
    method("stringify"_s, 3, json_stringify),
    missing("rawJSON isRawJSON").since(Change::Es2024Library),
    to_string_tag<"JSON">(),
};

}  // namespace

Completion<Value> json_stringify(Agent& agent, const Call& args) {
  const LargeNativeFrame frame(agent);
  return JsonWriter(agent).stringify(args[0], args[1], args[2]);
}

const Intrinsic kJson{kStandard, table_object<kRows, kObjectPrototype>};

}  // namespace tickwise
