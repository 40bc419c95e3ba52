#include "fuzz/language/pattern.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>

#include "model/base/ascii.h"

namespace tickwise::fuzz {
namespace {

using Type = Piece::Type;

struct Kind {
  std::string_view key;
  Context bit;
  std::string_view stem;
};

constexpr auto kKinds = std::to_array<Kind>({
    {"private", context::Private, "k"},
    {"value", context::Value, "v"},
    {"reason", context::Reason, "e"},
    {"step", context::Step, "step"},
    {"variable", context::Variable, "x"},
    {"object", context::Object, "o"},
    {"function", context::Function, "f"},
    {"promise", context::Promise, "p"},
    {"resolve", context::Resolve, "resolve"},
    {"reject", context::Reject, "reject"},
    {"resolvers", context::Resolvers, "d"},
    {"subclass", context::Subclass, "Sub"},
    {"generator", context::Generator, "g"},
    {"asyncGenerator", context::AsyncGenerator, "ag"},
    {"timer", context::Timer, "t"},
    {"immediate", context::Immediate, "i"},
    {"controller", context::Controller, "ac"},
    {"emitter", context::Emitter, "ee"},
    {"target", context::Target, "et"},
    {"channel", context::Channel, "c"},
    {"frame", context::FrameRequest, "frame"},
    {"idle", context::IdleRequest, "idle"},
    {"taskController", context::TaskController, "tc"},
    {"observer", context::Observer, "mo"},
    {"stack", context::Stack, "stack"},
    {"asyncStack", context::AsyncStack, "asyncStack"},
    {"readable", context::Readable, "source"},
    {"writable", context::Writable, "sink"},
    {"reader", context::Reader, "reader"},
    {"writer", context::Writer, "writer"},
});

constexpr std::string_view kPage =
    R"(// tickwise-html: <div id="outer"><p id="inner">text</p></div>)";

constexpr auto kImports = std::to_array<Import>({
    {"events",
     {"events", "events"},
     {R"(const events = require("events");)", R"(import events from "node:events";)"}},
    {"fs", {"fs", "fs"}, {R"(const fs = require("fs");)", R"(import fs from "node:fs";)"}},
    {"timers",
     {"timers", "timers"},
     {R"(const timers = require("timers/promises");)",
      R"(import timers from "node:timers/promises";)"}},
    {"util",
     {"util", "util"},
     {R"(const util = require("util");)", R"(import * as util from "node:util";)"}},
    {"threads",
     {"threads", "threads"},
     {R"(const threads = require("worker_threads");)",
      R"(import threads from "node:worker_threads";)"}},
    {"crypto",
     {"nodeCrypto", "nodeCrypto"},
     {R"(const nodeCrypto = require("crypto");)", R"(import nodeCrypto from "node:crypto";)"}},
    {"hooks",
     {"hooks", "hooks"},
     {R"(const hooks = require("async_hooks");)", R"(import hooks from "node:async_hooks";)"}},
    {"storage",
     {"storage", "storage"},
     {R"(const storage = new (require("async_hooks").AsyncLocalStorage)();)",
      R"(import { AsyncLocalStorage } from "node:async_hooks"; const storage = new AsyncLocalStorage();)"}},
    {"folder", {"__dirname", "import.meta.dirname"}, {}},
    {"isMain", {"typeof module.filename + module.id", "import.meta.main"}, {}},
    {"file", {"__filename", "import.meta.filename"}, {}},
    {"Sub", {"Sub", "Sub"}, {"class Sub extends Promise {}", "class Sub extends Promise {}"}},
    {"inner", {"inner", "inner"}, {kPage, kPage}},
    {"streams",
     {"streams", "streams"},
     {R"(const streams = require("stream");)", R"(import streams from "node:stream";)"}},
    {"require",
     {"require", "require"},
     {"",
      R"(import { createRequire } from "node:module"; const require = createRequire(import.meta.url);)"}},
});

struct Hole {
  std::string_view key;
  Sort sort;
  std::optional<Goal> file;
};

constexpr auto kHoles = std::to_array<Hole>({
    {"block", Sort::Block},
    {"lines", Sort::Block},
    {"moduleFile", Sort::Block, Goal::Module},
    {"scriptFile", Sort::Block, Goal::CommonJs},
    {"values", Sort::Values},
    {"value", Sort::Value},
    {"promise", Sort::Promise},
    {"callback", Sort::Callback},
    {"sequence", Sort::Sequence},
    {"stream", Sort::Stream},
    {"reason", Sort::Reason},
    {"delay", Sort::Delay},
    {"defer", Sort::Defer},
});

// An attribute that starts a function or the program, with what the code in it may do.
struct Body {
  std::string_view key;
  Context abilities;
};

constexpr auto kBodies = std::to_array<Body>({
    {"sealed", 0},
    {"plain", context::Return},
    {"async", context::Return | context::Await},
    {"generator", context::Return | context::Yield},
    {"asyncGenerator", context::Return | context::Await | context::Yield},
    {"top", context::RunsOnce},
    {"topAwait", context::RunsOnce | context::Await},
});

template <typename Row, std::size_t Size>
const Row* find_row(const std::array<Row, Size>& table, std::string_view key) {
  const auto found = std::ranges::find(table, key, &Row::key);
  return found == table.end() ? nullptr : &*found;
}

using ascii::is_letter;

class PatternReader {
 public:
  explicit PatternReader(const Rule& rule) : construct_{rule}, rest_(rule.pattern) {}

