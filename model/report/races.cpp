#include "model/report/races.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "model/explain/explain.h"

namespace tickwise::report {
namespace {

// The callbacks that the loop started. Promise jobs and ticks can number millions, and never race:
// they follow whatever queued them.
struct LoopCallbacks {
  std::vector<Racer> all;
  std::optional<Racer> printer;  // the one under which the byte in question was printed

  [[nodiscard]] bool has(const std::optional<Racer>& racer) const {
    return racer && std::ranges::find(all, *racer) != all.end();
  }
  [[nodiscard]] std::optional<Racer> at(std::size_t index) const {
    return index < all.size() ? std::optional(all[index]) : std::nullopt;
  }
};

LoopCallbacks callbacks_of(const Program& program, const Run& run, std::size_t byte) {
  LoopCallbacks callbacks;
  std::unordered_map<TaskId, const Event*> queued;
  std::size_t printed = 0;
  for (const Event& event : run.trace) {
    if (event.type == Event::Type::Printed) printed = event.detail;
    // What a listener of `exit` prints does not belong to the callback before it.
    if (event.type == Event::Type::Began && event.kind == TaskKind::ProcessEvent &&
        printed <= byte) {
      callbacks.printer.reset();
    }
    if (!is_started_by_loop(event.kind)) continue;
    if (event.type == Event::Type::Queued) queued[event.task] = &event;
    if (event.type != Event::Type::Began) continue;
    Racer& racer = callbacks.all.emplace_back(Racer{.kind = event.kind});
    if (const auto origin = queued.find(event.task); origin != queued.end()) {
      racer.position = program.position_of(origin->second->offset);
      racer.delay_ms = origin->second->detail;
    }
    if (printed <= byte && byte < run.output.text.size()) callbacks.printer = racer;
  }
  return callbacks;
}

// The length of the whole lines that both start with.
std::size_t shared_lines(std::string_view one, std::string_view other) {
  return std::string_view(one.begin(), std::ranges::mismatch(one, other).in1).rfind('\n') + 1;
}

std::optional<Race> race_between(const LoopCallbacks& ours, const LoopCallbacks& theirs,
                                 std::size_t rival) {
  // What prints the first differing line says most, provided the other order runs it too, later.
  if (ours.printer != theirs.printer && theirs.has(ours.printer) && ours.has(theirs.printer)) {
    return Race{.rival = rival, .winner = ours.printer, .loser = theirs.printer};
  }
  if (ours.all == theirs.all) return std::nullopt;
  const auto index =
      static_cast<std::size_t>(std::ranges::mismatch(ours.all, theirs.all).in1 - ours.all.begin());
  return Race{.rival = rival, .winner = ours.at(index), .loser = theirs.at(index)};
}

std::string name_of(const std::optional<Racer>& racer, std::string_view main_file) {
  if (!racer) return "the end of the process";
  const Position& position = racer->position;
  return fmt::format(
      "the {}{}{}", racer->delay_ms == 0 ? "" : fmt::format("{} ms ", racer->delay_ms),
      name_of(racer->kind),
      position.line == 0 ? "" : " from " + explain::line_in_words(position, main_file));
}

}  // namespace

std::string Race::sentence(std::string_view main_file) const {
  return fmt::format("{} comes before {}, unlike in order {}", name_of(winner, main_file),
                     name_of(loser, main_file), rival + 1);
}

std::vector<std::optional<Race>> find_races(const Program& program, std::span<const Order> orders) {
  std::vector<std::optional<Race>> races(orders.size());
  // Sorted, so that the texts which share most of their start with another are its neighbours.
  std::multimap<std::string_view, std::size_t> earlier;
  for (std::size_t index = 0; index < orders.size(); ++index) {
    const Run& run = orders[index].run;
    if (!run.finished()) continue;
    const auto place = earlier.emplace(run.output.text, index);
    std::size_t rival = index;
    std::size_t shared = 0;
    for (const auto other :
         {place == earlier.begin() ? earlier.end() : std::prev(place), std::next(place)}) {
      if (other == earlier.end()) continue;
      const std::size_t bytes = shared_lines(place->first, other->first);
      if (bytes > shared || (bytes == shared && other->second < rival)) {
        shared = bytes;
        rival = other->second;
      }
    }
    if (rival == index) continue;
    races[index] = race_between(callbacks_of(program, run, shared),
                                callbacks_of(program, orders[rival].run, shared), rival);
  }
  return races;
}

}  // namespace tickwise::report
