#include "model/host/browser/layout_observers.h"

#include <algorithm>
#include <array>
#include <limits>

#include "model/async/jobs.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/css_values.h"
#include "model/host/browser/idl.h"
#include "model/host/browser/node.h"
#include "model/host/browser/rendering.h"

namespace tickwise::browser {
namespace {

struct Observation {
  enum class Stage : std::uint8_t { New, Noticed, MayHaveMoved };

  void trace(Tracer& tracer) { tracer(target, stage); }

  DomNode* target = nullptr;
  Stage stage = Stage::New;
  Ticket ticket;
};
using Stage = Observation::Stage;

struct LayoutObserver final : Object {
  static constexpr ObjectClass kClass{"layout observer"};

  LayoutObserver(Object* prototype, TaskKind of_kind, Value to_call)
      : Object(prototype, kClass), kind(of_kind), callback(to_call) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(kind, callback, observations, entries);
  }

  TaskKind kind;
  Value callback;
  HeapVector<Observation> observations;
  HeapVector<Observation> entries;  // gathered, and not yet delivered
};

struct LayoutObservers final : Object {
  LayoutObservers() : Object(nullptr) {}
  void trace(Tracer& tracer) override { tracer(all, is_task_queued); }

  HeapVector<LayoutObserver*> all;  // in order of creation
  bool is_task_queued = false;
};
const Intrinsic kObservers(make_state<LayoutObservers>);
LayoutObservers& observers_of(Agent& agent) { return state_of<LayoutObservers>(agent, kObservers); }

extern const Interface kResizeEntry;
constexpr std::array kResizeEntryRows{
    slot_attribute<kResizeEntry, "target">(),
    missing("contentRect borderBoxSize contentBoxSize devicePixelContentBoxSize")};
const Interface kResizeEntry{"ResizeObserverEntry"_s, nullptr, kResizeEntryRows};

extern const Interface kIntersectionEntry;
constexpr std::array kIntersectionEntryRows{
    slot_attribute<kIntersectionEntry, "target">(),
    missing("time rootBounds boundingClientRect intersectionRect isIntersecting intersectionRatio "
            "isVisible")};
const Interface kIntersectionEntry{"IntersectionObserverEntry"_s, nullptr, kIntersectionEntryRows};

std::size_t depth_of(const DomNode* node) {
  std::size_t depth = 0;
  for (; node != nullptr; node = node->parent) ++depth;
  return depth;
}

// Gathers the new observations of elements that are deeper than `depth`. Whether there is any.
bool gather(Agent& agent, TaskKind kind, std::size_t depth = 0) {
  bool has_any = false;
  for (LayoutObserver* observer : observers_of(agent).all) {
    if (observer->kind != kind) continue;
    for (Observation& observation : observer->observations) {
      if (observation.stage == Stage::MayHaveMoved) {
        agent.source_offset = observation.ticket.offset;
        unsupported("an observer's further notices once the page has changed, which need layout");
      }
      if (observation.stage != Stage::New || depth_of(observation.target) <= depth) continue;
      observation.stage = Stage::Noticed;
      observer->entries.push_back(agent.heap, observation);
      has_any = true;
    }
  }
  return has_any;
}

// Gives the depth of the shallowest element that it told of.
std::size_t deliver(Agent& agent, TaskKind kind) {
  std::size_t shallowest = std::numeric_limits<std::size_t>::max();
  const HeapVector<LayoutObserver*>& all = observers_of(agent).all;
  // NOLINTNEXTLINE(modernize-loop-convert): a callback may make more observers, and move the list.
  for (std::size_t index = 0, count = all.size(); index < count; ++index) {
    LayoutObserver* observer = all[index];
    if (observer->kind != kind || observer->entries.empty()) continue;
    begin_task(agent, observer->entries[0].ticket);
    Array* entries = make_array(agent);
    for (const Observation& observation : observer->entries) {
      Object& entry =
          instantiate(agent, kind == TaskKind::Resize ? kResizeEntry : kIntersectionEntry);
      set_slot(agent, entry, "target"_s, observation.target);
      entries->push(agent.heap, &entry);
      shallowest = std::min(shallowest, depth_of(observation.target));
    }
    observer->entries.clear();
    browser_host(agent).run_callback(agent, observer->callback, observer, {entries, observer});
  }
  return shallowest;
}

bool has_unnoticed(Agent& agent, TaskKind kind) {
  return std::ranges::any_of(observers_of(agent).all, [kind](const LayoutObserver* observer) {
    return observer->kind == kind &&
           std::ranges::count(observer->observations, Stage::New, &Observation::stage) != 0;
  });
}

// Puts those that have an intersection to tell of in any order.
void shuffle_waiting(Agent& agent, std::span<LayoutObserver*> observers) {
  std::vector<LayoutObserver**> places;
  for (LayoutObserver*& observer : observers) {
    if (!observer->entries.empty()) places.push_back(&observer);
  }
  for (std::size_t done = 0; done + 1 < places.size(); ++done) {
    std::swap(*places[done],
              *places[done + browser_host(agent).choose_freely(places.size() - done)]);
  }
}

// https://w3c.github.io/IntersectionObserver/#notify-intersection-observers-algo
void notify_intersection_observers(Agent& agent, Arguments /*values*/) {
  LayoutObservers& state = observers_of(agent);
  state.is_task_queued = false;
  if (browser_host(agent).has(Deviation::IntersectionsAreUnordered))
    shuffle_waiting(agent, state.all.span());
  deliver(agent, TaskKind::Intersection);
}

Completion<DomNode*> element_argument(Agent& agent, const Invocation& call) {
  auto* node = call[0].as_if<DomNode>();
  if (node == nullptr || node->type != DomNode::Type::Element)
    return call.wrong_argument(agent, 0, "Element");
  return node;
}

// All of an observer's new observations share one ticket, as one call tells of them.
const Observation* first_unnoticed(const LayoutObserver& observer) {
  const auto* found = std::ranges::find(observer.observations, Stage::New, &Observation::stage);
  return found != observer.observations.end() ? found : nullptr;
}

// An intersection that has been gathered is told all the same.
void stop_observing(Agent& agent, LayoutObserver& observer, const DomNode* only) {
  const auto drop = [only](HeapVector<Observation>& list) {
    for (std::size_t index = list.size(); index-- > 0;) {
      if (only == nullptr || list[index].target == only) list.erase(index);
    }
  };
  const Observation* waiting = first_unnoticed(observer);
  const std::optional<Ticket> ticket =
      waiting != nullptr ? std::optional(waiting->ticket) : std::nullopt;
  drop(observer.observations);
  if (ticket && first_unnoticed(observer) == nullptr)
    agent.recorder.cancel(*ticket, agent.source_offset);
  if (observer.kind == TaskKind::Resize && only == nullptr) drop(observer.entries);
}

Completion<Value> observe(Agent& agent, const Invocation& call) {
  auto& observer = receiver<LayoutObserver>(call);
  DomNode* target = TRY(element_argument(agent, call));
  if (std::ranges::count(observer.observations, target, &Observation::target) != 0) {
    if (observer.kind == TaskKind::Intersection) return Value::undefined();
    stop_observing(agent, observer, target);
  }
  const Observation* fellow = first_unnoticed(observer);
  const Ticket ticket =
      fellow != nullptr ? fellow->ticket : agent.recorder.queue(observer.kind, agent.source_offset);
  observer.observations.push_back(agent.heap, {.target = target, .ticket = ticket});
  request_frame(agent);
  return Value::undefined();
}

Completion<Value> unobserve(Agent& agent, const Invocation& call) {
  stop_observing(agent, receiver<LayoutObserver>(call), TRY(element_argument(agent, call)));
  return Value::undefined();
}

Completion<Value> disconnect(Agent& agent, const Invocation& call) {
  stop_observing(agent, receiver<LayoutObserver>(call), nullptr);
  return Value::undefined();
}

// A browser throws for options that it cannot parse. Valid ones do not change the first notice.
Completion<void> require_plain_options(Agent& agent, const Dictionary& options) {
  const Value root = TRY(options.member(agent, "root"_s));
  const Value margin = TRY(options.member(agent, "rootMargin"_s));
  const Value threshold = TRY(options.member(agent, "threshold"_s));
  const auto is_length = [](std::u16string_view text) {
    return (text.ends_with(u"px") || text.ends_with('%')) && parse_css_value(u"top", text) == text;
  };
  const auto is_ratio = [](Value one) {
    return one.is_number() && one.as_number() >= 0 && one.as_number() <= 1;
  };
  const auto* thresholds = threshold.as_if<Array>();
  if ((root.is_nullish() || root.as_if<DomNode>() != nullptr) &&
      (margin.is_undefined() ||
       (margin.is_string() &&
        std::ranges::all_of(split_words(margin.as_string()->view()), is_length))) &&
      (thresholds != nullptr ? std::ranges::all_of(thresholds->elements(), is_ratio)
                             : threshold.is_undefined() || is_ratio(threshold))) {
    return {};
  }
  unsupported("these options of an IntersectionObserver");
}

template <TaskKind Kind>
Completion<Value> construct_observer(Agent& agent, const Invocation& call) {
  auto& observer =
      instantiate<LayoutObserver>(agent, call, Kind, TRY(callback_argument(agent, call)));
  if (Kind == TaskKind::Intersection)
    TRY(require_plain_options(agent, Dictionary(call, 1, "IntersectionObserverInit")));
  observers_of(agent).all.push_back(agent.heap, &observer);
  return &observer;
}

template <const Interface& Of>
constexpr std::array kObserverRows{
    operation<Of, observe>("observe"_s, 1),
    operation<Of, unobserve>("unobserve"_s, 1),
    operation<Of, disconnect>("disconnect"_s, 0),
};

extern const Interface kResizeObserver;
const Interface kResizeObserver{"ResizeObserver"_s, nullptr, kObserverRows<kResizeObserver>,
                                construct_observer<TaskKind::Resize>, 1};

extern const Interface kIntersectionObserver;
constexpr BuiltinTable kIntersectionMethods = kObserverRows<kIntersectionObserver>;
constexpr std::array kIntersectionRows{
    include(kIntersectionMethods),
    missing("takeRecords root rootMargin scrollMargin thresholds delay trackVisibility")};
const Interface kIntersectionObserver{"IntersectionObserver"_s, nullptr, kIntersectionRows,
                                      construct_observer<TaskKind::Intersection>, 1};

constexpr std::array kGlobals{
    exposed<kResizeObserver>("ResizeObserver"_s),
    exposed<kResizeEntry>("ResizeObserverEntry"_s),
    exposed<kIntersectionObserver>("IntersectionObserver"_s),
    exposed<kIntersectionEntry>("IntersectionObserverEntry"_s),
};

}  // namespace

