"""A finding as it is stored: the fuzzer's record, how it was found, and what became of it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, NotRequired, TypedDict

import msgspec

from tickwise import _native, api
from tickwise._native import Goal, Profile
from tickwise.conformance.evidence import Evidence
from tickwise.fuzzing.target import BuildId, Startup, startup_flags
from tickwise.source import Source
from tickwise.views.documents import Expected, Observed, RuntimeDocument, ScheduleDocument

SUFFIXES = {"commonjs": ".cjs", "module": ".mjs"}
SCHEDULE_COMMENT = "// `tickwise replay` runs this on the schedule "


class Repetition(TypedDict):
    source: str
    goal: Literal["commonjs", "module"]
    schedule: ScheduleDocument | None
    times: Annotated[int, msgspec.Meta(gt=0, le=10_000)]


class Finding(Evidence):
    """What a stored finding must have of the fuzzer's record. Early releases stored less."""

    id: str
    cause: str
    flaky: bool
    keeps_coming: NotRequired[bool]
    explanation: NotRequired[str]  # of a version switch, whose name is then the id
    flipped: NotRequired[list[str]]  # the other switches that the runtime had the other way
    warm_up: NotRequired[list[Repetition]]
    on_last_good: NotRequired[Observed | None]


class Setting(Startup):
    """What it takes to get the same programs and results again."""

    seed: int
    host: str
    rules: NotRequired[str]  # the host, with its version in full
    host_was_named: bool  # otherwise it is the runtime's own
    runtime: RuntimeDocument
    build: BuildId
    module: bool
    without: list[str]
    fresh: bool
    guided: bool
    compare: NotRequired[Literal["order", "effects"]]


class History(TypedDict):
    status: Literal["new", "still-there", "fixed", "returned", "undecided"]
    first_bad: BuildId
    last_good: BuildId | None
    # Otherwise it is only the campaign's previous build, on which the fuzzer may have missed it.
    last_good_replayed: bool
    fixed_in: BuildId | None


class Triage(TypedDict):
    suspect: Literal["runtime", "transform", "model", "unclear"]
    reason: str
    rule: str
    rule_source: str
    rule_authority: NotRequired[str]
    permitted: list[Expected]
    permitted_complete: bool


class Stored(Finding, Setting):
    history: History
    triage: Triage | None  # None until there is time for it


def is_present(finding: Stored) -> bool:
    return finding["history"]["status"] in {"new", "still-there", "returned"}


def first_history(build: BuildId, previous: BuildId | None) -> History:
    return {
        "status": "new",
        "first_bad": build,
        "last_good": previous,
        "last_good_replayed": False,
        "fixed_in": None,
    }


def next_history(before: History, present: bool | None, build: BuildId) -> History:
    after = before.copy()
    if present is None:
        after["status"] = "undecided"
    elif not present:
        after["status"], after["fixed_in"] = "fixed", before["fixed_in"] or build
        after["last_good"], after["last_good_replayed"] = build, True
    elif before["fixed_in"]:
        after["status"], after["first_bad"], after["fixed_in"] = "returned", build, None
    else:
        after["status"] = "still-there"
    return after


def source_of(finding: Finding) -> Source:
    return Source(finding["source"], Goal[finding["goal"].upper()], name=finding["id"])


def recorded_runtime(finding: Stored) -> str:
    """As --runtime takes it."""
    runtime = finding["runtime"]
    return "v8" if runtime["kind"] == "v8" else runtime.get("description", runtime["executable"])


def recorded_flags(finding: Stored) -> list[str]:
    """With these, `replay` starts the runtime as it was started then."""
    effects = ["--compare=effects"] * (finding.get("compare") == "effects")
    return [f"--runtime={recorded_runtime(finding)}", *startup_flags(finding), *effects]


def needs_schedule(finding: Finding) -> bool:
    return finding["schedule"] is not None and any(finding["schedule"].values())


def program_text(finding: Finding) -> str:
    comment = f"{SCHEDULE_COMMENT}{json.dumps(finding['schedule'])}\n"
    return finding["source"] + comment * needs_schedule(finding)


def transformed_file(program: Path) -> Path:
    return program.with_suffix(".transformed" + program.suffix)


def unbundled(finding: Finding, file: Path, text: str) -> dict[Path, str]:
    """A program of several files, in a folder beside `file`, the main one first. Else nothing."""
    files = _native.files_of_bundle(text, Goal[finding["goal"].upper()])
    names = sorted(files, key=lambda name: name != "program" + file.suffix)
    return (
        {file.with_suffix(".files") / name: files[name] for name in names} if len(files) > 1 else {}
    )


def is_of_switch(finding: Finding) -> bool:
    return bool(finding.get("explanation"))


def with_flipped(profile: Profile, switches: Iterable[str]) -> Profile:
    """A switch that this release does not know is passed over."""
    for name in switches:
        profile = profile.with_switch_flipped(name) or profile
    return profile


def pinned_profile(finding: Stored) -> Profile:
    """The rules by which it was found."""
    return with_flipped(_stated_profile(finding), finding.get("flipped", []))


def _stated_profile(finding: Stored) -> Profile:
    """A runtime's own profile follows its versions, which say more than the profile's name."""
    runtime = finding["runtime"]
    match finding["host_was_named"], runtime["kind"], runtime["versions"]:
        case False, "node", {"node": node, "v8": v8, "uv": uv}:
            return _native.profile_for(node, v8, uv)
        case False, "v8", _:
            return _native.profile_for_v8(runtime["version"])
        case _:
            return api.find_profile(finding.get("rules") or _rules_before_minors(finding["host"]))


def _rules_before_minors(host: str) -> str:
    """Releases up to 0.3.0 stored no `rules`, and their newest Node was 26.10."""
    family, _, version = host.partition("@")
    return f"{family}@26.10" if family.startswith("node") and version in {"", "26"} else host
