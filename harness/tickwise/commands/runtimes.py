"""List the real runtimes that were found, or install one.

Runtimes are looked for on PATH, and then among those that `runtimes install` has put
in $XDG_DATA_HOME/tickwise/runtimes (~/.local/share by default). Installing takes the
newest version that fits the name from its makers, and needs no root: Node from its own
downloads, with the checksum verified, and Bun and Deno through npm.
"""

from argparse import ArgumentParser, Namespace

from rich import box
from rich.table import Table

from tickwise import runtimes
from tickwise._native import RuntimeInfo
from tickwise.errors import Exit, TickwiseError
from tickwise.terminal import console, note, print_json
from tickwise.views.documents import runtime_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] [--json] [install NAME]"
    parser.add_argument(
        "action", nargs="?", choices=["install"], metavar="install", help="get NAME"
    )
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="such as node@20, node@nightly, bun or deno"
    )


def main(arguments: Namespace) -> Exit:
    if arguments.action:
        if arguments.name is None:
            raise TickwiseError("install needs a name, such as node@20, bun or deno")
        from tickwise.installing import install

        found = [runtimes.open_runtime(str(install(arguments.name))).info]
    else:
        found = runtimes.find_all()

    if arguments.json:
        entries = [runtime_json(info) | {"host": info.profile.name} for info in found]
        print_json({"runtimes": entries})
    else:
        console().print(_table(found))
    for info in found:
        for notice in filter(None, [*info.losses, info.profile.notice]):
            note(f"tickwise: {notice}")
    return Exit.OK


def _table(found: list[RuntimeInfo]) -> Table:
    table = Table("runtime", "libuv", "host", "clock", box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("executable", overflow="fold")
    for info in found:
        libuv = info.versions.get("uv", "") if info.kind == "node" else ""
        clock = "controlled" if info.has_controlled_clock else "real"
        table.add_row(info.name, libuv, info.profile.name, clock, info.executable)
    return table
