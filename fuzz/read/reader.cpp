// The patterns serve as a grammar. It is ambiguous, so each way of reading a stretch of text has a
// cost, and the cheapest is kept.
#include "fuzz/read/reader.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "fuzz/read/compact.h"
#include "model/interpreter/program.h"

namespace tickwise::fuzz {
namespace {

using Type = Piece::Type;

// Beside one for each node.
constexpr std::size_t kCostOfApproximation = 5;
constexpr std::size_t kCostOfByteLeftOut = 100;

constexpr Context kArguments = context::Value | context::Reason | context::Step;

struct Reading {
  Tree nodes;
  std::size_t cost = 0;

  Reading& add(const Reading& part) {
    nodes.insert(nodes.end(), part.nodes.begin(), part.nodes.end());
    nodes.front().size = static_cast<std::uint16_t>(nodes.size());
    cost += part.cost;
    return *this;
  }
};

// By where they end.
using Readings = std::map<std::size_t, Reading>;

// Tells whether it is the cheapest so far.
bool offer(Readings& readings, std::size_t end, Reading reading) {
  const auto known = readings.find(end);
  if (known != readings.end() && known->second.cost <= reading.cost) return false;
  readings[end] = std::move(reading);
  return true;
}

Reading start_of(std::string_view construct) {
  return {{{.construct = find_construct(construct).value()}}, 1};
}

std::uint8_t tag_of(std::string_view name) {
  constexpr unsigned kMultiplier = 31;
  unsigned tag = 0;
  for (const char c : name) tag = (tag * kMultiplier) + static_cast<unsigned char>(c);
  return static_cast<std::uint8_t>(tag);
}

bool is_word_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

class Reader {
 public:
  explicit Reader(std::string text) : text_(std::move(text)) {}

  // The first pass learns the names that are used ahead of their declarations.
  Reading read_statements() {
    list_at(Sort::Block, 0);
    read_.clear();
    const Readings all = list_at(Sort::Block, 0);
    return all.rbegin()->second;
  }

 private:
  // A construct that has been read up to some piece.
  struct Partial {
    Reading reading;
    std::string_view declared;
  };

  [[nodiscard]] char peek(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }

  [[nodiscard]] bool ends_expression(std::size_t at) const {
    return at == text_.size() || std::string_view(")]},").find(text_[at]) != std::string_view::npos;
  }

  // Where `pattern` ends if it stands at `at`, apart from spacing and needless punctuation.
  [[nodiscard]] std::optional<std::size_t> after(std::string_view pattern, std::size_t at) const {
    bool is_escaped = false;  // which a label before it has already taken
    for (const char c : pattern) {
      if (std::exchange(is_escaped, c == '\\') || c == '\\' || c == ' ') continue;
      while (peek(at) == ' ') ++at;
      if (peek(at) == c) {
        ++at;
      } else if ((c != ';' && c != ',') || !ends_expression(at)) {
        return std::nullopt;
      }
    }
    return at;
  }

  [[nodiscard]] std::string_view word_at(std::size_t at) const {
    std::string_view rest = std::string_view(text_).substr(at);
    if (rest.starts_with(' ')) rest.remove_prefix(1);
    return {rest.begin(), std::ranges::find_if_not(rest, is_word_part)};
  }

  [[nodiscard]] std::size_t end_of(std::string_view word) const {
    return static_cast<std::size_t>(word.data() - text_.data()) + word.size();
  }

  // The end of the statement or the arrow's body that starts here, whatever it is.
  [[nodiscard]] std::size_t end_of_statement(std::size_t at) const {
    for (int depth = 0; at < text_.size(); ++at) {
      const char c = text_[at];
      if (depth == 0 && ends_expression(at) && c != ',') break;
      if (c == '(' || c == '[' || c == '{') ++depth;
      if (c == ')' || c == ']' || c == '}') --depth;
      if (depth == 0 && (c == ';' || (c == '}' && is_word_part(peek(at + 1))))) return at + 1;
    }
    return at;
  }

  const Readings& readings_at(Sort sort, std::size_t at) {
    const auto [entry, is_new] = read_.try_emplace({sort, at});
    Readings& known = entry->second;
    // A promise may start with a promise, so each round can add a link to a chain.
    for (bool grew = is_new; grew;) {
      Readings found;
      for (const ConstructId id : constructs_of(sort)) {
        match(constructs()[id].pieces, at, {.reading = {{{.construct = id}}, 1}}, found);
      }
      approximate(sort, at, found);
      grew = false;
      for (auto& [end, reading] : found)
        grew |= offer(known, end, std::move(reading)) && sort == Sort::Promise;
    }
    return known;
  }

  // Any log stands for the simplest, and so does any literal.
  void approximate(Sort sort, std::size_t at, Readings& found) const {
    std::size_t end = at;
    if (sort == Sort::Statement && after("console.log(", at)) {
      end = text_.find('(', at) + 1;
      while (end < text_.size() && text_[end] != ')')
        end = std::max(end_of_statement(end), end + 1);
      end = after(");", end).value_or(at);
    } else if (sort == Sort::Value && peek(at) == '"') {
      end = text_.find('"', at + 1) + 1;
    }
    if (end > at) offer(found, end, {simplest(sort), kCostOfApproximation});
  }

  Readings list_at(Sort sort, std::size_t at) {
    Readings lists{{at, {simplest(sort), 1}}};
    // What is added lies further on, so the loop comes to it.
    for (const auto& [end, list] : lists) {
      const bool needs_comma = sort == Sort::Values && end != at;
      if (needs_comma && peek(end) != ',') continue;
      for (const auto& [next, item] : readings_at(*item_of(sort), end + (needs_comma ? 1 : 0))) {
        if (next > end) offer(lists, next, Reading(list).add(item));
      }
      const std::size_t next = end_of_statement(end);
      if (sort == Sort::Block && next > end)
        offer(lists, next, {list.nodes, list.cost + ((next - end) * kCostOfByteLeftOut)});
    }
    return lists;
  }

