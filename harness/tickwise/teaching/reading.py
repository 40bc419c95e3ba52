"""Reads a claim's text as the lines and values that a run showed, each exactly or not at all."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from tickwise.teaching import cues
from tickwise.teaching.notation import ELLIPSIS, Value, read_inspected, read_value
from tickwise.teaching.records import Shown
from tickwise.teaching.values import Truth, is_same

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # a word is a character
TOKEN = re.compile(rf"\s*([^\W{_UNSPACED}]+(?:(?<=\d)\.\d+)*|\S)")
_PLAIN = str.maketrans('"`“”‘’，：；（）！？−', "''''''" + ",:;()!?-", "")
_UNCAUGHT = r"(?:uncaught|unhandled ?(?:promise ?)?rejection(?:warning)?)\b:?(?: \(in promise\))?"
_THROWS = rf"(?i:(?:{_UNCAUGHT}|throws?:?|will throw|an?|报错[:：]?|抛出|[!！⚠️]+)\s*)*"
ERROR = re.compile(rf"""{_THROWS}['"`\[]?((?:[A-Z][A-Za-z]+)?Error)(?![A-Za-z.]\w|\()""")
_UNCAUGHT_LEAD = re.compile(rf"{_UNCAUGHT}\s*", re.I)
REMARK = re.compile(
    r"\s*(?://|/\*|<-|<=|[←⬅(（—–✓✔✅✗❌👈]|--)|\s+(?:#|-\s)|\s\s+[^\W\d]"
    rf"|\s*[,;，；.。:：]\s*(?:[^\W\d]+[ '][^\d,]|[{_UNSPACED}]{{2}})"
    rf"|\s*(?:-+>|=+>|→)\s*(?:[^\W\d]+ [^\W\d]+ |[{_UNSPACED}]{{2}})"
)
_SEPARATOR = re.compile(
    rf"[^\S\n]*(?:(?:-+>|=+>|—+>|[→⇒⟶➔➜➡,，、;；|]|[>/](?=\s)|(?i:{cues.JOINT.pattern}))[^\S\n]*)*"
)
_LINE_END = re.compile(
    r"[^\S\n]*[.。;,]?[^\S\n]*(?:(?:VM\d+|[\w./-]+\.(?:html|m?js)):\d+)?(?:\n|\Z)"
)
# What an author or a console puts before a line.
_MARGIN = re.compile(
    r"(?:[-*+•>]|\(?\d+[.):、]|\d+\s+-|//|#|\[(?:LOG|INFO|WARN|ERROR)\]:?|\(node:\d+\)"
    r"|(?:VM\d+|[\w./-]+\.(?:html|m?js)):\d+)\s+|\([^()\n]*\)\s*|//"
)
_ASIDE = re.compile(
    r"(?:\(.*\)|（.*）|.*[:：]|(?://|#).*|<.*>|at \S.*|Node\.js v.*|undefined|\W+)\s*"
)
_COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_REPEAT = re.compile(
    rf"""[`'"]?\s*\(?(?:[x×]\s?(\d{{1,4}})|(?:(?:printed|logged)\s)?(\d{{1,4}}|{"|".join(_COUNTS)})"""
    rf"\s?(?:{cues.TIMES.pattern}|[x×]\b))\)?",
    re.I,
)
_GROUPED = re.compile(r"-?\d{1,3}(?:[, '_]\d{3})+(?:\.\d+)?(?!\d)")
_LABEL = re.compile(r"\W*(\w+)(?:\s+[-–—]|[:.)\]])\s+\S")
_STARTS_WITH_LITERAL = re.compile(r"""[\w.\s]+\(\s*['"`]""")
_GOES_ON = re.compile(rf" (?!{cues.JOINT.pattern})[a-z]", re.I)
_LONGEST_CUT = 6  # words


class Mention(NamedTuple):
    """A stretch of a claim's text. It is a gap if it has neither words nor a line."""

    shown: Shown | None
    start: int
    end: int
    is_gap: bool = False


class Match(NamedTuple):
    truth: Truth
    end: int = 0
    is_closed: bool = False  # it ends as a literal does, so that any words after it are a remark


_MISMATCH = Match(False)


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[str, ...]:
    """Quote style and spacing are not in them."""
    return tuple(TOKEN.findall(text.translate(_PLAIN).replace("\ufe0f", "")))


def is_alike(one: str, other: str) -> bool:
    """Whether one may be a slip for the other. This only ever proposes."""
    from difflib import SequenceMatcher

    first, second = tokens(one[:300].casefold()), tokens(other[:300].casefold())
    if (
        1 < len(first) == len(second)
        and sum(a != b for a, b in zip(first, second, strict=True)) == 1
    ):
        return True
    return SequenceMatcher(None, " ".join(first), " ".join(second)).ratio() >= 0.7


class Reader:
    def __init__(
        self,
        text: str,
        shown: Sequence[Shown],
        code: str,
        *,
        silent: Sequence[Shown] = (),
        is_inline: bool = False,
        is_prose: bool = False,
        quotes_anything: bool = True,
    ) -> None:
        """`silent` are lines that the code could print, and did not."""
        self.text, self._plain = text, text.translate(_PLAIN)
        self._shown, self._silent, self._code = shown, silent, code
        self._is_inline, self._is_prose = is_inline, is_prose
        self._quotes_anything = quotes_anything  # or else quotes make a string

    def read(self) -> list[Mention]:
        """As a listing, in which everything is a line, a remark or an aside."""
        found: list[Mention] = []
        at = following = 0
        while token := TOKEN.match(self.text, at):
            mentions, at = self._read_line(token.start(1), following)
            found += mentions
            for mention in mentions:
                following = self._after(mention.shown, following)
        return found

    def spot(self) -> list[Mention]:
        """As prose, in which any words may stand between the lines."""
        found: list[Mention] = []
        at = following = 0
        for token in TOKEN.finditer(self._plain):
            start = token.start(1)
            is_inside = start < at or (
                token[1].isdecimal() and re.match(r"\W-", self._plain[max(0, start - 2) : start])
            )
            if is_inside or (token[1] not in self._openings and token[1][0] not in "[{"):
                continue
            if best := self._best(start, following, must_end=False):
                mentions, at = self._with_repeats(best[0], start, best[1].end)
                found += mentions
                following = self._after(best[0], following)
        return found

    def _after(self, shown: Shown | None, following: int) -> int:
        rest = range(following, len(self._shown))
        return next((at + 1 for at in rest if self._shown[at] is shown), following)

    @cached_property
    def _distinct(self) -> list[Shown]:
        return [*{(each.kind, each.text): each for each in (*self._silent, *self._shown)}.values()]

    @cached_property
    def _openings(self) -> set[str]:
        forms = (
            form for each in self._distinct for form in (tokens(each.text), *self._short(each))
        )
        return {form[0] for form in forms if form} | {"Uncaught"}

    def _read_line(self, start: int, following: int) -> tuple[list[Mention], int]:
        at, line = start, self.text[start : self._line_end(start)]
        if line.endswith(":") and cues.TIME.search(line) and line[:-1] not in self._code:
            return [], start + len(line)  # as in "1 second later:"
        while not (found := self._read_run(at, following)) or not any(m.shown for m in found[0]):
            margin = _MARGIN.match(self.text, at)
            if not margin or "\n" in margin[0]:
                break
            at = margin.end()
        if found and any(mention.shown or mention.is_gap for mention in found[0]):
            return found
        end = self._line_end(start)
        value = read_value(self.text, at)
        if value and value[1] > end:  # it is laid out over several lines
            end = self._line_end(value[1])
        elif (start or not self._is_inline) and (
            _ASIDE.fullmatch(line) or (cues.TIME.search(line) and not value)
        ):
            expected = self._shown[following : following + 1]
            if not any(is_alike(line, each.text) for each in expected):
                return [], end
        return [Mention(None, at if self.text[at:end].strip() else start, end)], end

    def _line_end(self, at: int) -> int:
        return end if (end := self.text.find("\n", at)) >= 0 else len(self.text)

    def _read_run(self, at: int, following: int) -> tuple[list[Mention], int]:
        """The lines that one line of the text lists."""
        found: list[Mention] = []
        while not (ending := _LINE_END.match(self.text, at)):
            best = self._best(at, following, must_end=True)
            if best:
                mentions, at = self._with_repeats(best[0], at, best[1].end)
                found += mentions
                following = self._after(best[0], following)
                if self._is_remark(at, best[1], following):
                    end = self._line_end(at)
                    is_cut = ELLIPSIS.fullmatch(self.text[at:end].strip(" ()"))
                    return found + [Mention(None, at, end, True)] * bool(is_cut), end
            elif gap := ELLIPSIS.match(self.text, at):
                found.append(Mention(None, at, at := gap.end(), is_gap=True))
                if not self._best(_skip_separator(self.text, at), following, must_end=True):
                    return found, self._line_end(at)
            else:
                end = self._piece_end(at)
                found.append(Mention(None, at, at := end))
            at = _skip_separator(self.text, at)
        return found, ending.end()

    def _piece_end(self, at: int) -> int:
        value = read_value(self.text, at)
        start = value[1] if value else at + 1
        end = self._line_end(start)
        separator = re.search(r"[,，、;→]|[-=]>", self.text[start:end])
        return start + separator.start() if separator else end

    def _is_remark(self, at: int, match: Match, following: int) -> bool:
        text = self.text
        if _LINE_END.match(text, at):
            return False
        onward = _skip_separator(text, at)
        if ELLIPSIS.match(text, onward) or self._best(onward, following, must_end=False):
            return False
        if "," in text[at:onward] and ERROR.match(text, onward):
            return False
        rest = text[at : self._line_end(at)]
        if cues.OR.match(rest.lstrip(" ,(")) and not cues.HEDGE.search(rest):
            return False
        is_worded = match.is_closed and re.match(r"!|\s*[^\W\d]", rest) and onward - at <= 1
        return bool(
            is_worded or REMARK.match(rest) or (rest[0] == " " and cues.WHEN.match(rest, 1))
        )

    def _best(self, at: int, following: int, *, must_end: bool) -> tuple[Shown, Match] | None:
        """The line that is due if the text has that, or else the longest that it has."""
        due: list[Shown] = []
        for shown in self._shown[following : following + 50]:
            due.append(shown)
            if not shown.is_optional:
                break
        found = self._true_matches(at, due)
        start = tokens(found[0][0].text) if found else ()
        others = (each for each in self._distinct if tokens(each.text)[: len(start)] == start)
        found += self._true_matches(at, (each for each in others if each not in due))
        found.sort(key=lambda each: -each[1].end)
        return next((each for each in found if not must_end or self._ends(each, following)), None)

    def _true_matches(self, at: int, lines: Iterable[Shown]) -> list[tuple[Shown, Match]]:
        token = TOKEN.match(self._plain, at)
        if token and token[1] != "'" and not self._is_inline:
            # Printed text without quotes starts with its own first word, or is not there.
            lines = (
                each
                for each in lines
                if each.kind != "print"
                or each.values is not None
                or each.varies
                or tokens(each.text)[:1] == (token[1],)
                or (self._is_prose and any(form[:1] == (token[1],) for form in self._short(each)))
            )
        return [(each, match) for each in lines if (match := self.match(at, each)).truth]

    def _ends(self, found: tuple[Shown, Match], following: int) -> bool:
        """Whether the match is not just the start of something else."""
        text, at = self.text, found[1].end
        onward = _skip_separator(text, at)
        if _LINE_END.match(text, at) or text[at:onward].strip() or self._repeat(found[0], at):
            return True
        following = self._after(found[0], following)
        is_next = onward > at or len(found[0].text) == 1
        return bool(
            (
                is_next
                and (ELLIPSIS.match(text, onward) or self._best(onward, following, must_end=False))
            )
            or self._is_remark(at, found[1], following)
        )

    def _repeat(self, shown: Shown, at: int) -> tuple[int, int] | None:
        repeat = _REPEAT.match(self.text, at)
        if not repeat or (not self._is_inline and self._counts[shown.text] < 2):
            return None
        count = (repeat[1] or repeat[2]).lower()
        return _COUNTS.index(count) + 2 if count in _COUNTS else int(count), repeat.end()

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(shown.text for shown in self._shown)

    def _with_repeats(self, shown: Shown, start: int, end: int) -> tuple[list[Mention], int]:
        times, end = self._repeat(shown, end) or (1, end)
        return [Mention(shown, start, end)] + [Mention(shown, end, end)] * (times - 1), end

    def match(self, at: int, shown: Shown) -> Match:
        """Whether the text at this place is that line or value, and where it then ends."""
        if shown.could_be:
            return self._as_varying(at, shown.could_be)
        found = list(self._matches(at, shown))
        true = [match for match in found if match.truth]
        if true:
            return max(true, key=lambda match: (match.end, match.is_closed))
        return Match(None) if any(match.truth is None for match in found) else _MISMATCH

    def _as_varying(self, at: int, could_be: Callable[[str], bool]) -> Match:
        """A lone example of a varying value says nothing, but a line of a listing has a place."""
        line = self.text[at : self._line_end(at)].rstrip()
        remark = REMARK.search(line)
        for said in (line, line[: remark.start()] if remark else line):
            if self._shown[1:] and (could_be(said) or could_be(re.sub(r"['\"`]", "", said))):
                return Match(True, at + len(said))
        return Match(None)

    def _matches(self, at: int, shown: Shown) -> Iterator[Match]:
        if shown.kind == "error":
            yield self._as_error(at, shown.text)
            return
        values = _values_of(shown)
        is_string = len(values) == 1 and values[0].kind == "string"
        if shown.kind == "value":
            yield self._as_values(at, values)
            if is_string and (text := self._as_text(at, tokens(values[0].text))).truth:
                # Without its quotes, the string "52" cannot be told from the number.
                spelt = read_value(values[0].text)
                is_other = spelt and spelt[1] == len(values[0].text) and not spelt[0].entries
                yield Match(None) if is_other and spelt and spelt[0].kind != "date" else text
            return
        yield self._as_text(at, tokens(shown.text))
        if values:
            yield self._as_values(at, values)
        if shown.late:
            late = self._as_values(at, [*map(read_inspected, shown.late)])
            yield late if "[[" in self.text[at : late.end] else _MISMATCH
        if self._quotes_anything or shown.kind == "alert" or len(values) != 1 or is_string:
            if not (is_string and self._is_inline) or re.search(r"""['"`\n]""", shown.text):
                yield self._as_text(at, ("'", *tokens(shown.text), "'"), is_closed=True)
            if not is_string:
                yield self._as_values(at, [Value("string", shown.text)])
        if self._is_inline and _STARTS_WITH_LITERAL.match(self._code, max(shown.site, 0)):
            yield from self._without_label(at, shown, values)
        if self._is_prose:
            short = (self._as_text(at, form) for form in self._short(shown))
            yield from (match for match in short if not _GOES_ON.match(self.text, match.end))

    def _without_label(self, at: int, shown: Shown, values: list[Value]) -> Iterator[Match]:
        """As in `console.log("sum:", sum); // 3`."""
        if len(values) > 1:
            yield self._as_values(at, values[1:])
        elif tail := re.fullmatch(r".*(?:[:：=]|->|\bis\b)\s*(\S.*)|.* (-?[\d.]+)", shown.text):
            yield self._as_values(at, [Value("string", tail[1] or tail[2])], is_printed=True)

    def _short(self, shown: Shown) -> list[tuple[str, ...]]:
        return self._short_forms.get(shown.text, []) if self._is_prose else []

    @cached_property
    def _short_forms(self) -> dict[str, list[tuple[str, ...]]]:
        """A line's label, or the first words of one that the code spells out, if unique."""
        forms: dict[str, set[tuple[str, ...]]] = {}
        for text in self._counts:
            own = forms[text] = {tokens(text.rstrip(".!:"))}
            own |= {tokens(label[1])} if (label := _LABEL.match(text)) else set()
            if text in self._code:
                words = text.split()
                own |= {
                    tokens(" ".join(words[:end])) for end in range(2, len(words))[:_LONGEST_CUT]
                }
        uses = Counter(form for own in forms.values() for form in own)
        uses.update(tokens(text) for text in forms)
        return {text: [form for form in own if uses[form] == 1] for text, own in forms.items()}

    def _as_text(self, at: int, wanted: tuple[str, ...], *, is_closed: bool = False) -> Match:
        for each in wanted:
            token = TOKEN.match(self._plain, at)
            if token and token[1] == "\ufe0f":
                token = TOKEN.match(self._plain, token.end())
            if not token or token[1] != each:
                return _MISMATCH
            at = token.end()
        return Match(True, at, is_closed) if wanted else _MISMATCH

    def _as_values(self, at: int, values: list[Value], *, is_printed: bool = False) -> Match:
        """One after the other, as a browser's console shows the arguments of a call."""
        is_printed, match = is_printed or len(values) > 1, _MISMATCH
        for index, value in enumerate(values):
            if index:
                if _LINE_END.match(self.text, at) and "\n" not in self.text[at : at + 2]:
                    return Match(None)
                at += len(self.text[at : at + 40]) - len(self.text[at : at + 40].lstrip(" ,，\n"))
            match = self._as_value(at, value, is_printed)
            if not match.truth:
                return match
            at = match.end
        return match

    def _as_value(self, at: int, value: Value, is_printed: bool) -> Match:
        if value.kind == "error":
            message = value.items[0].text
            return self._as_error(at, f"{value.text}: {message}" if message else value.text)
        if value.kind == "string" and is_printed:
            own = tokens(value.text)
            for match in (
                self._as_text(at, own),
                self._as_text(at, ("'", *own, "'"), is_closed=True),
            ):
                if match.truth:
                    return match
        grouped = _GROUPED.match(self.text, at) if value.kind == "number" else None
        if grouped and is_same(Value("number", re.sub(r"[, '_]", "", grouped[0])), value):
            return Match(True, grouped.end(), is_closed=True)
        found = read_value(self.text, at)
        if not found:
            return _MISMATCH if value.kind in {"string", "number", "keyword"} else Match(None)
        claimed, end = found
        truth = is_same(claimed, value)
        if truth is False and claimed.kind != value.kind and self._may_spell(at, claimed, value):
            truth = None
        return Match(truth, end, is_closed=True)

    def _may_spell(self, at: int, claimed: Value, value: Value) -> bool:
        """People leave out an array's brackets, and write JSON as the value that it stands for."""
        if value.kind == "list":
            listed = read_value(f"[{self.text[at : self._line_end(at)]}]")
            if not listed or [i.text for i in listed[0].items] == [i.text for i in value.items]:
                return True
            return not value.items or is_same(listed[0], value) is not False
        spelt = read_value(value.text) if value.kind == "string" else None
        is_json = claimed.kind in {"list", "record"} and value.text.startswith(("[", "{"))
        return is_json and (not spelt or is_same(claimed, spelt[0]) is not False)

    def _as_error(self, at: int, thrown: str) -> Match:
        """Each engine words its own errors, so only the code's own messages are compared."""
        name, _, message = thrown.partition(": ")
        end, said = self._line_end(at), ERROR.match(self.text, at)
        lead = _UNCAUGHT_LEAD.match(self.text, at)
        if not re.fullmatch(r"\w*(?:Error|Exception)", name):  # any value can be thrown
            start = lead.end() if lead else at
            is_bare = lead is not None and start >= end
            found = (
                Match(True, end)
                if is_bare
                else self._as_value(start, Value("string", thrown), True)
            )
            return found if found.truth else Match(None)
        quoted = (part for q in "'\"`" for part in (q + message[:12], message[-12:] + q))
        is_own = len(message) > 0 and any(part in self._code for part in quoted)
        if not said:
            found = self._as_value(lead.end() if lead else at, Value("string", message), True)
            return (
                Match(True, end)
                if lead and lead.end() >= end
                else found
                if found.truth
                else Match(None)
            )
        if said[1] not in {name, "Error"}:
            is_open = name in {"ReferenceError", "Error"} or said[1] == "InternalError"
            return Match(None) if is_open else _MISMATCH
        colon = re.match(r"(?: \[\w+\])?[:：] *", self.text[said.end() : end])
        if not colon:
            return Match(
                True, said.end() + (self._plain[said.end() : said.end() + 1] in {"'", "]"}), True
            )
        if not is_own:
            return Match(True, end)
        found = self._as_value(said.end() + colon.end(), Value("string", message), True)
        if not found.truth:
            rest = self.text[said.end() + colon.end() : end]
            return (
                _MISMATCH if is_alike(rest, message) and not ELLIPSIS.search(rest) else Match(None)
            )
        return Match(True, found.end + (self._plain[found.end : found.end + 1] in {"'", "]"}), True)


def _skip_separator(text: str, at: int) -> int:
    return found.end() if (found := _SEPARATOR.match(text, at)) else at


def _values_of(shown: Shown) -> list[Value]:
    if shown.values is None:
        return [Value("string", shown.text)]
    return [read_inspected(text) for text in shown.values]
