"""Reads programs, and decides how they load as Node does."""

import os
from pathlib import Path
from typing import NamedTuple, Self

from tickwise._native import Goal, Limits, Loader, Profile, Program, run
from tickwise.disk import MANIFEST, Disk, read_source
from tickwise.errors import TickwiseError

_GOAL_BY_SUFFIX = {
    ".cjs": Goal.COMMONJS,
    ".cts": Goal.COMMONJS,
    ".mjs": Goal.MODULE,
    ".mts": Goal.MODULE,
}
_TYPESCRIPT_SUFFIXES = {".ts", ".cts", ".mts"}
SUFFIXES = frozenset({".js", ".ts", *_GOAL_BY_SUFFIX})


class Source(NamedTuple):
    """A program's text, and what its surroundings say about it."""

    text: str
    goal: Goal | None = None  # None: module syntax makes it a module
    typescript: bool = False
    name: str = "<source>"
    file: Path | None = None  # one from which a runtime would learn the same
    loader: Loader | None = None  # finds its imports, if they are not those of `file`

    @classmethod
    def read(cls, path: Path, limits: Limits | None = None) -> Self:
        text = read_source(path, limits or Limits())
        real = path.resolve()
        goal = _GOAL_BY_SUFFIX.get(real.suffix) or _package_goal(real)
        runnable = real if real.suffix in SUFFIXES else None
        return cls(text, goal, real.suffix in _TYPESCRIPT_SUFFIXES, str(path), runnable)

    def as_module(self) -> Self:
        return self if self.goal == Goal.MODULE else self._replace(goal=Goal.MODULE, file=None)

    def compile(self, profile: Profile, limits: Limits) -> Program:
        goal = Goal.MODULE if profile.loads_modules else self.goal
        loader = self.loader or (Disk(limits).loader(self.file) if self.file else None)
        return Program(self.text, goal, self.typescript, limits, os.fsencode(self.name), loader)

    def bundled(self, disk: Disk, profile: Profile, limits: Limits) -> Self:
        """With the files that one run of it imports from its folder."""
        if self.file is None:
            return self
        run(self._replace(loader=disk.loader(self.file)).compile(profile, limits), profile, limits)
        if not disk.imported(self.file):
            return self
        return self._replace(text=disk.bundle(self.text, self.file), file=None)


# https://nodejs.org/api/esm.html#resolution-algorithm-specification (LOOKUP_PACKAGE_SCOPE)
def _package_goal(file: Path) -> Goal | None:
    for folder in file.parents:
        if folder.name == "node_modules":
            break
        if (folder / MANIFEST).is_file():
            return _declared_goal(folder / MANIFEST)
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
