#include "model/host/browser/mutation_observer.h"

#include <algorithm>
#include <array>

#include "model/async/jobs.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/collections.h"
#include "model/host/browser/idl.h"
#include "model/runtime/iteration.h"

namespace tickwise::browser {
namespace {

constexpr std::array kTypeNames{"childList"_s, "attributes"_s, "characterData"_s};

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

extern const Interface kRecord;
constexpr std::array kRecordRows{
    slot_attribute<kRecord, "type">(),
    slot_attribute<kRecord, "target">(),
    slot_attribute<kRecord, "addedNodes">(),
    slot_attribute<kRecord, "removedNodes">(),
    slot_attribute<kRecord, "previousSibling">(),
    slot_attribute<kRecord, "nextSibling">(),
    slot_attribute<kRecord, "attributeName">(),
    slot_attribute<kRecord, "attributeNamespace">(),
    slot_attribute<kRecord, "oldValue">(),
};
const Interface kRecord{"MutationRecord"_s, nullptr, kRecordRows};

Object* make_record(Agent& agent, const Mutation& mutation, bool has_old_value) {
  if (!mutation.is_certain) unsupported("observing a change of style that a browser may refuse");
  Object* record = &instantiate(agent, kRecord);
  const auto add = [&](const String* name, Value value) { set_slot(agent, *record, name, value); };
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

Completion<Array*> read_filter(Agent& agent, const Dictionary& options) {
  const Value given = TRY(options.member(agent, "attributeFilter"_s));
  if (given.is_undefined()) return static_cast<Array*>(nullptr);
  if (!given.is_object() || TRY(get(agent, given, &symbols::kIterator)).is_nullish())
    unsupported("an attributeFilter that is no list");
  Array* filter = make_array(agent);
  TRY(for_each_item(agent, given, [&](Value name) -> Completion<void> {
    filter->push(agent.heap, TRY(to_string(agent, name)));
    return {};
  }));
  return filter;
}

// Reads whether one type of mutation is wanted, and with it the old values.
Completion<void> read_type(Agent& agent, const Invocation& call, const Dictionary& options,
                           Mutation::Type type, Registration& wanted) {
  const auto index = static_cast<std::size_t>(type);
  const bool is_of_attributes = type == Mutation::Type::Attributes;
  Value old_value = is_of_attributes ? TRY(options.member(agent, "attributeOldValue"_s)) : Value();
  const Value given = TRY(options.member(agent, kTypeNames.at(index)));
  if (!is_of_attributes) old_value = TRY(options.member(agent, "characterDataOldValue"_s));
  const bool is_filtered = is_of_attributes && wanted.filter != nullptr;
  wanted.types.at(index) =
      given.is_undefined() ? !old_value.is_undefined() || is_filtered : to_boolean(given);
  wanted.old_values.at(index) = to_boolean(old_value);
  if (wanted.types.at(index) || !(to_boolean(old_value) || is_filtered)) return {};
  const char* option =
      is_of_attributes ? "'attributeOldValue' to true" : "'characterDataOldValue' to true";
  if (!to_boolean(old_value)) option = "'attributeFilter'";
  return call.type_error(agent, std::string("The options object may only set ") + option +
                                    " when '" + to_utf8(kTypeNames.at(index)) +
                                    "' is true or not present.");
}

// https://dom.spec.whatwg.org/#dom-mutationobserver-observe
Completion<Value> observe(Agent& agent, const Invocation& call) {
  auto& observer = receiver<MutationObserver>(call);
  auto* node = call[0].as_if<DomNode>();
  if (node == nullptr) return call.wrong_argument(agent, 0, "Node");
  const Dictionary options(call, 1, "MutationObserverInit");
  Registration wanted{.node = node, .source = node, .filter = TRY(read_filter(agent, options))};
  TRY(read_type(agent, call, options, Mutation::Type::Attributes, wanted));
  TRY(read_type(agent, call, options, Mutation::Type::CharacterData, wanted));
  wanted.types[0] = TRY(options.flag(agent, kTypeNames[0]));
  wanted.covers_subtree = TRY(options.flag(agent, "subtree"_s));
  if (std::ranges::count(wanted.types, true) == 0) {
    return call.type_error(agent,
                           "The options object must set at least one of 'attributes', "
                           "'characterData', or 'childList' to true.");
  }
  observer.unregister([node](const Registration& one) { return one.source == node; });
  observer.registrations.push_back(agent.heap, wanted);
  return Value::undefined();
}

Completion<Value> disconnect(Agent& /*agent*/, const Invocation& call) {
  auto& observer = receiver<MutationObserver>(call);
  observer.registrations.clear();
  observer.records.clear();
  return Value::undefined();
}

Completion<Value> take_records(Agent& agent, const Invocation& call) {
  return receiver<MutationObserver>(call).take_records(agent);
}

Completion<Value> construct_observer(Agent& agent, const Invocation& call) {
  auto& observer = instantiate<MutationObserver>(agent, call, TRY(callback_argument(agent, call)));
  observers_of(agent).all.push_back(agent.heap, &observer);
  return &observer;
}

extern const Interface kObserver;
constexpr std::array kRows{
    operation<kObserver, observe>("observe"_s, 1),
    operation<kObserver, disconnect>("disconnect"_s, 0),
    operation<kObserver, take_records>("takeRecords"_s, 0),
};
const Interface kObserver{"MutationObserver"_s, nullptr, kRows, construct_observer, 1};

constexpr std::array kGlobals{exposed<kObserver>("MutationObserver"_s),
                              exposed<kRecord>("MutationRecord"_s)};

}  // namespace

const BuiltinTable kMutationGlobals = kGlobals;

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

}  // namespace tickwise::browser
