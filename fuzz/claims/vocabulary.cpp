#include "fuzz/claims/vocabulary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "fuzz/language/construct.h"
#include "model/trace/observer.h"

namespace tickwise::fuzz::claims {
namespace {

namespace f = feature;
using enum TaskKind;

constexpr Codes kMicrotasks =
    codes_of(Reaction, AwaitResume, Thenable, HiddenJob, Microtask, Mutation);
constexpr Codes kTasks = codes_of(Timeout, Interval, Immediate, Message, PortClose, Io, Idle,
                                  PostedTask, Continuation, Input, WindowEvent);
constexpr Codes kOfFrames = codes_of(AnimationFrame, Resize, Intersection);
constexpr Features kUsualTasks = f::Timeout | f::Immediate | f::WindowMessage;

constexpr auto kKinds = std::to_array<Word>({
    {"main", codes_of(Main)},
    {"reaction", codes_of(Reaction), 0, "promise handler"},
    {"await", codes_of(AwaitResume), f::Async, "code after the await"},
    {"thenable", codes_of(Thenable), f::Thenables, "job that follows the thenable"},
    {"hidden-job", codes_of(HiddenJob), 0, "engine's own job"},
    {"queued-microtask", codes_of(Microtask), f::Microtask, "queueMicrotask callback"},
    {"mutation", codes_of(Mutation), f::Mutation, "MutationObserver callback for the change"},
    {"tick", codes_of(Tick), f::Tick, "nextTick callback"},
    {"timeout", codes_of(Timeout), f::Timeout},
    {"interval", codes_of(Interval), f::Interval},
    {"immediate", codes_of(Immediate), f::Immediate},
    {"message", codes_of(Message), f::Channel | f::WindowMessage | f::Port},
    {"port-close", codes_of(PortClose), f::Channel, "port's close event"},
    {"io", codes_of(Io), f::ReadFile | f::Fetch, "I/O step"},
    {"idle", codes_of(Idle), f::Idle, "idle callback"},
    {"posted-task", codes_of(PostedTask), f::PostTask, "posted task"},
    {"continuation", codes_of(Continuation), f::SchedulerYield, "continuation of the yield"},
    {"input", codes_of(Input), f::Click | f::UserClick, "user's click"},
    {"window-event", codes_of(WindowEvent), f::ErrorEvents | f::Reject, "rejection event"},
    {"process-event", codes_of(ProcessEvent), f::BeforeExit | f::ExitEvent},
    {"hidden-task", codes_of(Other::HiddenTask), f::Idle, "host's own task"},
    {"render", codes_of(Render), f::Frame, "frame"},
    {"animation-frame", codes_of(AnimationFrame), f::Frame, "frame callback"},
    {"resize", codes_of(Resize), f::LayoutObserver, "ResizeObserver callback"},
    {"intersection", codes_of(Intersection), f::LayoutObserver, "IntersectionObserver callback"},
    {"executor", codes_of(Other::Executor), f::Executor},
    {"async-call", codes_of(Other::AsyncCall), f::Async, "async function"},
    {"listener", codes_of(Other::Listener), f::Emitter | f::EventTarget | f::Click},
    {"call", codes_of(Other::Call)},
    {"log", codes_of(Other::Log)},
    {"uncaught", codes_of(Other::Uncaught), f::Throw | f::UncaughtException | f::ErrorEvents,
     "report of the error"},
    {"paint", codes_of(Other::Paint), f::Mutation},

    {"microtask", kMicrotasks, f::Microtask},
    {"timer", codes_of(Timeout, Interval), f::Timeout},
    {"task", kTasks, kUsualTasks},
    {"callback", kMicrotasks | kTasks | kOfFrames | codes_of(Tick),
     kUsualTasks | f::Microtask | f::Tick},
});

constexpr auto kPhases = std::to_array<Word>({
    {"startup", codes_of(Phase::Startup)},
    {"timers", codes_of(Phase::Timers), f::Timeout},
    {"poll", codes_of(Phase::Poll), f::ReadFile},
    {"check", codes_of(Phase::Check), f::Immediate},
    {"close", codes_of(Phase::Close), f::Channel},
    {"before-exit", codes_of(Phase::BeforeExit), f::BeforeExit},
    {"exit", codes_of(Phase::Exit), f::ExitEvent},
    {"task", codes_of(Phase::Task)},
    {"rendering", codes_of(Phase::Rendering), f::Frame},
});

constexpr auto kOutcomes = std::to_array<Word>({
    {"returned", codes_of(FrameExit::Returned)},
    {"threw", codes_of(FrameExit::Threw), f::Throw},
    {"awaited", codes_of(FrameExit::Awaited), f::Async},
    {"yielded", codes_of(FrameExit::Yielded), f::AsyncGenerators},
});

constexpr auto kAwaited = std::to_array<Word>({
    {"primitive", codes_of(Awaited::Primitive)},
    {"settled", codes_of(Awaited::Settled)},
    {"pending", codes_of(Awaited::Pending), f::Executor | f::WithResolvers},
    {"object", codes_of(Awaited::Object), f::Thenables},
});

constexpr auto kPriorities = std::to_array<Word>({
    {"background", codes_of(Priority::Background)},
    {"user-visible", codes_of(Priority::UserVisible)},
    {"user-blocking", codes_of(Priority::UserBlocking)},
});

constexpr std::array<PropertyWord, kPropertyCount> kProperties{{
    {"created", Type::Moment},
    {"queued", Type::Moment},
    {"started", Type::Moment},
    {"ended", Type::Moment},
    {"cancelled", Type::Moment},
    {"delay", Type::Number},
    {"waited", Type::Number},
    {"turn", Type::Number},
    {"depth", Type::Number},
    {"nesting", Type::Number},
    {"kind", Type::Kind},
    {"phase", Type::Phase},
    {"outcome", Type::Outcome},
    {"awaited", Type::Awaited},
    {"priority", Type::Priority},
    {"name", Type::Name},
    {"parent", Type::Happening},
    {"task", Type::Happening},
}};

}  // namespace

std::span<const PropertyWord> property_words() { return kProperties; }

std::span<const Word> words_of(Type type) {
  switch (type) {
    case Type::Kind:
      return kKinds;
    case Type::Phase:
      return kPhases;
    case Type::Outcome:
      return kOutcomes;
    case Type::Awaited:
      return kAwaited;
    case Type::Priority:
      return kPriorities;
    default:
      return {};
  }
}

const Word& word_for(Type type, Datum code) {
  return *std::ranges::find(words_of(type), codes_of(code), &Word::codes);
}

Datum code_of_word(Type type, std::string_view text) {
  const auto words = words_of(type);
  const auto word = std::ranges::find(words, text, &Word::text);
  return word == words.end() ? kAbsent : std::countr_zero(word->codes);
}

Features features_for_name(std::string_view name) {
  std::optional<Features> fewest;
  for (const Construct& construct : constructs()) {
    if (construct.pattern.find(name) == std::string_view::npos || construct.features == 0) continue;
    if (!fewest || std::popcount(construct.features) < std::popcount(*fewest))
      fewest = construct.features;
  }
  return find_feature(name).value_or(fewest.value_or(0));
}

}  // namespace tickwise::fuzz::claims
