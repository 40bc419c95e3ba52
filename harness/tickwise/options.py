"""The flags that several commands share, and what they stand for."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from pathlib import Path
from typing import TYPE_CHECKING

from tickwise._native import (
    DEFAULT_JITTER_MS,
    DEFAULT_TIMEOUT_SECONDS,
    MOST_OPERATIONS,
    Compared,
    Limits,
    Oracle,
    Profile,
    limit_flag,
    profile_names,
)
from tickwise.api import find_profile
from tickwise.errors import TickwiseError
from tickwise.problems import LIMITS
from tickwise.source import SUFFIXES, Source
from tickwise.terminal import note

if TYPE_CHECKING:
    from tickwise.comparing import Referee
    from tickwise.runtimes import Stack

_LARGEST_COUNT = 2**63 - 1
_LONGEST_SECONDS = 10**9
_LONGEST_JITTER_MS = 2**31 - 1  # as for a timer


def whole_number(text: str, least: int = 0) -> int:
    if not text.isdecimal() or not least <= int(text) <= _LARGEST_COUNT:
        raise ArgumentTypeError(f"'{text}' is not a whole number from {least} up")
    return int(text)


def count(text: str) -> int:
    return whole_number(text, least=1)


def _operations(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_OPERATIONS:
        raise ArgumentTypeError(f"'{text}' is not a whole number from 1 to {MOST_OPERATIONS}")
    return int(text)


def add_exhaustive(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--exhaustive",
        type=_operations,
        metavar="N",
        help="go through every program of up to N scheduling operations, in every order",
    )


def add_scheduler(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="run the jobs on the workers of this Dask cluster"
    )


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value <= _LONGEST_SECONDS:
        raise ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
    return value


def _jitter(text: str) -> int | None:
    if text.lower() == "any":
        return None
    if not text.isdecimal() or int(text) > _LONGEST_JITTER_MS:
        raise ArgumentTypeError(f"'{text}' is neither a whole number of milliseconds nor 'any'")
    return int(text)


def add_jitter(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jitter",
        type=_jitter,
        default=DEFAULT_JITTER_MS,
        metavar="MS|any",
        help="leave out orders that need a longer stall (default: %(default)s)",
    )


def add_module(parser: ArgumentParser) -> None:
    parser.add_argument("--module", action="store_true", help="load programs as ES modules")


def add_host(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        help=f"the model's profile: {', '.join(profile_names())}, or a minor version such as "
        "node@26.10 (default: the runtime's)",
    )


def add_node_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--unhandled-rejections",
        dest="node_flags",
        type=lambda mode: [f"--unhandled-rejections={mode}"],
        metavar="MODE",
        help="as Node's flag: throw, strict, warn, warn-with-error-code or none",
    )


def _node_flags(arguments: Namespace) -> list[str]:
    return getattr(arguments, "node_flags", None) or []


def add_paints(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--paints",
        action="store_true",
        help="on a browser host, print the body of the page whenever it reaches the screen",
    )


def with_paints(arguments: Namespace, host: Profile) -> Profile:
    if arguments.paints and not host.is_browser:
        raise TickwiseError("--paints needs --host browser")
    return host.printing_paints() if arguments.paints else host


def add_runtime(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        help="the runtime: node (default), node@20, bun, deno, v8, chromium, firefox, jsc, "
        "spidermonkey, quickjs, workerd or a path",
    )


def add_runtime_settings(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preload",
        type=Path,
        metavar="FILE",
        help="load FILE into the runtime alone, as `node -r` does",
    )
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=DEFAULT_TIMEOUT_SECONDS,
        metavar="S",
        help=f"real seconds for each program on the runtime (default: {DEFAULT_TIMEOUT_SECONDS:g})",
    )


def add_transform(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--transform",
        type=Path,
        metavar="FILE",
        help="give the runtime each program as this module rewrites it",
    )
    parser.add_argument(
        "--compare",
        choices=("order", "effects"),
        help="with effects, the order between independent chains may differ (default: order)",
    )


def compared(name: str | None) -> Compared:
    return Compared.EFFECTS if name == "effects" else Compared.ORDER


def add_last_good(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--last-good",
        metavar="OLD",
        help="an earlier runtime, transform or preload: a difference that it has too does not "
        "fail the run",
    )


def add_trust(parser: ArgumentParser) -> None:
    """For a command that runs programs which may be someone else's."""
    parser.add_argument(
        "--trust",
        action="store_true",
        help="run the programs with your own rights, and with the settings that their files name",
    )


