#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace tickwise::syntax {

// Sixteen bytes of source, looked at all at once. A loop over a word's characters ends in a
// mispredicted branch, which costs more than the rest of its lexing.
class Window {
 public:
  static constexpr std::size_t kSize = 16;
  using Words = std::array<std::uint64_t, 2>;

  explicit Window(const char* at) { std::memcpy(&bytes_, at, kSize); }

  // How many of the leading bytes are of one kind.
  [[nodiscard]] std::size_t count_spaces() const { return count(bytes_ == ' '); }
  [[nodiscard]] std::size_t count_word_characters() const {
    const Bytes lower = bytes_ | ' ';
    return count(((lower >= 'a') & (lower <= 'z')) | ((bytes_ >= '0') & (bytes_ <= '9')) |
                 (bytes_ == '_') | (bytes_ == '$'));
  }

  // The first `length` bytes, and zeros after them.
  [[nodiscard]] Words prefix(std::size_t length) const {
    constexpr Bytes kPlaces{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return std::bit_cast<Words>(bytes_ & (kPlaces < static_cast<signed char>(length)));
  }

 private:
  using Bytes [[gnu::vector_size(kSize)]] = signed char;
  static_assert(std::endian::native == std::endian::little);

  static std::size_t count(Bytes matches) {
    const auto words = std::bit_cast<Words>(matches);
    const auto low = static_cast<std::size_t>(std::countr_one(words[0]));
    const auto high = static_cast<std::size_t>(std::countr_one(words[1]));
    return (low + (high * (low / 64))) / 8;
  }

  Bytes bytes_{};
};

}  // namespace tickwise::syntax
