"""Known deviations: where a runtime is known to fail a case or to show a finding, and why."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from tickwise import parts, runtimes
from tickwise.conformance.cases import Outcome, version_numbers
from tickwise.conformance.evidence import Evidence, is_same, read_evidence, written_evidence
from tickwise.errors import TickwiseError
from tickwise.fields import Field, to_yaml
from tickwise.files import read_text, replace_file
from tickwise.terminal import note

FORMAT = 2  # In 1, a finding had only its id.
OURS = parts.CORPUS / "known-deviations.yaml"
_HEADING = "# Known deviations, for tickwise's --known. Comments are lost on --update-known.\n"


class Build(NamedTuple):
    """A runtime, as far as deviations tell runtimes apart."""

    kind: str
    version: str
    libuv: str = ""  # One Node is built with several.

    @classmethod
    def of(cls, kind: str, version: str, versions: Mapping[str, str]) -> Self:
        """`versions` is the runtime's `process.versions`."""
        return cls(kind, version, versions.get("uv", ""))

    @property
    def major(self) -> tuple[str, ...]:
        """As a deviation lists it. Some engines tell no version."""
        return (self.version.partition(".")[0],) if self.version else ()

    def has_version(self, prefix: str) -> bool:
        return f"{self.version}.".startswith(f"{prefix}.")


@dataclass(frozen=True)
class Deviation:
    runtime: str
    versions: tuple[str, ...]  # prefixes, such as 20 or 1.3.11; none stands for all
    reason: str
    cases: tuple[str, ...] = ()  # by name
    findings: tuple[str, ...] = ()  # by id
    # The cases state a bug of the reference Node itself, and these orders are the right ones.
    intended: tuple[Outcome, ...] = ()
    intermittent: bool = False  # so a run that passes does not show that it is fixed
    libuv_before: str = ""
    programs: tuple[Evidence, ...] = ()  # that show its finding, the plainest first

    @classmethod
    def read(cls, item: Field, kinds: Sequence[str]) -> Self:
        entries = item.record(
            ("runtime", "reason"),
            (
                "versions",
                "libuv_before",
                "cases",
                "findings",
                "intended",
                "intermittent",
                "programs",
            ),
        )
        lists = {
            key: entries[key].items() if key in entries else []
            for key in ("versions", "cases", "findings", "intended", "programs")
        }
        if not lists["cases"] and not lists["findings"]:
            item.fail("a deviation needs `cases` or `findings`")
        return cls(
            runtime=entries["runtime"].choice(*kinds),
            versions=tuple(map(_version, lists["versions"])),
            reason=entries["reason"].sentence(),
            cases=tuple(name.text() for name in lists["cases"]),
            findings=tuple(name.text() for name in lists["findings"]),
            intended=tuple(map(Outcome.read, lists["intended"])),
            intermittent="intermittent" in entries and entries["intermittent"].is_true(),
            libuv_before=_version(entries["libuv_before"]) if "libuv_before" in entries else "",
            programs=tuple(map(read_evidence, lists["programs"])),
        )

    def written(self) -> dict[str, object]:
        entries: dict[str, object] = {
            "runtime": self.runtime,
            "versions": self.versions,
            "libuv_before": self.libuv_before,
            "reason": self.reason,
            "intermittent": self.intermittent,
            "intended": [order.written() for order in self.intended],
            "cases": list(self.cases),
            "findings": list(self.findings),
            "programs": list(map(written_evidence, self.programs)),
        }
        return {key: value for key, value in entries.items() if value}

    @property
    def names(self) -> tuple[str, ...]:
        return self.cases + self.findings

    def applies_to(self, build: Build) -> bool:
        libuv = version_numbers(build.libuv)
        if self.libuv_before and not () < libuv < version_numbers(self.libuv_before):
            return False
        in_range = not self.versions or any(map(build.has_version, self.versions))
        return self.runtime == build.kind and in_range

    def only(self, names: Collection[str]) -> Self:
        return replace(
            self,
            cases=tuple(name for name in self.cases if name in names),
            findings=tuple(name for name in self.findings if name in names),
        )


def _version(version: Field) -> str:
    if not re.fullmatch(r"[0-9]+(\.[\w+-]+)*", version.text()):
        version.fail(f"a version looks like 20 or 1.3.11, not {version.text()!r}")
    return version.text()


