// The native half of the worker for Bun and Deno, which virtual_worker.cjs loads as an addon.

#include <node_api.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "oracle/protocol/server.h"
#include "oracle/virtual/clock.h"

namespace tickwise::oracle {
namespace {

Server& server() {
  static Server only(VirtualClock::current()->exchange());
  return only;
}

// Waits for the next program, and gives its source and whether it is a module.
napi_value next_program(napi_env env, napi_callback_info /*info*/) {
  Slot& slot = server().next();
  VirtualClock& clock = *VirtualClock::current();
  const std::string_view text = clock.exchange().bytes(slot.source);
  napi_value source = nullptr;
  napi_value is_module = nullptr;
  napi_value program = nullptr;
  napi_create_string_utf8(env, text.data(), text.size(), &source);
  napi_get_boolean(env, slot.goal == Goal::Module, &is_module);
  napi_create_array(env, &program);
  napi_set_element(env, program, 0, source);
  napi_set_element(env, program, 1, is_module);
  lseek(STDOUT_FILENO, 0, SEEK_SET);
  clock.begin(slot);
  return program;
}

// Programs print with the runtime's own console, to a file that each writes from its start.
void collect_output() {
  if (!server().running()) return;
  const std::span<char> space = server().free_space();
  const auto written = static_cast<std::size_t>(lseek(STDOUT_FILENO, 0, SEEK_CUR));
  const ssize_t size = pread(STDOUT_FILENO, space.data(), std::min(written, space.size()), 0);
  server().printed(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

napi_value end_program(napi_env env, napi_callback_info info) {
  napi_value argument = nullptr;
  std::size_t count = 1;
  std::int32_t exit_code = 0;
  napi_get_cb_info(env, info, &count, &argument, nullptr, nullptr);
  napi_get_value_int32(env, argument, &exit_code);
  collect_output();
  VirtualClock::current()->end();
  server().finish(exit_code);
  return nullptr;
}

}  // namespace
}  // namespace tickwise::oracle

NAPI_MODULE_INIT() {
  namespace oracle = tickwise::oracle;
  const std::array<napi_property_descriptor, 2> functions{{
      {.utf8name = "nextProgram", .method = oracle::next_program},
      {.utf8name = "endProgram", .method = oracle::end_program},
  }};
  napi_define_properties(env, exports, functions.size(), functions.data());
  return exports;
}
