#pragma once

#include <cstdint>
#include <optional>

#include "model/runtime/completion.h"
#include "model/runtime/heap.h"

namespace tickwise {

class Agent;
class Module;
class Promise;
struct Script;
enum class Stream : std::uint8_t;

enum class ClockKind : std::uint8_t {
  Monotonic,  // performance.now and process.hrtime: the loop's clock, with fractions
  Wall,       // Date.now: whole milliseconds, out of step with the loop's by part of one
};

// Whether `later - earlier` exceeds `threshold` milliseconds, or equals it if that is enough.
struct ElapsedQuestion {
  ClockTerms reads;
  double threshold = 0;  // with the reads' face values taken out
  bool or_equal = false;
  // The program asks again and again, doing nothing else, until the answer is yes.
  bool busy_wait = false;
};

// https://tc39.es/ecma262/#sec-modulerequest-record, and who makes it.
struct ModuleRequest {
  const Script& referrer;
  Value specifier;     // a string, which may vary as a path does
  const String* type;  // the attribute, or null
};

// The only ways out of the language.
class HostHooks : public Cell {
 public:
  // https://tc39.es/ecma262/#sec-host-promise-rejection-tracker
  virtual void rejected_without_handler(Agent& agent, Promise& promise) = 0;
  virtual void handled_after_rejection(Agent& agent, Promise& promise) = 0;

  // An exception that ended a job with no promise to reject.
  virtual void report_exception(Agent& agent, Value error) = 0;

  // https://tc39.es/ecma262/#sec-HostLoadImportedModule
  virtual Completion<Module*> load_module(Agent& agent, const ModuleRequest& request) = 0;
  // The promise of `import()`. Each host takes its own jobs and turns to settle it.
  virtual Object* import_dynamically(Agent& agent, const ModuleRequest& request) = 0;
  virtual Object* make_import_meta(Agent& agent, const Script& script) = 0;

  // A number of milliseconds, tracked as a clock value.
  virtual Value read_clock(Agent& agent, ClockKind kind) = 0;
  // When time is concrete the face values are all there is; when it is symbolic they are equal.
  virtual bool has_elapsed(const ElapsedQuestion& question) = 0;
  // How many whole milliseconds more than their face values say lie between two reads, if the run
  // can tell. See pinning.h.
  virtual std::optional<std::int64_t> pin_elapsed(ClockTerms reads) = 0;

  // Node's library is JavaScript, and calls the very methods and getters that a program can
  // replace. A browser's works on internal slots, as Web IDL has it.
  [[nodiscard]] virtual bool calls_own_methods() const { return false; }
  // A function that takes the console's text for that stream, or null if it is simply printed.
  virtual Object* console_writer(Agent& /*agent*/, Stream /*stream*/) { return nullptr; }

 protected:
  ~HostHooks() = default;
};

}  // namespace tickwise
