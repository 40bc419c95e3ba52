"""Finds a run's printed lines in a text, and compares the order in which the text has them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from os.path import commonprefix
from typing import NamedTuple

from tickwise.teaching import cues
from tickwise.teaching.outputs import Printed, Transcript
from tickwise.teaching.styles import Fit
from tickwise.teaching.words import UNFOLDED_PROMISE, WORD, Words, normalize, without_numbers, words

ENGINE_ERROR = re.compile(r"\b(?:Type|Reference|Syntax|Range|Aggregate)Error\b")
_LABEL = re.compile(r"\W*(\w+)(?:\s+[-–—]|[:.)\]])\s+\S")
_OWN_REMARK = re.compile(r"([^()]+)\s\([^()]+\)")
_COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_REPEAT = re.compile(
    rf"""[`'"]?\s*\(?(?:[x×]\s?(\d+)|(?:(?:printed|logged)\s)?(\d+|{"|".join(_COUNTS)})\s?"""
    rf"(?:{cues.TIMES.pattern}|[x×]\b))\)?",
    re.I,
)
_GOES_ON = re.compile(r"""[ :=]*['"\[{]?\w""")
_LONGEST_CUT = 6
GAP: Words = ("...",)  # stands for any lines


class Mention(NamedTuple):
    key: Words  # the words of the line that is meant
    text: str
    line: int = 0
    start: int = 0
    end: int = 0
    is_misspelt: bool = False


class Lexicon:
    """Each way to write each line: in full, cut short, by its label, or as an error's name."""

    def __init__(self, transcript: Transcript, literals: Sequence[str]) -> None:
        self.printed = {line.words: line for line in transcript.lines}
        self._counts = Counter(line.words for line in transcript.lines)
        self._keys: dict[Words, Words] = {}
        short = [(form, key) for key, line in self.printed.items() for form in _short_forms(line)]
        constant = [key for key in map(words, literals) if key in self.printed]
        cut = [(key[:end], key) for key in constant for end in range(2, len(key))[:_LONGEST_CUT]]
        self._cut = {form for form, _ in cut} - {form for form, _ in short} - {*self.printed}
        short = [*dict.fromkeys(short + cut)]
        counts = Counter(form for form, _ in short)
        self._keys |= {form: key for form, key in short if counts[form] == 1}
        # A claim may also list a line of the snippet that never prints.
        self._keys |= {key: key for key in map(words, literals) if key and key not in self._keys}
        self._keys |= {key: key for key in self.printed}
        self._varying = {
            without_numbers(key): key for key, line in self.printed.items() if line.varies
        }
        self._lengths = sorted({len(form) for form in self._keys}, reverse=True)
        self._openings = {form[0] for form in self._keys}
        self._is_numeric = all(len(key) == 1 and key[0].isdecimal() for key in self.printed)

    def key_of(self, phrase: Words) -> Words | None:
        key = self._keys.get(phrase)
        if key is None and self._varying:
            key = self._varying.get(without_numbers(phrase))
        if key is None and self._is_numeric and len(phrase) == 1 and phrase[0].isdecimal():
            return None if self._is_run_together(phrase[0]) else phrase
        return key

    def _is_run_together(self, word: str) -> bool:
        """Whether it is the printed digits with nothing between them, as in "1432"."""
        return len(word) > 2 and Counter((digit,) for digit in word) == self._counts

    def _closing(self, key: Words) -> str:
        """The printed line's own full stop ends no sentence."""
        text = self.printed[key].text if key in self.printed else ""
        return text[len(text.rstrip(".!?:。")) :]

    def _repeat(self, key: Words, text: str, at: int) -> re.Match[str] | None:
        """The "x3" or "three times" at this place, if the line is printed that often."""
        repeat = _REPEAT.match(text, at) if self._counts[key] > 1 else None
        count = (repeat[1] or repeat[2]).lower() if repeat else ""
        times = _COUNTS.index(count) + 2 if count in _COUNTS else count
        return repeat if str(times) == str(self._counts[key]) else None

    def spot(self, text: str, line: int = 0) -> list[Mention]:
        """From left to right, the longest first. Places are in the normalized text."""
        text, phrase = normalize(text), words(text)
        if not (self._is_numeric or self._varying) and self._openings.isdisjoint(phrase):
            return []
        places, found, at = list(WORD.finditer(text)), list[Mention](), 0
        while at < len(phrase):
            if self._is_numeric and self._is_run_together(phrase[at]):
                digits = enumerate(phrase[at], places[at].start())
                found += [Mention((digit,), digit, line, i, i + 1) for i, digit in digits]
            for length in self._lengths:
                if at + length <= len(phrase) and (key := self.key_of(phrase[at : at + length])):
                    start, end = places[at].start(), places[at + length - 1].end()
                    if phrase[at : at + length] in self._cut and _GOES_ON.match(text, end):
                        continue
                    end += len(commonprefix([self._closing(key), text[end : end + 8]]))
                    found.append(Mention(key, text[start:end], line, start, end))
                    at += length - 1
                    if repeat := self._repeat(key, text, end):
                        last = found[-1]._replace(start=repeat.end(), end=repeat.end())
                        found[-1] = found[-1]._replace(end=repeat.end())
                        found += [last] * (self._counts[key] - 1)
                        at += len(WORD.findall(repeat[0]))
                    break
            at += 1
        return found


@lru_cache(maxsize=64)
def lexicon(transcript: Transcript, literals: tuple[str, ...]) -> Lexicon:
    return Lexicon(transcript, literals)


def _short_forms(line: Printed) -> Iterator[Words]:
    phrase = line.words
    if line.is_uncaught:
        bare = phrase[1:] if phrase[0] == "uncaught" else phrase
        forms = {("uncaught",), bare, bare[:1], ("uncaught", *bare[:1]), ("uncaught", *bare)}
        yield from forms - {()}
    elif phrase[0] == "promise" and "{" in line.text:
        yield words(UNFOLDED_PROMISE)
    elif label := _LABEL.match(line.text):
        yield words(label[1]) or phrase
    if (remarked := _OWN_REMARK.fullmatch(line.text)) and words(remarked[1]):
        yield words(remarked[1])
    if phrase[0] == "error" and len(phrase) > 1:
        yield phrase[1:]


def expected_keys(mentions: Sequence[Mention], transcript: Transcript) -> list[Words]:
    """The lines that a claim with these mentions has to list."""
    named = {mention.key for mention in mentions}
    return [line.words for line in transcript.lines if not line.is_optional or line.words in named]


def is_complete(mentions: Sequence[Mention], transcript: Transcript) -> bool:
    """Whether they are the printed lines, in whichever order."""
    return Counter(m.key for m in mentions) == Counter(expected_keys(mentions, transcript))


def compare(mentions: Sequence[Mention], transcript: Transcript) -> Fit:
    expected = expected_keys(mentions, transcript)
    if transcript.is_open:
        keys = [mention.key for mention in mentions]
        listed = keys[:-1] if keys[-1:] == [GAP] else keys
        is_reordering = Counter(listed) == Counter(expected[: len(listed)])
        mentions = [*mentions, Mention(GAP, "...")]
    else:
        is_reordering = is_complete(mentions, transcript)
    shown = {line.words: line.text for line in transcript.lines}
    # The places in the output up to which the mentions so far can reach.
    reach = {0}
    for mention in mentions:
        if mention.key == GAP:
            reach = set(range(min(reach), len(expected) + 1))
            continue
        further = {at + 1 for at in reach if expected[at : at + 1] == [mention.key]}
        if not further:
            at = min(reach)
            actual = f"`{shown[expected[at]]}`" if at < len(expected) else "nothing more"
            detail = f"the text has `{mention.text}` where the program prints {actual}"
            return Fit("false", detail, mention.line, is_reordering)
        reach = further
    if len(expected) not in reach:
        detail = f"the text leaves out `{shown[expected[max(reach)]]}`"
        return Fit("false", detail, mentions[-1].line if mentions else 0)
    for mention in mentions:
        if mention.is_misspelt:
            detail = (
                f"the order is right, but `{mention.text}` is printed as `{shown[mention.key]}`"
            )
            return Fit("typo", detail, mention.line)
    return Fit("true")
