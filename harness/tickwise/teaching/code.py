"""What a snippet's text shows without running it. The model's parser reads it."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from tickwise import _native
from tickwise._native import Goal

TYPESCRIPT = {"ts", "typescript", "cts", "mts", "tsx"}
LANGUAGES = {"js", "javascript", "cjs", "mjs", "jsx", "node", "nodejs", "es6", "ecmascript"}
LANGUAGES |= TYPESCRIPT | {"js-nolint"}
GOALS = {"cjs": Goal.COMMONJS, "cts": Goal.COMMONJS, "mjs": Goal.MODULE, "mts": Goal.MODULE}
PRINTERS = {"console", "alert"}

_GRAMMARS = [(goal, types) for types in (False, True) for goal in (Goal.COMMONJS, Goal.MODULE)]
_UNINDENTED_LINE = re.compile(r"^(?![\s)\]}.?:]|else\b|catch\b|finally\b|\Z)", re.M)
_JOINING_LINE = re.compile(r"^(?:[(\[`]|[-+](?![-+\s])|/(?![/*\s]))", re.M)
_PRINTS_A_LITERAL = re.compile(r"""[\w.\s]+\(\s*(?:(['"`])((?:(?!\1)[^\n$])*)\1|(-?[\d.]+))\s*\)""")
_MOST_REJECTIONS, _MOST_JOINS = 40, 400


class Statement(NamedTuple):
    start: int
    end: int
    form: str  # as in model/syntax/outline.h; or "rejected", or "unsupported"
    is_top_level: bool


START = Statement(-1, -1, "other", True)  # stands before the first


class Comment(NamedTuple):
    """A block comment has one for each of its lines."""

    start: int
    line: int  # from 1, within the snippet
    text: str
    follows: int  # where the code before it ends; 0 if there is none
    is_trailing: bool


class Name(NamedTuple):
    start: int
    text: str
    binding: str  # "undeclared", "top-level" or "inner"
    declares: bool


class Outline:
    """Reads as a console would: on past a statement that it rejects, or a name declared anew."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.statements: list[Statement] = []  # in the order in which they end
        self.comments: list[Comment] = []
        self.names: list[Name] = []
        self.problem = ""  # the first thing that the parser rejects
        self.is_module = self.is_typescript = False
        self._line_starts = [*accumulate((len(line) + 1 for line in text.split("\n")), initial=0)]
        self._extents: list[tuple[int, int]] = []
        at, tries = 0, 0
        while at < len(text):
            at, tries = self._read_from(at, is_last_try=tries >= _MOST_REJECTIONS), tries + 1
        self._split_comments()
        self.statements = [*map(self._without_far_semicolon, self.statements)]
        self._open_bare_blocks()

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def column_of(self, offset: int) -> int:
        return offset - self._line_starts[self.line_of(offset) - 1]

    def names_in(self, start: int, end: int) -> list[Name]:
        first = bisect_left(self.names, start, key=lambda name: name.start)
        return self.names[first : bisect_left(self.names, end, key=lambda name: name.start)]

    def sites_in(self, start: int, end: int) -> list[Name]:
        return [site for site in self.sites if start <= site.start < end]

    def printed_literal(self, site: int) -> str | None:
        """What the call at this place prints, if it spells that out."""
        found = _PRINTS_A_LITERAL.match(self.text, site) if site >= 0 else None
        return (found[2] or found[3] or "") if found else None

    @cached_property
    def bare(self) -> str:
        """The text, with spaces in place of its comments."""
        parts, at = list[str](), 0
        for start, end in self._extents:
            parts += [self.text[at:start], " " * (end - start)]
            at = end
        return "".join(parts) + self.text[at:]

    @cached_property
    def declared(self) -> dict[str, Statement]:
        """The last statement that declares each name of the top level."""
        return {
            name.text: statement
            for statement in self.statements
            if statement.is_top_level
            for name in self.names_in(statement.start, statement.end)
            if name.declares and name.binding == "top-level"
        }

    @cached_property
    def restarts(self) -> list[int]:
        """The statements that declare a name anew, which no file could hold."""
        found, may_repeat = list[int](), dict[str, bool]()
        for start, end, form, is_top_level in self.statements if self.problem else ():
            is_loose = form in {"function", "compound"} or self.text.startswith("var", start)
            names = self.names_in(start, end) if is_top_level else []
            own = [name.text for name in names if name.declares and name.binding == "top-level"]
            if any(name in may_repeat and not (is_loose and may_repeat[name]) for name in own):
                found.append(start)
            may_repeat |= dict.fromkeys(own, is_loose)
        return found

    @cached_property
    def undeclared(self) -> set[str]:
        return {n.text for n in self.names if n.binding == "undeclared"} - self.declared.keys()

    @cached_property
    def sites(self) -> list[Name]:
        """The places that print."""
        printers = PRINTERS & self.undeclared
        return [n for n in self.names if n.text in printers and n.binding == "undeclared"]

    def _read_from(self, at: int, *, is_last_try: bool) -> int:
        """Adds the statements that can be read together, or else one that cannot be read."""
        rest = self.text[at:]
        (statements, comments, names, rejection), grammar = _furthest(rest)
        end = len(rest)
        if rejection:
            self.problem = self.problem or rejection[1]
            whole = [stop for _, stop, _, is_top in statements if is_top and stop <= rejection[0]]
            if whole and not is_last_try:
                end = whole[-1]
                (statements, comments, names, rejection), grammar = _furthest(rest[:end])
            if rejection:
                return self._reject(at, comments, rejection, is_last_try)
        self.is_module |= grammar[0] == Goal.MODULE
        self.is_typescript |= grammar[1]
        self.statements += [Statement(at + a, at + b, form, top) for a, b, form, top in statements]
        self._extents += [(at + start, at + stop) for start, stop in comments]
        self.names += [
            Name(at + a, rest[a:b], binding, own)
            for a, b, binding, own in names
            if rest[a:b] != "async"
        ]
        return at + end

    def _reject(
        self, at: int, comments: list[tuple[int, int]], why: tuple[int, str, bool], is_rest: bool
    ) -> int:
        """Nothing tells where such a statement ends, so its indentation has to."""
        text, start = self.text, at
        for opening, closing in comments:
            if not text[start : at + opening].strip():
                self._extents.append((at + opening, at + closing))
                start = at + closing
        start = len(text) - len(text[start:].lstrip())
        following = _UNINDENTED_LINE.search(text, max(start + 1, at + why[0]))
        end = following.start() if following and not is_rest else len(text)
        above, newline, last = text[start:end].rstrip().rpartition("\n")
        end = start + len((above + newline + last.partition(" //")[0]).rstrip())
        self.statements.append(Statement(start, end, "rejected" if why[2] else "unsupported", True))
        return len(text) if is_rest else max(end, at + 1)

    def _without_far_semicolon(self, statement: Statement) -> Statement:
        """One that opens the next line, as in `;[1, 2].map(f)`."""
        start, end, _, is_top_level = statement
        if not (is_top_level and self.text[end - 2 : end] in {"\n;", " ;"}):
            return statement
        return statement._replace(end=max(start + 1, len(self.bare[: end - 1].rstrip())))

    def _open_bare_blocks(self) -> None:
        """Authors put braces around an example to give it a scope. It is still at the top."""
        inner = block = -1  # where the latest statement starts, and the latest block
        for at, each in reversed([*enumerate(self.statements)]):
            if each.is_top_level:
                block, inner = each.start, each.end
            elif each.end <= inner and self.text[block] == "{":
                self.statements[at], inner = each._replace(is_top_level=True), each.start

    def _split_comments(self) -> None:
        text, follows, passed = self.text, 0, 0
        for start, end in self._extents:
            if code := text[passed:start].rstrip():
                follows = passed + len(code)
            is_block, line, passed = text.startswith("/*", start), self.line_of(start), end
            is_trailing = follows > 0 and self.line_of(follows - 1) == line
            for index, part in enumerate(text[start + 2 : end - 2 * is_block].split("\n")):
                content = re.sub(r"^\s*\*+(?:\s|$)", "", part) if is_block else part
                is_first = is_trailing and index == 0
                self.comments.append(
                    Comment(start, line + index, content.strip(), follows, is_first)
                )


type _Parsed = tuple[
    list[tuple[int, int, str, bool]],
    list[tuple[int, int]],
    list[tuple[int, int, str, bool]],
    tuple[int, str, bool] | None,
]


def _furthest(text: str) -> tuple[_Parsed, tuple[Goal, bool]]:
    """By the first grammar that takes all of it, or else the one that gets furthest."""
    tried = []
    for grammar in _GRAMMARS:
        tried.append((_native.outline(text, *grammar), grammar))
        if tried[-1][0][3] is None:
            return tried[-1]
    return max(tried, key=lambda each: (each[0][3] or (0,))[0])


@lru_cache(maxsize=256)
def outline(text: str) -> Outline:
    return Outline(text)


def compiles(text: str) -> bool:
    rejection = _furthest(text)[0][3]
    return rejection is None or not rejection[2]


def is_unfinished(text: str) -> bool:
    """Whether more lines could make a program of it."""
    rejection = _furthest(text)[0][3]
    return rejection is not None and (rejection[0] >= len(text) or "Unterminated" in rejection[1])


def with_semicolons(text: str) -> str:
    """Lines that were typed into a console one by one would join when run as a file."""
    parts, start = [], 0
    for line in [*_JOINING_LINE.finditer(text)][:_MOST_JOINS]:
        above = text[start : line.start()]
        own = text[line.start() :].partition("\n")[0]
        is_apart = above.endswith("\n\n") or "//" in above[:-1].rpartition("\n")[2] + own
        if is_apart and not is_unfinished(above):
            statements = outline(above).statements
            is_open = statements and above[statements[-1].end - 1] != ";"
            parts += [above, ";" if is_open else ""]
            start = line.start()
    return "".join(parts) + text[start:]


def is_program(text: str, language: str) -> bool:
    """Authors also label outputs as JavaScript, and leave programs unlabelled."""
    is_labelled = language in LANGUAGES
    if not is_labelled and language not in {"", "text", "txt", "plaintext", "plain"}:
        return False
    if not is_labelled and not re.search(r"[\w)]\(|\s=\s|\b(?:class|function)\b.*\{", text):
        return False
    found = outline(with_semicolons(text))
    if found.problem:
        return is_labelled and bool(found.sites or re.search(r";\s*(?://.*)?$|\) *\{$", text, re.M))
    commented = {comment.follows for comment in found.comments}
    return any(
        form in {"assignment", "change", "variable", "declaration", "function"}
        or (form == "call" and re.search(r"[\w)\]]\(|\.", found.text[start:end]))
        or (form == "expression" and end in commented)
        or found.text[end - 1] == ";"
        for start, end, form, _ in found.statements
    )
