"""The --out folder. The JSON records are the truth, and every other file is made from them."""

import errno
import fcntl
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypedDict, cast

import msgspec

from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.fuzzing.findings import SUFFIXES, Stored, program_text
from tickwise.fuzzing.markdown import to_markdown
from tickwise.fuzzing.records import Finding
from tickwise.fuzzing.timeline import State

FORMAT_VERSION = 1
_GROUPS = ("findings", "flaky")
# Given up when the disk is full, to make room for the findings that are on their way.
_RESERVE_BYTES = 2**20


class _Versioned(TypedDict):
    version: int


def read_record[Shape](path: Path, shape: type[Shape]) -> Shape:
    data = path.read_text("utf-8-sig", errors="replace")
    try:
        document = json.loads(data)
        version = msgspec.convert(document, _Versioned)["version"]
        if version != FORMAT_VERSION:
            raise TickwiseError(
                f"{path}: it has format {version}, and this tickwise reads format {FORMAT_VERSION}"
            )
        msgspec.convert(document, shape)
    except json.JSONDecodeError as error:
        raise DamagedError(f"{path}:{error.lineno}: it is cut short or damaged") from error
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

    def read(self) -> tuple[State | None, dict[str, Stored]]:
        state = self.folder / "campaign.json"
        records = sorted(path for group in _GROUPS for path in self.folder.glob(f"{group}/*.json"))
        try:
            findings = {path.stem: read_record(path, Stored) for path in records}
            for path in records:
                if self.path_of(findings[path.stem]).with_suffix(".json") != path:
                    raise DamagedError(f"{path}: it holds the finding {findings[path.stem]['id']}")
            return read_record(state, State) if state.exists() else None, findings
        except DamagedError as error:
            raise TickwiseError(f"{error}; restore it, or remove it to go on without it") from error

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

    def save_state(self, state: State) -> None:
        self._write(self.folder / "campaign.json", _versioned(state))

    def save_reports(self, document: Mapping[str, object], junit: str, page: str) -> None:
        for suffix, text in {"json": _versioned(document), "xml": junit, "html": page}.items():
            self._write(self.folder / f"report.{suffix}", text)

    def _write(self, path: Path, text: str) -> None:
        try:
            path.parent.mkdir(exist_ok=True)
            replace_file(path, text)
        except OSError as error:
            is_first = self.failure is None
            self.failure = self.failure or f"cannot write {path}: {error.strerror}"
            if is_first and error.errno in {errno.ENOSPC, errno.EDQUOT}:
                os.truncate(self.folder / ".lock", 0)
                self._write(path, text)


def _versioned(document: Mapping[str, object]) -> str:
    return json.dumps({**document, "version": FORMAT_VERSION}, indent=2) + "\n"
