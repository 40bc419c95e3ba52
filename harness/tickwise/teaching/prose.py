"""Proposes an order that sentences tell, by looking in them for the lines that a run printed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.claims import Claim
from tickwise.teaching.documents import Snippet
from tickwise.teaching.reading import Mention, Reader
from tickwise.teaching.records import Record
from tickwise.teaching.surroundings import Surroundings, is_table, last_sentence

_SENTENCE_END = re.compile(r"""(?<![.\d])[.!?](?=\s+[^\s`'"\d→=-]|\s*$)|\.\s|。""")
_QUOTES = "`'\"“”‘’«»「」『』"
_ARROW = re.compile(r"[-=—]+>|[→⇒⟶➔➜➡]")
_CODE = re.compile(r"`[^`\n]*\w\([^`\n]*`|\bconsole\.\w+\([^)\n]*\)|^\d+[.)]\s", re.M)
_LONGEST_JOINT, _LONGEST_GAP = 4, 8  # letters of a word such as "and"; words between two lines
_FARTHEST, _FARTHEST_NARRATIVE = 20, 3  # blocks


class Passage:
    def __init__(
        self, lines: list[Line], lead: str, file: str | None, record: Record, code: str
    ) -> None:
        self._lines, self._lead, self._file = lines, lead, file
        self._text = _CODE.sub(lambda found: " " * len(found[0]), "\n".join(t for _, t in lines))
        if len(record.lines) > 2 and all(len(line.text) == 1 for line in record.lines):
            self._text = re.sub(
                rf"(?<!\d)\d{{{len(record.lines)}}}(?!\d)", lambda run: " ".join(run[0]), self._text
            )
        self._due = Counter(line.text for line in record.lines if not line.is_optional)
        # Every way to name a line starts with its first word.
        words = (re.search(r"\w+|$", text) for text in self._due)
        is_possible = all(word and word[0] in self._text for word in words)
        reader = Reader(self._text, record.lines, code, is_prose=True)
        self._mentions = reader.spot() if is_possible else []

    def runs(self) -> Iterator[Claim]:
        """Printed lines next to one another, with only arrows, commas or an "and" between them."""
        text, groups = self._text, list[list[Mention]]()
        for mention in self._mentions:
            gap = text[groups[-1][-1].end : mention.start] if groups else ":"
            if not _is_joint(gap) or (re.search(r"[\n(\w]", gap) and self._is_whole(groups[-1])):
                groups.append([])
            groups[-1].append(mention)
        for group in (each for each in groups if len(each) > 1 and self._is_whole(each)):
            start, end = group[0].start, group[-1].end
            before = (
                _SENTENCE_END.split(text[:start])[-1].rstrip(f" \n{_QUOTES}").rpartition("\n")[2]
            )
            is_alone = not re.search(r"\w", text[:start] + text[end:].partition("\n")[0])
            claim = self._claim(group, before or self._lead)
            has_arrows = 2 * len(_ARROW.findall(text[start:end])) >= len(group)
            is_announced = cues.OUTPUT.search(before) or (len(group) > 2 and before[-1:] == ":")
            is_firm = is_alone or has_arrows or is_announced
            is_retracted = cues.ACTUALLY.match(text[end:].lstrip(f" ,，{_QUOTES}"))
            is_doubted = cues.DOUBT.search(claim.lead) or cues.ELSEWHERE.search(claim.lead)
            if not is_firm or is_retracted or is_doubted:
                claim.excuse = "the sentence may list the lines without giving their order"
            yield claim

    def narrative(self) -> Iterator[Claim]:
        """It quotes each printed line, with any words between them."""
        text = self._text
        mentions = [mention for mention in self._mentions if self._stands_out(mention)]
        is_retold = not self._is_whole(mentions)
        if is_retold:  # where each is first quoted
            first = {m.shown and m.shown.text: m for m in reversed(mentions)}
            mentions = sorted(first.values(), key=lambda mention: mention.start)
        gaps = [text[one.end : other.start] for one, other in pairwise(mentions)]
        says_after = any(cues.AFTER.search(gap) and not _SENTENCE_END.search(gap) for gap in gaps)
        if not mentions or not self._is_whole(mentions) or (says_after and (is_retold or gaps[1:])):
            return
        claim = self._claim(mentions[::-1] if says_after else mentions, "")
        is_sequence = says_after or all(map(cues.THEN.search, gaps))
        is_brief = not is_retold and all(len(gap.split()) < _LONGEST_GAP for gap in gaps)
        is_doubted = cues.DOUBT.search(text[: mentions[-1].start]) or cues.QUEUE.search(text)
        is_numbered = all(re.match(r"\d+[.)]\s", line.text) for line in self._lines[:2])
        is_listed = is_numbered and not is_retold and cues.announces_output(self._lead.rstrip("?"))
        if not (
            is_listed or (is_sequence and is_brief and cues.OUTPUT.search(text) and not is_doubted)
        ):
            claim.excuse = "the text may walk through the code without giving the order"
        yield claim

    def _is_whole(self, mentions: list[Mention]) -> bool:
        return (
            Counter(m.shown.text for m in mentions if m.shown and not m.shown.is_optional)
            == self._due
        )

    def _claim(self, mentions: list[Mention], lead: str) -> Claim:
        text = self._text
        lines = [
            Line(self._lines[text.count("\n", 0, start)].number, text[start:end].replace("\n", " "))
            for _, start, end, _ in mentions
            if start < end
        ]
        return Claim("output", "unlabelled", lines, lead, self._file, is_prose=True)

    def _stands_out(self, mention: Mention) -> bool:
        """A lone word or number in a sentence may be there by chance."""
        text, (_, start, end, _) = self._text, mention
        if {*text[max(0, start - 1) : start + 1]} & {*_QUOTES} and {*text[end - 1 : end + 2]} & {
            *_QUOTES
        }:
            return True
        is_told = cues.OUTPUT.search(" ".join(text[max(0, start - 60) : start].split()[-2:]))
        return not cues.TIME.match(text, end - 1) and bool(
            is_told or len(text[start:end].split()) > 2
        )


def proposals(snippet: Snippet, around: Surroundings, record: Record) -> Iterator[list[Claim]]:
    """Enumerations first, then narratives, and then enumerations in the next section."""

    def passage(lines: list[Line], lead: str = "", file: str | None = None) -> Passage:
        return Passage(lines, lead, file, record, snippet.text)

    near = [n for n in around.after[:_FARTHEST] if n.is_near and not is_table(n.block)]
    comments = groupby(snippet.outline.comments, lambda comment: comment.follows)
    passages = [
        passage([Line(snippet.file_line(c.line), c.text) for c in own]) for _, own in comments
    ]
    passages += [passage(each.block.lines(), each.lead, each.file) for each in near]
    above = around.before.lines()[-1:] if around.before else []
    introduction = [passage([Line(number, last_sentence(text))]) for number, text in above]
    yield [claim for each in passages + introduction for claim in each.runs()]
    passages = passages[: len(passages) - len(near[_FARTHEST_NARRATIVE:])]
    for kind in ("item", "prose"):  # a walk through the code, over several blocks
        steps = [each for each in near if each.block.kind == kind]
        if len(steps) > 1 and len(record.lines) > 1:
            lines = [line for each in steps for line in each.block.lines()]
            passages.append(passage(lines, steps[0].lead, steps[0].file))
    yield [claim for each in passages for claim in each.narrative()]
    far = [n for n in around.after[:_FARTHEST] if not (n.is_near or n.between)]
    passages = [passage(each.block.lines(), each.lead, each.file) for each in far]
    claims = [replace(claim, is_near=False) for each in passages for claim in each.runs()]
    for claim in (each for each in claims if not cues.ANSWER.search(each.lead)):
        claim.excuse = "it may be about other code"
    yield claims


def _is_joint(gap: str) -> bool:
    """Whether this may stand between two lines of an enumeration."""
    gap = re.sub(r"\([^()]*\)|undefined", "", gap)  # a console adds that to a script's lines
    if ":" in gap or _SENTENCE_END.search(
        gap if gap.strip() == "." else gap.lstrip(f"!?.{_QUOTES}")
    ):
        return False
    if not re.search(r"\w", gap):
        return True
    if cues.AFTER.search(gap) or cues.OR.search(gap) or cues.DOUBT.search(gap):
        return False
    rest = re.sub(r"\W", "", cues.TIME.sub("", cues.THEN.sub("", gap)))
    return len(rest) <= _LONGEST_JOINT and not re.search(r"\d", rest)
