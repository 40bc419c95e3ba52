"""Makes a whole program of a snippet: with a prelude, earlier declarations and a page."""

import re
from bisect import bisect_left

from tickwise.source import Source
from tickwise.teaching import code
from tickwise.teaching.documents import Document, Snippet

ERROR_STREAM = re.compile(r"\bconsole\.(?:error|warn)\b")
_ALERT = re.compile(r"(?<![\w$.])(?<!function )(?:window\.)?alert\b(?!\s*[=:])")
_STRICT = re.compile(r"""\s*(?://.*\s*)*+['"]use strict""")
_LOOK_UP = re.compile(
    r"""\.(?:getElementById\(\s*['"]|querySelector\(\s*['"](?:[#.]|(?=button)))([\w-]+)['"]"""
)
_BUTTON = re.compile(r"(?<![\w$.])(\w*(?:button|btn))\.(?:addEventListener|onclick)\b", re.I)
_LISTENS = re.compile(r"""addEventListener\(\s*['"]click|\.onclick\s*=""")
_CLICKS_ITSELF = re.compile(r"\.(?:click|dispatchEvent)\(")
_TEXT_TIMER = re.compile(r"""\bsetTimeout\( *(['"])([\w.]+\([^\\\n]{0,80}?\);?)\1(?= *[,)])""")
_FARTHEST_LENDER = 100  # snippets


class Stage:
    def __init__(self, document: Document, snippet: Snippet) -> None:
        self.text = snippet.text
        self.borrowed: dict[str, str] = {}  # earlier declarations, by name
        self.clicks = False  # whether a user clicks the page's button
        self.needs_browser = snippet.block.language == "html"
        self._document, self._snippet = document, snippet
        uses_page = self.needs_browser or "document" in snippet.text
        self._page = snippet.html if uses_page else ""
        self.button = None if self._page else _only_button(snippet.text)  # of a page made for it
        if self.button:
            self._page = f'<button id="{self.button}" class="{self.button}"></button>'
            self.needs_browser = True
            self.clicks = not _CLICKS_ITSELF.search(code.blank(snippet.text))

    def borrow(self, name: str) -> bool:
        snippets = self._document.snippets
        at = bisect_left(snippets, self._snippet.index, key=lambda each: each.index)
        earlier = [each.text for each in snippets[max(0, at - _FARTHEST_LENDER) : at]]
        lenders = (text for text in reversed([*earlier, self._snippet.preceding]) if name in text)
        declaration = next(filter(None, (code.declaration(text, name) for text in lenders)), None)
        if declaration:
            self.borrowed[name] = declaration
        return declaration is not None

    def source(self, is_browser: bool) -> tuple[Source, int]:
        """With how many lines come before the snippet's own."""
        snippet = self._snippet
        parts = [self._document.scope.prelude, *reversed(self.borrowed.values())]
        before = "".join(f"{part}\n;\n" for part in parts if part)
        if before and _STRICT.match(self.text):
            before = f"'use strict';\n{before}"
        text = before + (_with_text_timers(self.text) if is_browser else self.text)
        # On standard output, these lines count in the order, and tell where they are from.
        text = code.replace_in_code(ERROR_STREAM, "console.log", text)
        text = code.replace_in_code(_ALERT, "Object(text => console.log(String(text)))", text)
        page = self._page or (snippet.html if "document" in before else "")
        if is_browser and page and "tickwise-html:" not in text:
            text += f"\n/* tickwise-html: {page.replace('*/', '')} */"
            text += "\n// tickwise-click: button" * self.clicks
        is_typescript = snippet.block.language in code.TYPESCRIPT or code.needs_types(text)
        return Source(text, snippet.goal, is_typescript, ""), before.count("\n")


def _with_text_timers(text: str) -> str:
    """At the top level, a timer's handler as text does what a function with that text does."""

    def as_function(call: re.Match[str]) -> str:
        above = code.blank(text)[: call.start(1)]
        is_top_level = code.nesting(above) == 1 and above.rstrip().endswith("(")
        return f"setTimeout(() => {{ {call[2]} }}" if is_top_level else call[0]

    return _TEXT_TIMER.sub(as_function, text)


def _only_button(text: str) -> str | None:
    """The name of the one element whose clicks the code listens to. With more, nesting matters."""
    if not _LISTENS.search(text):
        return None
    names = set(_LOOK_UP.findall(text)) or set(_BUTTON.findall(text)) & code.undeclared_names(text)
    return names.pop() if len(names) == 1 else None
