"""YAML in which every value knows its place, so that a mistake gets its file and line."""

import difflib
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NoReturn, Self

import yaml

from tickwise.errors import TickwiseError

_FRONT_MATTER = re.compile(r"/\*---[^\S\n]*\n(?P<yaml>.*?)---\*/[^\S\n]*\n?", re.DOTALL)
_DEEPEST_NESTING = 20
_SLIPS = {
    r"^ *\t\s*[^\s#]": "a tab in the indentation; use spaces",
    r"^[\s-]*(\w+:)?\xa0": "a no-break space; use an ordinary one",
    r"^ *```": "a Markdown fence; remove it",
    r"^[ -]*\w+: +`": "a value that starts with a backtick needs quotes around it",
    r"^[ -]*\w+: +\w[^#]*: ": "a value that holds a colon needs quotes around it",
}
_WIDTH = 92  # PyYAML breaks a line at the first space past this


def find_front_matter(text: str) -> re.Match[str] | None:
    """The first `/*--- ... ---*/` comment, which is test262's form and ours."""
    start = text.find("/*---")
    return _FRONT_MATTER.match(text, start) if start >= 0 else None


def _explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line, from 0, and the cause. The parser may stumble a line after the slip."""
    line = error.problem_mark.line if error.problem_mark else 0
    for number, typed in list(enumerate(text.split("\n")))[max(line - 1, 0) : line + 1]:
        for slip, cause in _SLIPS.items():
            if re.search(slip, typed):
                return number, cause
    return line, " ".join(filter(None, [error.problem, error.context]))


@dataclass(frozen=True)
class Field:
    """One value. Scalars stay as they were typed: `no` and `1.10` are text."""

    node: yaml.Node
    name: str
    file: str
    first_line: int  # of the YAML within its file

    @classmethod
    def parse(cls, text: str, name: str, file: str, first_line: int = 1) -> Self:
        try:
            _refuse_deep_nesting(text)
            node = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            line, cause = _explain(error, text)
            raise TickwiseError(f"{file}:{first_line + line}: invalid YAML: {cause}") from error
        except yaml.reader.ReaderError as error:
            line = first_line + text.encode()[: error.position].count(b"\n")
            raise TickwiseError(f"{file}:{line}: invalid YAML: {error.reason}") from error
        if node is None:
            raise TickwiseError(f"{file}:{first_line}: {name} is empty")
        return cls(node, name, file, first_line)

    @classmethod
    def front_matter(cls, text: str, file: str) -> Self:
        found = find_front_matter(text)
        if found is None:
            raise TickwiseError(f"{file}:1: no front matter between `/*---` and `---*/`")
        first_line = 1 + text.count("\n", 0, found.start("yaml"))
        return cls.parse(found["yaml"], "the front matter", file, first_line)

    def fail(self, cause: str) -> NoReturn:
        raise TickwiseError(f"{self.file}:{self.first_line + self.node.start_mark.line}: {cause}")

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    def text(self) -> str:
        if not self.is_text:
            self.fail(f"{self.name} must be text; quote it if it holds a colon or a bracket")
        return str(self.node.value)

    def sentence(self) -> str:
        return " ".join(self.text().split()) or self.fail(f"{self.name} is empty")

    def choice(self, *choices: str) -> str:
        chosen = self.text().lower()
        if chosen not in choices:
            self.fail(f"{self.name} must be {' or '.join(choices)}, not {self.text()!r}")
        return chosen

    def is_true(self) -> bool:
        return self.choice("true", "false") == "true"

    def items(self) -> list["Field"]:
        if not self.is_list:
            self.fail(f"{self.name} must be a list, such as [a, b]")
        return [self._child(node, f"an item of {self.name}") for node in self.node.value]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def entries(self) -> dict[str, "Field"]:
        if not isinstance(self.node, yaml.MappingNode):
            self.fail(f"{self.name} must be made of `key: value` lines")
        entries: dict[str, Field] = {}
        for key_node, value in self.node.value:
            key = self._child(key_node, "a key")
            if key.text() in entries:
                key.fail(f"`{key.text()}` is given twice")
            entries[key.text()] = self._child(value, f"`{key.text()}`")
        return entries

    def record(self, required: Collection[str], optional: Collection[str]) -> dict[str, "Field"]:
        """The entries, with every required key and no key that is not named."""
        entries, keys = self.entries(), [*required, *optional]
        for key, _ in self.node.value:
            if key.value not in keys:
                near = difflib.get_close_matches(key.value.lower(), keys, n=1)
                hint = f"did you mean `{near[0]}`?" if near else f"the keys are {', '.join(keys)}"
                self._child(key, "a key").fail(f"unknown key {key.value!r}; {hint}")
        for name in required:
            if name not in entries:
                self.fail(f"{self.name} lacks `{name}`")
        return entries

    def require_format(self, *supported: int) -> None:
        """Comes before `record`, since a newer format may have keys that this one lacks."""
        stated = self.entries().get("format")
        if stated and stated.text() not in map(str, supported):
            readable = " or ".join(map(str, supported))
            stated.fail(f"this tickwise reads format {readable}, not {stated.text()!r}")

    def _child(self, node: yaml.Node, name: str) -> "Field":
        return Field(node, name, self.file, self.first_line)


def _refuse_deep_nesting(text: str) -> None:
    """The C composer recurses, and would overflow the stack."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST_NESTING:
            raise yaml.MarkedYAMLError(problem="nested too deeply", problem_mark=event.start_mark)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        # Only double quotes have an escape with which to keep a comment from ending.
        style = '"' if "*/" in text else "|" if text.endswith("\n") else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_row(self, row: tuple[object, ...]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", row, flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(tuple, _Dumper.represent_row)


def to_yaml(document: dict[str, object]) -> str:
    """Safe inside a JavaScript comment. A tuple is written as [a, b], a list an item a line."""
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return text.replace("*/", r"*\/")