class Known:
    """One file of deviations."""

    def __init__(self, path: Path, deviations: list[Deviation]) -> None:
        self.path = path
        self.deviations = deviations

    @classmethod
    def read(cls, path: Path, described: Sequence[str] = ()) -> Self:
        """`described` has the engines that only this run's command line describes."""
        kinds = [*runtimes.kinds(), *described]
        document = Field.parse(read_text(path), "the file", str(path))
        document.require_format(1, FORMAT)
        listed = document.record(("format", "deviations"), ())["deviations"]
        return cls(path, [Deviation.read(item, kinds) for item in listed.items()])

    @staticmethod
    def add_arguments(parser: ArgumentParser) -> None:
        parser.add_argument(
            "--known",
            type=Path,
            metavar="FILE",
            help="deviations that do not fail the run (default: those that tickwise comes with)",
        )
        parser.add_argument(
            "--update-known",
            action="store_true",
            help="accept what this run shows into the --known file, making it if need be",
        )

    @classmethod
    def from_arguments(cls, arguments: Namespace) -> Self:
        named = arguments.runtime if isinstance(arguments.runtime, list) else [arguments.runtime]
        described = [Path(name).stem for name in named if name and name.endswith(".json")]
        if not arguments.update_known:
            return cls.read(arguments.known or OURS, described)
        if arguments.known is None:
            raise TickwiseError("--update-known needs --known FILE, the file to write")
        if arguments.known.exists():
            return cls.read(arguments.known, described)
        if not arguments.known.parent.is_dir():
            raise TickwiseError(f"{arguments.known.parent}: there is no such folder")
        return cls(arguments.known, [])

    def find(self, build: Build, name: str) -> Deviation | None:
        """By the name of a case or the id of a finding."""
        listed = (one for one in self.deviations if name in one.names)
        return next((one for one in listed if one.applies_to(build)), None)

    def findings_on(self, build: Build) -> list[tuple[str, tuple[Evidence, ...]]]:
        """Each id with its programs."""
        listed = (one for one in self._with_nodes_own() if one.applies_to(build))
        return [(name, one.programs) for one in listed for name in one.findings]

    def is_bare(self, build: Build, name: str) -> bool:
        """Whether it is listed by its name alone."""
        return any(
            name in one.names and not one.programs and one.applies_to(build)
            for one in self._with_nodes_own()
        )

    def _with_nodes_own(self) -> list[Deviation]:
        """A bug that every Node has is no news, whichever file is named."""
        everywhere = (one for one in _ours().deviations if one.runtime == "node" and one.findings)
        return [*self.deviations, *(one for one in everywhere if one not in self.deviations)]

    def excuses(self, build: Build, shown: Evidence) -> bool:
        listed = (programs for _, programs in self.findings_on(build))
        return any(is_same(shown, program) for programs in listed for program in programs)

    def expects_finding(self, build: Build, name: str) -> bool:
        """Whether a run without this finding shows that it is fixed."""
        deviation = self.find(build, name)
        return deviation is not None and name in deviation.findings and not deviation.intermittent

    def intended(self, name: str) -> set[Outcome]:
        """What a runtime without the reference's bug prints for this case."""
        listed = [*self.deviations, *_ours().deviations] if self.path != OURS else self.deviations
        return {order for one in listed if name in one.cases for order in one.intended}

    def accept_cases(self, build: Build, reasons: Mapping[str, str]) -> None:
        """Lists the names that are new, for the major version, so that a next build has them."""
        for name, reason in reasons.items():
            if self.find(build, name) is None:
                self.deviations.append(Deviation(build.kind, build.major, reason, (name,)))

    def accept_finding(
        self, build: Build, name: str, reason: str, programs: Sequence[Evidence]
    ) -> None:
        """Adds the programs to its entry, which it makes if need be."""
        entry = self.find(build, name)
        if entry is None or name not in entry.findings:
            entry = Deviation(build.kind, build.major, reason, findings=(name,))
        else:
            self.deviations.remove(entry)
            if others := set(entry.names) - {name}:
                self.deviations.append(entry.only(others))
        kept = list(entry.programs)
        for program in programs:
            if not any(is_same(program, other) for other in kept):
                kept.append(program)
        self.deviations.append(replace(entry.only([name]), programs=tuple(kept)))

    def withdraw(self, build: Build, fixed: Collection[str]) -> None:
        """Takes the names out for this build's version, and keeps them for the others listed."""
        kept = []
        for one in self.deviations:
            if not one.applies_to(build):
                kept.append(one)
                continue
            kept.append(one.only(set(one.names).difference(fixed)))
            if others := tuple(prefix for prefix in one.versions if not build.has_version(prefix)):
                kept.append(replace(one.only(fixed), versions=others))
        self.deviations = [one for one in kept if one.names]

    def save(self) -> None:
        document = {"format": FORMAT, "deviations": [one.written() for one in self.deviations]}
        replace_file(self.path, _HEADING + to_yaml(document))
        note(f"tickwise: wrote {self.path}")


@cache
def _ours() -> Known:
    return Known.read(OURS)
