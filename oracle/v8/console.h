#pragma once

#include <v8-forward.h>
#include <v8-function-callback.h>

#include <string>

namespace tickwise::oracle {

std::string to_utf8(v8::Isolate* isolate, v8::Local<v8::Value> value);

// The line that console.log prints. V8 has no formatter. This one agrees with Node's on primitives,
// and on arrays and plain objects that Node would print on one line.
std::string format_line(const v8::FunctionCallbackInfo<v8::Value>& call);

}  // namespace tickwise::oracle
