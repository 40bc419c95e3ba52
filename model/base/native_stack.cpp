#include "model/base/native_stack.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/stack.h>
#else
#include <pthread.h>
#endif

#include <future>
#include <memory>
#include <new>
#include <utility>

namespace tickwise {
namespace {

thread_local bool has_own_stack = false;

using Task = std::packaged_task<void()>;

void* run_task(void* task) {
  const bool had_own_stack = std::exchange(has_own_stack, true);
  (*static_cast<Task*>(task))();
  has_own_stack = had_own_stack;
  return nullptr;
}

#ifdef __EMSCRIPTEN__

extern "C" void _emscripten_stack_restore(std::uintptr_t pointer);

// This is the stack in the module's memory. The engine has one more, for calls and locals, and it
// is for the embedder to deal with an overflow of that.
void run_with_stack_of(std::size_t bytes, Task& task) {
  constexpr std::uintptr_t kAlignment = 16;
  const auto stack = std::make_unique_for_overwrite<std::byte[]>(bytes);
  const std::uintptr_t callers = emscripten_stack_get_current();
  _emscripten_stack_restore(reinterpret_cast<std::uintptr_t>(stack.get() + bytes) & -kAlignment);
  run_task(&task);
  _emscripten_stack_restore(callers);
}

#else

// A std::thread cannot be given a size of stack.
void run_with_stack_of(std::size_t bytes, Task& task) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t thread{};
  const bool has_started = pthread_attr_setstacksize(&attributes, bytes) == 0 &&
                           pthread_create(&thread, &attributes, run_task, &task) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) throw std::bad_alloc();
  pthread_join(thread, nullptr);
}

#endif

}  // namespace

void run_on_own_stack(std::size_t bytes, const std::function<void()>& work) {
  Task task(work);
  run_with_stack_of(bytes, task);
  task.get_future().get();
}

bool is_on_own_stack() { return has_own_stack; }

}  // namespace tickwise
