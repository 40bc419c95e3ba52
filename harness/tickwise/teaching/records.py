"""What one run of a snippet showed, as probe.js tells it."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from tickwise._native import Run

MOST_LINES = 1000
_MARK = "\x1e"
_FRAME = re.compile(r"\n +at .*?(?=\n|$| \{\n)")
_BANNER = re.compile(r"\s*(?:[-=*#─]{3}|$)")


@dataclass(slots=True, eq=False)
class Shown:
    """What one call printed, one statement gave, or one throw threw."""

    kind: Literal["print", "alert", "value", "error"]
    text: str
    values: list[str] | None = None  # as `console.dir` gives each; None for a lone string
    site: int = -1  # where the `console` or `alert` is in the snippet
    is_optional: bool = False  # a listing may leave out a banner, and what goes to standard error
    # If it varies with the clock or with chance: whether a real run could show this text.
    could_be: Callable[[str], bool] | None = None
    late: list[str] = field(default_factory=list)  # its values when the program ends, if asked for

    @property
    def varies(self) -> bool:
        return self.could_be is not None


class Record:
    def __init__(
        self, output: str, *, ending: str = "finished", spans_of: Run | None = None
    ) -> None:
        self.ending = ending
        self.is_open = ending != "finished"  # more may follow
        self.is_cut = self.is_open and ending != "endless"  # and that may be anything
        self.lines: list[Shown] = []  # what a console shows
        # For each watched statement, by where it starts:
        self.during: dict[int, list[Shown]] = defaultdict(list)  # the lines while it ran
        self.values: dict[int, list[Shown]] = defaultdict(list)
        self.thrown: dict[int, list[Shown]] = defaultdict(list)
        self.changed: dict[int, list[Shown]] = defaultdict(list)  # the objects that it changed
        self.ended: dict[int, int] = {}  # how many lines there were when it last ended
        self.script_end: int | None = None  # and when the script did
        self.uncaught: list[Shown] = []
        self._began: dict[int, list[int]] = defaultdict(list)
        self._before: set[tuple[int, str]] = set()

        varying = set(spans_of.variable_lines if spans_of else ())
        line = indent = byte = 0
        for chunk in f"\n{output}".split(_MARK):
            heading, _, body = chunk.partition("\n")
            text, could_be = body.rstrip(" "), None  # `console.group` indents the next mark
            if spans_of and varying:
                start, count = byte + len(heading.encode()) + indent, chunk.count("\n")
                if varying.intersection(range(line, line + count - 1)):
                    end = start - indent + len(text.encode()) - 1
                    could_be = partial(spans_of.part_matches, start, end)
                line, byte = line + count, byte + len(chunk.encode()) + 1
            self._add(heading.split(), text.removeprefix(" " * indent), could_be)
            indent = len(body) - len(text)
            if len(self.lines) >= MOST_LINES:
                self.is_open = self.is_cut = True
                break

    @property
    def shown(self) -> list[str]:
        return [part for line in self.lines for part in line.text.split("\n")]

    def results(self, statement: int) -> list[str]:
        """What a watched statement printed and gave."""
        return [each.text for each in (*self.during[statement], *self.values[statement])]

    def _add(self, heading: list[str], body: str, could_be: Callable[[str], bool] | None) -> None:
        text = body.removesuffix("\n")
        if "\n" in text and (bare := _FRAME.sub("", text)) != text:
            text, could_be = bare, None
        kind, *rest = heading or [""]
        key = int(rest[0]) if rest and rest[0].isdecimal() else -1
        match kind:
            case "print" | "aside" | "alert" if body:
                is_optional = kind == "aside" or bool(_BANNER.match(text))
                values: list[str] | None = None if rest[1:] else []
                how: Literal["print", "alert"] = "alert" if kind == "alert" else "print"
                self.lines.append(Shown(how, text, values, key, is_optional, could_be))
            case "argument" if self.lines and self.lines[-1].values is not None:
                self.lines[-1].values.append(text)
            case "late":
                with_values = [line for line in self.lines if line.values and line.kind == "print"]
                for line in with_values[key : key + 1]:
                    line.late.append(text)
            case "begin":
                self._began[key].append(len(self.lines))
            case "value":
                self.values[key].append(
                    Shown("value", text, [text or "[Object]"], could_be=could_be)
                )
            case "before":
                self._before.add((key, text))
            case "after" if (key, text) not in self._before:
                self.changed[key].append(Shown("value", text, [text], could_be=could_be))
            case "end":
                self._end(key)
            case "threw" | "survived":
                self._end(key)
                self.thrown[key].append(Shown("error", text, could_be=could_be))
                if kind == "survived":
                    self.lines.append(Shown("error", text, is_optional=True, could_be=could_be))
            case "uncaught":
                self.uncaught.append(Shown("error", text, is_optional=True, could_be=could_be))
                self.lines.append(self.uncaught[-1])
            case "done":
                self.script_end = len(self.lines)
        if body and kind in {"", "begin", "end", "done"}:  # as by `process.stdout.write`
            self.lines += [Shown("print", part, could_be=could_be) for part in text.split("\n")]

    def _end(self, statement: int) -> None:
        if self._began[statement]:
            start = self._began[statement].pop()
            if not self._began[statement]:  # a recursion's lines count once
                self.during[statement] += self.lines[start:]
            self.ended[statement] = len(self.lines)
