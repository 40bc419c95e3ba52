// https://tc39.es/ecma262/#sec-json.parse
#include <algorithm>

#include "model/builtins/array_like.h"
#include "model/builtins/json.h"
#include "model/builtins/proxy.h"
#include "model/builtins/text.h"
#include "model/runtime/stack_room.h"

namespace tickwise {
namespace {

// The messages are those of V8's src/json/json-parser.cc, which got more exact in version 11.
class JsonParser {
 public:
  JsonParser(Agent& agent, std::u16string_view text) : agent_(agent), text_(text) {}

  Completion<Value> parse() {
    count_bulk_work(agent_, text_.size());
    const Value result = TRY(value());
    skip_space();
    if (!at_end()) return fail("Unexpected non-whitespace character after");
    return result;
  }

 private:
  [[nodiscard]] bool at_end() const { return position_ == text_.size(); }
  [[nodiscard]] char16_t next() const { return at_end() ? u'\0' : text_[position_]; }
  bool eat(char16_t unit) {
    if (next() != unit) return false;
    ++position_;
    return true;
  }
  void skip_space() {
    position_ = std::min(text_.find_first_not_of(u" \t\r\n", position_), text_.size());
  }
  bool eat_token(char16_t unit) {
    skip_space();
    return eat(unit);
  }
  bool eat_digits() {
    const std::size_t start = position_;
    while (is_decimal_digit(next())) ++position_;
    return position_ != start;
  }

  Completion<Value> value();
  Completion<Value> word(std::u16string_view spelling, Value meaning);
  Completion<Value> number();
  Completion<const String*> string();
  Completion<char16_t> escape();
  Completion<Value> array();
  Completion<Value> object();

  Thrown fail(const std::string& reason);
  Thrown fail_on_token();

