"""Verifies the outputs that books and articles claim. See docs/teaching.md.

Every command imports this file, so the rest of the package is loaded only when it is used.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from tickwise._native import DEFAULT_JITTER_MS

if TYPE_CHECKING:
    from tickwise.teaching.verdicts import Report


def check(
    *paths: str | Path,
    settings: Path | None = None,
    host: str | None = None,
    jitter_ms: int | None = DEFAULT_JITTER_MS,
    runtime: str | None = "node",
    trust: bool = False,
) -> "Report":
    """Verifies the teaching material in files and folders. With no `runtime`, runs no real one."""
    from tickwise.teaching.checker import Checker

    return Checker(settings, host, jitter_ms, runtime, trust).check(map(Path, paths))
