// What the clock library's uses of Node-API share.
#pragma once

#include <node_api.h>

#include <initializer_list>

namespace tickwise::oracle {

class HandleScope {
 public:
  explicit HandleScope(napi_env env) : env_(env) { napi_open_handle_scope(env, &scope_); }
  HandleScope(const HandleScope&) = delete;
  HandleScope(HandleScope&&) = delete;
  HandleScope& operator=(const HandleScope&) = delete;
  HandleScope& operator=(HandleScope&&) = delete;
  ~HandleScope() { napi_close_handle_scope(env_, scope_); }

 private:
  napi_env env_;
  napi_handle_scope scope_ = nullptr;
};

// Keeps the value from being collected, for good. Collecting a function that Node-API made would
// queue an immediate, and so turn the loop of whichever program is running once more.
inline napi_ref keep(napi_env env, napi_value value) {
  napi_ref reference = nullptr;
  napi_create_reference(env, value, 1, &reference);
  return reference;
}

inline napi_value resolve(napi_env env, napi_ref reference) {
  napi_value value = nullptr;
  napi_get_reference_value(env, reference, &value);
  return value;
}

inline void call_and_drain(napi_env env, napi_value function,
                           std::initializer_list<napi_value> arguments) {
  const napi_status status = napi_make_callback(env, nullptr, function, function, arguments.size(),
                                                arguments.begin(), nullptr);
  if (status != napi_pending_exception) return;
  // A tick threw. Node-API holds the error back, where Node would have raised it.
  napi_value error = nullptr;
  napi_get_and_clear_last_exception(env, &error);
  napi_fatal_exception(env, error);
}

}  // namespace tickwise::oracle
