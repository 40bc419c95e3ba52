"""Finds the outputs that the text around a snippet sets out, from the text alone."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from tickwise.teaching import code, cues
from tickwise.teaching.blocks import Block, Line
from tickwise.teaching.claims import Claim
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.quizzes import ANSWER_HEADING, find_quiz

_PROMPT = re.compile(
    r"\s*(?:\S*[$%❯➜]\s|(?:PS )?\S*>\s*(?=node\b)|(?:node|deno run|bun)\s+\S+\.[cm]?[jt]s\b)"
)
_RUNS_A_FILE = re.compile(r"\b(?:node|deno run|bun) +[\w./-]+\s*$")
_TABLE = re.compile(r"[^|\n]*\|.*\n[ :|]*-[-:| ]*\n")
_OUTPUT_LANGUAGES = {"", "text", "txt", "plain", "plaintext", "output", "log", "none", "json"}
_OUTPUT_LANGUAGES |= {"console", "sh", "bash", "shell", "terminal", "zsh", *code.LANGUAGES}
_FARTHEST_BLOCK, _FARTHEST_SNIPPET, _FARTHEST_HEDGE = 60, 2, 9
_LONGEST_LISTED_LINE, _LONGEST_BLOCK, _MOST_COLUMNS = 120, 20_000, 12


class Nearby(NamedTuple):
    block: Block
    lead: str  # the sentence before it
    is_near: bool  # no other snippet or section comes between
    file: str | None = None
    between: tuple[Snippet, ...] = ()


class Surroundings:
    def __init__(self, document: Document, snippet: Snippet) -> None:
        self._document, self._snippet = document, snippet
        earlier = document.blocks[max(0, snippet.index - 3) : snippet.index]
        self._above = [block for block in earlier if block.kind != "comment"]
        self.before = next((block for block in self._above[-1:] if block.kind != "code"), None)
        self.introduction = self.before.text if self.before else ""

    @cached_property
    def after(self) -> list[Nearby]:
        found = list(_following(self._document, self._snippet.index + 1, self._document.programs))
        if self._snippet is self._document.snippets[-1] and (solution := self._document.solution()):
            # It may repeat the task's code, with the output in its comments.
            others = {
                at: s for at, s in solution.programs.items() if not _is_copy(s, self._snippet)
            }
            found += [n._replace(file=str(solution.path)) for n in _following(solution, 0, others)]
        return found

    @cached_property
    def hosts(self) -> frozenset[str]:
        opening = [comment.text for comment in self._snippet.outline.comments if comment.line == 1]
        return cues.named_hosts("\n".join([self.introduction, *opening]))

    @property
    def is_dated(self) -> bool:
        return "old" in cues.named_hosts(self._discussion(0))

    def reservation(self, claim: Claim) -> str | None:
        """Why the claim may not be about this code on today's engines."""
        snippet = self._snippet
        if claim.is_inline and self._document.solution():
            return "in a task, it may be what the solution is to give"
        comments = (c for c in snippet.outline.comments if not c.is_trailing)
        above = [c.text for c in comments if snippet.file_line(c.line) < claim.lines[0].number]
        found = cues.ELSEWHERE.search(
            "\n".join([snippet.heading, last_sentence(self.introduction), *above[-2:]])
        )
        found = found or cues.EDITION.search("".join(above[-1:]))
        return (
            found
            and f"the text says `{found[0]}`, so it may not be about this code as it runs today"
        )

    def hedges(self, claim: Claim) -> bool:
        return bool(cues.HEDGE.search(f"{claim.lead}\n{self._discussion(claim.lines[-1].number)}"))

    def _discussion(self, until: int) -> str:
        near = [each.block.text for each in self.after if each.is_near][:_FARTHEST_HEDGE]
        passed = [n.block.text for n in self.after if not n.between and n.block.line <= until]
        comments = [comment.text for comment in self._snippet.outline.comments]
        return "\n".join([self.introduction, *near, *passed, *comments])

    def says_same_as_earlier(self) -> bool:
        texts = [
            self.introduction,
            *(n.block.text for n in self.after[:1] if n.block.kind == "prose"),
        ]
        return any(
            cues.SAME.search(s) and cues.OUTPUT.search(s) and not cues.DIFFERENT.search(s)
            for text in texts
            for s in re.split(r"[.!?]\s|[。！？]", text)
        )

    def quiz(self) -> list[Claim] | None:
        """Its marked answer, if it has one. Lists of tips have ticks too, but no letters."""
        quiz = find_quiz([each.block for each in self.after if not each.between])
        if quiz is None or not (quiz.answer or quiz.has_labels):
            return None
        others = tuple(
            Claim("output", "labelled", _plain(lines), is_prose=True) for lines in quiz.others
        )
        claim = Claim(
            "output", "labelled" if quiz.has_labels else "unlabelled", _plain(quiz.answer)
        )
        claim.file, claim.is_prose, claim.other_options = self.after[0].file, True, others
        return [claim] if quiz.answer else []

    def blocks(self) -> Iterator[Claim]:
        """The first is labelled if the text announces it. Any other has to resemble the output."""
        # After two snippets in a row, the first block may be the output of the first.
        blocks = [*self.after, *self._output_above()]
        is_pair = sum(each.is_near and each.block.kind == "code" for each in blocks) > 1
        earlier = range(self._snippet.index - 2, self._snippet.index)
        is_first, passed = not (is_pair and self._document.programs.keys() & earlier), ""
        for block, introduction, is_near, file, between in blocks:
            if block.kind != "code":
                passed = block.text
                continue
            words = re.findall(r"\w+", block.text)
            is_shared = any(all(word in later.text for word in words) for later in between)
            for lead, lines in _sections(block.lines(), introduction):
                is_told = cues.announces_output(lead) or bool(_RUNS_A_FILE.search(lead))
                is_told = is_told and block.language in _OUTPUT_LANGUAGES
                is_labelled = is_told and is_near and (is_first or bool(cues.named_hosts(lead)))
                claim = Claim(
                    "output", "labelled" if is_labelled else "unlabelled", lines, lead, file
                )
                claim.is_fixable, claim.is_near = is_near, is_near
                if is_shared:
                    claim.excuse = "it may be the output of a later snippet"
                elif word := cues.DOUBT.search(lead):
                    claim.excuse = f"after `{word[0]}`, it may be what the code does not print"
                elif cues.CHANGE.search(passed) or cues.qualifier(introduction):
                    claim.reservation = "it may be an example, or the output after a change"
                yield claim
            is_first = False

    def _output_above(self) -> list[Nearby]:
        """A block that is announced as the output, where no snippet comes shortly before it."""
        index = self._snippet.index
        for at in reversed(range(max(0, index - 10), index)):
            if at in self._document.programs:
                return []
            if self._document.blocks[at].kind == "heading":
                break
        pairs = pairwise(self._above)
        return [
            Nearby(b, a.text, False)
            for a, b in pairs
            if b.kind == "code" and cues.OUTPUT.search(a.text)
        ]

    def lists(self) -> Iterator[Claim]:
        """Lists, lines of one paragraph, short paragraphs in a row, and columns of a table."""

        def shape(nearby: Nearby) -> object:
            kind, text = nearby.block.kind, nearby.block.text
            is_short = kind == "prose" and len(text) < _LONGEST_LISTED_LINE and "\n" not in text
            if kind == "item":
                return kind, nearby.block.depth
            return "short" if is_short and not text.endswith((":", "：")) else id(nearby)

        for _, members in groupby((each for each in self.after if each.is_near), shape):
            first, *_ = group = list(members)
            if first.block.kind == "item":
                parts = [(first.lead, [each.block.lines()[0] for each in group])]
            elif is_table(first.block):
                parts = list(_columns(first.block))
            else:
                lines = [line for each in group for line in each.block.lines()]
                parts = list(_sections(lines, first.lead)) if first.block.kind == "prose" else []
            for lead, lines in parts:
                if (len(lines) > 1 or cues.OUTPUT.search(lead)) and not cues.DOUBT.search(lead):
                    claim = Claim("output", "unlabelled", lines, lead, first.file, is_prose=True)
                    claim.is_fixable = cues.announces_output(lead) and not is_table(first.block)
                    yield claim


