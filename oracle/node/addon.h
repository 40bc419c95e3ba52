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
