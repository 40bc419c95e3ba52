#include "oracle/v8/console.h"

#include <v8-container.h>
#include <v8-context.h>
#include <v8-isolate.h>

#include <cmath>

namespace tickwise::oracle {
namespace {

constexpr int kDeepest = 2;

std::string format_value(v8::Isolate* isolate, v8::Local<v8::Value> value, int depth);

std::string format_members(v8::Isolate* isolate, v8::Local<v8::Object> object, int depth) {
  const v8::Local<v8::Context> context = isolate->GetCurrentContext();
  const bool is_array = object->IsArray();
  if (depth > kDeepest) return is_array ? "[Array]" : "[Object]";
  std::string text;
  v8::Local<v8::Array> keys;
  if (!object->GetOwnPropertyNames(context).ToLocal(&keys)) return text;
  for (std::uint32_t index = 0; index < keys->Length(); ++index) {
    v8::Local<v8::Value> key;
    v8::Local<v8::Value> member;
    if (!keys->Get(context, index).ToLocal(&key) || !object->Get(context, key).ToLocal(&member)) {
      break;
    }
    text += index == 0 ? " " : ", ";
    if (!is_array) text += to_utf8(isolate, key) + ": ";
    text += format_value(isolate, member, depth + 1);
  }
  if (!text.empty()) text += ' ';
  return is_array ? '[' + text + ']' : '{' + text + '}';
}

std::string format_value(v8::Isolate* isolate, v8::Local<v8::Value> value, int depth) {
  if (value->IsString() && depth > 0) return '\'' + to_utf8(isolate, value) + '\'';
  if (value->IsBigInt()) return to_utf8(isolate, value) + 'n';
  if (value->IsNumber()) {
    const double number = value.As<v8::Number>()->Value();
    if (number == 0 && std::signbit(number)) return "-0";
  }
  const bool has_members =
      value->IsArray() ||
      (value->IsObject() &&
       to_utf8(isolate, value.As<v8::Object>()->GetConstructorName()) == "Object");
  return has_members ? format_members(isolate, value.As<v8::Object>(), depth)
                     : to_utf8(isolate, value);
}

}  // namespace

std::string to_utf8(v8::Isolate* isolate, v8::Local<v8::Value> value) {
  v8::Local<v8::String> string;  // made without running any of the program's code
  if (!value->ToDetailString(isolate->GetCurrentContext()).ToLocal(&string)) return {};
  const v8::String::Utf8Value bytes(isolate, string);
  return {*bytes, bytes.length()};
}

std::string format_line(const v8::FunctionCallbackInfo<v8::Value>& call) {
  std::string line;
  for (int index = 0; index < call.Length(); ++index) {
    if (index > 0) line += ' ';
    line += format_value(call.GetIsolate(), call[index], 0);
  }
  return line + '\n';
}

}  // namespace tickwise::oracle
