"""Reads programs, and decides how they load as Node does."""

import os
from pathlib import Path
from typing import NamedTuple, Self

from tickwise._native import DirectoryEntry, Goal, Limits, Loader, Profile, Program, run
from tickwise.errors import TickwiseError

_GOAL_BY_SUFFIX = {
    ".cjs": Goal.COMMONJS,
    ".cts": Goal.COMMONJS,
    ".mjs": Goal.MODULE,
    ".mts": Goal.MODULE,
}
_TYPESCRIPT_SUFFIXES = {".ts", ".cts", ".mts"}
SUFFIXES = frozenset({".js", ".ts", *_GOAL_BY_SUFFIX})
_BOM_BYTES = 3
_FILE_MARKER = "// tickwise-file: "  # see model/contract/bundle.h
_NO_FILE = "(program)"


class Source(NamedTuple):
    """A program's text, and what its surroundings say about it."""

    text: str
    goal: Goal | None = None  # None: module syntax makes it a module
    typescript: bool = False
    name: str = "<source>"
    file: Path | None = None  # one from which a runtime would learn the same

    @classmethod
    def read(cls, path: Path, limits: Limits | None = None) -> Self:
        text = _read_source(path, limits or Limits())
        real = path.resolve()
        goal = _GOAL_BY_SUFFIX.get(real.suffix) or _package_goal(real)
        runnable = real if real.suffix in SUFFIXES else None
        return cls(text, goal, real.suffix in _TYPESCRIPT_SUFFIXES, str(path), runnable)

    def as_module(self) -> Self:
        return self if self.goal == Goal.MODULE else self._replace(goal=Goal.MODULE, file=None)

    def compile(
        self, profile: Profile, limits: Limits, read: dict[Path, str] | None = None
    ) -> Program:
        """`read` gets each file that the program loads."""
        goal = Goal.MODULE if profile.loads_modules else self.goal
        loader = _Disk(limits, read=read).loader(self.file) if self.file else None
        return Program(self.text, goal, self.typescript, limits, os.fsencode(self.name), loader)

    def bundled(self, folder: Path, profile: Profile, limits: Limits) -> Self:
        """With the files that one run of it imports from `folder`, and from nowhere else."""
        disk = _Disk(limits, only_from=folder.resolve())
        loader = disk.loader(self.file or folder.resolve() / _NO_FILE)
        run(Program(self.text, self.goal, self.typescript, limits, b"", loader), profile, limits)
        files = "".join(
            f"{_FILE_MARKER}{path.relative_to(folder.resolve())}\n{text.rstrip()}\n"
            for path, text in disk.texts.items()
        )
        if not any(path.name != "package.json" for path in disk.texts):
            return self
        return self._replace(text=f"{self.text.rstrip()}\n{files}", file=None)


def _read_source(path: Path, limits: Limits) -> str:
    with path.open("rb") as file:
        # One byte too many is enough for the model to refuse it.
        data = file.read(limits.source_bytes + _BOM_BYTES + 1)
    return data.decode("utf-8-sig", errors="replace")


class _Disk:
    """Answers the model's questions about files, and remembers those that it has read."""

    def __init__(
        self, limits: Limits, only_from: Path | None = None, read: dict[Path, str] | None = None
    ) -> None:
        self._limits = limits
        self._only_from = only_from
        self.texts = {} if read is None else read

    def loader(self, main: Path) -> Loader:
        return Loader(os.fsencode(main), self._look_up, sees_every_file=self._only_from is None)

    def _look_up(self, name: bytes) -> DirectoryEntry:
        if b"\0" in name:
            return DirectoryEntry()
        path = Path(os.path.realpath(os.fsdecode(name)))
        if self._only_from and not path.is_relative_to(self._only_from):
            return DirectoryEntry()
        if not os.path.isfile(path):
            return DirectoryEntry.folder() if os.path.isdir(path) else DirectoryEntry()
        self.texts[path] = _read_source(path, self._limits)
        return DirectoryEntry.file(os.fsencode(path), self.texts[path])


# https://nodejs.org/api/esm.html#resolution-algorithm-specification (LOOKUP_PACKAGE_SCOPE)
def _package_goal(file: Path) -> Goal | None:
    for folder in file.parents:
        if folder.name == "node_modules":
            break
        if (folder / "package.json").is_file():
            return _declared_goal(folder / "package.json")
    return None


def _declared_goal(manifest: Path) -> Goal | None:
    import json

    try:
        package = json.loads(manifest.read_text("utf-8-sig", errors="replace"))
    except json.JSONDecodeError as error:
        raise TickwiseError(
            f"{manifest}:{error.lineno}:{error.colno}: invalid JSON: {error.msg}"
        ) from error
    match package:
        case {"type": "module"}:
            return Goal.MODULE
        case {"type": "commonjs"}:
            return Goal.COMMONJS
        case dict() if isinstance(package.get("type", ""), str):
            return None
        case _:
            raise TickwiseError(f'{manifest}: it must be an object, and its "type" a string')
