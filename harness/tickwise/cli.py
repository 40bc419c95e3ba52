"""The command line. Each module of `tickwise.commands` is a command, loaded only when needed."""

import argparse
import importlib
import io
import os
import sys
from typing import NoReturn

from tickwise import __version__, commands
from tickwise._native import OracleError, die_on_interrupt
from tickwise.errors import Exit, TickwiseError
from tickwise.terminal import note, print_json, silence

_DESCRIPTION = "In which orders may this JavaScript print, and does the real runtime agree?"
_EPILOG = """\
`tickwise COMMAND --help` tells more about a command.

exit status:
  0  all is well
  1  something was found
  2  bad usage, unreadable or unsupported input, a limit, or a missing runtime"""
_STANDARD_ERROR = 2
_SHOW_CURSOR = "\x1b[?25h"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TickwiseError(f"{message} (see `{self.prog} --help`)")


def _command_names() -> list[str]:
    # pkgutil would do this, for a fifth of the time that `run` may take.
    files = os.listdir(commands.__path__[0])
    return sorted(file.removesuffix(".py") for file in files if not file.startswith(("_", ".")))


def _make_parser(names: list[str]) -> argparse.ArgumentParser:
    layout = argparse.RawDescriptionHelpFormatter
    parser = _Parser("tickwise", description=_DESCRIPTION, epilog=_EPILOG, formatter_class=layout)
    parser.add_argument("--version", action="version", version=f"tickwise {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        command = importlib.import_module(f"{commands.__name__}.{name}")
        description = command.__doc__ or ""
        summary = description.partition("\n")[0]
        subparser = subparsers.add_parser(
            name, help=summary, description=description, formatter_class=layout
        )
        subparser.add_argument("--json", action="store_true", help="print one JSON document")
        subparser.set_defaults(main=command.main)
        command.add_arguments(subparser)
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    for word in words:
        if any("\ud800" <= character <= "\udfff" for character in word):
            raise TickwiseError(f"the argument '{word}' is not UTF-8")
    names = _command_names()
    parser = _make_parser(words[:1] if words and words[0] in names else names)
    return parser.parse_args(words or ["--help"])


def _run(words: list[str]) -> int:
    try:
        arguments = _parse(words)
        return Exit(arguments.main(arguments))
    except SystemExit:  # after --help or --version
        return Exit.OK
    except (TickwiseError, OracleError) as error:
        message = str(error)
    except MemoryError:
        message = "out of memory"
    except OSError as error:
        if error.filename is None:
            raise
        message = f"{error.filename}: {error.strerror}"
    note(f"tickwise: {message}")
    if "--json" in words:
        print_json({"error": message})
    # To `git bisect run`, 2 would mean that the commit is bad.
    return Exit.CANNOT_TELL if "--bisect" in words else Exit.TROUBLE


def _complete() -> None:
    """Answers the script of `tickwise completion`, and ends the process."""
    from tickwise.commands.completion import complete

    names = _command_names()
    typed = os.environ.get("COMP_LINE", "").split()[1:2]
    complete(_make_parser([name for name in typed if name in names] or names))


def main() -> int:
    if "_ARGCOMPLETE" in os.environ:
        _complete()
    if sys.__stderr__ is None:
        silence(_STANDARD_ERROR)  # which also keeps any other file from getting its number
        os.set_inheritable(_STANDARD_ERROR, True)
        sys.stderr = os.fdopen(_STANDARD_ERROR, "w", errors="replace")
    die_on_interrupt(f"{_SHOW_CURSOR}\n" * sys.stderr.isatty() + "tickwise: interrupted\n")
    if not isinstance(sys.stdout, io.TextIOWrapper):
        print("tickwise: there is no standard output", file=sys.stderr)
        return Exit.TROUBLE
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        silence(sys.stdout.fileno())
        closed = isinstance(error, BrokenPipeError)
        note(f"tickwise: {'the output was closed' if closed else error.strerror}")
        return Exit.TROUBLE
    return status
