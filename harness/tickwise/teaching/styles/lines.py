"""Decides which printed line each line of a listing stands for."""

import re
from collections import Counter
from itertools import pairwise
from operator import eq

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.outputs import Transcript
from tickwise.teaching.styles import Rank
from tickwise.teaching.styles.mentions import ENGINE_ERROR, GAP, Lexicon, Mention
from tickwise.teaching.styles.sentences import is_joint
from tickwise.teaching.words import (
    ALIKE,
    ARROW,
    ELLIPSIS,
    NEARLY_SAME,
    Words,
    contains,
    is_subsequence,
    normalize,
    similarity,
    without_numbers,
    words,
)

COMMENT = re.compile(r"\s*(?://|#|/\*)")
_LITERAL = r"""(?:-?\d[\d.]*n?|true|false|null|undefined|NaN|'[^'\n]*'|"[^"\n]*")"""
_VALUES = re.compile(rf"[\s\[`]*{_LITERAL}(?:[\s,`]+{_LITERAL})*[\s\]`;.]*")
_ENUMERATOR = re.compile(r"\s*(?:[-*+•>]|\(?\d+[.):、]|\d+\s+-)\s+")
_LEAD = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|[^:]{1,60}:|.{1,20}?(?:->|=>|→))\s*")
_NOTE = re.compile(r"\s(?://|#|/\*|<-|<=|--)|←|//")
_REMARK = re.compile(r"""['"`)\]]*(?:\s*[-–—:(\[<=→]|\s\s)""")
_PIECES = re.compile(rf"{ARROW.pattern}|,\s*(?![^\[\]{{}}]*[\]}}])|\s+and\s+")
_ASIDE = re.compile(r"\s*(?:\(.*\)|.*:|//.*|#.*|<.*>)\s*")
_MOST_PAIRS = 400  # past this, too much differs for it to be a matter of spelling
_SENTENCE = 9  # words
_UNKNOWN: Words = ()


def is_value(text: str) -> bool:
    """Whether it is only literals, or a flat array of them."""
    return _VALUES.fullmatch(text) is not None


