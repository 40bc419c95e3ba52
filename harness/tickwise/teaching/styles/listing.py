"""An output that is set out line by line: a block, a transcript, a list or the answer of a quiz."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import batched, chain, islice

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.outputs import Transcript
from tickwise.teaching.styles import Claim, Fit, Rank
from tickwise.teaching.styles.lines import COMMENT, LineReader, is_value
from tickwise.teaching.styles.mentions import (
    GAP,
    Lexicon,
    Mention,
    compare,
    expected_keys,
    is_complete,
    lexicon,
)
from tickwise.teaching.words import Words, is_subsequence, join_values, words

_REMARK = re.compile(r"\s[(←—–]|（|\s-\s(?=[^\W\d])|\s<-|[.;!]\s|[。；]")
_MOST_LINES, _MOST_REMARKS = 500, 8
_DESCRIPTION = 4  # words


@dataclass(eq=False)
class Listing(Claim):
    literals: tuple[str, ...] = ()
    rivals: tuple["Listing", ...] = ()  # the other options of a quiz
    # The snippet's other comments give values too, so this one may speak of a single statement.
    is_partial: bool = False

    def fit(self, transcript: Transcript) -> Fit | None:
        lines = self._content()
        claimed = [*chain.from_iterable(words(line.text) for line in lines)]
        if claimed and claimed == [*chain.from_iterable(line.words for line in transcript.lines)]:
            return Fit("true")
        known = lexicon(transcript, self.literals)
        reader = LineReader(known, transcript, self.rank)
        mentions = reader.read(lines)
        head = not is_complete(mentions, transcript) and _before_remark(lines, known, transcript)
        if head:
            lines, mentions = [head], reader.read([head])
        if self.rank == Rank.BLOCK and (first := _first_of_several(mentions, transcript)):
            if first[0].line == first[-1].line:
                return None  # each is a sentence of its own
            fit = compare(first, transcript)._replace(has_alternatives=True)
            return fit if fit.kind == "true" else fit._replace(kind="unsure")
        if self.rank == Rank.BLOCK and (end := _end_of_output(lines, mentions, transcript)):
            lines, mentions = lines[:end], reader.read(lines[:end])
        is_scattered = not self.is_near and len(lines) > 2 * len(mentions)
        if not mentions or is_scattered:
            return None
        if self.rank > Rank.QUIZ and not self._is_about(mentions, transcript):
            return None
        fit = compare(mentions, transcript)
        if fit.kind == "true":
            return fit
        if reader.doubt or not self._can_accuse(mentions, transcript, fit):
            return fit._replace(kind="unsure", detail=reader.doubt or fit.detail)
        return fit._replace(spelling=_spelling(lines, mentions, transcript))

    def _content(self) -> list[Line]:
        lines = [line for line in self.lines[:_MOST_LINES] if line.text.strip()]
        if all(COMMENT.match(line.text) for line in lines):
            lines = [Line(number, COMMENT.sub("", text, count=1)) for number, text in lines]
        return join_values(lines)

    def _is_announced(self) -> bool:
        is_titled = cues.OUTPUT.search(" ".join(self.lines[0].text.partition(":")[0].split()[:3]))
        return self.is_fenced and bool(is_titled or cues.OUTPUT.search(self.lead))

    def _is_about(self, mentions: list[Mention], transcript: Transcript) -> bool:
        listed = [mention for mention in mentions if mention.key != GAP]
        exact = sum(not mention.is_misspelt for mention in listed)
        if listed and is_complete(mentions, transcript):
            if not self.is_fenced or not self.is_near:
                is_telling = len(listed) > 1 or (self.is_near and cues.OUTPUT.search(self.lead))
                return bool(is_telling) and 2 * exact > len(listed) - self.is_near
            return exact > 0 or self._is_announced()
        if not listed or not self.is_near or self.rank != Rank.BLOCK or self.is_partial:
            return False
        printed = Counter(line.words for line in transcript.lines)
        shared = (Counter(mention.key for mention in listed) & printed).total()
        if len(listed) < len(mentions) or transcript.is_open:
            return 2 * shared > len(listed)
        if shared == printed.total():
            return self._adds_silent_lines(listed, transcript) or self._is_announced()
        if self._is_announced() and len(listed) == printed.total():
            return shared > 0 or all(is_value(mention.text) for mention in listed)
        return shared > 1 and 2 * shared >= max(len(listed), printed.total())

    def _adds_silent_lines(self, mentions: list[Mention], transcript: Transcript) -> bool:
        """Whether it lists what a call in the snippet would print, but never does."""
        silent = {*map(words, self.literals)} - {line.words for line in transcript.lines}
        return any(mention.key in silent for mention in mentions)

    def _can_accuse(self, mentions: list[Mention], transcript: Transcript, fit: Fit) -> bool:
        if self.is_partial:
            return fit.is_reordering and len(mentions) > 2
        is_permutation = fit.kind == "typo" or fit.is_reordering
        if self.rank == Rank.QUIZ:
            return is_permutation or self._is_outdone(mentions, transcript)
        if self.rank == Rank.ANNOTATED_LIST:  # it may walk through the code from the top
            is_ordered = self.text[:1].isdecimal() and cues.OUTPUT.search(self.lead + self.text)
            return fit.is_reordering and bool(is_ordered)
        if is_permutation or self.rank == Rank.GIVEN:
            return True
        keys = [mention.key for mention in mentions if mention.key != GAP]
        expected = expected_keys(mentions, transcript)
        if _is_description(mentions, transcript):
            return False
        if keys == [key for key in expected if key != ("undefined",)]:
            return False  # it leaves out what `console.log(f())` adds to the lines of `f`
        if is_subsequence(keys, expected):
            is_one_end = keys in (expected[: len(keys)], expected[-len(keys) :])
            return self._is_announced() and not is_one_end
        if len(keys) > len(expected):  # a console also shows the value of an expression
            return self._adds_silent_lines(mentions, transcript) or self._is_announced()
        return self.is_fenced or all(keys)

    def _is_outdone(self, mentions: list[Mention], transcript: Transcript) -> bool:
        """Whether another option is true, and this one is not a description of the output."""
        if not all(m.key or is_value(m.text) for m in mentions) or set(self.text) & set("(\\"):
            return False
        return any(rival.is_true(transcript) for rival in self.rivals)


def _first_of_several(mentions: list[Mention], transcript: Transcript) -> tuple[Mention, ...]:
    """The first output, if they are whole outputs in a row."""
    size = len(transcript.lines)
    if size < 2 or len(mentions) <= size:
        return ()
    outputs = list(batched(mentions, size, strict=False))
    return outputs[0] if all(is_complete(each, transcript) for each in outputs) else ()


def _before_remark(lines: list[Line], known: Lexicon, transcript: Transcript) -> Line | None:
    """A line with the whole output may go on about it: "a, b (and not b, a)"."""
    for number, text in lines[:1] if len(transcript.lines) > 1 else ():
        for opening in islice(_REMARK.finditer(text), _MOST_REMARKS):
            if is_complete(known.spot(text[: opening.start()]), transcript):
                return Line(number, text[: opening.start()])
    return None


def _is_description(mentions: list[Mention], transcript: Transcript) -> bool:
    """Whether it tells of lines in the author's own words, or translates them."""
    loose = [m for m in mentions if not is_value(m.text) and (m.is_misspelt or not m.key)]
    told = [words(mention.text) for mention in loose if not mention.key]
    is_ascii = all("".join(line.words).isascii() for line in transcript.lines)
    return 2 * len(loose) > max(len(mentions), 2) or any(
        len(phrase) >= _DESCRIPTION or (is_ascii and not "".join(phrase).isascii())
        for phrase in told
    )