def _plain(lines: list[Line]) -> list[Line]:
    """Backticks are the page's markup, and not the text's quotes."""
    return [Line(number, text.replace("`", "").strip()) for number, text in lines]


def is_table(block: Block) -> bool:
    return block.kind == "prose" and bool(_TABLE.match(block.text))


def last_sentence(text: str) -> str:
    return re.split(r"[.!?]\s+(?=\S)|[。！？](?=\S)", text)[-1]


def _columns(table: Block) -> Iterator[tuple[str, list[Line]]]:
    (_, titles), _, *rows = [(n, text.strip(" |").split("|")) for n, text in table.lines()]
    for at, title in enumerate(titles[:_MOST_COLUMNS]):
        cells = [Line(number, "".join(row[at : at + 1]).strip()) for number, row in rows]
        counts = all(cell.text == str(place) for place, cell in enumerate(cells, 1))
        if cues.OUTPUT.search(title) and not counts:
            yield title, cells


def _sections(lines: list[Line], lead: str) -> Iterator[tuple[str, list[Line]]]:
    """A shell prompt, or a title such as "Output in Node:", starts an output of its own."""
    part: list[Line] = []
    for line in lines:
        text = line.text.strip(" /#")
        if (text.endswith((":", "：")) and cues.is_output_title(text)) or _PROMPT.match(line.text):
            if part:
                yield lead, part
            lead, part = line.text if part else f"{lead}\n{line.text}", []
        elif line.text.strip():
            part.append(line)
    if part:
        yield lead, part


def _following(document: Document, start: int, programs: dict[int, Snippet]) -> Iterator[Nearby]:
    lead, is_near, between = "", True, tuple[Snippet, ...]()
    for index, block in enumerate(document.blocks[start : start + _FARTHEST_BLOCK], start):
        if index in programs:
            between, is_near, lead = (*between, programs[index]), False, ""
            if len(between) > _FARTHEST_SNIPPET:
                return
        elif block.kind != "comment" and len(block.text) <= _LONGEST_BLOCK:
            if block.kind == "heading" and not _is_answer_heading(block.text):
                if between:
                    return
                is_near = False
            yield Nearby(block, lead, is_near, None, between)
            if block.kind != "item":
                lead = "" if block.kind == "code" else last_sentence(block.text)


def _is_answer_heading(text: str) -> bool:
    is_cued = cues.ANSWER.search(text) or cues.OUTPUT.search(text) or cues.EXPLANATION.search(text)
    is_brief = len(text.split()) <= 4 and not text.rstrip().endswith(("?", "？"))
    return bool((is_cued and is_brief) or ANSWER_HEADING.fullmatch(text))


def _is_copy(one: Snippet, other: Snippet) -> bool:
    return re.sub(r"//.*|\s", "", one.text) == re.sub(r"//.*|\s", "", other.text)
