"""The checked-in settings file."""

import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from tickwise._native import find_profile
from tickwise.errors import TickwiseError

FILE_NAME = "tickwise.toml"
VERSION = 1
_SCOPED = {"host": str, "module": bool, "prelude": str, "markers": list}
_TOP = {"version": int, "exclude": list, "folder": list, "claim": list, "claims": str} | _SCOPED
_FOLDER = {"path": str} | _SCOPED
_CLAIM = {"file": str, "line": int, "id": str}
_TYPE_NAMES = {str: "a string", bool: "true or false", int: "a whole number", list: "a list"}


class Scope(NamedTuple):
    """The settings for one file."""

    host: str | None = None
    module: bool | None = None
    prelude: str = ""
    markers: tuple[str, ...] = ("*/!*", "*!*", "复制代码")  # highlights, and a "copy code" button


class Tie(NamedTuple):
    """A sentence that states the rule with this id."""

    line: int
    id: str


class Settings:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._root = path.absolute().parent.resolve() if path else Path()
        self._top = self._load(path) if path else {}

    def excludes(self, file: Path) -> bool:
        relative = self._relative(file)
        patterns = (Path(each.strip("/")).parts for each in self._top.get("exclude", ()))
        return relative is not None and any(
            _starts_with(relative.parts, pattern) for pattern in patterns if pattern
        )

    def scope(self, file: Path) -> Scope:
        """A deeper folder has the last word. Preludes and markers add up."""
        relative, scope = self._relative(file), Scope()
        folders = sorted(self._top.get("folder", ()), key=lambda table: Path(table["path"]).parts)
        for table in [self._top, *folders]:
            if table is self._top or (relative and relative.is_relative_to(table["path"])):
                scope = Scope(
                    table.get("host", scope.host),
                    table.get("module", scope.module),
                    "\n".join(filter(None, [scope.prelude, table.get("prelude")])),
                    (*table.get("markers", ()), *scope.markers),
                )
        return scope

    @property
    def claims(self) -> Path | None:
        """The author's own rules."""
        return self._root / self._top["claims"] if "claims" in self._top else None

    def ties(self, file: Path) -> list[Tie]:
        claims = self._top.get("claim", ())
        return [Tie(c["line"], c["id"]) for c in claims if Path(c["file"]) == self._relative(file)]

    def _relative(self, file: Path) -> Path | None:
        if self._path is None:
            return None
        real = file.resolve()
        return real.relative_to(self._root) if real.is_relative_to(self._root) else None

    def _load(self, path: Path) -> dict[str, Any]:
        try:
            top = tomllib.loads(path.read_text("utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise TickwiseError(f"{path}: invalid TOML: {error}") from error
        if top.get("version") != VERSION:
            raise TickwiseError(f"{path}: it must say `version = {VERSION}`")
        self._validate(top, _TOP, set(), "")
        for table in top.get("folder", ()):
            self._validate(table, _FOLDER, {"path"}, "[[folder]]: ")
        for table in top.get("claim", ()):
            self._validate(table, _CLAIM, set(_CLAIM), "[[claim]]: ")
        return top

    def _validate(
        self, table: object, types: dict[str, type], needed: set[str], where: str
    ) -> None:
        from tickwise.teaching.code import compiles

        def refuse(cause: str) -> TickwiseError:
            return TickwiseError(f"{self._path}: {where}{cause}")

        if not isinstance(table, dict):
            raise refuse("it must be a table")
        for key in sorted(needed - table.keys()):
            raise refuse(f"`{key}` is missing")
        for key, value in table.items():
            if key not in types:
                raise refuse(f"unknown key `{key}`; the keys are {', '.join(types)}")
            if type(value) is not types[key]:
                raise refuse(f"`{key}` must be {_TYPE_NAMES[types[key]]}")
        for key in ("exclude", "markers"):
            if not all(isinstance(each, str) and each.strip("/") for each in table.get(key, ())):
                raise refuse(f"`{key}` must list strings that are not empty")
        if "host" in table and find_profile(table["host"]) is None:
            raise refuse(f"unknown host '{table['host']}'")
        if not compiles(table.get("prelude", "")):
            raise refuse("`prelude` is not valid JavaScript")


def nearest_file(folder: Path) -> Path | None:
    folders = (folder.resolve(), *folder.resolve().parents)
    return next((place / FILE_NAME for place in folders if (place / FILE_NAME).is_file()), None)


def _starts_with(names: Sequence[str], pattern: Sequence[str]) -> bool:
    """Whether a path or a folder above it matches. `**` stands for any folders, or none."""
    if not (names and pattern):
        return not pattern
    if pattern[0] == "**":
        return _starts_with(names, pattern[1:]) or _starts_with(names[1:], pattern)
    return fnmatchcase(names[0], pattern[0]) and _starts_with(names[1:], pattern[1:])