def _end_of_output(lines: list[Line], mentions: list[Mention], transcript: Transcript) -> int:
    """How many lines there are before an explanation that follows the whole output; or 0."""
    count = sum(not line.is_optional for line in transcript.lines)
    if not 0 < count < len(mentions) or not is_complete(mentions[:count], transcript):
        return 0
    end = sum(line.number <= mentions[count - 1].line for line in lines)
    if end == len(lines) or mentions[count].line < lines[end].number:
        return 0
    text, following = lines[end].text, mentions[count]
    is_listed = following.line == lines[end].number and words(text)[:1] == words(following.text)[:1]
    is_pause = text.strip().startswith("(") or cues.TIME.search(text)
    return 0 if is_listed or is_pause or not words(text) else end


def _spelling(
    lines: list[Line], mentions: list[Mention], transcript: Transcript
) -> tuple[str | None, ...] | None:
    """For `Fit.spelling`. A line that the author has numbered cannot move with its number."""
    if [mention.line for mention in mentions] != [line.number for line in lines]:
        return None
    spelt: dict[Words, list[str]] = {}
    for mention, line in zip(mentions, lines, strict=True):
        if words(line.text)[:1] != words(mention.text)[:1] and line.text.strip()[0].isdecimal():
            return None
        if not mention.is_misspelt:
            spelt.setdefault(mention.key, []).append(line.text.strip())
    return tuple(
        spelt[line.words].pop(0) if spelt.get(line.words) else None for line in transcript.lines
    )
