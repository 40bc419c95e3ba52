"""The questions that the model answers, for the commands and for users' own tests."""

from collections.abc import Iterable
from pathlib import Path

from tickwise import _native
from tickwise._native import DEFAULT_JITTER_MS, Limits, Listing, Output, Profile, Program, Run
from tickwise.errors import TickwiseError
from tickwise.problems import describe
from tickwise.source import Source

# A `str` is the program's text, never the name of a file.
type ProgramLike = str | Path | Source


def find_profile(host: str) -> Profile:
    profile = _native.find_profile(host)
    if profile is None:
        known = ", ".join(_native.profile_names())
        raise TickwiseError(
            f"unknown host '{host}'; the hosts are {known}, and minor versions such as node@26.10"
        )
    return profile


def run(program: ProgramLike, *, host: str | Profile = "node", limits: Limits | None = None) -> Run:
    """What the program prints on the ideal schedule, where code takes no time."""
    limits = limits or Limits()
    return _native.run(*_compile(_source(program, limits), host, limits), limits)


def orders(
    program: ProgramLike,
    *,
    host: str | Profile = "node",
    jitter_ms: int | None = DEFAULT_JITTER_MS,
    limits: Limits | None = None,
    trace: bool = False,
) -> Listing:
    """Every output that needs at most `jitter_ms` of stalls (None: any), the ideal one first."""
    limits = limits or Limits()
    compiled, profile = _compile(_source(program, limits), host, limits)
    return _native.list_orders(compiled, profile, jitter_ms, limits, trace)


def permits(
    program: ProgramLike,
    lines: Iterable[str],
    *,
    exit_code: int = 0,
    host: str | Profile = "node",
    limits: Limits | None = None,
) -> bool:
    """Whether some schedule prints `lines`. Raises TickwiseError if the model cannot tell."""
    limits = limits or Limits()
    source = _source(program, limits)
    judgement = _native.judge(*_compile(source, host, limits), _output(lines, exit_code), limits)
    if judgement.verdict == "inconclusive":
        raise TickwiseError(describe(source.name, judgement.problem))
    return judgement.verdict == "permitted"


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
    source, expected = _source(program, limits or Limits()), _output(lines, exit_code)
    listing = orders(source, host=host, jitter_ms=jitter_ms, limits=limits)
    runs = [order.run for order in listing.orders]
    if any(
        run.status == "endless" or (run.status == "finished" and not run.matches(expected))
        for run in runs
    ):
        return False
    for problem in filter(None, [*(run.problem for run in runs), listing.incomplete]):
        raise TickwiseError(describe(source.name, problem))
    return True


def _output(lines: Iterable[str], exit_code: int) -> Output:
    if isinstance(lines, str):
        raise TypeError("`lines` must be a list of lines, and not one string")
    return Output("".join(f"{line}\n" for line in lines), exit_code)


def _source(program: ProgramLike, limits: Limits) -> Source:
    if isinstance(program, Path):
        return Source.read(program, limits)
    return Source(program) if isinstance(program, str) else program


def _compile(source: Source, host: str | Profile, limits: Limits) -> tuple[Program, Profile]:
    profile = find_profile(host) if isinstance(host, str) else host
    return source.compile(profile, limits), profile
