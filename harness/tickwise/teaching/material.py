"""The files that a snippet may import: those that its page shows, and those in its folder."""

import re
from collections.abc import Callable
from pathlib import Path

from tickwise._native import Limits
from tickwise.disk import Disk
from tickwise.teaching.documents import Document, Snippet

_FILE_NAME = re.compile(
    r"^\s*(?://|/\*)[^\w\n]*?(?:file(?:name)?:\s*)?(?:\./)?(\w[\w.-]*\.[cm]?[jt]s)\W*$", re.M | re.I
)
_LOADS = re.compile(r"\b(?:require|import|from)\b[\s(]*['\"`]\./")
_ELLIPSIS = re.compile(r"\.{3}|…")


def may_import(snippet: Snippet) -> bool:
    """By a relative path. A block that shows several files is no program."""
    return bool(_LOADS.search(snippet.text)) and len(_FILE_NAME.findall(snippet.text)) <= 1


def _name_of(snippet: Snippet) -> str | None:
    """That of the file which its opening comment says it is."""
    opening = _FILE_NAME.match(snippet.text)
    return opening[1] if opening and not _FILE_NAME.search(snippet.text, opening.end()) else None


class Material(Disk):
    def __init__(
        self, document: Document, snippet: Snippet, prepare: Callable[[str], str] = str
    ) -> None:
        """`prepare` gives what is run in place of an imported program's text."""
        page = document.path.resolve()
        super().__init__(Limits(), only_from=page.parent)
        self._document, self._snippet, self._prepare = document, snippet, prepare
        self.main = page.with_name(_name_of(snippet) or page.name)

    def text_of(self, path: Path) -> str | None:
        if any(part.startswith(".") for part in path.relative_to(self.main.parent).parts):
            return None
        shown = self._versions_of(path)
        text = shown[0].text if shown else super().text_of(path)
        return text and (text if path.suffix == ".json" else self._prepare(text))

    def doubt(self) -> str | None:
        """Why what has been loaded may not be what the author ran."""
        imported = self.imported(self.main)
        for path in imported:
            shown = self._versions_of(path)
            if len({each.text for each in shown}) > 1:
                return f"a fragment: the page shows several versions of `{path.name}`"
            if any(_ELLIPSIS.search(c.text) for each in shown for c in each.outline.comments):
                return f"a fragment: the page shows only a part of `{path.name}`"
        if any(f"/{self.main.stem}" in self.texts[path] for path in imported):
            return "it is in a cycle of imports, which another file may start"
        return None

    def _versions_of(self, path: Path) -> list[Snippet]:
        """The likeliest comes first, which is the last one above the snippet."""
        index, named = self._snippet.index, self._document.snippets
        own = [s for s in named if path.name in s.text and _name_of(s) == path.name]
        own.sort(key=lambda each: (each.index > index, abs(each.index - index)))
        return own if path.parent == self.main.parent else []
