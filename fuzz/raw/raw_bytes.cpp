// A libFuzzer target: whatever the bytes are, the model must answer, without a crash, a leak or a
// hang. Any file is an input, so the corpus seeds it as it is.
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "model/model.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tickwise;
  // Small, so that the time goes into many inputs and the collector runs in short ones.
  constexpr Limits kLimits{
      .steps = 20'000, .heap_bytes = 2U << 20U, .output_bytes = 64U << 10U, .paths = 40};
  static const std::array kProfiles{find_profile("node").value(), find_profile("node").value(),
                                    find_profile("node@10").value(), find_profile("es").value(),
                                    find_profile("browser").value()};

  // The length picks the options, which leaves all the bytes to the source.
  const Program program({reinterpret_cast<const char*>(data), size}, {.typescript = size % 7 == 0},
                        kLimits);
  const Profile& profile = kProfiles.at(size % kProfiles.size());
  if (size % 3 == 0) {
    list_orders(program, profile, {.limits = kLimits});
  } else {
    run(program, profile, {.limits = kLimits, .trace = true});
  }
  return 0;
}
