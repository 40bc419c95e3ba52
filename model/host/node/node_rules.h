#pragma once

#include <cstdint>

namespace tickwise::node {

// When uv_run looks at timers.
enum class LoopShape : std::uint8_t {
  TimersFirst,           // each turn opens with them
  TimersLast,            // each turn closes with them, and one pass precedes the first turn
  TimersLastUnlessDead,  // the same, but a loop that starts out dead skips that pass
};

// What becomes of a rejection that nothing handles, as `--unhandled-rejections` chooses.
enum class RejectionMode : std::uint8_t {
  Throw,
  Strict,
  Warn,
  WarnWithErrorCode,
  None,
  WarnOfDeprecation,  // the default before Node 15, which the flag cannot name
};

// How the loader of ES modules gets from a request to a graph that can be evaluated.
enum class LoaderShape : std::uint8_t {
  ReadsInPool,        // each file is read by the thread pool, and its requests followed in jobs
  FollowsInJobs,      // files are read at once
  WalksInJobs,        // the whole graph is loaded at once, and then walked in jobs
  WhollySynchronous,  // and a graph with no top-level await is evaluated without a promise
};

// How far the one release whose source the build has (see library.h) speaks for a Node.
enum class Library : std::uint8_t {
  Absent,
  Similar,  // another minor version, where its runs are only examples
  Close,    // the same, but only in the parts that are known to differ
  Binding,
};

// Where versions of Node and libuv differ in scheduling. The defaults are the newest behaviour.
struct NodeRules {
  LoopShape loop_shape = LoopShape::TimersLastUnlessDead;
  bool timers_pass_collects_first = true;  // or looks again after each batch

  bool timers_share_one_handle = true;  // or each list has its own: see legacy_timers.cpp
  bool truncates_delays = true;
  bool warns_of_negative_and_nan_delays = true;
  bool promise_timers_require_number = true;

  // As the DOM does, and no Node: a listener that is added during a dispatch waits for the next.
  bool dispatches_to_earlier_listeners_only = false;

  // As every Node does, by a bug: `receiveMessageOnPort` crashes in the port's own close event.
  bool receive_crashes_on_close = false;

  bool drains_between_callbacks = true;
  bool check_phase_opens_with_drain = false;
  bool drains_after_main_script_throws = true;
  RejectionMode rejection_mode = RejectionMode::Throw;
  bool rejection_set_is_fixed = true;
  bool late_handling_prolongs_drain = true;  // what a `rejectionHandled` listener queues runs in it
  bool events_once_is_async = true;          // which takes two more jobs
  // `removeListener` reports the function given to `once` even if the event has other listeners.
  bool removal_unwraps_listener = false;

  bool listener_removal_takes_boolean = true;  // as `capture`, which only an object could give

  bool reads_file_in_one_request = true;
  bool file_requests_catch_errors = true;   // in `fs/promises`, by one more `then` each
  bool stat_passes_async_function = false;  // raceWithSignal, in `fs/promises`
  bool promise_read_knows_size = true;      // or reads on until it gets nothing
  std::uint32_t file_chunk_bytes = 512 * 1024;

  LoaderShape loader_shape = LoaderShape::WhollySynchronous;
  bool requires_es_modules = true;  // and tells them by their syntax
  Library library = Library::Absent;
  bool module_runs_before_loop = true;  // or inside its first poll
  int module_error_rounds = 4;          // jobs that an error takes through the module loader
  bool exit_event_knows_unsettled_module = true;
};

}  // namespace tickwise::node