  Readings block_at(std::size_t at, bool of_arrow) {
    Readings blocks;
    if (peek(at) == '{') {
      for (auto& [end, list] : list_at(Sort::Block, at + 1)) {
        if (peek(end) == '}') offer(blocks, end + 1, std::move(list));
      }
      return blocks;
    }
    for (const auto& [end, statement] : readings_at(Sort::Statement, at)) {
      Reading block = start_of("block").add(statement);
      block.cost += kCostOfApproximation;
      offer(blocks, of_arrow && text_[end - 1] == ';' ? end - 1 : end, std::move(block));
    }
    if (!of_arrow) return blocks;
    for (const auto& [end, value] : readings_at(Sort::Value, at))
      offer(blocks, end, start_of("block").add(start_of("return").add(value)));
    return blocks;
  }

  Readings children_at(const Slot& slot, Type type, std::size_t at) {
    if (slot.sort == Sort::Block && type == Type::Child) return block_at(at, slot.arrow);
    return item_of(slot.sort) ? list_at(slot.sort, at) : readings_at(slot.sort, at);
  }

  // Adds to `found` each way in which the rest of a construct's pieces can be read from `at`.
  void match(std::span<const Piece> pieces, std::size_t at, const Partial& partial,
             Readings& found) {
    const Construct& construct = construct_of(partial.reading.nodes.front());
    if (pieces.empty()) {
      if (!partial.declared.empty()) kinds_[partial.declared] |= construct.declares;
      offer(found, at, partial.reading);
      return;
    }
    const Piece& piece = pieces.front();
    const auto go_on = [&](std::optional<std::size_t> from, const Partial& so_far) {
      if (from) match(pieces.subspan(1), *from, so_far, found);
    };
    switch (piece.type) {
      case Type::Text:
        go_on(after(piece.text, at), partial);
        break;
      case Type::Newline:
      case Type::OptionalPart:
        go_on(at, partial);
        break;
      case Type::Choice:
        match_choice(piece, at, partial, go_on);
        break;
      case Type::Label:
        go_on(std::min(text_.find_first_of("\"`$", at), text_.size()), partial);
        break;
      case Type::Counter:
        if (const auto word = word_at(at); !word.empty()) go_on(end_of(word), partial);
        break;
      case Type::Import:
        for (const std::string_view use : imports()[piece.index].use)
          go_on(after(use, at), partial);
        break;
      case Type::KnownFile:
        break;  // It reads one file.
      case Type::Reference:
      case Type::Declaration:
      case Type::Parameter:
        if (piece.optional) go_on(at, partial);
        match_name(piece, at, partial, go_on);
        break;
      case Type::Child:
      case Type::Lines:
        if (construct.slots[piece.index].file) break;
        if (peek(at) == ' ') ++at;
        for (const auto& [end, child] : children_at(construct.slots[piece.index], piece.type, at))
          go_on(end, {Reading(partial.reading).add(child), partial.declared});
        break;
    }
  }

  void match_choice(const Piece& piece, std::size_t at, Partial partial, const auto& go_on) {
    const auto number_in = [](std::string_view text) -> std::optional<int> {
      int number = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                      : std::nullopt;
    };
    const std::string_view word = word_at(at);
    const std::size_t cost = partial.reading.cost;
    Node& node = partial.reading.nodes.front();
    const auto& choices = construct_of(node).choices[piece.index];
    for (std::size_t pick = 0; pick < choices.size(); ++pick) {
      node.picks.at(piece.index) = static_cast<std::uint8_t>(pick);
      const auto written = number_in(word);
      const auto offered = number_in(choices[pick]);
      if (written && offered) {
        partial.reading.cost = cost + static_cast<std::size_t>(std::abs(*written - *offered));
        go_on(end_of(word), partial);
      }
      partial.reading.cost = cost;
      go_on(after(choices[pick], at), partial);
    }
  }

  void match_name(const Piece& piece, std::size_t at, Partial partial, const auto& go_on) {
    const std::optional<std::size_t> start = after(piece.text, at);
    const std::string_view name = start ? word_at(*start) : "";
    if (name.empty()) return;
    Node& node = partial.reading.nodes.front();
    if (piece.type == Type::Reference) {
      if ((kinds_[name] & piece.kind) == 0) return;
      node.target = tag_of(name);
    } else if (piece.type == Type::Parameter) {
      kinds_[name] |= piece.kind != 0 ? piece.kind : kArguments;
      if (partial.declared.empty()) node.tag = tag_of(name);
    } else {
      if (!partial.declared.empty() && partial.declared != name) return;
      partial.declared = name;
      node.tag = tag_of(name);
    }
    go_on(after(piece.after, end_of(name)), partial);
  }

  std::string text_;
  std::map<std::pair<Sort, std::size_t>, Readings> read_;
  std::map<std::string_view, Context> kinds_;  // that each name is declared as, anywhere
};

}  // namespace

Tree read_program(std::string_view source) {
  const Program program(source);
  std::string text = program.problem() ? "" : compacted(source);
  if (text.size() > kLongestReadProgram) text.clear();
  Reading root = start_of(program.goal() == Goal::Module ? "module-with-await" : "script");
  return root.add(Reader(std::move(text)).read_statements()).nodes;
}

}  // namespace tickwise::fuzz
