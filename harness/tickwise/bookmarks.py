"""How far a sweep through all small programs has come, so that another can go on from there."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from tickwise import _native

_FORMAT = 1


def document(subject: Mapping[str, object], counts: Sequence[int]) -> dict[str, object]:
    """`subject` is what makes two sweeps parts of one, besides the build of the model."""
    return {"format": _FORMAT, "model": _model_hash(), "subject": subject, "counts": list(counts)}


def read[Counts: tuple[int, ...]](
    path: Path, subject: Mapping[str, object], none: Counts
) -> Counts:
    """Starting anew is always right, so a file that is of no use gives `none`."""
    with suppress(OSError, ValueError, LookupError, TypeError, msgspec.ValidationError):
        saved = json.loads(path.read_text("utf-8-sig"))
        counts = msgspec.convert(saved["counts"], type(none))
        if document(subject, counts).items() <= saved.items() and min(counts) >= 0:
            return counts
    return none


@cache
def _model_hash() -> str:
    return hashlib.sha256(Path(_native.__file__).read_bytes()).hexdigest()
