"""Compares a claim's text with some lines or values of a run, and says how it differs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Outline
from tickwise.teaching.contradicting import contradicts
from tickwise.teaching.notation import count_values, read_value
from tickwise.teaching.reading import ERROR, Mention, Reader, is_alike, tokens
from tickwise.teaching.records import Record, Shown

# `unsure` is a mismatch that has an innocent reading, and `unrelated` is no claim at all.
type Kind = Literal["true", "typo", "false", "unsure", "unrelated"]

_QUOTING_VERB = re.compile(r"log|print|show|display|alert|writ|打印|输出", re.I)
_SENTENCE, _LONGEST_QUOTE = 4, 200  # words; characters


class Fit(NamedTuple):
    kind: Kind
    detail: str = ""
    line: int = 0  # the first wrong one
    shown: Sequence[Shown] = ()  # what it was held against
    mentions: Sequence[Mention] = ()
    is_reordering: bool = False  # it has the printed lines, in another order

    @property
    def is_false(self) -> bool:
        return self.kind in {"false", "typo"}

    @property
    def told(self) -> int:
        """How many of the lines the text has."""
        return sum(mention.shown is not None for mention in self.mentions)


def compare(
    claim: Claim, shown: list[Shown], record: Record, code: Outline, *, is_open: bool
) -> Fit:
    """`is_open` says that more may follow `shown`."""
    if [line.varies or line.text for line in shown] == [line.text for line in claim.lines]:
        return Fit("true", shown=shown)
    fits = []
    for text in dict.fromkeys([claim.text, claim.whole or claim.text]):
        fits.append(_Comparison(claim, text, shown, record, code, is_open).fit())
        if fits[-1].kind == "true":
            return fits[-1]
    return fits[0]


class _Comparison:
    def __init__(
        self,
        claim: Claim,
        text: str,
        shown: list[Shown],
        record: Record,
        code: Outline,
        is_open: bool,
    ) -> None:
        self._claim, self._shown, self._code, self._is_open = claim, shown, code, is_open
        self._is_listing = not claim.is_inline or len(claim.lines) > 1
        printed = {line.site for line in shown}
        sites = code.sites if self._is_listing or shown[1:] else []
        silent = (code.printed_literal(site.start) for site in sites if site.start not in printed)
        self._reader = Reader(
            text,
            shown,
            code.bare,
            silent=[Shown("print", literal) for literal in silent if literal],
            is_inline=claim.is_inline,
            is_prose=claim.is_prose,
            quotes_anything=self._is_listing or bool(_QUOTING_VERB.search(claim.lead)),
        )
        self._mentions = self._without_explanation(self._reader.read(), record)
        self._lines = [mention for mention in self._mentions if not mention.is_gap]
        self._said = [mention.shown.text if mention.shown else None for mention in self._lines]
        errors = (ERROR.match(text, each.start) for each in self._lines if not each.shown)
        named = {*self._said, *(error[1] for error in errors if error)}
        self._expected = [
            line
            for line in shown
            if not line.is_optional or {line.text, line.text.partition(":")[0]} & named
        ]
        self._due = [line.text for line in self._expected]

    def _text(self, mention: Mention) -> str:
        return self._reader.text[mention.start : mention.end]

    def _without_explanation(self, mentions: list[Mention], record: Record) -> list[Mention]:
        """Once all is listed, one may follow on a line of its own."""
        at = next((at for at, mention in enumerate(mentions) if mention.shown is None), 0)
        listed = sum(not (each.shown and each.shown.is_optional) for each in mentions[:at])
        if not at or listed < sum(not line.is_optional for line in self._shown):
            return mentions
        text = self._text(mentions[at])
        is_own_line = "\n" in self._reader.text[mentions[at - 1].end - 1 : mentions[at].start]
        is_prose = self._claim.is_inline or len(tokens(text)) >= _SENTENCE or text.endswith(":")
        is_output = read_value(text) or ERROR.match(text) or mentions[at].is_gap
        is_output = is_output or any(is_alike(text, line.text) for line in record.lines)
        return mentions[:at] if is_own_line and is_prose and not is_output else mentions

    def _follow(self) -> tuple[set[int], Mention | None]:
        """The places in the output that the text can reach, and the mention that stops it."""
        reach = {0}
        for mention in self._mentions:
            text = [mention.shown and mention.shown.text]
            further = {at + 1 for at in reach if self._due[at : at + 1] == text}
            if mention.is_gap:
                further = set(range(min(reach), len(self._due) + 1))
            if not further:
                return reach, mention
            reach = further
        return reach, None

    def fit(self) -> Fit:
        (reach, wrong), said = self._follow(), self._said
        if said and wrong is None and (len(self._due) in reach or self._is_open):
            return Fit("true", shown=self._shown, mentions=self._mentions)
        is_partial = self._is_open or len(said) < len(self._mentions)
        compared = self._due[: len(said)] if is_partial else self._due
        is_reordering = len(said) > 1 and Counter(said) == Counter(compared)
        due = next(iter((self._expected or self._shown)[min(reach) :]), None)
        kind: Kind = "false"
        if not is_reordering:
            kind = self._kind(wrong, due)
            if self._claim.strength == "unlabelled" and not self._resembles():
                kind = "unsure" if due and self._may_be_meant(due) else "unrelated"
        start = next((each.start for each in (wrong, *self._mentions[-1:]) if each), 0)
        line = self._claim.lines[: self._reader.text.count("\n", 0, start) + 1][-1].number
        return Fit(kind, self._detail(wrong, due), line, self._shown, self._mentions, is_reordering)

    def _kind(self, wrong: Mention | None, due: Shown | None) -> Kind:
        is_labelled = self._claim.strength == "labelled"
        if wrong is None or (due is None and self._is_open):
            return "unsure"  # it stops early
        if wrong.shown and wrong.shown not in self._shown:
            is_false = self._is_listing  # a line that is never printed
        elif due is None:
            has_crashed = any(line.kind == "error" for line in self._shown[-1:])
            is_extra = wrong.shown or (read_value(self._text(wrong)) and not has_crashed)
            is_false = bool(is_extra and self._due and self._is_listing and is_labelled)
        elif wrong.shown:
            # It may pick some lines out, give only the end, or leave out a console's `undefined`.
            rest: Iterator[str | None] = iter(self._due)
            picks = all(text in rest for text in self._said)
            is_tail = self._said == self._due[-len(self._said) :] or len(self._said) == 1
            is_firm = is_labelled and not is_tail and due.text != "undefined"
            is_false = (is_firm or not picks) and not (due.varies or self._is_open)
        elif not self._contradicts(wrong, due) or self._says_more():
            is_false = False
        elif len(self._said) < len(self._due) and not self._is_listing:
            # One value for a call that runs many times is false only if it is that of no run.
            is_false = all(self._contradicts(wrong, each) for each in self._expected)
            is_false = is_false and not all(text in self._text(wrong) for text in self._due)
        else:
            value = read_value(self._text(wrong))
            is_slip = (
                self._is_listing and self._due[1:] and (not value or value[0].kind == "string")
            )
            return "typo" if is_slip and self._is_alike() else "false"
        return "false" if is_false else "unsure"

    def _says_more(self) -> bool:
        """One line that lists more than the call shows, or starts with it, is about more."""
        if self._is_listing or len(self._shown) != 1:
            return False
        [due] = self._shown
        parts = due.values or re.split(r"[\s,]+", due.text)
        is_more = count_values(self._reader.text) > len(parts)
        has_arrows = self._reader.text.count("→") > due.text.count("→") + 1
        return is_more or has_arrows or bool(self._reader.match(0, due).truth)

    def _contradicts(self, wrong: Mention, due: Shown) -> bool:
        is_other = self._reader.match(wrong.start, due).truth is False
        return is_other and contradicts(self._claim, self._text(wrong).strip(), due, self._code)

    def _is_alike(self) -> bool:
        """Whether each line is the one that is due, or may be a slip for it."""
        return len(self._said) == len(self._due) and all(
            said == due
            if said
            else is_alike(self._text(mention).strip("'\"").removeprefix("Uncaught "), due)
            for mention, said, due in zip(self._lines, self._said, self._due, strict=True)
        )

    def _resembles(self) -> bool:
        """Whether an unlabelled text is near enough to the output to be taken for a claim of it."""
        claim, text = self._claim, self._reader.text
        if claim.is_prose or not self._due:
            return False
        shared = Counter(self._said) & Counter[str | None](self._due)
        if 2 * shared.total() > max(len(self._said), len(self._due)):
            return True
        if claim.is_inline and len(self._due) == 1:
            literal = self._code.printed_literal(self._expected[0].site)
            is_remark = literal is not None and tokens(text.casefold()) == tokens(
                literal.casefold()
            )
            if is_remark or text != (claim.whole or text):
                return False
            first = Mention(None, 0, len(text.partition("\n")[0]))
            if literal is None and self._contradicts(first, self._expected[0]):
                return not read_value(text)
        return self._is_alike()

    def _may_be_meant(self, due: Shown) -> bool:
        """A comment as long as what its line prints may be a remark, or a claim that is far off."""
        if not self._claim.is_inline or self._shown[1:] or due.kind == "value":
            return False
        text, is_computed = self._reader.text, self._code.printed_literal(due.site) is None
        return is_computed and text[:1].isalnum() and len(text.split()) == len(due.text.split())

    def _detail(self, wrong: Mention | None, due: Shown | None) -> str:
        if wrong is None:
            return f"the text leaves out {_quote(due.text)}" if due else "the text lists no line"
        said = _quote(self._text(wrong))
        if due is None:
            return f"the text has {said} where the code prints nothing more"
        verb = {"value": "gives", "error": "throws"}.get(due.kind, "prints")
        actual = "an object" if due.kind == "value" and not due.text else _quote(due.text)
        if len(self._shown) == 1 and due.kind == "print" and due.values and not due.values[1:]:
            actual = _quote(due.values[0])
        return f"the text has {said} where the code {verb} {actual}"


def _quote(text: str) -> str:
    text = re.sub(r"\s*\n\s*", " ", text.strip())
    return f"`{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}`"
