"""The questions that the model answers, for the commands and for users' own tests."""

import os
from collections.abc import Iterable
from pathlib import Path

from tickwise import _native
from tickwise._native import DEFAULT_JITTER_MS, Limits, Listing, Output, Profile, Run, Subject
from tickwise.source import Source

# A `str` is the program's text, never the name of a file.
type ProgramLike = str | Path | Source


def find_profile(host: str) -> Profile:
    return _native.profile_named(host.encode(errors="backslashreplace").decode())


def run(program: ProgramLike, *, host: str | Profile = "node", limits: Limits | None = None) -> Run:
    """What the program prints on the ideal schedule, where code takes no time."""
    return subject(program, host, limits).run()


def orders(
    program: ProgramLike,
    *,
    host: str | Profile = "node",
    jitter_ms: int | None = DEFAULT_JITTER_MS,
    limits: Limits | None = None,
    trace: bool = False,
) -> Listing:
    """Every output that needs at most `jitter_ms` of stalls (None: any), the ideal one first."""
    return subject(program, host, limits).list_orders(jitter_ms, trace)


def permits(
    program: ProgramLike,
    lines: Iterable[str],
    *,
    exit_code: int = 0,
    host: str | Profile = "node",
    limits: Limits | None = None,
) -> bool:
    """Whether some schedule prints `lines`. Raises TickwiseError if the model cannot tell."""
    return subject(program, host, limits).permits(_output(lines, exit_code))


def guarantees(
    program: ProgramLike,
    lines: Iterable[str],
    *,
    exit_code: int = 0,
    host: str | Profile = "node",
    jitter_ms: int | None = None,
    limits: Limits | None = None,
) -> bool:
    """Whether every schedule prints `lines`. Raises TickwiseError if the model cannot tell."""
    return subject(program, host, limits).guarantees(_output(lines, exit_code), jitter_ms)


def subject(program: ProgramLike, host: str | Profile, limits: Limits | None) -> Subject:
    """The program, compiled and ready for questions and reports."""
    limits = limits or Limits()
    source = _source(program, limits)
    profile = find_profile(host) if isinstance(host, str) else host
    return Subject(source.compile(profile, limits), profile, limits, os.fsencode(source.name))


def _output(lines: Iterable[str], exit_code: int) -> Output:
    if isinstance(lines, str):
        raise TypeError("`lines` must be a list of lines, and not one string")
    return Output("".join(f"{line}\n" for line in lines), exit_code)


def _source(program: ProgramLike, limits: Limits) -> Source:
    if isinstance(program, Path):
        return Source.read(program, limits)
    return Source(program) if isinstance(program, str) else program
