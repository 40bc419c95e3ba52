"""Makes a whole program of a snippet: with a prelude, earlier declarations, a page and probes."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from tickwise import api
from tickwise.source import Source
from tickwise.teaching import code
from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Outline, Statement
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.examples import Examples
from tickwise.teaching.material import Material, may_import

_PROBE_OF_IMPORT = Path(__file__).with_name("probe.js").read_text("utf-8")
PROBE = f"{_PROBE_OF_IMPORT}$tickwise.hearUncaught();\n"
_STRICT = re.compile(r"""(?:\s|//.*|/\*(?s:.*?)\*/)*+['"]use strict""")
_LOOK_UP = re.compile(
    r"""\.(?:getElementById\(\s*['"]|querySelector\(\s*['"](?:[#.]|(?=button)))([\w-]+)['"]"""
)
_BUTTON = re.compile(r"(?<![\w$.])(\w*(?:button|btn))\.(?:addEventListener|onclick)\b", re.I)
_LISTENS = re.compile(r"""addEventListener\(\s*['"]click|\.onclick\s*=""")
_CLICKS_ITSELF = re.compile(r"\.(?:click|dispatchEvent)\(")
_CHANCE = re.compile(
    r"[rR]andom|\bDate(?:\.now|\(\))|\bnew Date\b(?!\()|\.Now\b|\bperformance\b"
    r"|\.stack\b|console\.t[ir]|\bprocess\.(?!nextTick)|__dirname|__filename|import\.meta"
)
_PLACE = re.compile(r"Date|Intl|[lL]ocale|Temporal")
_EXPRESSIONS = {"literal", "name", "call", "assignment", "change", "expression"}
_FARTHEST_LENDER, _MOST_BORROWED, _MOST_STATES, _FARTHEST_OUTPUT = 100, 20, 3, 4

type _Edit = tuple[int, int, str]  # the stretch to replace, and its new text


@cache
def lacks(host: str, name: str) -> bool:
    return api.run(f"console.log(typeof {name})", host=host).output.lines == ["undefined"] != [name]


class Stage:
    def __init__(self, document: Document, snippet: Snippet, claims: Sequence[Claim] = ()) -> None:
        self.snippet, self._claims, self._prelude = snippet, claims, document.scope.prelude
        self._document, self.code, text = document, snippet.outline, snippet.text
        self.borrowed: dict[str, str] = {}  # earlier declarations, by name
        self.globals: set[str] = set()  # the names that it leaves to the host
        self._borrow(document)
        self.material = Material(document, snippet, _probe_import) if may_import(snippet) else None

        is_page = snippet.block.language == "html"
        self.page = snippet.html if is_page or "document" in self.globals else ""
        self.clicks = False  # whether a user clicks the page's button
        if not self.page and (button := _only_button(snippet)):
            self.page = f'<button id="{button}" class="{button}"></button>'
            self.clicks = not _CLICKS_ITSELF.search(text)
        self.globals -= {*re.findall(r"""\bid=["']?([\w$]+)""", self.page), *code.PRINTERS}
        needs_browser = any(lacks("node", n) and not lacks("browser", n) for n in self._relied_on)
        self.host = snippet.host or ("browser" if is_page or self.page or needs_browser else "node")

    @cached_property
    def examples(self) -> Examples:
        return Examples(self.snippet, self._claims)

    def with_text(self, text: str) -> "Stage":
        return Stage(self._document, replace(self.snippet, text=text), self._claims)

    @property
    def prints(self) -> bool:
        texts = [self.snippet.text, self._prelude, *self.borrowed.values()]
        words = (*code.PRINTERS, "stdout")
        return self.material is not None or any(word in text for text in texts for word in words)

    @property
    def imported(self) -> list[str]:
        """The texts of the files that it has loaded so far."""
        files = self.material
        return [files.texts[path] for path in files.imported(files.main)] if files else []

    @property
    def has_chance(self) -> bool:
        """Whether what it shows may differ from run to run."""
        return self._has_own_chance or any(map(_CHANCE.search, self.imported))

    @cached_property
    def _has_own_chance(self) -> bool:
        return bool(_CHANCE.search(self._before() + self.code.bare))

    @property
    def is_local(self) -> bool:
        """Whether what it shows may differ from place to place."""
        return any(map(_PLACE.search, [self.probed, *self.imported]))

    def missing_names(self) -> list[str]:
        return sorted(name for name in self._relied_on if lacks(self.host, name))

    @cached_property
    def _disowned(self) -> set[str]:
        """The names that the text says are not defined, or that its `eval` may declare."""
        thrown = [claim for claim in self._claims if "ReferenceError" in claim.text]
        names = set(re.findall(r"([\w$]+)['\"`]? is not defined", self.snippet.text))
        names |= {*re.findall(r"['\"`]var ([\w$]+)", self.snippet.text)}
        for statement in filter(None, (claim.statement for claim in thrown)):
            own = self.code.names_in(statement.start, statement.end)
            names |= {name.text for name in own if name.binding == "undeclared"}
        return names

    @property
    def _relied_on(self) -> set[str]:
        assigned = re.findall(r"(?m)(?:^\s*|typeof )([\w$]+)(?: ?=[^=]|[);])", self.snippet.text)
        return self.globals - self._disowned - {*assigned}

    def _borrow(self, document: Document) -> None:
        at = bisect_left(document.snippets, self.snippet.index, key=lambda each: each.index)
        earlier = document.snippets[max(0, at - _FARTHEST_LENDER) : at][::-1]
        own = self.code.declared.keys() | code.outline(self._prelude).declared.keys()
        taken: list[tuple[int, int, str]] = []
        wanted = sorted(self.code.undeclared - own)
        for name in wanted:  # it grows
            is_wanted = name not in self._disowned and lacks("node", name) and name != "alert"
            lenders = (s for s in earlier if name in s.text and name in s.outline.declared)
            lender = next(lenders, None) if is_wanted and len(taken) < _MOST_BORROWED else None
            if lender is None:
                self.globals.add(name)
                continue
            start, end, _, _ = lender.outline.declared[name]
            taken.append((lender.index, start, name))
            self.borrowed[name] = lender.outline.text[start:end].removeprefix("export ")
            wanted += sorted(code.outline(self.borrowed[name]).undeclared - own - {*wanted})
        self.borrowed = {name: self.borrowed[name] for _, _, name in sorted(taken)}

    def plain(self) -> Source:
        """With no probes, and with its lines where they are in the file if there is room."""
        before = self._before()
        if "alert" in code.outline(before + self.code.text).undeclared:
            before += "const alert = (text) => console.log(String(text)); "
        room = self.snippet.block.first_line - 1 - before.count("\n")
        files = Material(self._document, self.snippet) if self.material else None
        return self._source(self.strictness + before + "\n" * room + self.code.text, files)

    @cached_property
    def probed(self) -> str:
        """What follows probe.js."""
        text, parts, at = self.code.text, list[str](), 0
        for start, end, new in sorted(self._edits(), key=lambda edit: edit[:2]):
            if start >= at:
                parts += [text[at:start], new]
                at = end
        body = _without_shebang("".join(parts) + text[at:])
        before = re.sub(r"(?<![\w$.])alert(?=\()", "$tickwise.alert(-1)", self._before())
        nearby = self._document.blocks[self.snippet.index : self.snippet.index + _FARTHEST_OUTPUT]
        if any("[[Promise" in block.text for block in nearby):
            before += "$tickwise.readAgainAtExit(); "
        closing = "}" * len(self.code.restarts)
        return f"{self.strictness}{before}{body}\n{closing};$tickwise.mark('done');"

    def source(self) -> Source:
        return self._source(f"{self.strictness}{PROBE}{self.probed}", self.material)

    def bundle(self) -> Source:
        """The same with the files that the model has loaded, for a real runtime."""
        source, files = self.source(), self.material
        return source._replace(text=files.bundle(source.text, files.main)) if files else source

    def file_line(self, line: int) -> int | None:
        """Of a line of `source`."""
        own = line - PROBE.count("\n") - self._before().count("\n")
        return self.snippet.file_line(own) if own > 0 else None

    @property
    def strictness(self) -> str:
        return _strictness(self.code.text)

    def _before(self) -> str:
        parts = dict.fromkeys([self._prelude, *self.borrowed.values()])
        return "".join(f"{part}\n;" for part in parts if part)

    def _source(self, text: str, files: Material | None) -> Source:
        if self.page and "tickwise-html:" not in text:
            text += f"\n/* tickwise-html: {self.page.replace('*/', '')} */"
            text += "\n// tickwise-click: button" * self.clicks
        outlines = [self.code, *map(code.outline, self.borrowed.values())]
        is_typescript = any(each.is_typescript for each in outlines)
        loader = files.loader(files.main) if files else None
        return Source(text, self.snippet.goal, is_typescript, "", loader=loader)

    def _edits(self) -> Iterator[_Edit]:
        """Where two insertions meet, they come in the order in which they are to stand."""
        about: dict[Statement, list[Claim]] = {}
        for claim in self._claims:
            if claim.statement:
                about.setdefault(claim.statement, []).append(claim)
        for statement in self.code.statements:
            start, end, form, _ = statement
            claims = about.get(statement, [])
            throws = any(claim.subject == "throw" for claim in claims)
            # A block of its own lets it declare a name anew, as a console does.
            is_restart = start in self.code.restarts
            if is_restart:
                yield start, start, ";{ "
            if form in {"rejected", "unsupported"} or (is_restart and throws):
                yield start, end, ";" + "\n" * self.code.text.count("\n", start, end)
            elif claims and not _STRICT.match(self.code.text, start):
                yield from _watch(self.code, statement, claims, throws)
        for site in self.code.sites:
            yield site.start, site.start + len(site.text), f"$tickwise.{site.text}({site.start})"


def _probe_import(text: str) -> str:
    """What an imported file prints comes from no place in the snippet."""
    sites = code.outline(text).sites if any(word in text for word in code.PRINTERS) else []
    if not sites:
        return text
    for start, name, _, _ in sorted(sites, reverse=True):
        text = f"{text[:start]}$tickwise.{name}(-1){text[start + len(name) :]}"
    return _strictness(text) + _PROBE_OF_IMPORT + _without_shebang(text)


def _strictness(text: str) -> str:
    return "'use strict'; " if _STRICT.match(text) else ""


def _without_shebang(text: str) -> str:
    return re.sub(r"\A#!", "//", text)


def _watch(
    outline: Outline, statement: Statement, claims: list[Claim], throws: bool
) -> Iterator[_Edit]:
    start, end, form, is_top_level = statement
    names = outline.names_in(start, end)
    said = " ".join(claim.text for claim in claims)
    # The model cannot show every object, so it is asked only where the text shows one.
    shows = str(bool(re.search(r"[\[{/]|\d{4}-|Error|Date", said))).lower()
    used = [name.text for name in names if name.binding != "undeclared" or name.text.islower()]
    objects = [*dict.fromkeys(used)][:_MOST_STATES] if re.search(r"[\[{]", said) else []

    def states(when: str) -> str:
        own = (name for name in objects if name not in code.PRINTERS and form in _EXPRESSIONS)
        return "".join(f"$tickwise.state('{when} {start}', () => {name}); " for name in own)

    opening, closing = f"$tickwise.mark('begin {start}'); {states('before')}", ";"
    stop = end - outline.text.endswith(";", 0, end) * (form in _EXPRESSIONS)
    if form in _EXPRESSIONS:
        opening, closing = f"{opening}$tickwise.value({start}, {shows}, (", "));"
    elif form == "variable" and names:
        closing = f"; $tickwise.value({start}, {shows}, {names[0].text});"
    closing += f" {states('after')}$tickwise.mark('end {start}');"
    is_declaring = any(name.declares and name.binding == "top-level" for name in names)
    is_named = throws and any(
        "Error" in claim.text and claim.strength != "unlabelled" for claim in claims
    )
    keyword = (
        re.match(r"(?:const|let|var)\b", outline.text[start : start + 6])
        if is_named and names
        else None
    )
    if keyword:  # so that the name outlives the `try`, unless it is used too early
        opening += keyword[0] if [name.text for name in names].count(names[0].text) > 1 else "var"
    if form in _EXPRESSIONS or (form == "compound" and (throws or not is_declaring)) or keyword:
        flags = f"{throws}, {is_top_level}".lower()
        opening = f"try {{ {opening}"
        closing += f" }} catch ($thrown) {{ $tickwise.threw({start}, {flags}, $thrown); }}"
    yield start, start + (keyword.end() if keyword else 0), opening
    yield stop, end, closing


def _only_button(snippet: Snippet) -> str | None:
    """The name of the one element whose clicks the code listens to. With more, nesting matters."""
    if not _LISTENS.search(snippet.text):
        return None
    names = set(_LOOK_UP.findall(snippet.text))
    names = names or set(_BUTTON.findall(snippet.text)) & snippet.outline.undeclared
    return names.pop() if len(names) == 1 else None
