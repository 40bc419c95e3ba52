"""Answers the model's questions about the files that a program imports."""

import os
from pathlib import Path

from tickwise._native import BUNDLE_MARKER, DirectoryEntry, Limits, Loader

MANIFEST = "package.json"
_BOM_BYTES = 3


def read_source(path: Path, limits: Limits) -> str:
    with path.open("rb") as file:
        # One byte too many is enough for the model to refuse it.
        data = file.read(limits.source_bytes + _BOM_BYTES + 1)
    return data.decode("utf-8-sig", errors="replace")


class Disk:
    def __init__(self, limits: Limits, only_from: Path | None = None) -> None:
        self._limits, self._only_from = limits, only_from
        self.texts: dict[Path, str] = {}  # of the files that have been read

    def loader(self, main: Path) -> Loader:
        return Loader(os.fsencode(main), self._look_up, sees_every_file=self._only_from is None)

    def imported(self, main: Path) -> list[Path]:
        return [path for path in self.texts if path != main and path.name != MANIFEST]

    def bundle(self, text: str, main: Path) -> str:
        """A program's text, with the files in its folder that it has loaded."""
        for path, own in self.texts.items() if self.imported(main) else ():
            if path != main and path.is_relative_to(main.parent):
                text = f"{text.rstrip()}{BUNDLE_MARKER}{path.relative_to(main.parent)}\n{own}"
        return text

    def text_of(self, path: Path) -> str | None:
        return read_source(path, self._limits) if os.path.isfile(path) else None

    def _look_up(self, name: bytes) -> DirectoryEntry:
        if b"\0" in name:
            return DirectoryEntry()
        path = Path(os.path.realpath(os.fsdecode(name)))
        if self._only_from and not path.is_relative_to(self._only_from):
            return DirectoryEntry()
        if (text := self.text_of(path)) is None:
            return DirectoryEntry.folder() if os.path.isdir(path) else DirectoryEntry()
        self.texts[path] = text
        return DirectoryEntry.file(os.fsencode(path), text)
