#include "model/host/browser/dom/mutation_observer.h"

#include <algorithm>
#include <array>

#include "model/async/jobs.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/dom/collections.h"
#include "model/host/browser/idl.h"

namespace tickwise {
namespace {

constexpr std::array kTypeNames{"childList"_s, "attributes"_s, "characterData"_s};
constexpr std::array kOldValueOptions{""_s, "attributeOldValue"_s, "characterDataOldValue"_s};

// https://dom.spec.whatwg.org/#registered-observer
struct Registration {
  [[nodiscard]] bool wants(const Mutation& mutation) const {
    const auto names_it = [&](Value name) {
      return name.as_string()->view() == mutation.name->view();
    };
    return types.at(static_cast<std::size_t>(mutation.type)) &&
           (node == mutation.target || (covers_subtree && node->contains(mutation.target))) &&
           (mutation.name == nullptr || filter == nullptr ||
            std::ranges::any_of(filter->elements(), names_it));
  }

  void trace(Tracer& tracer) {
    tracer(node, source, filter, covers_subtree);
    for (std::size_t type = 0; type < types.size(); ++type)
      tracer(types.at(type), old_values.at(type));
  }

  DomNode* node = nullptr;
  DomNode* source = nullptr;  // the node that `observe` was given; another if this is transient
  Array* filter = nullptr;
  std::array<bool, kTypeNames.size()> types{};  // by Mutation::Type
  std::array<bool, kTypeNames.size()> old_values{};
  bool covers_subtree = false;
};

struct MutationObserver final : Object {
  static constexpr ObjectClass kClass{"MutationObserver"};

  MutationObserver(Object* prototype, Value to_call)
      : Object(prototype, kClass), callback(to_call) {}

  template <typename Predicate>
  void unregister(Predicate is_done) {
    for (std::size_t index = registrations.size(); index-- > 0;) {
      if (is_done(registrations[index])) registrations.erase(index);
    }
  }

  Array* take_records(Agent& agent) {
    Array* taken = make_array(agent, records.span());
    records.clear();
    return taken;
  }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(callback, registrations, records, is_pending);
  }

  Value callback;
  HeapVector<Registration> registrations;
  HeapVector<Value> records;
  bool is_pending = false;
};

struct MutationObservers final : Object {
  MutationObservers() : Object(nullptr) {}
  void trace(Tracer& tracer) override { tracer(all, is_microtask_queued); }

