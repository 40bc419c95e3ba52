"""Standard output and standard error. Importing rich costs half a `run`, so it waits until used."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

# Wide enough that tables in a log keep their paths whole.
_WIDTH_IN_FILES = 200


def note(message: str) -> None:
    """One line on standard error, after all that standard output has so far."""
    sys.stdout.flush()
    print(message, file=sys.stderr)


def print_json(document: object) -> None:
    import json

    print(json.dumps(document, indent=2, ensure_ascii=False))


def console(*, stderr: bool = False) -> "Console":
    """Prints strings as they are, since they often hold a program's text. Honours NO_COLOR."""
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which means that something was found.

    made = PipeAwareConsole(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _WIDTH_IN_FILES
    return made


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