class LineReader:
    def __init__(self, known: Lexicon, transcript: Transcript, rank: Rank) -> None:
        self._known, self._transcript, self._rank = known, transcript, rank
        self._prints_numbers = any(map(_ENUMERATOR.match, transcript.shown))
        self.doubt = ""  # why a mismatch may be none

    def read(self, lines: list[Line]) -> list[Mention]:
        """A line that stands for nothing has an empty key."""
        self.doubt = ""
        enumerated = sum(bool(_ENUMERATOR.match(line.text)) for line in lines)
        is_list = 1 < len(lines) < 2 * enumerated
        mentions = [m for line in lines for m in self._line(line, is_list, len(lines) == 1)]
        mentions = self._tell_clocks_apart(mentions)
        unlisted = Counter(line.words for line in self._transcript.lines)
        unlisted -= Counter(mention.key for mention in mentions)
        if sum(not mention.key for mention in mentions) * len(unlisted) <= _MOST_PAIRS:
            mentions = [m if m.key else self._pair(m, unlisted) for m in mentions]
        is_whole = all(self._known.printed[key].is_optional for key in +unlisted)
        return [m for m in mentions if m.key or not _is_aside(m.text, is_whole)]

    def _tell_clocks_apart(self, mentions: list[Mention]) -> list[Mention]:
        """Lines with a time in them may differ in nothing but numbers. Each gets the most alike."""
        unused = [line.words for line in self._transcript.lines if line.varies]

        def nearest(mention: Mention) -> Mention:
            shape, phrase = without_numbers(mention.key), words(mention.text)
            alike = [key for key in unused if without_numbers(key) == shape]
            if not alike:
                return mention
            key = max(alike, key=lambda key: sum(map(eq, key, phrase)))
            unused.remove(key)
            return mention._replace(key=key)

        return list(map(nearest, mentions)) if unused else mentions

    def _line(self, line: Line, is_list: bool, is_alone: bool) -> list[Mention]:
        number, text = line.number, line.text.strip()
        if key := self._known.key_of(words(text)):
            before = self._gap(text[:3], key) if words(text[3:]) else []
            return [*before, Mention(key, text, number), *self._gap(text, key)]
        if COMMENT.match(text):
            return []
        text = _NOTE.split(text)[0].strip() or text
        if not words(text):
            return self._gap(text)
        text = self._without_enumerator(text, is_list)
        leads = filter(None, [_LEAD.match(text), cues.OUTPUT.match(text)])
        for candidate in [text, *(text[lead.end() :] for lead in leads)]:
            if found := self._whole(candidate, number, is_alone):
                return found + self._gap(text, found[-1].key)
        pieces = [piece for piece in _PIECES.split(text) if words(piece) or self._gap(piece)]
        if is_alone and len(pieces) > 1 and any(self._known.key_of(words(p)) for p in pieces):
            return [m for piece in pieces for m in self._line(Line(number, piece), False, False)]
        found = self._reworded_error(text, number) or self._annotated(text, number)
        return found or [Mention(_UNKNOWN, text, number)]

    def _gap(self, text: str, key: Words = ()) -> list[Mention]:
        printed = self._known.printed.get(key)
        is_printed = printed and ELLIPSIS.search(normalize(printed.text))
        is_cut = ELLIPSIS.search(normalize(text)[-6:]) and not is_printed
        return [Mention(GAP, text)] if is_cut else []

    def _without_enumerator(self, text: str, is_list: bool) -> str:
        enumerator = _ENUMERATOR.match(text)
        if not enumerator or not (is_list or not text[0].isdecimal()):
            return text
        # The number may be the printed line, or its start.
        found = self._known.spot(text)
        is_own = found and found[0].start == 0 and (self._prints_numbers or len(found) == 1)
        if is_own and not _ENUMERATOR.match(text[enumerator.end() :].lstrip("`'\"")):
            return text
        return text[enumerator.end() :]

    def _whole(self, text: str, number: int, is_alone: bool) -> list[Mention]:
        """The lines that `text` lists, if it has nothing else."""
        if key := self._known.key_of(words(text)):
            return [Mention(key, text, number)]
        found, plain = self._known.spot(text, number), normalize(text)
        if not found or words(plain[: found[0].start]) or words(plain[found[-1].end :]):
            return []
        gaps = [plain[one.end : other.start] for one, other in pairwise(found)]
        if any(map(ELLIPSIS.search, gaps)):
            return []
        is_run = all(is_joint(g) if is_alone else not words(g) and "(" not in g for g in gaps)
        return found if is_run else []

    def _reworded_error(self, text: str, number: int) -> list[Mention]:
        """Each engine has its own wording, so the error's name is enough."""
        if error := ENGINE_ERROR.search(text):
            before = set(words(text[: error.start()])) - {"uncaught", "throws"}
            for key, line in self._known.printed.items():
                if error[0] in line.text and (before <= set(key) or contains(words(text), key)):
                    return [Mention(key, text, number)]
        return []

    def _annotated(self, text: str, number: int) -> list[Mention]:
        """A printed line with the author's remark after it."""
        found, plain = self._known.spot(text, number), normalize(text)
        if not found or words(plain[: found[0].start]):
            return []
        first, rest = found[0], plain[found[0].end :]
        if cues.DURATION.match(plain, first.end - 1):
            return []  # as in "1 second later"
        is_printed, is_timed = first.key in self._known.printed, cues.TIME.search(rest)
        if is_printed and words(first.text) != first.key and not is_timed:
            return []  # only its label is right
        if self._rank == Rank.ANNOTATED_LIST:
            return [first] if plain[: first.start].strip() or _REMARK.match(rest) else []
        if self._prints_numbers and first.text.isdecimal() and _REMARK.match(rest):
            # Other lines print a label after their number, so this is meant as one.
            return [first._replace(text=text, is_misspelt=True)] if is_printed else []
        is_remark = _REMARK.match(rest) or is_timed or cues.OR.match(rest.lstrip("'\"` "))
        return [first] if is_remark else []

    def _pair(self, mention: Mention, unlisted: Counter[Words]) -> Mention:
        """Pairs a line that nothing prints with the most alike of those that are not listed."""
        phrase = words(mention.text)
        key = max(+unlisted, key=lambda key: similarity(phrase, key), default=None)
        if ELLIPSIS.search(mention.text):
            key = next((each for each in +unlisted if is_subsequence(phrase, each)), key)
        if key is None or self._rank == Rank.ANNOTATED_LIST or mention.text.endswith(":"):
            return mention
        line, likeness = self._known.printed[key], similarity(phrase, key)
        is_promise = "promise" in key and "promise" in phrase and "{" in line.text
        has_less, has_more = is_subsequence(phrase, key), is_subsequence(key, phrase)
        is_laid_out = bool(set(line.text) & set("[{")) and not is_promise
        is_joined = has_more and cues.AND.fullmatch(" ".join(set(phrase) - set(key)))
        is_shortened = has_less and ELLIPSIS.search(mention.text)
        is_same = bool(is_joined or is_shortened or (is_laid_out and (has_less or has_more)))
        if not is_same:
            is_clock = line.varies and "error" not in line.text.casefold()
            is_object = "{" in line.text and not is_promise
            if is_clock or is_object or (has_more and likeness < NEARLY_SAME):
                self.doubt = f"`{mention.text}` may be another way to show `{line.text}`"
            if likeness < ALIKE and not is_promise:
                return mention
        unlisted[key] -= 1
        return mention._replace(key=key, is_misspelt=not is_same)


def _is_aside(text: str, is_whole: bool) -> bool:
    """With every printed line listed, other words are the author's or the console's own."""
    if is_value(text):
        return is_whole and words(text) == ("undefined",)
    is_sentence = len(text.split()) >= _SENTENCE
    return is_whole or is_sentence or bool(_ASIDE.fullmatch(text) or cues.TIME.search(text))