  Construct read() && {
    while (!rest_.empty()) read_piece();
    if (construct_.sort == Sort::Block) ++construct_.optional_parts;
    if (construct_.optional_parts > kMaxOptionalParts) fail("too many optional parts");
    if (construct_.choices.size() > kMaxChoices) fail("too many choices");
    if ((construct_.declares & context::kSeenAhead) != 0 && construct_.needs != 0) {
      fail("what is seen ahead must always be printed");
    }
    return std::move(construct_);
  }

 private:
  [[noreturn]] void fail(std::string_view what) const {
    throw std::logic_error(std::string(construct_.name).append(": ").append(what));
  }

  bool skip(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_word() {
    return take(
        static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_letter) - rest_.begin()));
  }

  // The parts up to `closer`, which is skipped.
  std::vector<std::string_view> take_parts(char separator, char closer) {
    std::vector<std::string_view> parts;
    do {
      parts.push_back(take(std::min(rest_.find(separator), rest_.find(closer))));
      if (rest_.empty()) fail("unclosed bracket");
    } while (take(1).front() == separator);
    return parts;
  }

  [[nodiscard]] bool hole_at(std::size_t at) const {
    const std::string_view text = rest_.substr(at);
    for (const std::string_view opener : {"\n", "@", "[[", "«", "»"}) {
      if (text.starts_with(opener)) return true;
    }
    return text.size() > 1 && text.find_first_of("$&%") == 0 && is_letter(text[1]);
  }

  std::string_view take_text() {
    std::size_t length = 0;
    while (length < rest_.size() && !hole_at(length)) ++length;
    return take(length);
  }

  Piece& add(Type type, std::size_t index = 0) {
    return construct_.pieces.emplace_back(type, static_cast<std::uint8_t>(index));
  }

  void read_piece() {
    if (!hole_at(0)) {
      add(Type::Text).text = take_text();
    } else if (skip("\n")) {
      read_newline();
    } else if (skip("@[")) {
      add(Type::Choice, construct_.choices.size());
      construct_.choices.push_back(take_parts('|', ']'));
    } else if (skip("@")) {
      read_directive(take_word());
    } else if (skip("«")) {
      read_optional_part();
    } else if (skip("[[")) {
      const std::string_view before = take_text();
      Piece& name = read_name();
      name.optional = true;
      name.text = before;
      name.after = take(rest_.find("]]"));
      if (!skip("]]")) fail("unclosed [[");
    } else if (read_name().type == Type::Declaration) {
      construct_.always_declares = true;
    }
  }

