"""Finds and opens real runtimes."""

import math
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tickwise import browsers, parts
from tickwise._native import (
    DEFAULT_TIMEOUT_SECONDS,
    Limits,
    Oracle,
    OracleError,
    RuntimeInfo,
    engine_names,
    is_installed,
    open_oracle,
)
from tickwise.errors import TickwiseError
from tickwise.terminal import note

INSTALLABLE = re.compile(
    r"(?P<program>node|bun|deno)(?:@(?P<version>\d+(?:\.\d+){0,2}|(?<=node@)nightly))?"
)
_PROGRAMS = ("node", "bun", "deno")
_SCRIPT_SUFFIXES = {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}
# Holds the version. A folder without it is no installation.
STAMP = ".tickwise-stamp"


def engines() -> list[str]:
    """The names of those that are described as data, by us or by the user."""
    return engine_names(str(parts.SUPPORT_DIRECTORY))


def kinds() -> list[str]:
    return [*_PROGRAMS, "v8", *browsers.EXECUTABLES, *engines()]


def install_directory() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(data).absolute() / "tickwise" / "runtimes"


def executables(program: str) -> Iterator[Path]:
    """Each `node`, `bun` or `deno` once: those on PATH, in its order, then those installed here."""
    installed = sorted(install_directory().glob(f"*/{STAMP}"))
    seen: set[Path] = set()
    for folder in [*os.get_exec_path(), *(str(stamp.parent / "bin") for stamp in installed)]:
        found = shutil.which(program, path=folder)
        if found and (real := Path(found).resolve()) not in seen:
            seen.add(real)
            yield Path(found).absolute()


def find_all() -> list[RuntimeInfo]:
    """In the order in which names are looked up."""
    found = [executable for program in _PROGRAMS for executable in executables(program)]
    others = [*filter(None, map(browsers.find, browsers.EXECUTABLES))]
    others += [name for name in engines() if is_installed(name, str(parts.SUPPORT_DIRECTORY))]
    return list(_probe_each([*found, *others]))


def _probe_each(found: Iterable[Path | str]) -> Iterator[RuntimeInfo]:
    """Unlike `open_runtime`, this installs no driver for a browser."""
    limits = math.ceil(DEFAULT_TIMEOUT_SECONDS * 1000), Limits().output_bytes
    for executable in found:
        try:
            yield open_oracle(str(executable), "", *limits, str(parts.SUPPORT_DIRECTORY), []).info
        except OracleError as error:
            note(f"tickwise: skipped: {error}")


def locate(name: str) -> str:
    """The executable that --runtime NAME means, ready to run programs."""
    executable = browsers.locate(name) if name in browsers.EXECUTABLES else _locate_engine(name)
    if browsers.is_browser(executable):
        browsers.install_driver()
    return executable


def _locate_engine(name: str) -> str:
    if name == "v8":
        if not parts.EMBEDDED_V8.exists():
            raise TickwiseError(
                "the runtime v8 needs libnode, which this build lacks; use ./tickwise in a checkout"
            )
        return name
    wanted = INSTALLABLE.fullmatch(name)
    if wanted is None:
        if name in engines():
            return name
        if os.sep not in name and not Path(name).is_file():
            raise TickwiseError(
                f"unknown runtime '{name}'; "
                f"give node, node@20, bun, deno, chromium, firefox, {', '.join(engines())} "
                "or a path"
            )
        return str(Path(name).absolute())
    program, version = wanted["program"], wanted["version"]
    if version and (install_directory() / name / STAMP).exists():
        return str(install_directory() / name / "bin" / program)
    if version is None:
        for executable in executables(program):
            return str(executable)
    for info in _probe_each(executables(program)):
        if f"{info.version}.".startswith(f"{version}."):
            return info.executable
    raise TickwiseError(f"{name} was not found; get it with `tickwise runtimes install {name}`")


def script_path(script: Path | None) -> str:
    """Absolute, or Node would take it for the name of a package."""
    if script is None:
        return ""
    script.open("rb").close()  # to fail here, with the file's name
    return str(script.absolute())


class Stack(NamedTuple):
    """A runtime, with what the user has put between it and the programs."""

    runtime: str
    preload: Path | None = None
    transform: Path | None = None

    def last_good(self, old: str) -> "Stack":
        """`old` is an earlier transform, an earlier preload or an earlier runtime."""
        if Path(old).suffix in _SCRIPT_SUFFIXES and (self.transform or self.preload):
            script = Path(old)
            return (
                self._replace(transform=script) if self.transform else self._replace(preload=script)
            )
        # They stand for a change to the runtime. In Bun even an empty preload changes how the main
        # script starts, so the earlier build gets one.
        return Stack(old, self.preload and parts.SUPPORT_DIRECTORY / "nothing.cjs")

    def name_with(self, info: RuntimeInfo) -> str:
        added = " and ".join(one.name for one in (self.transform, self.preload) if one)
        return f"{info.name} with {added}" if added else info.name


def require_same_kind(tested: RuntimeInfo, last_good: RuntimeInfo) -> None:
    if tested.kind != last_good.kind:
        raise TickwiseError(
            f"--last-good must be another build of {tested.kind}, and is {last_good.name}"
        )


def open_runtime(
    name: str,
    *,
    preload: Path | None = None,
    transform: Path | None = None,
    arguments: Sequence[str] = (),
    timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
    limits: Limits | None = None,
    environment: Mapping[str, str] | None = None,
    confined: bool = False,
    readable: Sequence[Path] = (),
    memory_limit: int | None = None,
    programs_are_brief: bool = False,
) -> Oracle:
    """A confined program can read itself, the preload and `readable`, and reach nothing else."""
    oracle = open_oracle(
        locate(name),
        script_path(preload),
        math.ceil(timeout_seconds * 1000),
        (limits or Limits()).output_bytes,
        str(parts.SUPPORT_DIRECTORY),
        arguments,
        environment=environment or {},
        confined=confined,
        readable=[str(path.absolute()) for path in readable],
        memory_limit=memory_limit,
        programs_are_brief=programs_are_brief,
        transform=script_path(transform),
    )
    for loss in oracle.info.losses:
        note(f"tickwise: {loss}")
    return oracle
