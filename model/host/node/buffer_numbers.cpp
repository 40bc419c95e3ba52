// The methods of Buffer that read and write numbers: lib/internal/buffer.js (Node 26).
#include <array>
#include <bit>
#include <utility>

#include "model/host/node/buffer.h"
#include "model/runtime/operators.h"

namespace tickwise::node {
namespace {

constexpr std::uint8_t kWidestInteger = 6;

// A size of 0 is one that the caller gives, after the offset.
Completion<Value> access(Agent& agent, const Call& call, NumberFormat format, std::endian order,
                         bool stores) {
  const ByteRange all = buffer_bytes(call.this_value);
  const Value place = call[stores ? 1 : 0];
  if (format.size == 0 && !place.is_undefined()) {
    format.size = static_cast<std::uint8_t>(buffer_offset(call[stores ? 2 : 1], 0, kWidestInteger));
  }
  const ByteRange rest = all.from(buffer_offset(place, 0, all.size));
  if (format.size == 0 || std::cmp_less(rest.size, format.size))
    unsupported("a number outside its Buffer");
  if (!stores) return format.load(agent, rest, order);

  if (format.holds_bigints() ? !call[0].is_bigint() : !call[0].is_number()) {
    unsupported("writing this value to a Buffer");
  }
  format.store(rest, call[0], order);
  if (format.kind != NumberFormat::Kind::Float &&
      !is_strictly_equal(format.load(agent, rest, order), call[0])) {
    unsupported("writing a number that does not fit to a Buffer");
  }
  return index_value(all.size - rest.size + format.size);
}

template <NumberFormat Format, std::endian Order, bool Stores>
Completion<Value> access_as(Agent& agent, const Call& call) {
  return access(agent, call, Format, Order, Stores);
}

template <AsciiLiteral Verb, AsciiLiteral Type, AsciiLiteral Suffix>
struct JoinedName {
  static constexpr auto kUnits = [] {
    std::array<char16_t, Verb.view().size() + Type.view().size() + Suffix.view().size()> units{};
    std::size_t size = 0;
    for (const std::u16string_view part : {Verb.view(), Type.view(), Suffix.view()}) {
      for (const char16_t unit : part) units[size++] = unit;
    }
    return units;
  }();
  static constexpr String kString{
      .units = kUnits.data(),
      .length = kUnits.size(),
      .cached_hash = hash_text(std::u16string_view(kUnits.data(), kUnits.size()))};
};

template <AsciiLiteral Type, NumberFormat Format, AsciiLiteral Suffix, bool Stores>
constexpr Builtin row() {
  constexpr std::endian kOrder = Suffix.view() == u"BE" ? std::endian::big : std::endian::little;
  constexpr std::uint8_t kLength =
      Format.size == 0
          ? 2 + int{Stores}
          : int{Stores || (Format.size < 8 && Format.kind != NumberFormat::Kind::Float)};
  const String* name = Stores ? &JoinedName<"write", Type, Suffix>::kString
                              : &JoinedName<"read", Type, Suffix>::kString;
  return method(name, kLength, access_as<Format, kOrder, Stores>).with(kPlain);
}

template <AsciiLiteral Type, NumberFormat Format>
constexpr auto kRowsOf = [] {
  if constexpr (Format.size == 1) {
    return std::array{row<Type, Format, "", false>(), row<Type, Format, "", true>()};
  } else {
    return std::array{row<Type, Format, "LE", false>(), row<Type, Format, "BE", false>(),
                      row<Type, Format, "LE", true>(), row<Type, Format, "BE", true>()};
  }
}();

template <AsciiLiteral Type, NumberFormat Format>
constexpr BuiltinTable kTableOf = kRowsOf<Type, Format>;

constexpr std::array kRows{
    include(kTableOf<"UInt8", unsigned_bytes(1)>),
    include(kTableOf<"UInt16", unsigned_bytes(2)>),
    include(kTableOf<"UInt32", unsigned_bytes(4)>),
    include(kTableOf<"UInt", unsigned_bytes(0)>),
    include(kTableOf<"Int8", signed_bytes(1)>),
    include(kTableOf<"Int16", signed_bytes(2)>),
    include(kTableOf<"Int32", signed_bytes(4)>),
    include(kTableOf<"Int", signed_bytes(0)>),
    include(kTableOf<"Float", float_bytes(4)>),
    include(kTableOf<"Double", float_bytes(8)>),
    include(kTableOf<"BigUInt64", unsigned_bytes(8)>).since(Change::Node12Additions),
    include(kTableOf<"BigInt64", signed_bytes(8)>).since(Change::Node12Additions),
    include(kTableOf<"Uint8", unsigned_bytes(1)>).since(Change::Node12Additions),
    include(kTableOf<"Uint16", unsigned_bytes(2)>).since(Change::Node12Additions),
    include(kTableOf<"Uint32", unsigned_bytes(4)>).since(Change::Node12Additions),
    include(kTableOf<"Uint", unsigned_bytes(0)>).since(Change::Node12Additions),
    include(kTableOf<"BigUint64", unsigned_bytes(8)>).since(Change::Node12Additions),
};

}  // namespace

const BuiltinTable kBufferNumberMethods = kRows;

}  // namespace tickwise::node
