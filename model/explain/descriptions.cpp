#include "model/explain/descriptions.h"

#include <array>

#include "model/async/own_handlers.h"
#include "model/async/promise.h"
#include "model/interpreter/closure.h"
#include "model/runtime/strings.h"

namespace tickwise::explain {
namespace {

constexpr std::size_t kLongestExcerpt = 56;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

std::string name_of_closure(const interpreter::Closure& closure) {
  if (closure.code.kind == syntax::FunctionKind::ClassInitializer) return "(class initializer)";
  const bool has_name = closure.name != nullptr && closure.name->length > 0;
  return has_name ? excerpt(to_utf8(closure.name)) : excerpt(closure.code.text);
}

Description describe_missing_handler(bool fulfilled) {
  if (fulfilled) {
    return describe_hidden({"pass the value on",
                            "This link of the chain has no handler for a value, but handing the "
                            "value to the next link still takes a job."});
  }
  return describe_hidden({"pass the rejection on",
                          "This link of the chain has no handler for a rejection, but handing the "
                          "reason to the next link still takes a job."});
}

std::optional<Description> describe_own_handler(const NativeFunction& handler,
                                                const Subscriber& subscriber) {
  if (Object* callback = callback_of_finally(handler)) {
    return Description{.title = "finally handler", .code = name_of_function(*callback)};
  }
  if (ends_finally(handler)) {
    return describe_hidden(
        {"finally hands the result on",
         "`finally` awaits what its callback returned, and only then gives back the result that "
         "it held. That is why it takes two jobs more than `then`."});
  }
  if (subscriber.kind == Subscriber::Kind::Combinator) {
    return describe_hidden({"Promise." + subscriber.name + " takes a result",
                            "A combinator calls `then` on each input, so each result reaches it "
                            "by a job, even if the input had already settled."});
  }
  if (subscriber.kind == Subscriber::Kind::ThenableJob &&
      (is_resolve_function(handler) || is_reject_function(handler))) {
    return describe_hidden(
        {"adopt the inner result",
         "The second of the two jobs that resolving with a promise costs: it copies the inner "
         "promise's result to the outer one."});
  }
  return std::nullopt;
}

}  // namespace

std::string excerpt(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    const bool is_blank = byte == ' ' || (byte >= '\t' && byte <= '\r');
    if (is_blank && line.ends_with(' ')) continue;
    if (line.size() >= kLongestExcerpt && starts_character(byte)) return line + "…";
    line += is_blank ? ' ' : byte;
  }
  return line;
}

std::string name_of(const interpreter::Frame& frame) {
  return frame.callee != nullptr ? name_of_closure(*frame.callee) : std::string(kTopLevel);
}

std::string name_of_function(Object& function) {
  if (const auto* closure = function.as_if<interpreter::Closure>())
    return name_of_closure(*closure);
  const auto* native = function.as_if<NativeFunction>();
  if (native == nullptr) return "(bound function or proxy)";
  if (is_resolve_function(*native)) return "resolve";
  if (is_reject_function(*native)) return "reject";
  return to_utf8(native->name());
}

std::string_view title_of(TaskKind kind) {
  static constexpr auto kTitles = std::to_array<std::string_view>({"script",
                                                                   "then handler",
                                                                   "code after await",
                                                                   "thenable job",
                                                                   "step inside the runtime",
                                                                   "microtask",
                                                                   "nextTick callback",
                                                                   "timeout",
                                                                   "interval",
                                                                   "immediate",
                                                                   "message",
                                                                   "close event",
                                                                   "I/O result",
                                                                   "process event",
                                                                   "animation frame callback",
                                                                   "idle callback",
                                                                   "posted task",
                                                                   "code after scheduler.yield",
                                                                   "mutation observers",
                                                                   "resize observer",
                                                                   "intersection observer",
                                                                   "user's click",
                                                                   "window event",
                                                                   "rendering step"});
  return kTitles.at(static_cast<std::size_t>(kind));
}

Description describe_hidden(const Label& label) {
  return {
      .title = std::string(label.name), .purpose = std::string(label.purpose), .is_hidden = true};
}

Description describe_thenable_job() {
  return describe_hidden(
      {"call then on the inner promise",
       "A promise was resolved with another promise, or a thenable. It does not look inside at "
       "once: this job calls `then` on it. For a promise, that is the first of two extra jobs."});
}

Description describe(const Reaction& reaction, const Subscriber& subscriber, bool fulfilled) {
  const Continuation* continuation = reaction.continuation;
  if (continuation != nullptr && !continuation->resumes_program())
    return describe_hidden(continuation->label());
  if (subscriber.kind == Subscriber::Kind::Library) {
    return describe_hidden({title_of(TaskKind::HiddenJob),
                            "The runtime's library has promise chains of its own, and each link "
                            "takes a job like any other."});
  }
  if (continuation != nullptr) {
    return {.title = std::string(title_of(TaskKind::AwaitResume)), .code = subscriber.name};
  }
  Object* handler = fulfilled ? reaction.on_fulfilled : reaction.on_rejected;
  if (handler == nullptr) return describe_missing_handler(fulfilled);
  if (const auto* native = handler->as_if<NativeFunction>()) {
    if (std::optional<Description> own = describe_own_handler(*native, subscriber)) return *own;
  }
  return {.title = std::string(fulfilled ? title_of(TaskKind::Reaction) : "catch handler"),
          .code = name_of_function(*handler)};
}

}  // namespace tickwise::explain
