"""Gathers, from the text around a snippet, all that may be its claim."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from tickwise.teaching import code, cues
from tickwise.teaching.blocks import Block, Line
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.outputs import Transcript
from tickwise.teaching.quizzes import ANSWER_HEADING, Quiz, find_quiz
from tickwise.teaching.styles import Claim, Rank
from tickwise.teaching.styles.lines import is_value
from tickwise.teaching.styles.listing import Listing
from tickwise.teaching.styles.mentions import lexicon
from tickwise.teaching.styles.sentences import Narrative, find_runs
from tickwise.teaching.words import words

_PROMPT = re.compile(
    r"\s*(?:\S*[$%❯➜]\s|(?:PS )?\S*>\s*(?=node\b)|(?:node|deno run|bun)\s+\S+\.[cm]?[jt]s\b)"
)
_TABLE = re.compile(r"[^|\n]*\|.*\n[ :|]*-[-:| ]*\n")
FARTHEST_BLOCK, _FARTHEST_SNIPPET, _FARTHEST_NARRATIVE = 60, 2, 3
_FARTHEST_ABOVE, _FARTHEST_HEDGE = 10, 9  # blocks
_MOST_COLUMNS = 12
_LONGEST_LISTED_LINE, _LONGEST_BLOCK = 120, 20_000  # characters


class Nearby(NamedTuple):
    block: Block
    lead: str
    is_near: bool
    file: str | None = None
    is_past_code: bool = False  # another snippet comes between


class Surroundings:
    def __init__(self, document: Document, snippet: Snippet, programs: dict[int, Snippet]) -> None:
        self._snippet = snippet
        self._literals = tuple(code.printed_literals(programs[snippet.index].text))
        earlier = [
            b
            for b in document.blocks[max(0, snippet.index - 3) : snippet.index]
            if b.kind != "comment"
        ]
        self._before = earlier[-1] if earlier and earlier[-1].kind != "code" else None
        self.introduction = self._before.text if self._before else ""
        self._output_above = _output_above(document, snippet, programs)
        self._after = list(_following(document, snippet.index + 1, programs))
        if snippet.index == document.snippets[-1].index and (solution := document.solution()):
            self._after += _answers(solution, snippet)
        near = [each.block.text for each in self._after if each.is_near]
        self.discussion = "\n".join(
            [self.introduction, *near[:_FARTHEST_HEDGE], *(c.text for c in snippet.comments)]
        )
        if snippet.is_followed:
            self._after = []

    def claims(self, transcript: Transcript) -> Iterator[list[Claim]]:
        """Those of each rank in turn, from the nearest to the farthest."""
        if self._snippet.given is not None:
            yield [Listing(self._snippet.given, Rank.GIVEN, literals=self._literals)]
            return
        if quiz := self._quiz(transcript):
            yield [self._answer(quiz.answer, quiz.others)] if quiz.answer else []
            yield [*self._own_blocks(transcript)]
            return
        yield [
            *self._own_blocks(transcript),
            *self._blocks(),
            *self._lists(Rank.BLOCK),
            *self._columns(),
        ]
        yield [*self._runs(transcript)]
        yield [*self._lists(Rank.ANNOTATED_LIST)]
        yield [*self._narratives(transcript)]

    def text_before(self, claim: Claim) -> str:
        """What stands between the snippet and a claim."""
        end = max((line.number for line in claim.lines), default=0)
        blocks = (each.block for each in self._after if not each.is_past_code)
        return "\n".join(block.text for block in blocks if block.line < end)

    def says_same_as_earlier(self) -> bool:
        texts = [
            self.introduction,
            *(each.block.text for each in self._after[:1] if each.block.kind == "prose"),
        ]
        sentences = (sentence for text in texts for sentence in re.split(r"[.!?]\s|[。！？]", text))
        return any(
            cues.SAME.search(s) and cues.OUTPUT.search(s) and not cues.DIFFERENT.search(s)
            for s in sentences
        )

    def _quiz(self, transcript: Transcript) -> Quiz | None:
        """Lists of tips have ticks too, so options without labels must speak of the output."""
        quiz = find_quiz([each.block for each in self._after if not each.is_past_code])
        if quiz is None or quiz.has_labels:
            return quiz
        known = lexicon(transcript, self._literals)
        texts = [line.text for option in (quiz.answer, *quiz.others) for line in option]
        return quiz if sum(is_value(text) or bool(known.spot(text)) for text in texts) > 1 else None

    def _comment_blocks(self) -> Iterator[list[Line]]:
        own = [comment for comment in self._snippet.comments if not comment.is_trailing]
        for _, group in groupby(enumerate(own), lambda pair: pair[1].line - pair[0]):
            lines = [
                Line(self._snippet.file_line(comment.line), comment.text) for _, comment in group
            ]
            # Code that is commented out has the printed words too.
            is_code = any(re.search(r"console\.\w+\(", line.text) for line in lines)
            if not is_code and sum(len(line.text) for line in lines) <= _LONGEST_BLOCK:
                yield lines

    def _own_blocks(self, transcript: Transcript) -> Iterator[Claim]:
        bare = code.blank(code.without_bare_blocks(self._snippet.text))
        last_code = self._snippet.file_line(bare.rstrip().count("\n") + 1)
        printed = {line.words for line in transcript.lines}
        sites = {line.site for line in transcript.lines}
        earlier = (
            c
            for c in self._snippet.comments
            if self._snippet.file_line(c.line) <= last_code and c.line not in sites
        )
        is_partial = any(words(c.text) in printed or is_value(c.text) for c in earlier)
        blocks = list(self._comment_blocks())
        closing = [lines for lines in blocks if lines[0].number > last_code]
        if len(closing) > 1:  # blank lines may be part of one output
            blocks.append([line for lines in closing for line in lines])
        for lines in blocks:
            is_last = lines[0].number > last_code
            for lead, part in _sections(lines, ""):
                if len(part) > 1 or is_last:
                    yield Listing(
                        part, Rank.BLOCK, lead, is_last, True, None, self._literals, (), is_partial
                    )

    def _blocks(self) -> Iterator[Claim]:
        for block, introduction, is_near, file, _ in [*self._after, *self._output_above]:
            if block.kind == "code":
                for lead, part in _sections(block.lines(), introduction):
                    yield Listing(part, Rank.BLOCK, lead, is_near, True, file, self._literals)

    def _lists(self, rank: Rank) -> Iterator[Claim]:
        """Lists, lines of one paragraph, and short paragraphs in a row."""

        def shape(nearby: Nearby) -> object:
            block = nearby.block
            is_short = (
                block.kind == "prose"
                and len(block.text) < _LONGEST_LISTED_LINE
                and "\n" not in block.text
            )
            if block.kind == "item":
                return "item", block.depth
            return "short" if is_short and not block.text.endswith((":", "：")) else nearby

        for _, members in groupby(self._after, shape):
            group = list(members)
            first = group[0]
            if first.block.kind == "item":
                lines = [each.block.lines()[0] for each in group]
            elif first.block.kind == "prose" and not _is_table(first.block) and rank == Rank.BLOCK:
                lines = [line for each in group for line in each.block.lines()]
            else:
                continue
            for lead, part in _sections(lines, first.lead):
                if len(part) > 1 or cues.OUTPUT.search(lead):
                    yield Listing(
                        part, rank, lead, first.is_near, False, first.file, self._literals
                    )

    def _prose(self) -> Iterator[tuple[list[Line], Nearby]]:
        own = Nearby(self._snippet.block, "", True)
        yield from ((lines, own) for lines in self._comment_blocks())
        for comment in self._snippet.comments:
            if comment.is_trailing:
                yield (
                    [Line(self._snippet.file_line(comment.line), comment.text)],
                    own._replace(is_near=False),
                )
        yield from ((each.block.lines(), each) for each in self._after if not _is_table(each.block))
        if self._before:
            number, text = self._before.lines()[-1]
            yield [Line(number, _last_sentence(text))], Nearby(self._before, "", False)

    def _runs(self, transcript: Transcript) -> Iterator[Claim]:
        for lines, nearby in self._prose():
            for run in find_runs(lines, nearby.lead, transcript, self._literals):
                run.is_near, run.file = nearby.is_near, nearby.file
                yield run

    def _narratives(self, transcript: Transcript) -> Iterator[Claim]:
        for lines in self._comment_blocks():
            yield Narrative(lines, Rank.LOOSE)
        near = [each for each in self._after if each.is_near]
        for block, lead, _, file, _ in near[:_FARTHEST_NARRATIVE]:
            if block.kind != "code" or not code.blank(block.text).strip():
                yield Narrative(block.lines(), Rank.LOOSE, lead, file=file)
        for kind in ("item", "prose"):  # a walk through the code, over several blocks
            steps = [each.block for each in near if each.block.kind == kind]
            lines = [line for block in steps for line in block.lines()]
            if lines and (kind == "item" or len(transcript.lines) > 1):
                yield Narrative(lines, Rank.LOOSE, file=near[-1].file)

    def _answer(self, answer: list[Line], others: list[list[Line]]) -> Claim:
        rivals = tuple(Listing(lines, Rank.QUIZ, literals=self._literals) for lines in others)
        file = self._after[0].file
        return Listing(answer, Rank.QUIZ, file=file, literals=self._literals, rivals=rivals)

    def _columns(self) -> Iterator[Claim]:
        """Of a table, those whose title speaks of output."""
        for block, _, is_near, file, _ in (each for each in self._after if _is_table(each.block)):
            title, _, *rows = [(n, text.strip(" |").split("|")) for n, text in block.lines()]
            for at, lead in enumerate(title[1][:_MOST_COLUMNS]):
                cells = [Line(n, "".join(row[at : at + 1])) for n, row in rows]
                if cues.OUTPUT.search(lead) and not all(
                    c.text.strip() == str(i) for i, c in enumerate(cells, 1)
                ):
                    yield Listing(cells, Rank.BLOCK, lead, is_near, False, file, self._literals)


def _is_table(block: Block) -> bool:
    return block.kind == "prose" and bool(_TABLE.match(block.text))


def _sections(lines: list[Line], lead: str) -> Iterator[tuple[str, list[Line]]]:
    """A shell prompt, or a title such as "Output in Node:", starts an output of its own."""
    part: list[Line] = []
    for line in lines:
        is_title = line.text.rstrip().endswith((":", "：")) and (
            cues.OUTPUT.search(line.text) or cues.named_hosts(line.text)
        )
        is_pause = part and cues.TIME.search(line.text)  # "two seconds later it prints:"
        if (is_title and not is_pause) or _PROMPT.match(line.text):
            if part:
                yield lead, part
            lead, part = line.text if part else f"{lead}\n{line.text}", []
        elif line.text.strip():
            part.append(line)
    if part:
        yield lead, part


def _following(document: Document, start: int, programs: dict[int, Snippet]) -> Iterator[Nearby]:
    lead, is_near, passed = "", True, 0
    for index, block in enumerate(document.blocks[start : start + FARTHEST_BLOCK], start):
        if index in programs:
            passed, is_near, lead = passed + 1, False, ""
            if passed > _FARTHEST_SNIPPET:
                return
        elif block.kind != "comment" and len(block.text) <= _LONGEST_BLOCK:
            if block.kind == "heading" and not _is_answer_heading(block.text):
                if passed:
                    return
                is_near = False
            yield Nearby(block, lead, is_near, is_past_code=passed > 0)
            lead = (
                lead
                if block.kind == "item"
                else ""
                if block.kind == "code"
                else _last_sentence(block.text)
            )


def _output_above(
    document: Document, snippet: Snippet, programs: dict[int, Snippet]
) -> list[Nearby]:
    """A block that is announced as the output, in a section that has had no snippet yet."""
    section: list[Block] = []
    for index in reversed(range(max(0, snippet.index - _FARTHEST_ABOVE), snippet.index)):
        if index in programs:
            return []
        section.insert(0, document.blocks[index])
        if section[0].kind == "heading":
            break
    return [
        Nearby(block, lead.text, False)
        for lead, block in pairwise(section[-3:])
        if block.kind == "code" and cues.OUTPUT.search(lead.text)
    ]


def _is_answer_heading(text: str) -> bool:
    is_cued = cues.ANSWER.search(text) or cues.OUTPUT.search(text) or cues.EXPLANATION.search(text)
    return (
        bool(is_cued) and len(words(text)) <= 4 and not text.rstrip().endswith(("?", "？"))
    ) or bool(ANSWER_HEADING.fullmatch(text))


def _last_sentence(text: str) -> str:
    return re.split(r"[.!?]\s+(?=\S)|[。！？](?=\S)", text)[-1]


def _answers(solution: Document, snippet: Snippet) -> Iterator[Nearby]:
    """A solution may repeat the task's code, with the output in its comments."""
    programs = {each.index: each for each in solution.snippets}
    own = code.blank(snippet.text).split()
    for index, each in list(programs.items()):
        if code.blank(each.text).split() == own:
            del programs[index]
    for nearby in _following(solution, 0, programs):
        yield nearby._replace(file=str(solution.path))
