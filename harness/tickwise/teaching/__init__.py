"""Verifies the outputs that books and articles claim. See docs/teaching.md.

Every command imports this file, so the rest of the package is loaded only when it is used.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from tickwise._native import DEFAULT_JITTER_MS
from tickwise.api import find_profile

if TYPE_CHECKING:
    from tickwise.teaching.verdicts import Report


def check(
    *paths: str | Path,
    settings: Path | None = None,
    host: str | None = None,
    jitter_ms: int | None = DEFAULT_JITTER_MS,
    runtime: str | None = "node",
) -> "Report":
    """Verifies the teaching material in files and folders. With no `runtime`, confirms nothing."""
    from tickwise.teaching.checker import check_paths

    if host is not None:
        find_profile(host)
    return check_paths(
        map(Path, paths), settings_file=settings, host=host, jitter_ms=jitter_ms, runtime=runtime
    )
