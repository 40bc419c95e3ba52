"""Multiple-choice questions, whose claim is the option that is marked as right."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tickwise.teaching import cues
from tickwise.teaching.blocks import Block, Line
from tickwise.teaching.reading import tokens

_OPTION = re.compile(
    r"\s*(?:[-*+]\s+)?(?:\[(?P<tick>[ xX])\]\s*)?"
    r"(?:\(?(?P<label>[A-Ha-h1-9])\s?[:.)、：]\s*)?(?P<text>.*)"
)
_NUMBERED_BULLET = re.compile(r"[-*+]\s+1:")
ANSWER_HEADING = re.compile(r"\D{1,20}[:：]\s*[A-H1-9]")  # in any language
_CORRECT = re.compile(r"[✅✔✓☑]\ufe0f?|\((?:correct|answer)\)", re.I)
_CHOICE = re.compile(
    r"(?:^|[:：]|\s(?:is|es|é|est)\s|[是为选])\W*(option\s+)?([A-Ha-h1-9])(?(1)\b|(?:\W*$|[.):]\s|[，。]))",
    re.I,
)
_FARTHEST_OPTIONS, _FARTHEST_ANSWER = 3, 4  # blocks


class _Option(NamedTuple):
    lines: list[Line]
    label: str
    is_marked: bool
    is_bold: bool


class Quiz(NamedTuple):
    answer: list[Line]  # empty if none is marked
    others: list[list[Line]]
    has_labels: bool = True


def find_quiz(blocks: Sequence[Block]) -> Quiz | None:
    """The quiz with which `blocks` open."""
    start = next((at for at, b in enumerate(blocks[:_FARTHEST_OPTIONS]) if _options(b)), None)
    if start is None:
        return None
    options, end = list[_Option](), start
    while end < len(blocks) and (found := _options(blocks[end])):
        options, end = options + found, end + 1
        if not options[-1].lines[0].text and end < len(blocks) and blocks[end].kind == "code":
            options[-1].lines[:], end = blocks[end].lines(), end + 1
    labels = "".join(option.label for option in options)
    is_lettered = labels == "abcdefgh"[: len(options)]
    is_numbered = labels == "123456789"[: len(options)]
    chosen = [option for option in options if option.is_marked]
    if not chosen and (is_lettered or is_numbered):
        label = _chosen_label(blocks[end : end + _FARTHEST_ANSWER], is_lettered)
        chosen = [option for option in options if option.label == label]
    # A list of printed lines may stress one of them too.
    if not chosen and (is_lettered or _are_rearrangements(options)):
        chosen = [option for option in options if option.is_bold]
    if len(chosen) == 1 < len(options):
        others = [option.lines for option in options if option not in chosen]
        return Quiz(chosen[0].lines, others, has_labels=is_lettered or is_numbered)
    is_quiz = is_lettered or (is_numbered and bool(_NUMBERED_BULLET.match(blocks[start].text)))
    return Quiz([], []) if is_quiz and len(options) > 2 else None


def _options(block: Block) -> list[_Option]:
    """An item may go on over several lines. In prose each line must be an option."""
    options: list[_Option] = []
    for number, text in block.lines() if block.kind in {"item", "prose"} else ():
        found = _OPTION.match(text)
        if options and block.kind == "item" and not (found and found["label"]):
            options[-1].lines.append(Line(number, text))
            continue
        if not found or not (found["label"] or found["tick"] or block.kind == "item"):
            return []
        is_marked = found["tick"] in {"x", "X"} or bool(_CORRECT.search(text))
        line = Line(number, _CORRECT.sub("", found["text"]).strip())
        is_bold = any(bold and bold in {line.text, text.lstrip("-*+ ")} for bold in block.bold)
        options.append(_Option([line], (found["label"] or "").lower(), is_marked, is_bold))
    return options


def _are_rearrangements(options: list[_Option]) -> bool:
    phrases = {tokens(option.lines[0].text) for option in options}
    return len(phrases) == len(options) and len({tuple(sorted(each)) for each in phrases}) == 1


def _chosen_label(blocks: Sequence[Block], is_lettered: bool) -> str | None:
    """Under a numbered list, a number is an answer only where the text says so."""
    is_announced = is_lettered
    for block in blocks:
        text = block.text.partition("\n")[0]
        is_announced = is_announced or bool(cues.ANSWER.search(text))
        is_titled = block.kind == "heading" and ANSWER_HEADING.fullmatch(text)
        is_section = block.kind == "heading" and not cues.ANSWER.search(text)
        if (is_titled or (is_announced and not is_section)) and (choice := _CHOICE.search(text)):
            return choice[2].lower()
    return None
