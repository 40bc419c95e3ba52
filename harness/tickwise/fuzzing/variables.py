"""The values of --env. They may be secrets, so only the runtime gets them."""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Iterable, Mapping

from tickwise.views.documents import Difference

# A shorter value, such as 1, keeps no secret, and is in much that a runtime prints.
_SHORTEST_SECRET = 4


def variable(text: str) -> tuple[str, str]:
    """NAME=VALUE, or NAME for its value in our own environment."""
    name, equals, value = text.partition("=")
    if not name:
        raise ArgumentTypeError("give NAME=VALUE, or NAME")
    if not equals and name not in os.environ:
        raise ArgumentTypeError(f"{name} is not set; set it, or give {name}=VALUE")
    return name, value if equals else os.environ[name]


class Variables:
    def __init__(self, values: Mapping[str, str] | Iterable[tuple[str, str]] = ()) -> None:
        self.values = dict(values)
        self._names = {
            piece: name
            for name, value in self.values.items()
            for piece in map(str.strip, value.splitlines())
            if len(piece) >= _SHORTEST_SECRET
        }

    def flags(self, *, is_local: bool) -> list[str]:
        """For a fuzzing job. What it inherits stays off its command line, which all users see."""
        return [
            f"--env={name}" + ("" if is_local and os.environ.get(name) == value else f"={value}")
            for name, value in self.values.items()
        ]

    def mask(self, text: str) -> str:
        """Puts ${NAME} wherever the runtime has repeated a value."""
        if not self._names:
            return text
        pattern = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        return re.sub(pattern, lambda found: f"${{{self._names[found[0]]}}}", text)

    def mask_observed(self, difference: Difference) -> None:
        """A line that the model prints too comes from the program, which is no secret."""
        observed, expected = difference["observed"], set(difference["expected"]["lines"])
        observed["lines"] = [
            line if line in expected else self.mask(line) for line in observed["lines"]
        ]
        observed["stderr"] = self.mask(observed["stderr"])
        observed["reason"] = self.mask(observed["reason"])
