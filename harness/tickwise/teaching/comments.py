"""Finds the claims in a snippet's comments, from the text alone."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from tickwise.teaching import cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.claims import Claim, Strength, Subject
from tickwise.teaching.code import START, Comment, Statement, outline
from tickwise.teaching.documents import Snippet
from tickwise.teaching.notation import read_value
from tickwise.teaching.reading import ERROR, REMARK

_ARROW = re.compile(r"(?:[=-]{0,2}>+|[→⇒⟶➔➜➡👉]\ufe0f?|=(?!=)|<-+)\s*")
_MARKS = re.compile(r"(?:\([\d*]\)\s+(?=\S)|[✓✔✅✗✘❌]\ufe0f?\s*)")
_TITLE = re.compile(r"([^\W\d][\w /-]{0,40}?)\s*(\([^()]*\))?\s*[:：]\s*(?!//)")
_VERB = re.compile(
    r"(?:(?:it|this|will|should|also|still)\s+){0,2}([^\W\d_]+)[\s]*(?:is\s+)?", re.I
)
_CONCLUSION = re.compile(
    r"(?:is|still|now)\s+|[^>→]*"
    r"(?:[:：]|\s(?:[=-]{0,2}>|→|=|is(?: now)?|to|shows|logs|prints|returns)\s)\s*",
    re.I,
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PLACE = re.compile(
    r"[\s(#\[第]*(\d{1,2})(?:st|nd|rd|th|[oa°])?(?![\w.]\w)(?:[\ufe0f\u20e3.)\]:]|\s+\D|$)"
    rf"|(?:(?:runs|prints|logs|executes|printed|logged)\s+)?({'|'.join(_ORDINALS)})\W*$",
    re.I,
)
_CODE = re.compile(
    r"console\.\w+\(|alert\(|^(?:const|let|var|function) .*[=({]|^return .*[;{]$|[\w\])]\(.*\);$"
)
_EXPLANATION = re.compile(rf"(?:{cues.EXPLANATION.pattern}|why|note)\W*[:：]", re.I)
_VALUELESS = {"declaration", "function", "other", "rejected", "unsupported"}
_STATE = re.compile(r"[\[{]|true|false")  # what may stand beside an assignment or a `delete`
_CONDITION = re.compile(r"[(\d]|\b(?:if|when|unless|se|si)\b", re.I)
_LONGEST = 20_000  # characters


def split_label(text: str) -> tuple[str, str]:
    """`Expected output: 3` has the label `Expected output:`, and `=> 3` and `logs 3` have one."""
    at = marks.end() if (marks := _MARKS.match(text)) else 0
    start = at
    if arrow := _ARROW.match(text, at):
        at = arrow.end()
    if (title := _TITLE.match(text, at)) and cues.LABEL.fullmatch(title[1]):
        at = title.end()
    elif (verb := _VERB.match(text, at)) and (word := cues.LABEL.match(text, verb.start(1))):
        end = max(word.end(), verb.end()) if text[word.start()].isascii() else word.end()
        is_value = read_value(text, end) or ERROR.match(text, end) or text.startswith("[", end)
        at = end if is_value else at
    return text[start:at], text[at:]


def find_claims(snippet: Snippet) -> list[Claim]:
    finder = _Finder(snippet)
    places = finder.places()
    claims = [claim for group in finder.groups() for claim in finder.claims_of(group)]
    if places:
        numbered = {line.number for line in places.lines}
        claims = [places, *(claim for claim in claims if claim.lines[0].number not in numbered)]
    # A stretch of code runs from one claim about its output to the next.
    firm = latest = START
    for claim in claims:
        if claim.statement and claim.statement.is_top_level:
            claim.since, latest = (firm, latest, START), claim.statement
            firm = firm if claim.strength == "unlabelled" else latest
    for beside, under in pairwise(claims):
        if beside.statement and beside.statement == under.statement:
            under.since = beside.since
            if under.strength == "labelled":
                beside.strength = "unlabelled"
                beside.excuse = "the line under it gives the output"
    return claims


class _Finder:
    def __init__(self, snippet: Snippet) -> None:
        self._snippet, self._code = snippet, snippet.outline
        self._ending_at = {statement.end: statement for statement in self._code.statements}
        self._starting_on: dict[int, Statement] = {}
        for statement in self._code.statements:
            self._starting_on[self._code.line_of(statement.start)] = statement
        self._sites_on: dict[int, tuple[int, ...]] = {}
        for site in self._code.sites:
            line = self._code.line_of(site.start)
            self._sites_on[line] = (*self._sites_on.get(line, ()), site.start)
        self._comments = [
            comment
            for comment in self._code.comments
            if not comment.text.startswith("tickwise")
            and (comment.is_trailing or comment.line not in self._starting_on)  # as `/* 1 */ f();`
        ]
        self._last_code = max((each.end for each in self._code.statements), default=0)
        self._claims_come_first = False  # the author puts them above their statements

    def groups(self) -> Iterator[list[Comment]]:
        group: list[Comment] = []
        for comment in self._comments:
            if group and not self._goes_on(group, comment):
                yield group
                group = []
            group.append(comment)
        if group:
            yield group

    def _goes_on(self, group: list[Comment], comment: Comment) -> bool:
        first, last = group[0], group[-1]
        if comment.follows != first.follows:
            return False
        if first.is_trailing:
            text = "".join(each.text for each in group[-200:])
            is_open = sum(map(text.count, "[{")) > sum(map(text.count, "]}"))
            is_aligned = self._code.column_of(comment.start) == self._code.column_of(first.start)
            is_title = not split_label(first.text)[1] and bool(first.text)
            return comment.line == last.line + 1 and (is_open or is_aligned or is_title)
        # Blank lines may be part of an output that closes the snippet.
        return comment.line == last.line + 1 or first.follows >= self._last_code > 0

    def claims_of(self, group: list[Comment]) -> Iterator[Claim]:
        first, after = group[0], self._starting_on.get(group[-1].line + 1)
        statement = self._ending_at.get(first.follows)
        above = self._code.line_of(first.follows - 1) if first.follows else -1
        is_under = first.line == above + 1
        sites = self._sites_on.get(above, ()) if first.is_trailing or is_under else ()
        group = [comment for comment in group if comment.text]
        if not group or sum(len(comment.text) for comment in group) > _LONGEST:
            return
        if silence := self._silence(group, sites if first.is_trailing else (), after):
            yield silence
            return
        for claim in self._read(group):
            is_lone = len(claim.lines) == 1 and claim.strength != "unlabelled"
            heads_code = after is not None and not first.is_trailing
            self._claims_come_first &= heads_code
            # Under a declaration, it may as well head the first of some expressions.
            is_loose = not (is_under and statement) or (
                statement.form in {"variable", "declaration"}
                and after is not None
                and after.form == "expression"
            )
            if heads_code and is_lone and (self._claims_come_first or is_loose):
                self._claims_come_first = after is not None and after.form not in _VALUELESS
                claim.statement, claim.strength = after, "unlabelled"
                claim.excuse = "it stands above the statement, and may be about other code"
            elif first.is_trailing or is_under or not heads_code or claim.strength == "labelled":
                claim.statement, claim.sites = statement, sites
                if not (first.is_trailing or is_under) and claim.strength == "literal":
                    claim.excuse = "" if first.follows >= self._last_code else "it stands apart"
            if settled := self._with_subject(claim, is_under or first.is_trailing):
                yield settled

    def _read(self, group: list[Comment]) -> Iterator[Claim]:
        """One claim; or one for each title, as in `Output in Node:` and `Output in Chrome:`."""
        parts = [(comment, *split_label(comment.text)) for comment in group]
        titles = [at for at, (c, _, _) in enumerate(parts) if cues.is_output_title(c.text)]
        labelled = [at for at, (_, label, _) in enumerate(parts) if label]
        is_value = read_value("\n".join(body for _, _, body in parts)) is not None
        starts = titles or ([0] if is_value else labelled[:1] or [0])
        if titles and titles[0] and (is_value or labelled[:1] == [0]):
            starts = [0, *titles]
        for start, end in zip(starts, [*starts[1:], len(parts)], strict=True):
            has_title = start in titles
            own = parts[start + has_title : end]
            own = [*takewhile(lambda part: not _EXPLANATION.match(part[0].text), own)]
            own = [part for part in own if part[2]]
            if not own or _CODE.search(own[0][0].text):
                continue
            labels = [group[start].text] * has_title + [label for _, label, _ in own if label]
            if not (has_title or own[0][1]):  # a later line's first word is then no label
                own = [(comment, "", comment.text) for comment, _, _ in own]
            lines = [Line(self._snippet.file_line(c.line), _unmarked(body)) for c, _, body in own]
            strength: Strength = "labelled" if has_title or own[0][1] else "unlabelled"
            claim = Claim("value", strength, lines, "\n".join(labels), is_fixable=True)
            claim.whole = "\n".join(comment.text for comment, _, _ in own)
            if strength == "unlabelled" and _is_literal(claim.text):
                claim.strength = "literal"
            said = "\n".join(comment.text for comment in group)
            if qualifier := cues.qualifier(said if len(group) < 4 else claim.lead + own[0][2]):
                claim.excuse = f"the text qualifies it with `{qualifier}`"
            elif (
                start != starts[0]
                or (has_title and cues.DOUBT.search(claim.lead))
                or self._follows_commented_code(group[start])
            ):
                claim.excuse = "it may be the output of other code"
            yield claim

    def _follows_commented_code(self, comment: Comment) -> bool:
        between = (c for c in self._comments if c.follows == comment.follows and c < comment)
        found = (outline(each.text) for each in between if each.text.endswith((")", ";")))
        return any(s.form == "call" for each in found if not each.problem for s in each.statements)

    def _with_subject(self, claim: Claim, is_close: bool) -> Claim | None:
        statement = claim.statement
        if statement is None:
            return replace(claim, subject="print") if claim.sites else None
        subject: Subject = "value"
        prints = self._code.sites_in(statement.start, statement.end)
        if ERROR.match(claim.text) or (is_close and cues.THROWS.search(claim.lines[0].text)):
            subject = "throw"
        elif statement.is_top_level and (not is_close or len(claim.lines) > 1):
            subject = "print" if prints or statement.form != "expression" else "value"
        elif prints or statement.form == "compound":
            subject = "print"
        elif statement.form in _VALUELESS or (
            statement.form == "change" and not _STATE.match(claim.text)
        ):
            return None
        if subject == "value" and claim.strength == "unlabelled":
            claim.is_fixable = False
        if claim.lead.startswith("<") and not _is_literal(claim.text):
            claim.strength = "unlabelled"  # the arrow points at the line
        if claim.strength == "unlabelled" and len(claim.lines) == 1:
            conclusion = _CONCLUSION.match(claim.text)
            if conclusion and _is_literal(rest := claim.text[conclusion.end() :]):
                claim.lines = [Line(claim.lines[0].number, rest)]  # `3 + 4 = 7`, or `x is 7`
        return replace(claim, subject=subject)

    def _silence(
        self, group: list[Comment], sites: tuple[int, ...], after: Statement | None
    ) -> Claim | None:
        text = group[0].text
        never = cues.NEVER.search(text) if len(group) == 1 else None
        if never and after and not group[0].is_trailing and not after.is_top_level:
            sites = self._sites_on.get(group[0].line + 1, ())
        if not never or not sites or split_label(text)[0] or read_value(text):
            return None
        subject, rest = text[: never.start()], text[never.end() :]
        is_qualified = (
            re.search(r"\w", rest) or len(subject.split()) > 3 or _CONDITION.search(subject)
        )
        excuse = "it may mean that only in some cases" if is_qualified else ""
        line = Line(self._snippet.file_line(group[0].line), text)
        strength: Strength = "unlabelled" if is_qualified else "labelled"
        return Claim("silence", strength, [line], excuse=excuse, sites=sites)

    def places(self) -> Claim | None:
        """Numbers that count the lines in their order, and are not what the lines print."""
        numbered = [(c, place) for c in self._comments if (place := _place(c.text)) is not None]
        beside = [(c, n) for c, n in numbered if c.is_trailing and c.line in self._sites_on]
        numbers = sorted(place for _, place in beside)
        highest = max(len({place for _, place in numbered}), len(self._code.sites))
        if len(beside) < 2 or len(set(numbers)) < len(numbers) or numbers[-1] > highest:
            return None
        literals = [self._code.printed_literal(self._sites_on[c.line][0]) for c, _ in beside]
        are_values = all(
            literal in {None, str(place)} and _is_literal(comment.text)
            for literal, (comment, place) in zip(literals, beside, strict=True)
        )
        if are_values:
            return None
        ordered = [comment for comment, _ in sorted(beside, key=lambda each: each[1])]
        claim = Claim(
            "order",
            "literal",
            [Line(self._snippet.file_line(comment.line), comment.text) for comment in ordered],
            sites=tuple(self._sites_on[comment.line][0] for comment in ordered),
        )
        if [*claim.sites] == sorted(claim.sites):
            claim.excuse = "numbers that run from top to bottom may be labels"
        elif numbers != [*range(1, len(numbers) + 1)]:
            claim.excuse = "the numbers may count something else"
        return claim


def _unmarked(text: str) -> str:
    """Backticks around a value are markup, and do not make a string of it."""
    is_marked = text.count("`") == 2 and text[0] == text[-1] == "`" and read_value(text, 1)
    return text[1:-1] if is_marked else text


def _place(text: str) -> int | None:
    found = _PLACE.match(unicodedata.normalize("NFKC", text))
    if not found or (found[1] and cues.TIME.match(text, found.end(1) - 1)):
        return None
    return int(found[1]) if found[1] else _ORDINALS.index(found[2].lower()) + 1


def _is_literal(text: str) -> bool:
    """Whether it starts with a value that is no part of a sentence or a sum."""
    if ERROR.match(text):
        return True
    found = read_value(text)
    if not found or found[0].kind == "opaque":
        return False
    rest = text[found[1] :].partition("\n")[0]
    if found[0].kind == "number" and re.match(r"[.):、]\s*\w|\s+-\s+\d", rest):
        return False
    if re.fullmatch(r"[\s.;,。!]*", rest) or REMARK.match(rest):
        return True
    following = rest.lstrip(" ,，、;")
    return bool(read_value(following)) and following != rest and _is_literal(following[:200])
