"""One snippet often holds several examples, with words between them. Reads them from the text."""

import re
from collections.abc import Sequence

from tickwise.teaching import cues
from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Statement
from tickwise.teaching.documents import Snippet

_DECLARING = {"variable", "function", "declaration"}


class Examples:
    def __init__(self, snippet: Snippet, claims: Sequence[Claim]) -> None:
        self._code = code = snippet.outline
        firm = [claim for claim in claims if claim.strength != "unlabelled"]
        lines = {line.number for claim in firm for line in claim.lines}
        self._claimed = {claim.statement for claim in firm}
        self._statements = sorted(each for each in code.statements if each.is_top_level)
        self._remarks = [
            comment.start
            for comment in code.comments
            if comment.text
            and not (comment.is_trailing or cues.is_output_title(comment.text))
            and snippet.file_line(comment.line) not in lines
        ]

    def has_remark(self, start: int, end: int) -> bool:
        return any(start <= remark < end for remark in self._remarks)

    def only(self, own: Statement) -> str:
        """The code without the other examples, and with the rest where it was."""
        text, later = self._code.text, [s for s in self._statements if s.start >= own.end]
        names = {self._function(each) for each in self._statements if each.start < own.end}
        others = [each for each in later if self._function(each) in names - {""}]
        if own.is_top_level:
            others += [each for each in later if each.form != "function"]
            others += [each for each in self._earlier(own) if each.form not in _DECLARING]
        for start, end, _, _ in others:
            text = text[:start] + ";" + re.sub(r".", " ", text[start + 1 : end]) + text[end:]
        return text

    def repeated(self, own: Statement) -> Statement | None:
        """The same statement further up, if remarks and no other steps stand between the two."""
        text, before = self._code.text, [s for s in self._statements if s.end <= own.start]
        for each in reversed(before if own.is_top_level else []):
            if each not in self._claimed and not text.startswith("console.", each.start):
                break
            if text[each.start : each.end] == text[own.start : own.end]:
                return each if self.has_remark(each.end, own.start) else None
        return None

    def _earlier(self, own: Statement) -> list[Statement]:
        """Examples with claims; or all above the last remark, if steps of its own follow that."""
        heading = max((remark for remark in self._remarks if remark < own.start), default=0)
        between = (s for s in self._statements if heading <= s.start and s.end <= own.start)
        if heading and any(s not in self._claimed and s.form not in _DECLARING for s in between):
            return [each for each in self._statements if each.end <= heading]
        shown = (each for each in self._split() if self._claimed.intersection(each))
        return [each for example in shown if example[-1].end <= own.start for each in example]

    def _function(self, statement: Statement) -> str:
        names = self._code.names_in(statement.start, statement.end)
        return names[0].text if names and statement.form == "function" else ""

    def _split(self) -> list[list[Statement]]:
        """A blank line or a remark starts an example."""
        examples: list[list[Statement]] = []
        for statement in self._statements:
            gap = (examples[-1][-1].end if examples else 0, statement.start)
            is_spaced = re.search(r"\n\s*\n", self._code.text[slice(*gap)])
            if not examples or is_spaced or self.has_remark(*gap):
                examples.append([])
            examples[-1].append(statement)
        return examples
