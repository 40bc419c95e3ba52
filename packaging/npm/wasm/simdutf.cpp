// The functions of simdutf that the model calls. Its headers have a portable version of each, which
// is all that its library would use in WebAssembly.
#include <simdutf.h>

#include <algorithm>

namespace simdutf {

bool validate_utf8(const char* text, size_t size) noexcept {
  return scalar::utf8::validate(text, size);
}

result validate_utf8_with_errors(const char* text, size_t size) noexcept {
  return scalar::utf8::validate_with_errors(text, size);
}

bool validate_utf16(const char16_t* text, size_t size) noexcept {
  return scalar::utf16::validate<LITTLE>(text, size);
}

size_t count_utf8(const char* text, size_t size) noexcept {
  return scalar::utf8::count_code_points(text, size);
}

size_t utf8_length_from_utf16(const char16_t* text, size_t size) noexcept {
  return scalar::utf16::utf8_length_from_utf16<LITTLE>(text, size);
}

void to_well_formed_utf16(const char16_t* text, size_t size, char16_t* out) noexcept {
  scalar::utf16::to_well_formed_utf16<LITTLE>(text, size, out);
}

size_t convert_utf8_to_utf16(const char* text, size_t size, char16_t* out) noexcept {
  return scalar::utf8_to_utf16::convert<LITTLE>(text, size, out);
}

size_t convert_valid_utf8_to_utf16(const char* text, size_t size, char16_t* out) noexcept {
  return scalar::utf8_to_utf16::convert_valid<LITTLE>(text, size, out);
}

size_t convert_utf8_to_utf32(const char* text, size_t size, char32_t* out) noexcept {
  return scalar::utf8_to_utf32::convert(text, size, out);
}

size_t convert_valid_utf8_to_utf32(const char* text, size_t size, char32_t* out) noexcept {
  return scalar::utf8_to_utf32::convert_valid(text, size, out);
}

size_t convert_valid_utf16_to_utf8(const char16_t* text, size_t size, char* out) noexcept {
  return scalar::utf16_to_utf8::convert_valid<LITTLE>(text, size, out);
}

size_t convert_utf16_to_utf8_with_replacement(const char16_t* text, size_t size,
                                              char* out) noexcept {
  return scalar::utf16_to_utf8::convert_with_replacement<LITTLE>(text, size, out);
}

size_t convert_valid_utf32_to_utf16(const char32_t* text, size_t size, char16_t* out) noexcept {
  return scalar::utf32_to_utf16::convert_valid<LITTLE>(text, size, out);
}

size_t binary_to_base64(const char* bytes, size_t size, char* out,
                        base64_options options) noexcept {
  return scalar::base64::tail_encode_base64(out, bytes, size, options);
}

result base64_to_binary(const char* text, size_t size, char* out, base64_options options,
                        last_chunk_handling_options last_chunk) noexcept {
  return scalar::base64::base64_to_binary_details_impl(text, size, out, options, last_chunk);
}

// The decoder of base64 calls this.
const char* detail::find(const char* start, const char* end, char character) noexcept {
  return std::find(start, end, character);
}

}  // namespace simdutf
