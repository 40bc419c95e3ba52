"""An output that is set out line by line: a block, a transcript, a list or the answer of a quiz."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.outputs import Printed, Transcript
from tickwise.teaching.styles import Claim, Fit, Rank
from tickwise.teaching.styles.mentions import (
    ENGINE_ERROR,
    GAP,
    Lexicon,
    Mention,
    compare,
    expected_keys,
    is_complete,
    lexicon,
)
from tickwise.teaching.styles.sentences import is_joint
from tickwise.teaching.words import (
    ARROW,
    ELLIPSIS,
    Words,
    is_subsequence,
    join_values,
    normalize,
    similarity,
    words,
)

VALUE = r"""(?:-?\d[\d.]*n?|true|false|null|undefined|NaN|'[^'\n]*'|"[^"\n]*")"""
_BARE_VALUES = re.compile(rf"[\s\[`]*{VALUE}(?:[\s,`]+{VALUE})*[\s\]`;]*")
_ENUMERATOR = re.compile(r"\s*(?:[-*+•>]|\(?\d+[.):、]|\d+\s+-)\s+")
_LEAD = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|[^:]{1,60}:|.{1,20}?(?:->|=>|→))\s*")
_COMMENT = re.compile(r"\s*(?://|#|/\*)")
_NOTE = re.compile(r"\s(?://|#|/\*|<-|<=|--)|←|//")
_MARK = re.compile(r"""['"`]*\s*([^\w\s'"`]+|\s\s)""")
_PIECES = re.compile(rf"{ARROW.pattern}|,\s*(?![^\[\]{{}}]*[\]}}])|\s+and\s+")
_ASIDE = re.compile(r"\s*(?:\(.*\)|.*:|//.*|#.*|<.*>)\s*")
_MISSPELT, _MISSPELT_ANYWHERE = 0.6, 0.8  # similarities
_MOST_LINES = 500
_UNKNOWN: Words = ()


@dataclass(eq=False)
class Listing(Claim):
    literals: tuple[str, ...] = ()
    rivals: tuple["Listing", ...] = ()  # the other options of a quiz

    def fit(self, transcript: Transcript) -> Fit | None:
        lines = self._content()
        claimed = [*chain.from_iterable(words(line.text) for line in lines)]
        if claimed and claimed == [*chain.from_iterable(line.words for line in transcript.lines)]:
            return Fit("true")
        reader = _Reader(lexicon(transcript, self.literals), transcript, self.rank)
        mentions = reader.read(lines)
        size = len(transcript.lines)
        outputs = [mentions[at : at + size] for at in range(0, len(mentions), size or 1)]
        is_several = (
            size > 1 and len(outputs) > 1 and all(is_complete(each, transcript) for each in outputs)
        )
        if is_several and self.rank == Rank.BLOCK:
            if outputs[0][0].line == outputs[0][-1].line:
                return None  # each is a sentence of its own
            is_varied = len({tuple(m.key for m in each) for each in outputs}) > 1
            if is_varied:
                fit = compare(outputs[0], transcript)._replace(has_alternatives=True)
                return fit if fit.kind == "true" else fit._replace(kind="unsure")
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
        if all(_COMMENT.match(line.text) for line in lines):
            lines = [Line(number, _COMMENT.sub("", text, count=1)) for number, text in lines]
        return join_values(lines)

    def _is_about(self, mentions: list[Mention], transcript: Transcript) -> bool:
        listed = [mention for mention in mentions if mention.key != GAP]
        if not listed:
            return False
        if is_complete(mentions, transcript):
            is_exact = not all(mention.is_misspelt for mention in mentions)
            return (self.is_near and (is_exact or self._is_announced())) or (
                len(mentions) > 1 and is_exact
            )
        if not self.is_near or self.rank != Rank.BLOCK:
            return False
        printed = Counter(line.words for line in transcript.lines)
        shared = (Counter(mention.key for mention in listed) & printed).total()
        if len(listed) < len(mentions) or transcript.is_open:
            return 2 * shared > len(listed)
        if shared == printed.total() and all(
            m.key in map(words, self.literals) for m in listed if m.key not in printed
        ):
            return True  # it adds lines of the snippet that never print
        if self._is_announced() and len(listed) == printed.total():
            return shared > 0 or all(_BARE_VALUES.fullmatch(mention.text) for mention in listed)
        return shared > 1 and 2 * shared >= max(len(listed), printed.total())

    def _is_announced(self) -> bool:
        return self.is_fenced and bool(cues.OUTPUT.search(f"{self.lead}\n{self.lines[0].text}"))

    def _can_accuse(self, mentions: list[Mention], transcript: Transcript, fit: Fit) -> bool:
        if self.rank == Rank.GIVEN:
            return True
        if self.rank == Rank.QUIZ:  # an option may be a sentence about the output
            fits = (rival.fit(transcript) for rival in self.rivals)
            is_listed = all(m.key or _BARE_VALUES.fullmatch(m.text) for m in mentions) and bool(
                mentions
            )
            is_outdone = is_listed and any(other and other.kind == "true" for other in fits)
            return fit.kind == "typo" or fit.is_reordering or (is_outdone and "(" not in self.text)
        if self.rank == Rank.ANNOTATED_LIST:  # it may walk through the code from the top
            is_numbered = self.lines[0].text[:1].isdecimal()
            return (
                fit.is_reordering
                and is_numbered
                and bool(cues.OUTPUT.search(self.lead + self.text))
            )
        if fit.kind == "typo" or fit.is_reordering:
            return True
        keys = [mention.key for mention in mentions if mention.key != GAP]
        expected = expected_keys(mentions, transcript)
        if is_subsequence(keys, expected):  # the text may go on with the rest
            return (
                self._is_announced()
                and keys != expected[: len(keys)] != expected[-len(keys) :] != keys
            )
        return self.is_fenced or _UNKNOWN not in keys


