#include "oracle/node/early_wake.h"

#include "oracle/node/addon.h"
#include "oracle/node/strays.h"

namespace tickwise::oracle {

EarlyWake::EarlyWake(uv_loop_t* loop) {
  uv_async_init(loop, &handle_,
                [](uv_async_t* handle) { static_cast<EarlyWake*>(handle->data)->run(); });
  uv_unref(reinterpret_cast<uv_handle_t*>(&handle_));
  handle_.data = this;
}

void EarlyWake::drain_in(napi_env env) {
  env_ = env;
  napi_value nothing = nullptr;
  napi_create_function(
      env_, "", 0, [](napi_env, napi_callback_info) -> napi_value { return nullptr; }, nullptr,
      &nothing);
  do_nothing_ = keep(env_, nothing);
}

void EarlyWake::post(std::ptrdiff_t tasks) {
  tasks_ = tasks;
  handle_.pending = kAsyncSent;
}

void EarlyWake::run() const {
  if (env_ == nullptr) return;
  const HandleScope scope(env_);
  for (std::ptrdiff_t task = 0; task < tasks_; ++task)
    call_and_drain(env_, resolve(env_, do_nothing_), {});
}

}  // namespace tickwise::oracle
