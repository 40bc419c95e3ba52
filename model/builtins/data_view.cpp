// https://tc39.es/ecma262/#sec-dataview-objects
#include <fmt/format.h>

#include "model/builtins/number_format.h"

namespace tickwise {
namespace {

constexpr std::string_view kInvalidOffset = "Start offset {} is outside the bounds of the buffer";
constexpr std::string_view kInvalidLength = "Invalid DataView length {}";
constexpr std::string_view kOutside = "Offset is outside the bounds of the DataView";

Completion<void> require_fit(Agent& agent, const BufferView::Extent& extent) {
  if (extent.buffer->is_detached()) return throw_detached(agent, "DataView");
  const Index room = extent.buffer->size() - extent.offset;
  if (room < 0) return throw_range_error(agent, fmt::format(kInvalidOffset, extent.offset));
  if (extent.size.value_or(0) <= room) return {};
  return throw_range_error(agent, fmt::format(kInvalidLength, *extent.size));
}

Completion<Value> construct_view(Agent& agent, const Call& args) {
  if (args.new_target == nullptr) TRY(prototype_for_new(agent, args, kDataViewPrototype));
  BufferView::Extent extent{.buffer = args[0].as_if<ArrayBuffer>()};
  if (extent.buffer == nullptr) {
    return throw_type_error(agent, "First argument to DataView constructor must be an ArrayBuffer");
  }
  extent.offset = TRY(to_index(agent, args[1], kInvalidOffset));
  TRY(require_fit(agent, extent));
  if (!args[2].is_undefined()) {
    extent.size = TRY(to_index(agent, args[2], kInvalidLength));
    TRY(require_fit(agent, extent));
  }
  Object* prototype = TRY(prototype_for_new(agent, args, kDataViewPrototype));
  TRY(require_fit(agent, extent));
  return agent.make<DataView>(prototype, extent);
}

Completion<ByteRange> viewed_bytes(Agent& agent, const Call& args) {
  const DataView* view = TRY(this_object<DataView>(agent, args));
  if (!view->is_out_of_bounds()) return view->bytes();
  return view->valid_bytes(agent, "DataView.prototype." + to_utf8(args.callee->name()));
}

Completion<Value> get_buffer(Agent& agent, const Call& args) {
  return TRY(this_object<DataView>(agent, args))->extent.buffer;
}

template <Index ByteRange::* Field>
Completion<Value> get_field(Agent& agent, const Call& args) {
  return index_value(TRY(viewed_bytes(agent, args)).*Field);
}

// https://tc39.es/ecma262/#sec-getviewvalue and #sec-setviewvalue
Completion<Value> access(Agent& agent, const Call& args, NumberFormat format, bool stores) {
  TRY(this_object<DataView>(agent, args));
  const Index offset = TRY(to_index(agent, args[0], kOutside));
  const Value numeric = stores ? TRY(format.convert(agent, args[1])) : Value();
  const std::endian order =
      to_boolean(args[stores ? 2 : 1]) ? std::endian::little : std::endian::big;
  const ByteRange range = TRY(viewed_bytes(agent, args));
  if (offset + format.size > range.size) return throw_range_error(agent, kOutside);
  if (!stores) return format.load(agent, range.from(offset), order);
  format.store(range.from(offset), numeric, order);
  return Value::undefined();
}

template <NumberFormat Format, bool Stores>
Completion<Value> access_as(Agent& agent, const Call& args) {
  return access(agent, args, Format, Stores);
}

template <NumberFormat Format>
constexpr Builtin getter(const String* name) {
  return method(name, 1, access_as<Format, false>);
}

template <NumberFormat Format>
constexpr Builtin setter(const String* name) {
  return method(name, 2, access_as<Format, true>);
}

constexpr std::array kStatics{function_basics(), prototype_is(kDataViewPrototype)};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kDataViewConstructor),
    accessor("buffer"_s, get_buffer),
    accessor("byteLength"_s, get_field<&ByteRange::size>),
    accessor("byteOffset"_s, get_field<&ByteRange::offset>),
    getter<signed_bytes(1)>("getInt8"_s),
    setter<signed_bytes(1)>("setInt8"_s),
    getter<unsigned_bytes(1)>("getUint8"_s),
    setter<unsigned_bytes(1)>("setUint8"_s),
    getter<signed_bytes(2)>("getInt16"_s),
    setter<signed_bytes(2)>("setInt16"_s),
    getter<unsigned_bytes(2)>("getUint16"_s),
    setter<unsigned_bytes(2)>("setUint16"_s),
    getter<signed_bytes(4)>("getInt32"_s),
    setter<signed_bytes(4)>("setInt32"_s),
    getter<unsigned_bytes(4)>("getUint32"_s),
    setter<unsigned_bytes(4)>("setUint32"_s),
    getter<float_bytes(2)>("getFloat16"_s).since(Change::Es2025Library),
    setter<float_bytes(2)>("setFloat16"_s).since(Change::Es2025Library),
    getter<float_bytes(4)>("getFloat32"_s),
    setter<float_bytes(4)>("setFloat32"_s),
    getter<float_bytes(8)>("getFloat64"_s),
    setter<float_bytes(8)>("setFloat64"_s),
    getter<signed_bytes(8)>("getBigInt64"_s),
    setter<signed_bytes(8)>("setBigInt64"_s),
    getter<unsigned_bytes(8)>("getBigUint64"_s),
    setter<unsigned_bytes(8)>("setBigUint64"_s),
    to_string_tag<"DataView">(),
};

}  // namespace

const Intrinsic kDataViewConstructor{kStandard,
                                     constructor_object<"DataView", 1, construct_view, kStatics>};
const Intrinsic kDataViewPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace tickwise
