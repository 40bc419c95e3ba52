"""Reading and writing whole files."""

import os
from pathlib import Path

from tickwise.errors import TickwiseError

_LARGEST_FILE = 16 << 20


def read_text(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(_LARGEST_FILE + 1)
    if len(text) > _LARGEST_FILE:
        raise TickwiseError(f"{path}: longer than the limit of {_LARGEST_FILE:,} characters")
    if text.startswith("\N{REPLACEMENT CHARACTER}"):
        raise TickwiseError(f"{path}:1: not UTF-8 text")
    return text


def replace_file(path: Path, text: str) -> None:
    """Whenever the process or the machine dies, the file is whole."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from error
