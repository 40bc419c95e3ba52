"""An output that is told in prose, or in a comment that reads like prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.outputs import Transcript
from tickwise.teaching.styles import Claim, Fit, Rank
from tickwise.teaching.styles.mentions import GAP, Lexicon, Mention, compare, is_complete, lexicon
from tickwise.teaching.words import (
    ARROW,
    ELLIPSIS,
    NEARLY_SAME,
    WORD,
    is_subsequence,
    normalize,
    similarity,
    words,
)

_SENTENCE_END = re.compile(r"""(?<![.\d])[.!?](?=\s+[^\s`'"\d→=-]|\s*$)|\.\s|。""")
_QUOTES = "`'\"“”‘’«»「」『』"
_CODE = re.compile(r"`[^`\n]*\w\([^`\n]*`|\bconsole\.\w+\([^)\n]*\)")
_REMARK = re.compile(r"\([^()]*\)")
_ITEM_NUMBER = re.compile(r"\d+[.)]\s")
_CONTEXT = 60  # characters
_LONGEST_JOINT = 4  # letters of a word such as "and", in any language
_LONGEST_GAP = 8  # words between two lines of a sequence


def is_joint(gap: str) -> bool:
    """Whether this may stand between two lines of an enumeration."""
    gap = _REMARK.sub("", gap).replace("undefined", "")  # a console adds that to a script's lines
    if (
        _SENTENCE_END.search(gap.lstrip(f"!?.{_QUOTES}") if gap.strip()[:2] != "." else gap)
        or ":" in gap
    ):
        return False
    if not words(gap):
        return True
    if cues.AFTER.search(gap) or cues.OR.search(gap) or cues.DOUBT.search(gap):
        return False
    rest = "".join(words(cues.TIME.sub("", cues.THEN.sub("", gap))))
    return len(rest) <= _LONGEST_JOINT and not any(map(str.isdecimal, rest))


@dataclass(eq=False)
class Run(Claim):
    """Printed lines next to one another, with only arrows, commas or an "and" between them."""

    mentions: tuple[Mention, ...] = ()
    literals: tuple[str, ...] = ()
    is_firm: bool = False  # it cannot be a mere enumeration of names

    def fit(self, transcript: Transcript) -> Fit | None:
        mentions = self.mentions
        if any(
            m.key not in lexicon(transcript, self.literals).printed
            for m in mentions
            if m.key != GAP
        ):
            mentions = (
                tuple(lexicon(transcript, self.literals).spot(self.text, self.lines[0].number))
                or mentions
            )
        fit = compare(mentions, transcript)
        return fit if fit.kind == "true" or self.is_firm else fit._replace(kind="unsure")


def find_runs(
    lines: list[Line], lead: str, transcript: Transcript, literals: tuple[str, ...]
) -> Iterator[Run]:
    known = lexicon(transcript, literals)
    text = "\n".join(normalize(line.text) for line in lines)
    if text != normalize(text):
        return
    groups: list[list[Mention]] = []
    for mention in sorted(known.spot(text) + _misspelt(text, known), key=lambda m: m.start):
        if groups and mention.start < groups[-1][-1].end:
            continue
        gap = text[groups[-1][-1].end : mention.start] if groups else ":"
        # Once all is listed, it takes little to start a new enumeration.
        is_break = "\n" in gap or "(" in gap or (words(gap) and mention.key in known.printed)
        if not is_joint(gap) or (is_break and is_complete(groups[-1], transcript)):
            groups.append([])
        groups[-1].append(mention._replace(line=lines[text.count("\n", 0, mention.start)].number))
    for group in (each for each in groups if len(each) > 1):
        if group[0].start == 0 and _ITEM_NUMBER.match(text) and is_complete(group[1:], transcript):
            del group[0]
        start, end = group[0].start, group[-1].end
        before = _SENTENCE_END.split(text[:start])[-1]
        before = before.rpartition("\n")[2] if words(before.rpartition("\n")[2]) else before
        introduction = before if words(text[:start]) else lead
        has_arrows = len(ARROW.findall(text[start:end])) * 2 >= len(group) > 1
        is_alone = not words(text[:start]) and not words(text[end:].partition("\n")[0])
        is_announced = bool(cues.OUTPUT.search(introduction if is_alone else before))
        if len(group) > 1 and ELLIPSIS.match(text[end:].lstrip(f" ,→->{_QUOTES}")):
            group.append(Mention(GAP, "..."))
        if not _is_claim(group, transcript, is_announced, has_arrows):
            continue
        is_set_off = len(group) > 2 and before.rstrip(f" \n{_QUOTES}").endswith(":")
        stated = [Line(group[0].line, text[start:end])]
        # A mere enumeration follows the code.
        is_rearranged = len(group) > 2 and not is_subsequence(
            (m.key for m in group), map(words, literals)
        )
        is_retracted = cues.ACTUALLY.match(text[end:].lstrip(f" ,，{_QUOTES}"))
        is_firm = (
            not is_retracted
            and not re.search(r"\w/\w", text[start:end])
            and (
                has_arrows
                or is_announced
                or is_alone
                or is_set_off
                or (is_rearranged and not cues.QUEUE.search(text))
            )
        )
        yield Run(
            stated,
            Rank.RUN,
            introduction,
            mentions=tuple(group),
            literals=literals,
            is_firm=is_firm,
        )


def _is_claim(
    group: list[Mention], transcript: Transcript, is_announced: bool, has_arrows: bool
) -> bool:
    if len(group) < 2:
        return False
    if is_complete(group, transcript):
        return True
    printed = {line.words for line in transcript.lines}
    real = sum(mention.key in printed for mention in group)
    if group[-1].key == GAP or transcript.is_open:
        return is_announced and real > 1
    return (
        is_announced
        and len(group) >= len(transcript.lines)
        and 3 * real > 2 * len(group) - 1 - has_arrows
    )


def _misspelt(text: str, known: Lexicon) -> list[Mention]:
    """Beside an arrow, a word that is nearly a printed line stands for it."""
    found = []
    for word in WORD.finditer(text) if ARROW.search(text) else ():
        after, before = (
            text[word.end() :].lstrip(_QUOTES),
            text[: word.start()].rstrip(f" {_QUOTES}"),
        )
        phrase = words(word[0])
        if not (ARROW.match(after) or before.endswith((">", "→"))) or known.key_of(phrase):
            continue
        key = max(
            (k for k in known.printed if len(k) == 1),
            key=lambda k: similarity(phrase, k),
            default=(),
        )
        if similarity(phrase, key) >= NEARLY_SAME:
            found.append(Mention(key, word[0], 0, word.start(), word.end(), is_misspelt=True))
    return found


@dataclass(eq=False)
class Narrative(Claim):
    """A paragraph that quotes each printed line, with any words between them."""

    def fit(self, transcript: Transcript) -> Fit | None:
        if any(line.is_uncaught for line in transcript.lines) and "rror" not in self.text:
            return None
        text = _CODE.sub(" ", normalize(self.text))
        spotted = lexicon(transcript, ()).spot(text, self.lines[0].number)
        printed = {line.words for line in transcript.lines}
        mentions = [m for m in spotted if m.key in printed and _stands_out(m, text)]
        is_retold = not is_complete(mentions, transcript)
        if is_retold:  # where each is first quoted
            first = {mention.key: mention for mention in reversed(mentions)}
            mentions = sorted(first.values(), key=lambda mention: mention.start)
        if not mentions or not is_complete(mentions, transcript):
            return None
        gaps = [text[one.end : other.start] for one, other in pairwise(mentions)]
        says_after = any(cues.AFTER.search(gap) and not _SENTENCE_END.search(gap) for gap in gaps)
        if says_after and (is_retold or len(gaps) > 1):
            return None
        fit = compare(mentions[::-1] if says_after else mentions, transcript)
        if fit.kind == "true":
            return fit
        is_sequence = says_after or all(map(cues.THEN.search, gaps))
        is_brief = not is_retold and all(len(words(gap)) < _LONGEST_GAP for gap in gaps)
        is_doubted = cues.DOUBT.search(text[: mentions[-1].start]) or cues.QUEUE.search(text)
        is_firm = is_sequence and is_brief and cues.OUTPUT.search(text) and not is_doubted
        return fit if is_firm else None


def _stands_out(mention: Mention, text: str) -> bool:
    """A lone word or number in a sentence may be there by chance."""
    before = text[max(0, mention.start - _CONTEXT) : mention.start]
    after = text[mention.end : mention.end + _CONTEXT]
    opening = re.search(r"[^\w\s]*\s?$", before[-6:])
    closing = re.match(r"[^\w\s]*\s?[^\w\s]*", after)
    if opening and closing and set(opening[0]) & set(_QUOTES) and set(closing[0]) & set(_QUOTES):
        return True
    if cues.TIME.match(text, mention.end - 1):
        return False
    return len(mention.key) > 2 or bool(cues.OUTPUT.search(" ".join(before.split()[-2:])))