  HeapVector<MutationObserver*> all;  // in order of creation
  bool is_microtask_queued = false;
};
const Intrinsic kObservers(make_state<MutationObservers>);
MutationObservers& observers_of(Agent& agent) {
  return state_of<MutationObservers>(agent, kObservers);
}

// https://dom.spec.whatwg.org/#notify-mutation-observers
// DEVIATION: observers go in the order of their creation, as in every browser and in the standard
// before it kept a set of pending ones.
Completion<Value> notify_observers(Agent& agent, const Call& /*call*/) {
  MutationObservers& state = observers_of(agent);
  state.is_microtask_queued = false;
  std::vector<MutationObserver*> pending;
  for (MutationObserver* observer : state.all) {
    if (std::exchange(observer->is_pending, false)) pending.push_back(observer);
  }
  for (MutationObserver* observer : pending) {
    observer->unregister([](const Registration& one) { return one.node != one.source; });
    if (observer->records.empty()) continue;
    browser_host(agent).run_callback(agent, observer->callback, observer,
                                     {observer->take_records(agent), observer});
  }
  return Value::undefined();
}

Object* make_record(Agent& agent, const Mutation& mutation, bool has_old_value) {
  static constexpr ObjectClass kRecordClass{"MutationRecord"};
  auto* record = agent.make<Object>(agent.intrinsic(kObjectPrototype), kRecordClass);
  const auto add = [&](const String* name, Value value) {
    record->append(agent, name, value, kFrozen);
  };
  add("type"_s, kTypeNames.at(static_cast<std::size_t>(mutation.type)));
  add("target"_s, mutation.target);
  add("addedNodes"_s, make_node_list(agent, mutation.added));
  add("removedNodes"_s, make_node_list(agent, mutation.removed));
  add("previousSibling"_s, object_or_null(mutation.previous));
  add("nextSibling"_s, object_or_null(mutation.next));
  add("attributeName"_s, mutation.name != nullptr ? mutation.name : Value::null());
  add("attributeNamespace"_s, Value::null());
  add("oldValue"_s, has_old_value ? mutation.old_value : Value::null());
  return record;
}

Completion<Array*> read_filter(Agent& agent, Value options) {
  const Value given = TRY(member_of(agent, options, "attributeFilter"_s));
  if (given.is_undefined()) return static_cast<Array*>(nullptr);
  Array* filter = make_array(agent);
  for (const Value name : TRY(create_list_from_array_like(agent, given)))
    filter->push(agent.heap, TRY(to_string(agent, name)));
  return filter;
}

// https://dom.spec.whatwg.org/#dom-mutationobserver-observe
Completion<Value> observe(Agent& agent, const Call& call) {
  auto& observer = receiver<MutationObserver>(call);
  auto* node = call[0].as_if<DomNode>();
  if (node == nullptr) return throw_type_error(agent, "parameter 1 is not of type 'Node'.");
  Registration wanted{.node = node, .source = node, .filter = TRY(read_filter(agent, call[1]))};
  wanted.covers_subtree = to_boolean(TRY(member_of(agent, call[1], "subtree"_s)));
  for (std::size_t type = 0; type < kTypeNames.size(); ++type) {
    const Value given = TRY(member_of(agent, call[1], kTypeNames.at(type)));
    const Value old_value =
        type == 0 ? Value() : TRY(member_of(agent, call[1], kOldValueOptions.at(type)));
    const bool is_filtered =
        wanted.filter != nullptr && type == static_cast<std::size_t>(Mutation::Type::Attributes);
    wanted.types.at(type) =
        given.is_undefined() ? !old_value.is_undefined() || is_filtered : to_boolean(given);
    wanted.old_values.at(type) = to_boolean(old_value);
    if (!wanted.types.at(type) && (to_boolean(old_value) || is_filtered))
      return throw_type_error(agent, "The options contradict each other.");
  }
  if (std::ranges::count(wanted.types, true) == 0)
    return throw_type_error(agent, "The options name nothing to observe.");
  observer.unregister([node](const Registration& one) { return one.source == node; });
  observer.registrations.push_back(agent.heap, wanted);
  return Value::undefined();
}

Completion<Value> disconnect(Agent& /*agent*/, const Call& call) {
  auto& observer = receiver<MutationObserver>(call);
  observer.registrations.clear();
  observer.records.clear();
  return Value::undefined();
}

Completion<Value> take_records(Agent& agent, const Call& call) {
  return receiver<MutationObserver>(call).take_records(agent);
}

constexpr std::array kRows{
    intrinsic("constructor"_s, kMutationObserverConstructor),
    method("observe"_s, 1, observe),
    method("disconnect"_s, 0, disconnect),
    method("takeRecords"_s, 0, take_records),
    to_string_tag<"MutationObserver">(),
};
const Intrinsic kPrototype(table_object<kRows, kObjectPrototype>);
constexpr std::array kStatics{function_basics(), prototype_is(kPrototype)};

Completion<Value> construct_observer(Agent& agent, const Call& call) {
  Object* prototype = TRY(prototype_for_new(agent, call, kPrototype));
  auto* observer = agent.make<MutationObserver>(prototype, TRY(require_callable(agent, call[0])));
  observers_of(agent).all.push_back(agent.heap, observer);
  return observer;
}

}  // namespace

const Intrinsic kMutationObserverConstructor(
    constructor_object<"MutationObserver", 1, construct_observer, kStatics>);

// The microtask is queued only for a mutation that some observer wants, as in every browser.
void record_mutation(Agent& agent, const Mutation& mutation) {
  if (agent.existing(kObservers) == nullptr) return;
  MutationObservers& state = observers_of(agent);
  for (MutationObserver* observer : state.all) {
    agent.count_steps();
    bool is_wanted = false;
    bool has_old_value = false;
    for (const Registration& registration : observer->registrations) {
      if (!registration.wants(mutation)) continue;
      is_wanted = true;
      has_old_value |= registration.old_values.at(static_cast<std::size_t>(mutation.type));
    }
    if (!is_wanted) continue;
    observer->records.push_back(agent.heap, make_record(agent, mutation, has_old_value));
    observer->is_pending = true;
    if (!std::exchange(state.is_microtask_queued, true))
      enqueue_microtask(agent, *make_function(agent, notify_observers, 0), TaskKind::Mutation);
  }
}

void keep_observing_removed(Agent& agent, DomNode& node) {
  if (agent.existing(kObservers) == nullptr) return;
  for (MutationObserver* observer : observers_of(agent).all) {
    // The list grows, and the storage that it outgrows stays readable.
    for (Registration registration : observer->registrations.span()) {
      if (!registration.covers_subtree || !registration.node->contains(node.parent)) continue;
      registration.node = &node;
      observer->registrations.push_back(agent.heap, registration);
    }
  }
}

}  // namespace tickwise
