#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "model/base/fingerprint.h"
#include "model/trace/recorder.h"

namespace tickwise::explore {

// Stands for all that a run has printed, without its examples. It reads each byte once, so a search
// keeps a copy with each checkpoint.
class PrintedDigest {
 public:
  // Takes in what is new, and gives the count of its bytes.
  std::size_t catch_up(const Recorder& printed);
  // Of standard output and of standard error.
  [[nodiscard]] std::array<Fingerprint, 2> fingerprints() const;

 private:
  // Hashes in blocks of one size, so that it does not matter how the text was cut up.
  struct Stream {
    void add(std::string_view text);
    std::string tail;  // the fingerprint of the whole blocks, and what has come since
  };

  Stream output_;
  Stream errors_;
  Recorder::Mark taken_;
};

}  // namespace tickwise::explore
