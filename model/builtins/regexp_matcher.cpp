#include "model/builtins/regexp_matcher.h"

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <unordered_map>

#include "model/builtins/support.h"
#include "model/interpreter/regexp_properties.h"
#include "model/interpreter/regexp_syntax.h"
#include "model/syntax/unicode.h"

namespace tickwise {
namespace {

constexpr std::size_t kMostCachedPatterns = 64;
constexpr std::size_t kLongestPattern = 20'000;

template <typename T, void (*Free)(T*)>
using Owned = std::unique_ptr<T, std::integral_constant<void (*)(T*), Free>>;

struct Compiled {
  Translation translation;
  Owned<pcre2_code, pcre2_code_free> code;         // made for the first match
  std::optional<syntax::CharacterClass> disputed;  // made when first needed
};

PCRE2_SPTR units_of(std::u16string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

std::string error_text(int code) {
  std::array<char16_t, 256> text{};
  pcre2_get_error_message(code, reinterpret_cast<PCRE2_UCHAR*>(text.data()), text.size());
  return narrow(text.data());
}

// Valid until the next call.
Compiled& look_up(Agent& agent, const RegExp& regexp) {
  thread_local std::unordered_map<std::u16string, Compiled> cache;
  if (regexp.source->length > kLongestPattern) {
    unsupported("a regular expression of more than 20000 characters");
  }
  count_bulk_work(agent, regexp.source->length);
  std::u16string key(regexp.flags->view());
  key.append(u"/").append(regexp.source->view());
  if (const auto known = cache.find(key); known != cache.end()) return known->second;
  if (cache.size() == kMostCachedPatterns) cache.clear();
  Translation translation =
      translate_pattern(regexp.source->view(), {.unicode = has_flag(regexp.flags, 'u'),
                                                .multiline = has_flag(regexp.flags, 'm'),
                                                .dot_all = has_flag(regexp.flags, 's')});
  return cache.emplace(std::move(key), Compiled{std::move(translation)}).first->second;
}

void compile(Compiled& compiled, const String* flags) {
  const bool unicode = has_flag(flags, 'u');
  // UCP gives letters beyond ASCII their other case, and the extras keep \d, \w and \b to ASCII.
  std::uint32_t options =
      PCRE2_AUTO_CALLOUT | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF | PCRE2_UCP;
  if (unicode) options |= PCRE2_UTF;
  if (has_flag(flags, 'i')) options |= PCRE2_CASELESS;
  if (has_flag(flags, 'y')) options |= PCRE2_ANCHORED;
  // A repeated group can backtrack for ages in V8. PCRE2's shortcuts would hide that time.
  if (std::ranges::any_of(compiled.translation.groups, &PatternGroup::repeats)) {
    options |= PCRE2_NO_START_OPTIMIZE | PCRE2_NO_AUTO_POSSESS;
  }
  const Owned<pcre2_compile_context, pcre2_compile_context_free> context(
      pcre2_compile_context_create(nullptr));
  pcre2_set_compile_extra_options(context.get(), PCRE2_EXTRA_ASCII_BSD | PCRE2_EXTRA_ASCII_BSW |
                                                     (unicode ? 0 : PCRE2_EXTRA_CASELESS_RESTRICT));
  const std::u16string& pattern = compiled.translation.pattern;
  if (has_flag(flags, 'i') && compiled.translation.has_odd_case)
    unsupported("ignoring the case of a character that PCRE2 folds otherwise than V8");
  if (compiled.translation.refers_into_repeat)
    unsupported("a back-reference into a repeated group");
  int error = 0;
  PCRE2_SIZE offset = 0;
  compiled.code.reset(
      pcre2_compile(units_of(pattern), pattern.size(), options, &error, &offset, context.get()));
  if (!compiled.code) unsupported("a regular expression beyond PCRE2: " + error_text(error));
}

// `seen` is the part of the subject that a match has looked at.
void require_undisputed(Compiled& compiled, bool ignores_case, std::u16string_view seen) {
  if (!ignores_case && !compiled.translation.has_property) return;
  if (std::ranges::all_of(seen, [](char16_t unit) { return unit < kFirstDisputed; })) return;
  if (!compiled.disputed) {
    compiled.disputed.emplace(std::u16string(kDisputedCharacters) + compiled.translation.disputed +
                              (ignores_case ? u"|[" + std::u16string(kOddCases) + u"]" : u""));
  }
  if (compiled.disputed->occurs_in(seen))
    unsupported("matching a character whose case or properties PCRE2 sees otherwise than V8");
}

// PCRE2's own match limit starts again at each position, and it does not report what was used.
struct Meter {
  std::uint64_t allowed = 0;
  std::uint64_t used = 0;
  std::size_t position = 0;
  std::size_t lowest = position;
  std::size_t highest = position;

  static int tick(pcre2_callout_block* block, void* self) {
    Meter& meter = *static_cast<Meter*>(self);
    const auto [low, high] = std::minmax(meter.position, block->current_position);
    meter.used += 1 + (high - low) / 16;
    meter.position = block->current_position;
    meter.lowest = std::min(meter.lowest, low);
    meter.highest = std::max(meter.highest, high);
    return meter.used > meter.allowed ? PCRE2_ERROR_MATCHLIMIT : 0;
  }
};

PatternMatch read_captures(const std::vector<PatternGroup>& groups, std::u16string_view subject,
                           PCRE2_SIZE* offsets) {
  PatternMatch match;
  for (std::size_t number = 0; number < groups.size(); ++number) {
    const PatternGroup& group = groups[number];
    PCRE2_SIZE& start = offsets[2 * number];
    const PCRE2_SIZE end = offsets[2 * number + 1];
    // JavaScript forgets the captures inside a group at the start of each round.
    if (group.parent != 0 && start < offsets[2 * group.parent]) start = PCRE2_UNSET;
    const bool took_part = start != PCRE2_UNSET;
    if (took_part && start == end && group.has_optional_rounds) match.took_empty_round = true;
    if (!group.captures) continue;
    match.captures.push_back({.name = group.name});
    if (took_part) match.captures.back().text = subject.substr(start, end - start);
  }
  return match;
}

}  // namespace

std::string pattern_error(Agent& agent, const RegExp& regexp) {
  return look_up(agent, regexp).translation.error;
}

std::optional<PatternMatch> match_pattern(Agent& agent, const RegExp& regexp,
                                          std::u16string_view subject, std::size_t start) {
  Compiled& compiled = look_up(agent, regexp);
  if (!compiled.code) compile(compiled, regexp.flags);

  Meter meter{.allowed = agent.limits.steps - agent.steps, .position = start};
  const Owned<pcre2_match_context, pcre2_match_context_free> context(
      pcre2_match_context_create(nullptr));
  pcre2_set_callout(context.get(), Meter::tick, &meter);
  pcre2_set_match_limit(context.get(), std::numeric_limits<std::uint32_t>::max());
  pcre2_set_depth_limit(context.get(), std::numeric_limits<std::uint32_t>::max());
  pcre2_set_heap_limit(context.get(), static_cast<std::uint32_t>(agent.limits.heap_bytes / 4096));
  const Owned<pcre2_match_data, pcre2_match_data_free> data(
      pcre2_match_data_create_from_pattern(compiled.code.get(), nullptr));
  const int outcome = pcre2_match(compiled.code.get(), units_of(subject), subject.size(), start, 0,
                                  data.get(), context.get());

  agent.count_steps(meter.used);
  // A failure may have scanned the whole rest, and Unicode mode always validates it.
  if (has_flag(regexp.flags, 'u') || (outcome < 0 && !has_flag(regexp.flags, 'y'))) {
    count_bulk_work(agent, (subject.size() - start) / 4);
  }
  // An assertion looks at one character on either side, which may take two units.
  const std::size_t first = meter.lowest - std::min<std::size_t>(meter.lowest, 2);
  const bool saw_rest = outcome < 0 && !has_flag(regexp.flags, 'y');
  require_undisputed(compiled, has_flag(regexp.flags, 'i'),
                     subject.substr(first, saw_rest ? subject.size() : meter.highest + 2 - first));
  if (outcome == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (outcome == PCRE2_ERROR_HEAPLIMIT) exceeded("heap_bytes", agent.limits.heap_bytes);
  if (outcome < 0) unsupported("a match beyond PCRE2: " + error_text(outcome));
  return read_captures(compiled.translation.groups, subject, pcre2_get_ovector_pointer(data.get()));
}

}  // namespace tickwise
