"""The format of a case, as docs/conformance.md defines it.

The build reads the corpus with this module too, so it must not need the compiled one.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

from tickwise.errors import TickwiseError
from tickwise.fields import Field, find_front_matter, to_yaml
from tickwise.files import read_text

FORMAT = 1
_SUFFIXES = {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}
_LARGEST_EXIT_CODE = 255
_ENDINGS = ("exit_code", "endless")


class Outcome(NamedTuple):
    """All that one run prints, and how it ends."""

    lines: tuple[str, ...]
    exit_code: int | None = 0  # None: it prints nothing more, and never ends

    @classmethod
    def read(cls, item: Field, *more_keys: str) -> Self:
        if item.is_list and not more_keys:
            return cls(_lines(item))
        entries = item.record(("order", *more_keys), _ENDINGS)
        code = entries.get("exit_code")
        if "endless" in entries and entries["endless"].is_true():
            if code:
                code.fail("an endless order has no exit code")
            return cls(_lines(entries["order"]), None)
        return cls(_lines(entries["order"]), _exit_code(code) if code else 0)

    def written(self, **more: str) -> object:
        """The form that `read` takes."""
        if self.exit_code == 0:
            return {"order": self.lines, **more} if more else self.lines
        ending = {"endless": True} if self.exit_code is None else {"exit_code": self.exit_code}
        return {"order": self.lines, **ending, **more}

    def __str__(self) -> str:
        endings = {0: "", None: " and never ends"}
        ending = endings.get(self.exit_code, f" with exit code {self.exit_code}")
        return f"[{', '.join(self.lines)}]{ending}"


def _lines(order: Field) -> tuple[str, ...]:
    for item in replace(order, name="an order").items():
        if "\n" in item.text():
            item.fail("an item of an order is one line; make this one two")
    return tuple(order.texts())


def _exit_code(code: Field) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", code.text()) or int(code.text()) > _LARGEST_EXIT_CODE:
        code.fail(f"`exit_code` must be from 0 to {_LARGEST_EXIT_CODE}, not {code.text()!r}")
    return int(code.text())


def host_family(host: str) -> str:
    """`node` for `node-esm@20`."""
    return re.split(r"[-@]", host)[0]


@dataclass(frozen=True)
class Case:
    path: Path
    text: str  # the whole file
    description: str
    host: str
    is_module: bool
    allowed: tuple[Outcome, ...]
    forbidden: dict[Outcome, str] = field(default_factory=dict)  # each with its reason
    spec: str = ""
    flags: tuple[str, ...] = ()  # for the runtime
    # The first and the last version of Node that it speaks of, such as 26.14, where not all.
    since: str = ""
    until: str = ""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def newest_host(self) -> str:
        """The profile whose orders it states."""
        return f"{self.host}@{self.until}" if self.until else self.host

    def why_not_of(self, rules: str) -> str | None:
        """Why it says nothing about a profile such as node@26.10."""
        version = version_numbers(rules.partition("@")[2])
        if version and self.since and version < version_numbers(self.since):
            return f"is about Node {self.since} and later"
        if self.until and version[: len(last := version_numbers(self.until))] > last:
            return f"is about Node {self.until} and earlier"
        return None

    @classmethod
    def read(cls, path: Path) -> Self:
        text = read_text(path)
        header = Field.front_matter(text, str(path))
        header.require_format(FORMAT)
        entries = header.record(
            ("description", "host", "goal", "allowed"),
            ("format", "spec", "flags", "forbidden", "since", "until"),
        )
        allowed = _allowed(entries["allowed"])
        return cls(
            path,
            text,
            description=entries["description"].sentence(),
            host=_host(entries["host"]),
            is_module=_is_module(entries["goal"], path),
            allowed=allowed,
            forbidden=_forbidden(entries["forbidden"], allowed) if "forbidden" in entries else {},
            spec=entries["spec"].sentence() if "spec" in entries else "",
            flags=tuple(entries["flags"].texts()) if "flags" in entries else (),
            since=_node_version(entries, "since"),
            until=_node_version(entries, "until"),
        )

    def written(self) -> str:
        """The text with this front matter in place of any that it has."""
        plain_goal = "commonjs" if host_family(self.host) == "node" else "script"
        header: dict[str, object] = {
            "format": FORMAT,
            "description": self.description,
            "spec": self.spec,
            "host": self.host,
            "since": self.since,
            "until": self.until,
            "goal": "module" if self.is_module else plain_goal,
            "flags": self.flags,
            "allowed": [order.written() for order in self.allowed],
            "forbidden": [order.written(because=why) for order, why in self.forbidden.items()],
        }
        stated = to_yaml({key: value for key, value in header.items() if value})
        if old := find_front_matter(self.text):
            before, after = self.text[: old.start()], self.text[old.end() :]
        elif self.text.startswith("#!"):
            shebang, _, after = self.text.partition("\n")
            before = f"{shebang}\n"
        else:
            before, after = "", self.text
        return f"{before}/*---\n{stated}---*/\n{after}"


def _host(host: Field) -> str:
    return host.choice("node", "es", "browser", "browser-hidden")


def _node_version(entries: Mapping[str, Field], key: str) -> str:
    if key not in entries:
        return ""
    version = entries[key]
    if _host(entries["host"]) != "node":
        version.fail(f"`{key}` is a version of Node, so it needs `host: node`")
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4})?", version.text()):
        version.fail(f"`{key}` looks like 24 or 26.13, not {version.text()!r}")
    return version.text()


def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", version)))


def _is_module(goal: Field, path: Path) -> bool:
    is_module = goal.choice("commonjs", "script", "module") == "module"
    if path.suffix.lower() in ({".cjs", ".cts"} if is_module else {".mjs", ".mts"}):
        goal.fail(f"a {path.suffix} file cannot have the goal {goal.text()}")
    return is_module


def _allowed(allowed: Field) -> tuple[Outcome, ...]:
    orders: dict[Outcome, None] = {}
    for item in allowed.items():
        if item.is_text:
            item.fail("`allowed` is a list of orders; write each as `- [a, b]`")
        order = Outcome.read(item)
        if order in orders:
            item.fail("this order is listed twice")
        orders[order] = None
    return tuple(orders) or allowed.fail("`allowed` needs at least one order")


def _forbidden(forbidden: Field, allowed: tuple[Outcome, ...]) -> dict[Outcome, str]:
    reasons = {}
    for item in forbidden.items():
        order = Outcome.read(item, "because")
        if order in allowed:
            item.fail("this order is both allowed and forbidden")
        reasons[order] = item.entries()["because"].sentence()
    return reasons


def find_cases(paths: Iterable[Path]) -> list[Case]:
    """The files named, and every JavaScript or TypeScript file below the folders named."""
    cases: dict[str, Case] = {}
    for path in paths:
        files = sorted(_programs_below(path)) if path.is_dir() else [path]
        if not files:
            raise TickwiseError(f"{path}: there is no case in this folder")
        for file in files:
            first = cases.setdefault(file.stem, Case.read(file))
            if not first.path.samefile(file):
                raise TickwiseError(f"{file}: {first.path} has the same name; rename one")
    return list(cases.values())


def _programs_below(folder: Path) -> Iterable[Path]:
    for parent, folders, files in folder.walk():
        folders[:] = [name for name in folders if name != "node_modules" and name[0] != "."]
        yield from (parent / name for name in files if Path(name).suffix.lower() in _SUFFIXES)
