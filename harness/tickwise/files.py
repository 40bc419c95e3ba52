"""Reading and writing whole files."""

import errno
import os
import shutil
import stat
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


def replace_file(path: Path, content: str | bytes) -> None:
    """The one way to write a file. If it fails, the file is as it was.

    The file keeps its mode, its owner and its links, symbolic and hard.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        old = _status(path)
        if old and _is_stream(old):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), old, data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _is_stream(status: os.stat_result) -> bool:
    """Such as /dev/stdout, wherever that leads."""
    return not stat.S_ISREG(status.st_mode) or os.path.samestat(status, os.fstat(1))


def _replace(target: Path, old: os.stat_result | None, data: bytes) -> None:
    if old and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    partial = target.with_name(f".tickwise-{os.urandom(6).hex()}.partial")
    descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if old else 0o666)
    try:
        with open(descriptor, "wb") as file:
            can_stand_in = old is None or _take_identity(partial, target, old)
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        if can_stand_in and _rename(partial, target):
            return
        _overwrite(target, data)
    finally:
        partial.unlink(missing_ok=True)


def _take_identity(partial: Path, target: Path, old: os.stat_result) -> bool:
    """Whether the new file can be all that the old one was."""
    try:
        os.chown(partial, old.st_uid, old.st_gid)
        shutil.copystat(target, partial)
    except OSError:
        return False
    return old.st_nlink == 1


def _rename(partial: Path, target: Path) -> bool:
    try:
        partial.replace(target)
    except OSError as error:
        if error.errno != errno.EBUSY:  # a file that is mounted into a container
            raise
        return False
    return True


def _overwrite(target: Path, data: bytes) -> None:
    """Not atomic, but if the machine dies meanwhile, the whole new file lies beside this one."""
    before = target.read_bytes()
    try:
        _write_over(target, data)
    except OSError:
        _write_over(target, before)  # which needs no new room
        raise


def _write_over(target: Path, data: bytes) -> None:
    with target.open("r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