  void read_optional_part() {
    const std::size_t at = construct_.pieces.size();
    add(Type::OptionalPart, construct_.optional_parts++);
    while (!skip("»")) {
      if (rest_.empty()) fail("unclosed optional part");
      read_piece();
    }
    construct_.pieces[at].length = static_cast<std::uint8_t>(construct_.pieces.size() - at - 1);
  }

  void read_newline() {
    indentation_ = take(rest_.find_first_not_of(' ')).size();
    add(Type::Newline, indentation_);
  }

  Piece& read_name() {
    const char sigil = take(1).front();
    const std::string_view key = take_word();
    if (sigil == '%' && key == "argument") return add(Type::Parameter);
    const Kind* kind = find_row(kKinds, key);
    if (kind == nullptr) fail("unknown kind of name");

    Type type = Type::Reference;
    if (sigil == '$') {
      construct_.needs |= kind->bit;
    } else if (sigil == '&') {
      type = Type::Declaration;
      construct_.declares |= kind->bit;
      if (!std::has_single_bit(construct_.declares)) fail("declares two names");
    } else {
      type = Type::Parameter;
      parameters_ |= kind->bit;
    }
    Piece& piece = add(type);
    piece.kind = kind->bit;
    return piece;
  }

  void read_directive(std::string_view key) {
    if (key == "label") {
      add(Type::Label);
    } else if (key == "counter") {
      add(Type::Counter);
    } else if (key == "knownFile") {
      add(Type::KnownFile);
    } else if (const Import* import = find_row(kImports, key)) {
      add(Type::Import, static_cast<std::size_t>(import - kImports.data()));
    } else if (const Hole* hole = find_row(kHoles, key)) {
      read_child(*hole);
    } else {
      fail("unknown hole");
    }
  }

  void read_child(const Hole& hole) {
    Slot slot{.sort = hole.sort, .file = hole.file};
    if (skip("<")) {
      for (const std::string_view attribute : take_parts(',', '>')) apply(attribute, slot);
    }
    if (slot.file) slot.keeps = 0;
    if (slot.sort == Sort::Block) slot.parameters = std::exchange(parameters_, 0);

    const bool bare = hole.key == "lines";
    // Each of its statements starts a line, so an empty one leaves no blank line.
    if (bare && !construct_.pieces.empty()) {
      if (construct_.pieces.back().type != Type::Newline) fail("@lines must start a line");
      construct_.pieces.pop_back();
    }
    add(bare ? Type::Lines : Type::Child, construct_.slots.size());
    slot.indentation = static_cast<std::uint8_t>(indentation_);
    construct_.slots.push_back(slot);
  }

  void apply(std::string_view attribute, Slot& slot) const {
    if (const Body* body = find_row(kBodies, attribute)) {
      slot.keeps = context::kNames;
      slot.gains |= body->abilities;
    } else if (const Kind* kind = find_row(kKinds, attribute)) {
      slot.argument = kind->bit;
    } else if (attribute == "loop") {
      slot.gains |= context::Loop;
    } else if (attribute == "module") {
      slot.gains |= context::ModuleTop;
    } else if (attribute == "arrow") {
      slot.arrow = true;
    } else if (attribute == "later") {
      slot.later = true;
    } else if (attribute == "caught") {
      slot.failure = Slot::Failure::Caught;
    } else if (attribute == "ignored") {
      slot.gains |= context::Ignored;
    } else if (attribute == "stray") {
      slot.failure = Slot::Failure::Stray;
    } else if (attribute == "task") {
      for (const char* implied : {"later", "ignored", "stray"}) apply(implied, slot);
    } else {
      fail("unknown attribute");
    }
  }

  Construct construct_;
  std::string_view rest_;
  std::size_t indentation_ = 0;
  Context parameters_ = 0;  // since the last block
};

}  // namespace

Construct compile(const Rule& rule) { return PatternReader(rule).read(); }

std::span<const Import> imports() { return kImports; }

std::string_view stem_of(Context kind) { return std::ranges::find(kKinds, kind, &Kind::bit)->stem; }

}  // namespace tickwise::fuzz
