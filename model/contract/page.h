#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tickwise {

// What a program says about its page in comments, each of which starts a line:
//
//   /* tickwise-html: <button id="save">Save</button> */
//   // tickwise-click: #save
//
// The model and the browsers' oracle both read it from here, so they agree.
struct PageSetup {
  struct Directive {
    std::string_view text;     // part of the source
    std::uint32_t offset = 0;  // of the comment
  };

  explicit PageSetup(std::string_view source)
      : html(find(source, "tickwise-html:")), clicks(find(source, "tickwise-click:")) {}

  std::vector<Directive> html;    // together, the contents of the body
  std::vector<Directive> clicks;  // a selector for each click of the user's, in order

 private:
  static constexpr std::string_view kBlank = " \t\r\n";

  static std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
    return text.substr(0, text.find_last_not_of(kBlank) + 1);
  }

  static std::vector<Directive> find(std::string_view source, std::string_view keyword) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    std::vector<Directive> found;
    for (std::size_t at = 0; (at = source.find(keyword, at)) != std::string_view::npos;) {
      std::size_t line = source.rfind('\n', at) + 1;
      if (line == 0 && source.starts_with(kByteOrderMark)) line = kByteOrderMark.size();
      const std::string_view opening = trimmed(source.substr(line, at - line));
      at += keyword.size();
      if (opening != "//" && opening != "/*") continue;
      const std::size_t end =
          std::min(source.find(opening == "//" ? "\n" : "*/", at), source.size());
      found.push_back({.text = trimmed(source.substr(at, end - at)),
                       .offset = static_cast<std::uint32_t>(source.find('/', line))});
      at = end;
    }
    return found;
  }
};

}  // namespace tickwise
