"""Reduces printed and claimed text to words, so that quotes and a console's habits do not count."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tickwise.teaching.blocks import Line

type Words = tuple[str, ...]

# Scripts without spaces have a word for each character. A pictograph is a word too.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
WORD = re.compile(rf"[{_UNSPACED}]|\d+\.\d+(?!\w)|[^\W_{_UNSPACED}]+|[\U0001f300-\U0001faff]")
ARROW = re.compile(r"\s*(?:-+>|=+>|[→⇒⟶➔➜➡]|—+>|\s>\s)\s*")
ELLIPSIS = re.compile(r"\.{3,}|。{3,}|⋮|\betc\b")
# What a click in a console shows is the state at the time of the click.
UNFOLDED_PROMISE = "Promise unfolded"
_CONSOLE_HABITS = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (r"^\s*at (?:.*:\d+.*|\S+(?: \(.*\))?|(?:new|async) .*)$", ""),
        (r"(?:\bat\s+)?(?:\bVM\d+|(?<![\w./-])[\w./-]+\.(?:html|[cm]?[jt]s)):\d+(?::\d+)?", ""),
        (r'UnhandledPromiseRejection: This error .* the reason "(.*)"\.', r"\1"),
        (
            r"(?:uncaught\s*)?(?:\(in promise\)|unhandled\s*(?:promise\s*)?rejection(?:warning)?)",
            "Uncaught ",
        ),
        (r"promise\s*\{.*\[\[Promise.*\}", UNFOLDED_PROMISE),
        (r"<(?:resolved|fulfilled|state|value)>|\[object (?=Promise)", ""),
        (r"(?:\b(?:Array|Object)\s*(?:\(\d+\)\s*)?|(?<!\w)\(\d+\)\s*)(?=[\[{])", ""),
        (r"<?\d+ (?:[x×] )?empty(?: items?| slots?)?>?|empty [x×] \d+", "empty"),
        (r"\\n", " "),
        (r"^\s*\[(?:log|info|warn|error)\]:?", ""),
    )
]
_HABIT_HINT = re.compile(r"[(\[{<\\]|at |:\d|nhandled", re.I)
ALIKE, NEARLY_SAME = 0.6, 0.8  # similarities
_LONGEST_VALUE = 60  # lines


@lru_cache(maxsize=4096)
def normalize(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    if _HABIT_HINT.search(text):
        for habit, replacement in _CONSOLE_HABITS:
            text = habit.sub(replacement, text)
    return text


@lru_cache(maxsize=4096)
def words(text: str) -> Words:
    return tuple(word.casefold() for word in WORD.findall(normalize(text)))


def without_numbers(phrase: Words) -> Words:
    return tuple(re.sub(r"[\d.]+", "0", word) for word in phrase)


def contains(phrase: Words, part: Words) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(phrase)} "


def is_subsequence[T](part: Iterable[T], whole: Iterable[T]) -> bool:
    rest = iter(whole)
    return all(item in rest for item in part)


def similarity(one: Words, other: Words) -> float:
    """From 0 to 1, and only roughly below ALIKE."""
    from difflib import SequenceMatcher

    first, second = " ".join(one)[:200], " ".join(other)[:200]
    at_most = 2 * min(len(first), len(second)) / max(1, len(first) + len(second))
    if at_most < ALIKE:  # comparing the letters is slow
        return at_most * len({*one} & {*other}) / max(1, min(len(one), len(other)))
    return SequenceMatcher(None, first, second).ratio()


def join_values(lines: list[Line]) -> list[Line]:
    """Makes one line of an object or array that is laid out over several."""
    joined: list[Line] = []
    at = 0
    while at < len(lines):
        end, depth = at + 1, _depth(lines[at].text)
        while depth > 0 and end < min(len(lines), at + _LONGEST_VALUE):
            depth, end = depth + _depth(lines[end].text), end + 1
        end = end if depth == 0 else at + 1
        joined.append(Line(lines[at].number, " ".join(line.text for line in lines[at:end])))
        at = end
    return joined


def _depth(text: str) -> int:
    return text.count("{") + text.count("[") - text.count("}") - text.count("]")
