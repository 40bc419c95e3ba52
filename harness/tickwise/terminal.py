"""Standard output and standard error. Importing rich costs half a `run`, so it waits until used."""

import os
import re
import stat
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions, RenderableType
    from rich.progress import Progress
    from rich.segment import Segment

# Wide enough that tables in a log keep their paths whole.
_WIDTH_IN_FILES = 200

# Controls, line separators, what turns the direction of text, and what XML has no form for.
_NOT_TEXT = "\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff"
_CONTROL_PICTURES = 0x2400


def safe_text(text: str) -> str:
    """Someone else's text, such that no terminal, log or XML reader takes it for a command.

    Newlines and tabs stay. Other controls become their pictures, such as ␛, and a workflow command
    gets a backslash.
    """
    if not text.replace("\n", "").isprintable():
        text = re.sub(r"[\0-\x08\x0b-\x1f]", lambda at: chr(_CONTROL_PICTURES + ord(at[0])), text)
        text = re.sub(f"[{_NOT_TEXT}]", "\N{REPLACEMENT CHARACTER}", text)
    # GitHub's runner obeys a line that starts with `::`, or has `##[` anywhere.
    if "::" in text:
        text = re.sub(r"(?m)^([^\S\n]*)::", r"\1\\::", text)
    return text.replace("##[", "##\\[")


def say(text: str, end: str = "\n", *, flush: bool = False) -> None:
    """On standard output."""
    print(safe_text(text), end=end, flush=flush)


def note(message: str) -> None:
    """One line on standard error, after all that standard output has so far."""
    _write_note(f"{safe_text(message)}\n")


def write_exactly(stream: TextIO, text: str) -> None:
    """For text that is the result itself. Only a terminal or a log of Actions gets `safe_text`."""
    is_logged = "GITHUB_ACTIONS" in os.environ and not stat.S_ISREG(
        os.fstat(stream.fileno()).st_mode
    )
    shown = safe_text(text) if is_logged or stream.isatty() else text
    (_write_note if stream is sys.stderr else stream.write)(shown)


def _write_note(text: str) -> None:
    sys.stdout.flush()
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:  # That nobody reads the notes changes no result.
        silence(sys.stderr.fileno())


def silence(descriptor: int) -> None:
    """Leads it to the null device, or Python would fail as it exits, on what is still buffered."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def print_json(document: object) -> None:
    import json

    # JSON's own escapes make it as safe as `safe_text` would, and lose nothing.
    text = json.dumps(document, indent=2, ensure_ascii=False)
    print(re.sub(rf"[{_NOT_TEXT}]|#(?=#\[)", lambda found: f"\\u{ord(found[0]):04x}", text))


def console(*, stderr: bool = False, is_for_prose: bool = False) -> "Console":
    """Prints strings as `safe_text`, with no markup, since they often hold a program's text.

    In a pipe, prose keeps the width of `COLUMNS` or of the terminal, or else 80.
    """
    from rich.console import Console

    class SafeConsole(Console):
        def render(
            self, renderable: "RenderableType", options: "ConsoleOptions | None" = None
        ) -> Iterable["Segment"]:
            for part in super().render(renderable, options):
                yield part if part.control else part._replace(text=safe_text(part.text))

        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which means that something was found.

    made = SafeConsole(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not (made.is_terminal or is_for_prose):
        made.width = _WIDTH_IN_FILES
    return made


def progress_bar() -> "Progress":
    """On standard error, if that is a terminal."""
    from rich.progress import BarColumn, Progress, TextColumn

    errors = console(stderr=True)
    columns = BarColumn(bar_width=16), TextColumn("{task.description}", markup=False)
    return Progress(
        *columns,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    )


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
