#include "model/host/web/structured_clone.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "model/async/promise.h"
#include "model/builtins/collections.h"
#include "model/builtins/date.h"
#include "model/builtins/support.h"
#include "model/builtins/typed_array.h"
#include "model/host/web/dom_exception.h"
#include "model/interpreter/interface.h"
#include "model/runtime/computing_time.h"

namespace tickwise::web {
namespace {

// https://html.spec.whatwg.org/#structuredserializeinternal, and its inverse in the same pass.
class Cloner {
 public:
  Cloner(Agent& agent, const std::string& context) : agent_(agent), context_(context) {}

  Completion<Value> clone(Value value) {
    if (value.is_symbol()) return refuse(describe(agent_, value));
    if (!value.is_object()) return value;
    Object& original = *value.as_object();
    if (const auto known = copies_.find(&original); known != copies_.end()) return known->second;
    agent_.count_steps();
    TRY(agent_.check_native_stack());

    if (const auto* date = original.as_if<Date>()) {
      return copies_[&original] = agent_.make<Date>(agent_.intrinsic(kDatePrototype), date->time);
    }
    if (auto* map = original.as_if<Map>()) {
      return copy_entries(*map, *agent_.make<Map>(agent_.intrinsic(kMapPrototype)));
    }
    if (auto* set = original.as_if<Set>()) {
      return copy_entries(*set, *agent_.make<Set>(agent_.intrinsic(kSetPrototype)));
    }
    if (const auto* array = original.as_if<Array>()) {
      Array* copy = make_array(agent_);
      TRY(set(agent_, copy, "length"_s, Value::number(array->length())));
      return copy_properties(original, *copy);
    }
    if (auto* buffer = original.as_if<ArrayBuffer>()) {
      if (buffer->is_detached()) unsupported("a structured clone of a detached buffer");
      return copies_[&original] = copy_array_buffer(agent_, *buffer);
    }
    if (BufferView* view = BufferView::from(value)) return copy_view(*view);
    if (original.as_if<Object>() != nullptr) return copy_properties(original, *make_object(agent_));
    if (original.as_if<Promise>() != nullptr) return refuse(describe(agent_, value));
    if (const std::optional<FunctionSource> source = source_of(original);
        source && !source->text.empty()) {
      return refuse(std::string(source->text));
    }
    unsupported("a structured clone of " + std::string(original.object_class().name));
  }

 private:
  Thrown refuse(const std::string& what) {
    return agent_.throw_value(
        make_dom_exception(agent_, "DataCloneError"_s,
                           make_string(agent_, context_ + what + " could not be cloned.")));
  }

  Completion<Value> copy_view(BufferView& original) {
    if (original.is_out_of_bounds()) unsupported("a structured clone of a detached buffer");
    BufferView::Extent extent = original.extent;
    extent.buffer = TRY(clone(extent.buffer)).as_if<ArrayBuffer>();
    Object*& copy = copies_[&original];
    if (const auto* array = original.as_if<TypedArray>()) {
      copy =
          agent_.make<TypedArray>(agent_.intrinsic(array->type.prototype()), array->type, extent);
    } else {
      copy = agent_.make<DataView>(agent_.intrinsic(kDataViewPrototype), extent);
    }
    return copy;
  }

  Completion<Value> copy_properties(Object& original, Object& copy) {
    copies_[&original] = &copy;
    const std::vector<PropertyKey> keys = TRY(enumerable_own_keys(agent_, &original));
    for (const PropertyKey key : keys) {
      if (!TRY(original.get_own_property(agent_, key))) continue;
      const Value value = TRY(clone(TRY(get(agent_, &original, key))));
      TRY(create_data_property_or_throw(agent_, &copy, key, value));
    }
    return &copy;
  }

  Completion<Value> copy_entries(Collection& original, Collection& copy) {
    copies_[&original] = &copy;
    std::vector<OrderedTable::Entry> entries;
    OrderedTable::Cursor cursor = 0;
    while (const auto* entry = original.table.advance(agent_, cursor)) entries.push_back(*entry);
    for (const OrderedTable::Entry& entry : entries) {
      const Value key = TRY(clone(entry.key));
      const Value value = TRY(clone(entry.value));
      copy.table.find_or_add(agent_, key).value = value;
    }
    return &copy;
  }

  Agent& agent_;
  const std::string& context_;
  std::unordered_map<Object*, Object*> copies_;
};

Completion<std::vector<ArrayBuffer*>> transferred_buffers(Agent& agent, Value options,
                                                          bool takes_list) {
  std::vector<ArrayBuffer*> buffers;
  const bool is_list = takes_list && options.as_if<Array>() != nullptr;
  if (options.is_nullish()) return buffers;
  if (!is_list && options.as_if<Object>() == nullptr) unsupported("this transfer list");
  const Value items = is_list ? options : TRY(get(agent, options, "transfer"_s));
  if (items.is_undefined()) return buffers;
  const auto* list = items.as_if<Array>();
  if (list == nullptr || !list->is_dense()) unsupported("this transfer list");
  for (const Value item : list->elements()) {
    auto* buffer = item.as_if<ArrayBuffer>();
    count_bulk_work(agent, buffers.size());
    if (buffer == nullptr || buffer->is_detached() || std::ranges::count(buffers, buffer) != 0) {
      unsupported("transferring anything but an ArrayBuffer, once");
    }
    buffers.push_back(buffer);
  }
  return buffers;
}

}  // namespace

Completion<Value> structured_clone(Agent& agent, const Call& call) {
  return clone_argument(agent, call, "", false);
}

Completion<Value> clone_argument(Agent& agent, const Call& call, const std::string& context,
                                 bool takes_list) {
  if (call.arguments.empty()) unsupported("a structured clone of no argument");
  const std::vector<ArrayBuffer*> transferred =
      TRY(transferred_buffers(agent, call[1], takes_list));
  note_slow_operation(agent);
  const Value copy = TRY(Cloner(agent, context).clone(call[0]));
  for (ArrayBuffer* buffer : transferred) buffer->detach();
  return copy;
}

}  // namespace tickwise::web