class _Reader:
    """Decides which printed line each line of a listing stands for."""

    def __init__(self, known: Lexicon, transcript: Transcript, rank: Rank) -> None:
        self._known, self._transcript, self._rank = known, transcript, rank
        self.doubt = ""

    def read(self, lines: list[Line]) -> list[Mention]:
        is_list = len(lines) > 1 and sum(bool(_ENUMERATOR.match(t)) for _, t in lines) * 2 > len(
            lines
        )
        mentions = [m for line in lines for m in self._line(line, is_list, len(lines) == 1)]
        printed = Counter(line.words for line in self._transcript.lines)
        unlisted = printed - Counter(mention.key for mention in mentions)
        settled = [m if m.key else self._settle(m, unlisted) for m in mentions]
        lacks_lines = any(not self._known.printed[key].is_optional for key in +unlisted)
        # With every printed line accounted for, other words are the author's remarks.
        return [
            mention
            for mention in settled
            if mention.key
            or _BARE_VALUES.fullmatch(mention.text)
            or (
                lacks_lines
                and not (_ASIDE.fullmatch(mention.text) or cues.TIME.search(mention.text))
            )
        ]

    def _line(self, line: Line, is_list: bool, is_alone: bool) -> list[Mention]:
        number, text = line.number, line.text.strip()
        if key := self._known.key_of(words(text)):
            return [Mention(key, text, number), *_gap(text, self._known.printed.get(key))]
        if _COMMENT.match(text):
            return []
        text = _NOTE.split(text)[0].strip() or text
        if not words(text):
            return _gap(text, None)
        # A printed line may itself start with a number.
        first = next(iter(self._known.spot(text)), None)
        enumerator = _ENUMERATOR.match(text)
        are_numbered = any(map(_ENUMERATOR.match, self._transcript.shown))
        is_own = are_numbered and first and first.start == 0
        if enumerator and not is_own and (is_list or not text[0].isdecimal()):
            text = text[enumerator.end() :]
        lead = _LEAD.match(text)
        for candidate in filter(None, [text, lead and text[lead.end() :]]):
            if found := self._whole(candidate, number, is_alone):
                return found + _gap(text, None)
        pieces = [piece for piece in _PIECES.split(text) if words(piece)]
        if is_alone and len(pieces) > 1 and any(self._known.key_of(words(p)) for p in pieces):
            return [m for piece in pieces for m in self._line(Line(number, piece), False, False)]
        return [self._annotated(text, number) or Mention(_UNKNOWN, text, number)]

    def _whole(self, text: str, number: int, is_alone: bool) -> list[Mention]:
        """The lines that `text` lists, if it has nothing else."""
        if key := self._known.key_of(words(text)):
            return [Mention(key, text, number)]
        found, plain = self._known.spot(text, number), normalize(text)
        if not found or words(plain[: found[0].start]) or words(plain[found[-1].end :]):
            return []
        between = [plain[one.end : other.start] for one, other in pairwise(found)]
        is_run = all(is_joint(gap) if is_alone else not words(gap) for gap in between)
        return found if is_run and (is_alone or "(" not in "".join(between)) else []

    def _annotated(self, text: str, number: int) -> Mention | None:
        """A printed line with the author's remark after it."""
        found, plain = self._known.spot(text, number), normalize(text)
        error = ENGINE_ERROR.search(plain)
        for key, line in self._known.printed.items():
            if (
                error
                and error[0] in line.text
                and set(words(plain[: error.start()])) <= {"uncaught", "throws", *key}
            ):  # each engine has its own wording
                return Mention(key, text, number)
        if not found or words(plain[: found[0].start]):
            return None
        first, rest = found[0], plain[found[0].end :]
        mark, printed = _MARK.match(rest), self._known.printed.get(first.key)
        if printed and words(first.text) != first.key and not cues.TIME.search(rest):
            return None  # only its label is right
        if self._rank == Rank.ANNOTATED_LIST:
            return first if plain[: first.start].strip() or mark else None
        if (
            mark
            and mark[1] in "-–—:"
            and first.text[:1].isdecimal()
            and any(f"{mark[1]} " in shown for shown in self._transcript.shown)
        ):
            return first._replace(text=text, is_misspelt=True) if printed else None
        is_remark = (
            (mark and mark[1][0] in "(-–—:[<= ")
            or cues.TIME.search(rest)
            or cues.OR.match(rest.lstrip("'\"` "))
        )
        return first if is_remark else None

    def _settle(self, mention: Mention, unlisted: Counter[Words]) -> Mention:
        """Pairs a line that nothing prints with the most alike of those that are not listed."""
        phrase = words(mention.text)
        key = max(+unlisted, key=lambda key: similarity(phrase, key), default=None)
        if key is None or self._rank == Rank.ANNOTATED_LIST or mention.text.endswith(":"):
            return mention
        line, likeness = self._known.printed[key], similarity(phrase, key)
        is_promise = "promise" in key and "promise" in phrase
        is_shortened = bool(ELLIPSIS.search(mention.text)) and is_subsequence(phrase, key)
        is_formatted = bool(re.search(r"[{\[]", line.text)) and not is_promise
        if is_shortened or (
            is_formatted and (is_subsequence(phrase, key) or is_subsequence(key, phrase))
        ):
            unlisted[key] -= 1
            return mention._replace(key=key)
        if (line.varies and "error" not in line.text.casefold()) or (
            "{" in line.text and not is_promise
        ):
            self.doubt = f"`{mention.text}` may be another way to show `{line.text}`"
        elif contains_remark(phrase, key) and likeness < _MISSPELT_ANYWHERE:
            self.doubt = f"`{mention.text}` may be `{line.text}` with a remark"
        if likeness < _MISSPELT and not (is_promise and "{" in line.text):
            return mention
        unlisted[key] -= 1
        return mention._replace(key=key, is_misspelt=True)


def contains_remark(phrase: Words, key: Words) -> bool:
    return len(phrase) > len(key) and is_subsequence(key, phrase)


def _gap(text: str, printed: Printed | None) -> list[Mention]:
    is_cut = ELLIPSIS.search(normalize(text)[-6:]) and not (
        printed and ELLIPSIS.search(normalize(printed.text))
    )
    return [Mention(GAP, text)] if is_cut else []


def _spelling(
    lines: list[Line], mentions: list[Mention], transcript: Transcript
) -> tuple[str | None, ...] | None:
    if [mention.line for mention in mentions] != [line.number for line in lines]:
        return None
    spelt = [
        (m.key, line.text.strip())
        for m, line in zip(mentions, lines, strict=True)
        if not m.is_misspelt
    ]

    def take(key: Words) -> str | None:
        at = next((at for at, (other, _) in enumerate(spelt) if other == key), None)
        return None if at is None else spelt.pop(at)[1]

    return tuple(take(line.words) for line in transcript.lines)
