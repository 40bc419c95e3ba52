"""How a command ends."""

from enum import IntEnum


class Exit(IntEnum):
    """Ordered so that the status of several results is the `max` of theirs."""

    OK = 0
    FOUND = 1
    TROUBLE = 2
    CANNOT_TELL = 125  # to `git bisect run`, which then skips the commit
    INTERRUPTED = 130


class TickwiseError(Exception):
    """Bad usage, unusable input or a missing runtime, told in one line."""
