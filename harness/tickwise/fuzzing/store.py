"""The --out folder. The JSON records are the truth, and every other file is made from them."""

import errno
import fcntl
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypedDict, cast

import msgspec

from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.fuzzing.findings import (
    SUFFIXES,
    Finding,
    Stored,
    program_text,
    transformed_file,
    unbundled,
)
from tickwise.fuzzing.markdown import to_markdown
from tickwise.fuzzing.timeline import State
from tickwise.fuzzing.variables import Variables
from tickwise.runtimes import kinds

FORMAT_VERSION = 2
_FIRST_VERSION = 1  # whose `env` has the values too
_GROUPS = ("findings", "flaky")
_REPORTS = ("json", "xml", "html")
_PARTIAL = "*.partial"  # what a killed run was writing
# Given up when the disk is full, to make room for the findings that are on their way.
_RESERVE_BYTES = 2**20


class _Versioned(TypedDict):
    version: int


class _WithValues(TypedDict):
    env: dict[str, str]


def read_finding(path: Path) -> tuple[Stored, Variables]:
    """In today's format, and apart from it any values of --env that an early release stored."""
    document, values = _read_record(path), Variables()
    if document["version"] == _FIRST_VERSION:
        values = Variables(_checked(path, document, _WithValues)["env"])
        document["env"] = sorted(values.values)
    finding = _checked(path, document, Stored)
    runtime = finding["runtime"]
    # Or it could name a program to run.
    if runtime["kind"] not in kinds() and "description" not in runtime:
        raise DamagedError(f"{path}: it is damaged: no runtime is of its `kind`")
    values.mask_observed(finding)
    if triage := finding["triage"]:
        triage["rule"] = values.mask(triage["rule"])  # it quotes the output
    return finding, values


def _read_record(path: Path) -> dict[str, object]:
    try:
        document: dict[str, object] = json.loads(path.read_text("utf-8-sig", errors="replace"))
    except json.JSONDecodeError as error:
        raise DamagedError(f"{path}:{error.lineno}: it is cut short or damaged") from error
    version = _checked(path, document, _Versioned)["version"]
    if not _FIRST_VERSION <= version <= FORMAT_VERSION:
        raise TickwiseError(
            f"{path}: it has format {version}, and this tickwise reads up to {FORMAT_VERSION}"
        )
    return document


def _checked[Shape](path: Path, document: object, shape: type[Shape]) -> Shape:
    try:
        msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise DamagedError(f"{path}: it is damaged: {error}") from error
    return cast(Shape, document)  # with the fields that `shape` leaves out


class DamagedError(TickwiseError):
    pass


@contextmanager
def open_store(folder: Path) -> Iterator["Store"]:
    """The kernel holds the lock, so it goes with the process however that ends."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context((folder / ".lock").open("ab"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            stack.callback(lock.truncate, 0)
            os.posix_fallocate(lock.fileno(), 0, _RESERVE_BYTES)
        except BlockingIOError:
            raise TickwiseError(
                f"another campaign is running in {folder}; wait for it, or give another --out"
            ) from None
        except OSError as error:
            reason = "it is not a folder" if folder.is_file() else error.strerror
            raise TickwiseError(f"cannot write to {folder}: {reason}") from error
        yield Store(folder)


class Store:
    """A write that fails sets `failure`, so that the run can stop and still tell what it found."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.inputs = folder / "inputs"
        self.failure: str | None = None
        self._with_values: list[Stored] = []

    def read(self) -> tuple[State | None, dict[str, Stored]]:
        state = self.folder / "campaign.json"
        records = sorted(path for group in _GROUPS for path in self.folder.glob(f"{group}/*.json"))
        try:
            findings = {path.stem: self._read_finding(path) for path in records}
            return _checked(state, _read_record(state), State) if state.exists() else None, findings
        except DamagedError as error:
            raise TickwiseError(f"{error}; restore it, or remove it to go on without it") from error

    def _read_finding(self, path: Path) -> Stored:
        finding, stored = read_finding(path)
        if self.path_of(finding).with_suffix(".json") != path:
            raise DamagedError(f"{path}: it holds the finding {finding['id']}")
        if stored.values:
            self._with_values.append(finding)
        return finding

    def drop_values(self) -> None:
        """Rids the folder of the values of --env that an early release wrote. After `read`."""
        for finding in self._with_values:
            self.save_finding(finding)
        stale = [path for group in ("", *_GROUPS) for path in (self.folder / group).glob(_PARTIAL)]
        if self._with_values or self._report_has_values():
            stale += [self.folder / f"report.{suffix}" for suffix in _REPORTS]  # this run's follow
        for path in stale:
            path.unlink(missing_ok=True)

    def _report_has_values(self) -> bool:
        report = self.folder / "report.json"
        try:
            return bool(_checked(report, _read_record(report), _WithValues)["env"])
        except (FileNotFoundError, TickwiseError):
            return False

    def path_of(self, finding: Finding) -> Path:
        group = _GROUPS[finding["flaky"]]
        return self.folder / group / (finding["id"] + SUFFIXES[finding["goal"]])

    def save_finding(self, finding: Stored) -> None:
        program = self.path_of(finding)
        self._write(program.with_suffix(".json"), _versioned(finding))
        self._write(program, program_text(finding))
        self._write(program.with_suffix(".md"), to_markdown(finding, program))
        for suffix in set(SUFFIXES.values()) - {program.suffix}:
            program.with_suffix(suffix).unlink(missing_ok=True)
        for suffix in SUFFIXES.values():
            transformed_file(program.with_suffix(suffix)).unlink(missing_ok=True)
        texts = {program: finding["source"]}
        if "transformed" in finding:
            texts[transformed_file(program)] = finding["transformed"]
            self._write(transformed_file(program), finding["transformed"])
        for file, text in texts.items():
            shutil.rmtree(file.with_suffix(".files"), ignore_errors=True)
            for path, content in unbundled(finding, file, text).items():
                self._write(path, content)

    def save_state(self, state: State) -> None:
        self.save_record("campaign.json", state)

    def save_record(self, name: str, record: Mapping[str, object]) -> None:
        self._write(self.folder / name, _versioned(record))

    def save_reports(self, document: Mapping[str, object], junit: str, page: str) -> None:
        for suffix, text in zip(_REPORTS, (_versioned(document), junit, page), strict=True):
            self._write(self.folder / f"report.{suffix}", text)

    def _write(self, path: Path, text: str) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, text)
        except OSError as error:
            is_first = self.failure is None
            self.failure = self.failure or f"cannot write {path}: {error.strerror}"
            if is_first and error.errno in {errno.ENOSPC, errno.EDQUOT}:
                os.truncate(self.folder / ".lock", 0)
                self._write(path, text)


def _versioned(document: Mapping[str, object]) -> str:
    return json.dumps({**document, "version": FORMAT_VERSION}, indent=2) + "\n"