const BuiltinTable kLayoutObserverGlobals = kGlobals;

// https://drafts.csswg.org/resize-observer/#html-event-loop
bool notify_layout_observers(Agent& agent) {
  if (agent.existing(kObservers) == nullptr) return false;
  BrowserHost& host = browser_host(agent);
  // Each round must go deeper than the last, which is what ends the loop.
  for (std::size_t depth = 0; gather(agent, TaskKind::Resize, depth);)
    depth = deliver(agent, TaskKind::Resize);
  if (has_unnoticed(agent, TaskKind::Resize)) {
    host.report_error(agent, "ResizeObserver loop completed with undelivered notifications."_s,
                      Value::null());
  }
  if (gather(agent, TaskKind::Intersection) &&
      !std::exchange(observers_of(agent).is_task_queued, true)) {
    Task& task = make_task(agent, TaskSource::Intersection, TaskKind::HiddenJob,
                           notify_intersection_observers);
    agent.recorder.label(task.ticket,
                         {"notify intersection observers",
                          "Intersections are found during a frame, and told by a task after it."});
    host.tasks.add(agent, task);
  }
  return has_unnoticed(agent, TaskKind::Resize);
}

void invalidate_layout(Agent& agent) {
  if (agent.existing(kObservers) == nullptr) return;
  for (LayoutObserver* observer : observers_of(agent).all) {
    for (Observation& observation : observer->observations) {
      if (observation.stage == Stage::Noticed) observation.stage = Stage::MayHaveMoved;
    }
  }
}

}  // namespace tickwise::browser
