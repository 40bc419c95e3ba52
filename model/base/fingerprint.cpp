#include "model/base/fingerprint.h"

#include <boost/hash2/xxh3.hpp>
#include <cstring>

namespace tickwise {

Fingerprint fingerprint_of(std::span<const std::byte> bytes) {
  boost::hash2::xxh3_128 hash;
  hash.update(bytes.data(), bytes.size());
  Fingerprint fingerprint{};
  std::memcpy(fingerprint.data(), hash.result().data(), sizeof fingerprint);
  return fingerprint;
}

}  // namespace tickwise
