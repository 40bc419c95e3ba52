#include "fuzz/tree/printer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "model/contract/bundle.h"

namespace tickwise::fuzz {
namespace {

using Type = Piece::Type;

constexpr std::size_t kIndentation = 2;
constexpr std::size_t kLongestArrowExpression = 72;
constexpr std::size_t kUsualTextSize = 3072;

void append_number(std::string& text, unsigned number) {
  std::array<char, 10> digits{};
  text.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

// a to z, then aa, ab and so on.
void append_label(std::string& text, unsigned number) {
  constexpr unsigned kLetters = 26;
  if (number >= kLetters) append_label(text, (number / kLetters) - 1);
  text += static_cast<char>('a' + (number % kLetters));
}

bool is_expression(std::string_view statement) {
  constexpr auto kKeywords = std::to_array<std::string_view>(
      {"async function", "await using ", "using ", "break", "class ", "const ", "continue", "do ",
       "for ", "function ", "if ", "let ", "return ", "try ", "var ", "while "});
  return std::ranges::none_of(kKeywords, [&](auto word) { return statement.starts_with(word); });
}

// Whether each further line is inside a bracket, or closes one.
bool is_one_statement(std::string_view lines, std::size_t indentation) {
  for (auto end = lines.find('\n'); end != std::string_view::npos;
       end = lines.find('\n', end + 1)) {
    const char first = lines[end + 1 + indentation];
    if (first != ' ' && first != '}') return false;
  }
  return true;
}

class Printer {
 public:
  explicit Printer(Subtree program, std::span<const Omissions::value_type> omitted = {})
      : program_(program), omitted_(omitted) {
    source_.goal = file_.goal = goal_of(program.front().construct);
    text().reserve(kUsualTextSize);
    names_.reserve(program.size());
    visible_.reserve(program.size());
    unsettled_.reserve(program.size());
  }

  Source print() && {
    print_node(program_.data(), {});
    source_.text = std::move(finished_text());
    for (const OtherFile& other : other_files_)
      source_.text.append(Bundle::kMarker.substr(1))
          .append(other.name)
          .append("\n")
          .append(other.text);
    return std::move(source_);
  }

  // The positions of the subtrees that cannot stand where they are, in order.
  std::vector<std::size_t> find_left_out() && {
    print_node(program_.data(), {});
    return std::move(left_out_);
  }

 private:
  using NameId = std::size_t;
  static constexpr NameId kNoName = ~NameId{0};

  struct Name {
    Context kind = 0;
    std::uint8_t tag = 0;
    bool declared = true;  // otherwise only code that runs later than `depth` may use it
    unsigned depth = 0;
    unsigned number = 0;  // 0 until it is first printed
  };

  // An optional name, whose text is inserted at the end of its block if something has used it.
  struct Unsettled {
    std::size_t offset;
    NameId name;
    const Piece* piece;
  };

  struct Place {
    Context abilities = 0;
    Context argument = 0;
    unsigned depth = 0;  // how many callbacks around it run later
    std::size_t indentation = 0;
  };

  // What one construct has named so far.
  struct Own {
    NameId declared = kNoName;
    std::optional<std::size_t> brace;  // of the arrow that its pattern has opened
    unsigned counter = 0;
    std::array<NameId, 3> parameters{};
    std::size_t parameter_count = 0;
  };

  // What belongs to the file that is being printed.
  struct File {
    Goal goal = Goal::CommonJs;
    std::string text;
    unsigned counters = 0;
    unsigned imports = 0;  // one bit each
  };

  struct OtherFile {
    std::string name;
    std::string text;
    bool may_be_imported = false;
  };

  std::string& text() { return file_.text; }

  std::string& finished_text() {
    // Every line was printed after its line break.
    text().erase(0, 1);
    if (!text().empty()) text() += '\n';
    return text().insert(text().starts_with('"') ? text().find('\n') + 1 : 0, prelude());
  }

  void print_file(const Node* block, Goal goal, Context abilities) {
    const std::size_t index = other_files_.size();
    std::string name = "file";
    append_number(name, static_cast<unsigned>(index + 1));
    name += goal == Goal::Module ? ".mjs" : ".cjs";
    text().append("./").append(name);
    other_files_.push_back(
        {.name = std::move(name), .may_be_imported = (abilities & context::ModuleTop) != 0});
    File outer = std::exchange(file_, {.goal = goal});
    std::vector<NameId> outer_names = std::exchange(visible_, {});
    print_statements(block, {.abilities = abilities});
    other_files_[index].text = std::move(finished_text());
    file_ = std::move(outer);
    visible_ = std::move(outer_names);
  }

  void print_known_file(std::uint8_t target) {
    std::vector<std::string_view> names;
    if (source_.goal == Goal::Module && !other_files_.empty())
      names.push_back(Bundle::main_name(Goal::Module));
    for (const OtherFile& other : other_files_) {
      if (other.may_be_imported) names.emplace_back(other.name);
    }
    if (names.empty()) {
      text() += "node:events";
    } else {
      text().append("./").append(names[target % names.size()]);
    }
  }

  [[nodiscard]] std::string prelude() const {
    std::string lines;
    for (std::size_t i = 0; i < imports().size(); ++i) {
      const std::string_view line = imports()[i].line.at(static_cast<std::size_t>(file_.goal));
      if ((file_.imports & (1U << i)) != 0 && !line.empty()) lines.append(line) += '\n';
    }
    for (unsigned counter = 1; counter <= file_.counters; ++counter) {
      lines += counter == 1 ? "let n" : ", n";
      append_number(lines, counter);
      lines += counter == file_.counters ? " = 0;\n" : " = 0";
    }
    return lines;
  }

  void start_line(std::size_t indentation) {
    text() += '\n';
    text().append(indentation, ' ');
  }

  void drop_blank_line() {
    const std::size_t last = text().find_last_not_of(' ');
    if (text()[last] == '\n') text().resize(last);
  }

  // A node that stands in for one that was left out is not in the program.
  [[nodiscard]] Omissions::value_type omitted_at(const Node* node) const {
    if (omitted_.empty() || std::less{}(node, program_.data()) ||
        std::less{}(&program_.back(), node))
      return {};
    return omitted_[static_cast<std::size_t>(node - program_.data())];
  }

  // An arrow that a pattern writes out may have little left in its body once a part is omitted.
  // Gives what remains to be printed of the pattern's next text.
  std::string_view shorten_arrow_before(std::string_view next, const Place& place, Own& own) {
    if (next.starts_with('}') && own.brace) {
      const std::size_t brace = *std::exchange(own.brace, std::nullopt);
      drop_blank_line();
      if (text().size() == brace + 1) return next;
      if (shorten(brace, place.indentation + kIndentation, true)) return next.substr(1);
      start_line(place.indentation);
    } else if (next.ends_with("=> {")) {
      own.brace = text().size() + next.size() - 1;
    }
    return next;
  }

  NameId add_name(const Name& name) {
    names_.push_back(name);
    return names_.size() - 1;
  }

  void append_name(std::string& to, NameId id) {
    Name& name = names_[id];
    if (name.number == 0)
      name.number = ++numbered_.at(static_cast<std::size_t>(std::countr_zero(name.kind)));
    to += stem_of(name.kind);
    append_number(to, name.number);
  }

  void print_binding(NameId name, const Piece& piece) {
    if (piece.optional) {
      unsettled_.push_back({text().size(), name, &piece});
    } else {
      append_name(text(), name);
    }
  }

  [[nodiscard]] NameId resolve(Context kind, std::uint8_t target, const Place& place) const {
    NameId nearest = kNoName;
    unsigned least = ~0U;
    for (const NameId id : visible_) {
      const Name& name = names_[id];
      if (name.kind != kind || (!name.declared && name.depth >= place.depth)) continue;
      const auto distance = static_cast<unsigned>(name.tag ^ target);
      if (distance <= least) {
        least = distance;
        nearest = id;
      }
    }
    return nearest;
  }

  bool admit(const Node& node, const Place& place) {
    Context missing = constructs_[node.construct].needs & ~place.abilities;
    while (missing != 0) {
      const Context kind = missing & -missing;
      if (resolve(kind, node.target, place) == kNoName) {
        left_out_.push_back(static_cast<std::size_t>(&node - program_.data()));
        return false;
      }
      missing ^= kind;
    }
    return true;
  }

  // `declared` is the node's name if its block has announced it.
  void print_node(const Node* node, const Place& place, NameId declared = kNoName) {
    const Construct& construct = constructs_[node->construct];
    source_.features |= construct.features;
    Own own{.declared = declared};
    if (construct.declares != 0 && declared == kNoName) {
      own.declared = add_name({construct.declares, node->tag});
    }
    const Node* child = node + 1;
    const Omissions::value_type omitted = omitted_at(node);
    for (std::span rest(construct.pieces); !rest.empty(); rest = rest.subspan(1)) {
      const Piece& piece = rest.front();
      switch (piece.type) {
        case Type::Text:
          text() += omitted.none() ? piece.text : shorten_arrow_before(piece.text, place, own);
          break;
        case Type::OptionalPart:
          if (!omitted[piece.index]) break;
          for (const Piece& skipped : rest.subspan(1, piece.length)) {
            if (skipped.type == Type::Child) child += child->size;
          }
          rest = rest.subspan(piece.length);
          if (rest.size() > 1 && (rest[1].type == Type::Newline || rest[1].type == Type::Lines))
            drop_blank_line();
          break;
        case Type::Newline:
          start_line(place.indentation + piece.index);
          break;
        case Type::Choice:
          text() += construct.choices[piece.index][node->picks[piece.index]];
          break;
        case Type::Label:
          append_label(text(), labels_++);
          break;
        case Type::Counter:
          if (own.counter == 0) own.counter = ++file_.counters;
          append_number(text() += 'n', own.counter);
          break;
        case Type::Import:
          file_.imports |= 1U << piece.index;
          text() += imports()[piece.index].use.at(static_cast<std::size_t>(file_.goal));
          break;
        case Type::KnownFile:
          print_known_file(node->target);
          break;
        case Type::Reference:
          append_name(text(), resolve(piece.kind, node->target, place));
          break;
        case Type::Declaration:
          print_binding(own.declared, piece);
          break;
        case Type::Parameter:
          print_parameter(*node, piece, place, own);
          break;
        case Type::Child:
        case Type::Lines:
          print_child(child, construct.slots[piece.index], piece.type, place, own);
          child += child->size;
          break;
      }
    }
    if (declared != kNoName) {
      names_[declared].declared = true;
    } else if (own.declared != kNoName) {
      visible_.push_back(own.declared);
    }
  }

  void print_parameter(const Node& node, const Piece& piece, const Place& place, Own& own) {
    const Context kind = piece.kind != 0 ? piece.kind : place.argument;
    if (kind == 0) return;
    const std::span bound(own.parameters.data(), own.parameter_count);
    const auto known = std::ranges::find(bound, kind, [&](NameId id) { return names_[id].kind; });
    if (known != bound.end()) {
      print_binding(*known, piece);
      return;
    }
    print_binding(own.parameters.at(own.parameter_count++) = add_name({kind, node.tag}), piece);
  }

  void print_child(const Node* child, const Slot& slot, Type type, const Place& outer,
                   const Own& own) {
    const Place place{.abilities = slot.enter(outer.abilities),
                      .argument = slot.argument,
                      .depth = outer.depth + (slot.later ? 1 : 0),
                      .indentation = outer.indentation + slot.indentation};
    if (slot.file) {
      print_file(child, *slot.file, place.abilities);
    } else if (slot.sort == Sort::Values) {
      print_values(child, place);
    } else if (slot.sort != Sort::Block) {
      print_node(admit(*child, place) ? child : simplest(slot.sort).data(), place);
    } else {
      const std::size_t outer_names = visible_.size();
      for (const NameId id : std::span(own.parameters.data(), own.parameter_count)) {
        if ((names_[id].kind & (slot.parameters | outer.argument)) != 0) visible_.push_back(id);
      }
      if (type == Type::Lines) {
        print_statements(child, place);
      } else {
        print_block(child, place, slot.arrow,
                    (outer.abilities & context::Ignored) != 0 || omitted_at(child).any());
      }
      visible_.resize(outer_names);
    }
  }

  void print_values(const Node* list, const Place& place) {
    std::string_view separator;
    for (const Node* item = list + 1; item != list + list->size; item += item->size) {
      if (!admit(*item, place)) continue;
      text() += std::exchange(separator, ", ");
      print_node(item, place);
    }
  }

  void print_statements(const Node* block, const Place& place) {
    const Node* const end = block + block->size;
    const auto seen_ahead = [&](const Node* statement) {
      return constructs_[statement->construct].declares & context::kSeenAhead;
    };
    NameId announced = names_.size();
    for (const Node* statement = block + 1; statement != end; statement += statement->size) {
      if (const Context kind = seen_ahead(statement)) {
        visible_.push_back(add_name({kind, statement->tag, false, place.depth}));
      }
    }

    const std::size_t outer_unsettled = unsettled_.size();
    for (const Node* statement = block + 1; statement != end; statement += statement->size) {
      if (!admit(*statement, place)) continue;
      start_line(place.indentation);
      print_node(statement, place, seen_ahead(statement) != 0 ? announced++ : kNoName);
    }
    // From the last to the first, so that an insertion moves no offset that is still needed.
    for (; unsettled_.size() > outer_unsettled; unsettled_.pop_back()) {
      const auto& [offset, name, piece] = unsettled_.back();
      if (names_[name].number == 0) continue;
      std::string binding(piece->text);
      append_name(binding, name);
      text().insert(offset, binding += piece->after);
    }
  }

  void print_block(const Node* block, Place place, bool of_arrow, bool result_is_ignored) {
    const std::size_t start = text().size();
    const std::size_t indentation =
        std::exchange(place.indentation, place.indentation + kIndentation);
    text() += '{';
    print_statements(block, place);
    if (text().size() > start + 1) {
      if (of_arrow && shorten(start, place.indentation, result_is_ignored)) return;
      start_line(indentation);
    }
    text() += '}';
  }

  // Drops the braces of an arrow's body that is one statement and means the same as an expression,
  // or closes it on the arrow's own line if it is one short throw.
  bool shorten(std::size_t brace, std::size_t indentation, bool result_is_ignored) {
    constexpr std::string_view kReturn = "return ";
    const std::size_t first_statement = brace + 2 + indentation;
    std::string_view body = std::string_view(text()).substr(first_statement);
    const std::size_t first_line = body.find('\n');
    if (std::min(first_line, body.size()) > kLongestArrowExpression ||
        !is_one_statement(body, indentation))
      return false;
    if (body.starts_with("throw ") && first_line == std::string_view::npos) {
      text().replace(brace, first_statement - brace, "{ ") += " }";
      return true;
    }
    if (body.starts_with(kReturn)) {
      body.remove_prefix(kReturn.size());
      if (body.starts_with('{')) return false;
    } else if (!body.starts_with("console.log(") && !(result_is_ignored && is_expression(body))) {
      return false;
    }
    body.remove_suffix(1);  // the semicolon
    char* end = &text()[brace];
    for (std::size_t line_end = 0; (line_end = body.find('\n')) != std::string_view::npos;) {
      end = std::ranges::copy(body.substr(0, line_end + 1), end).out;
      body.remove_prefix(line_end + 1 + kIndentation);
    }
    text().resize(static_cast<std::size_t>(std::ranges::copy(body, end).out - text().data()));
    return true;
  }

  Subtree program_;
  std::span<const Omissions::value_type> omitted_;
  std::span<const Construct> constructs_ = constructs();
  Source source_;
  File file_;
  std::vector<OtherFile> other_files_;
  std::vector<Name> names_;
  std::vector<NameId> visible_;
  std::vector<Unsettled> unsettled_;
  std::vector<std::size_t> left_out_;
  std::array<unsigned, context::kCount> numbered_{};  // by kind
  unsigned labels_ = 0;
};

}  // namespace

Source print(Subtree program, const Omissions& omitted) {
  return Printer(program, omitted).print();
}

Tree pruned(Tree program) {
  for (auto left_out = Printer(program).find_left_out(); !left_out.empty(); left_out.pop_back())
    program = erased(program, left_out.back());
  return program;
}

}  // namespace tickwise::fuzz
