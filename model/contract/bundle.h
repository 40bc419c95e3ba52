// A program of several files in one text, which is how generated programs and corpus cases travel.
// The main file comes first. A line `// tickwise-file: NAME` starts each of the others.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "model/contract/output.h"

namespace tickwise {

struct Bundle {
  static constexpr std::string_view kMarker = "\n// tickwise-file: ";

  struct File {
    std::string_view name;  // relative to the main file's folder, and never above it
    std::string_view text;
  };

  explicit Bundle(std::string_view text) : main(text) {
    std::string_view* last = &main;
    // `find` stops at each first character, and a slash is far rarer than a line end.
    constexpr std::string_view kComment = kMarker.substr(1);
    for (std::size_t at = text.find(kComment, 1); at != std::string_view::npos;
         at = text.find(kComment, at + 1)) {
      if (text[at - 1] != '\n') continue;
      const std::size_t start = at + kComment.size();
      const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
      const std::string_view name = text.substr(start, end - start);
      if (!is_name(name)) continue;
      last->remove_suffix(text.size() - at);
      const std::size_t line_end = std::min(text.find('\n', end), text.size() - 1);
      last = &others.emplace_back(File{name, text.substr(line_end + 1)}).text;
    }
  }

  // What the other files call the main one.
  static constexpr std::string_view main_name(Goal goal) {
    return goal == Goal::Module ? "program.mjs" : "program.cjs";
  }

  std::string_view main;
  std::vector<File> others;

 private:
  // Oracles write files by these names.
  static bool is_name(std::string_view name) {
    constexpr std::string_view kAllowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@./";
    return name.find_first_not_of(kAllowed) == std::string_view::npos && !name.starts_with('/') &&
           name.find("..") == std::string_view::npos &&
           (name.ends_with("js") || name.ends_with(".json") || name.ends_with("ts"));
  }
};

}  // namespace tickwise