  Agent& agent_;
  std::u16string_view text_;
  std::size_t position_ = 0;
};

Completion<Value> JsonParser::value() {
  agent_.require_native_stack("JSON");
  agent_.count_steps();
  if (eat_token('{')) return object();
  if (eat('[')) return array();
  if (eat('"')) return TRY(string());
  if (next() == 't') return word(u"true", Value::boolean(true));
  if (next() == 'f') return word(u"false", Value::boolean(false));
  if (next() == 'n') return word(u"null", Value::null());
  if (next() == '-' || is_decimal_digit(next())) return number();
  return fail_on_token();
}

Completion<Value> JsonParser::word(std::u16string_view spelling, Value meaning) {
  for (const char16_t letter : spelling) {
    if (!eat(letter)) return fail_on_token();
  }
  return meaning;
}

Completion<Value> JsonParser::number() {
  const std::size_t start = position_;
  eat('-');
  if (!eat('0') && !eat_digits()) return fail("No number after minus sign in");
  if (is_decimal_digit(next())) return fail("Unexpected number in");
  if (eat('.') && !eat_digits()) return fail("Unterminated fractional number in");
  if (eat('e') || eat('E')) {
    if (!eat('+')) eat('-');
    if (!eat_digits()) return fail("Exponent part is missing a number in");
  }
  return Value::number(string_to_number(text_.substr(start, position_ - start)));
}

Completion<const String*> JsonParser::string() {
  std::u16string units;
  while (!eat('"')) {
    if (at_end()) return fail("Unterminated string in");
    if (next() < ' ') return fail("Bad control character in string literal in");
    units += eat('\\') ? TRY(escape()) : text_[position_++];
  }
  return make_string(agent_, units);
}

Completion<char16_t> JsonParser::escape() {
  if (at_end()) return fail_on_token();
  if (eat('u')) {
    int code = 0;
    for (int count = 0; count < 4; ++count, ++position_) {
      if (digit_value(next()) >= 16) return fail("Bad Unicode escape in");
      code = code * 16 + digit_value(next());
    }
    return static_cast<char16_t>(code);
  }
  const std::size_t which = kJsonEscapeLetters.find(next());
  if (which == std::u16string_view::npos) return fail("Bad escaped character in");
  ++position_;
  return kJsonEscapedUnits[which];
}

Completion<Value> JsonParser::array() {
  Array* result = make_array(agent_);
  if (eat_token(']')) return result;
  do {
    result->push(agent_.heap, TRY(value()));
  } while (eat_token(','));
  if (!eat(']')) return fail("Expected ',' or ']' after array element in");
  return result;
}

Completion<Value> JsonParser::object() {
  Object* result = make_object(agent_);
  if (eat_token('}')) return result;
  if (next() != '"') return fail("Expected property name or '}' in");
  do {
    if (!eat_token('"')) return fail("Expected double-quoted property name in");
    const PropertyKey key = key_of(TRY(string()));
    if (!eat_token(':')) return fail("Expected ':' after property name in");
    result->put(agent_, key, TRY(value()));
  } while (eat_token(','));
  if (!eat('}')) return fail("Expected ',' or '}' after property value in");
  return result;
}

Thrown JsonParser::fail(const std::string& reason) {
  if (!agent_.rules.has(Change::JsonErrorGivesReason)) return fail_on_token();
  std::string message = reason + " JSON at position " + std::to_string(position_);
  if (agent_.rules.has(Change::JsonErrorGivesLine)) {
    const std::u16string_view before = text_.substr(0, position_);
    message += " (line " + std::to_string(std::ranges::count(before, '\n') + 1) + " column " +
               std::to_string(position_ - before.rfind('\n')) + ")";
  }
  return throw_syntax_error(agent_, message);
}

Thrown JsonParser::fail_on_token() {
  constexpr std::size_t kContext = 10;
  if (at_end()) return throw_syntax_error(agent_, "Unexpected end of JSON input");
  const std::string token = narrow(text_.substr(position_, 1));
  if (!agent_.rules.has(Change::JsonErrorGivesReason)) {
    return throw_syntax_error(
        agent_, "Unexpected token " + token + " in JSON at position " + std::to_string(position_));
  }
  if (text_ == u"undefined" || text_ == u"NaN" || text_ == u"Infinity" ||
      text_ == u"[object Object]") {
    return throw_syntax_error(agent_, '"' + narrow(text_) + "\" is not valid JSON");
  }
  const bool is_long = text_.size() > 2 * kContext;
  const bool cut_start = is_long && position_ >= kContext;
  const bool cut_end = is_long && position_ + kContext < text_.size();
  const std::u16string_view excerpt = text_.substr(0, cut_end ? position_ + kContext : text_.size())
                                          .substr(cut_start ? position_ - kContext : 0);
  return throw_syntax_error(agent_, "Unexpected token '" + token + "', " +
                                        (cut_start ? "..." : "") + '"' + narrow(excerpt) + '"' +
                                        (cut_end ? "..." : "") + " is not valid JSON");
}

constexpr std::array kReviverContext{missing("source")};

// https://tc39.es/ecma262/#sec-internalizejsonproperty
Completion<Value> revive(Agent& agent, Value reviver, Object* holder, PropertyKey key) {
  TRY(agent.check_native_stack());
  const Value value = TRY(get(agent, holder, key));
  const auto revive_member = [&](PropertyKey member) -> Completion<bool> {
    Object* object = value.as_object();
    const Value revived = TRY(revive(agent, reviver, object, member));
    if (revived.is_undefined()) return object->delete_property(agent, member);
    return object->define_own_property(agent, member, PropertyDescriptor::data(revived, kPlain));
  };
  if (TRY(is_array(agent, value))) {
    const Index length = TRY(ArrayLike::of(agent, value)).length();
    for (Index index = 0; index < length; ++index) {
      TRY(revive_member(key_of(agent, static_cast<double>(index))));
    }
  } else if (value.is_object()) {
    for (const PropertyKey member : TRY(enumerable_own_keys(agent, value.as_object()))) {
      TRY(revive_member(member));
    }
  }
  Object* context = value.is_object() ? make_object(agent)
                                      : table_object<kReviverContext, kObjectPrototype>(agent);
  const std::array<Value, 3> arguments{key_to_value(agent, key), value, context};
  return call(agent, reviver, holder,
              Arguments(arguments).first(agent.rules.has(Change::ReviverGetsContext) ? 3 : 2));
}

}  // namespace

Completion<Value> json_parse(Agent& agent, const Call& args) {
  const Value parsed = TRY(JsonParser(agent, TRY(to_text(agent, args[0]))).parse());
  if (!is_callable(args[1])) return parsed;
  Object* root = make_object(agent);
  root->append(agent, ""_s, parsed);
  const LargeNativeFrame frame(agent);
  return revive(agent, args[1], root, ""_s);
}

}  // namespace tickwise
