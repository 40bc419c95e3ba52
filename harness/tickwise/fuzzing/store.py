"""The --out folder: each finding as a program that runs by itself, with its record beside it."""

import json
import tempfile
from pathlib import Path

from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.fuzzing.records import Finding

FORMAT_VERSION = 1
_SUFFIXES = {"commonjs": ".cjs", "module": ".mjs"}


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            reason = "it is not a folder" if folder.is_file() else error.strerror
            raise TickwiseError(f"cannot write to {folder}: {reason}") from error

    def path_of(self, finding: Finding) -> Path:
        group = "flaky" if finding["flaky"] else "findings"
        return self._folder / group / (finding["id"] + _SUFFIXES[finding["goal"]])

    def save_finding(self, finding: Finding, setting: dict[str, object]) -> None:
        program = self.path_of(finding)
        program.parent.mkdir(exist_ok=True)
        replace_file(program, finding["source"])
        _replace_json(program.with_suffix(".json"), {**finding, **setting})
        for suffix in set(_SUFFIXES.values()) - {program.suffix}:
            program.with_suffix(suffix).unlink(missing_ok=True)

    def save_report(self, report: dict[str, object]) -> None:
        _replace_json(self._folder / "report.json", report)


def _replace_json(path: Path, document: dict[str, object]) -> None:
    replace_file(path, json.dumps(document | {"version": FORMAT_VERSION}, indent=2) + "\n")
