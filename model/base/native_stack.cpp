#include "model/base/native_stack.h"

#include <pthread.h>

#include <future>
#include <new>

namespace tickwise {
namespace {

thread_local bool has_own_stack = false;

using Task = std::packaged_task<void()>;

void* run_task(void* task) {
  has_own_stack = true;
  (*static_cast<Task*>(task))();
  return nullptr;
}

}  // namespace

// A std::thread cannot be given a size of stack.
void run_on_own_stack(std::size_t bytes, const std::function<void()>& work) {
  Task task(work);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t thread{};
  const bool has_started = pthread_attr_setstacksize(&attributes, bytes) == 0 &&
                           pthread_create(&thread, &attributes, run_task, &task) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) throw std::bad_alloc();
  pthread_join(thread, nullptr);
  task.get_future().get();
}

bool is_on_own_stack() { return has_own_stack; }

}  // namespace tickwise