SHORTCUTS = (
    "one-order-proof",
    "state-merging",
    "busy-waits",
    "counted-loops",
    "stall-horizon",
    "spent-reads",
    "any-order-proof",
    "independence",
    "symmetry",
    "dead-data",
)


def add_limits(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("limits", "Past one of these, the answer is `limit`.")
    defaults = Limits()
    for field, meaning in LIMITS.items():
        default = getattr(defaults, field)
        group.add_argument(
            limit_flag(field),
            dest=field,
            type=count,
            default=default,
            metavar="N",
            help=f"{meaning} (default: {default:,})",
        )
    group.add_argument(
        "--without-shortcut",
        action="append",
        default=[],
        choices=SHORTCUTS,
        metavar="NAME",
        help=f"do without one of the model's shortcuts: {', '.join(SHORTCUTS)}",
    )


def add_model_flags(parser: ArgumentParser) -> None:
    """For a command that asks the model about one program."""
    add_module(parser)
    add_host(parser)
    add_node_flags(parser)
    add_paints(parser)
    add_runtime(parser)
    add_limits(parser)


def limits(arguments: Namespace) -> Limits:
    chosen = Limits()
    for field in LIMITS:
        try:
            setattr(chosen, field, getattr(arguments, field))
        except TypeError:
            raise TickwiseError(f"{limit_flag(field)} is too large") from None
    for name in arguments.without_shortcut:
        setattr(chosen.shortcuts, name.replace("-", "_"), False)
    return chosen


def source(arguments: Namespace, path: Path) -> Source:
    program = Source.read(path, limits(arguments))
    if path.suffix not in SUFFIXES and path.suffix.lower() in SUFFIXES - {".js"}:
        note(f"{path}: as in Node, {path.suffix} does not count as {path.suffix.lower()}")
    return program.as_module() if arguments.module else program


def runtime(arguments: Namespace) -> str:
    """--runtime, or else the one that suits --host."""
    for_browser = arguments.host and find_profile(arguments.host).is_browser
    return str(arguments.runtime or ("chromium" if for_browser else "node"))


def stack(arguments: Namespace) -> "Stack":
    from tickwise.runtimes import Stack

    return Stack(runtime(arguments), arguments.preload, getattr(arguments, "transform", None))


def oracle(arguments: Namespace, instead: "Stack | None" = None) -> Oracle:
    """For a command with `add_runtime`, `add_runtime_settings` and `add_limits`."""
    from tickwise.runtimes import open_runtime

    chosen = instead or stack(arguments)
    return open_runtime(
        chosen.runtime,
        preload=chosen.preload,
        transform=chosen.transform,
        arguments=_node_flags(arguments),
        timeout_seconds=arguments.timeout,
        limits=limits(arguments),
    )


def profile(arguments: Namespace, opened: Oracle | None = None) -> Profile:
    """--host, or else the runtime's own profile. Starts no runtime unless --runtime names one."""
    if opened is None and arguments.runtime and not arguments.host:
        from tickwise.runtimes import open_runtime

        opened = open_runtime(arguments.runtime)
    if arguments.host or opened is None:
        chosen = find_profile(arguments.host or "node")
    else:
        chosen = opened.info.profile
    if chosen.notice:
        note(f"tickwise: {chosen.notice}")
    for flag in _node_flags(arguments):
        flagged = chosen.with_node_flag(flag)
        if flagged is None:
            raise TickwiseError(f"the host {chosen.name} has no {flag} (see --help)")
        chosen = flagged
    return chosen


def last_good_referee(arguments: Namespace, tested: "Referee") -> "Referee | None":
    """It is held to the profile of the tested build."""
    from tickwise import runtimes
    from tickwise.comparing import Referee

    if arguments.last_good is None:
        return None
    earlier = stack(arguments).last_good(arguments.last_good)
    opened = oracle(arguments, earlier)
    runtimes.require_same_kind(tested.runtime, opened.info)
    return Referee(
        opened,
        tested.profile,
        limits(arguments),
        compared(arguments.compare),
        transforms=earlier.transform is not None,
    )


def referee(arguments: Namespace) -> "Referee":
    from tickwise.comparing import Referee

    opened = oracle(arguments)
    return Referee(
        opened,
        profile(arguments, opened),
        limits(arguments),
        compared(getattr(arguments, "compare", None)),
        transforms=stack(arguments).transform is not None,
    )
