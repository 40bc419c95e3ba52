"""Finds real browsers, and says which order each usually gives."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tickwise import parts
from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.terminal import note

# The names that each goes by on PATH. The first is also Debian's package.
EXECUTABLES = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "firefox": ("firefox-esr", "firefox"),
}
_DRIVER_NODE = (22, 12)  # the oldest that puppeteer-core runs on


def _setting(browser: str) -> str:
    return f"TICKWISE_{browser.upper()}"


def find(browser: str) -> str | None:
    if named := os.environ.get(_setting(browser)):
        return named
    return next(filter(None, map(shutil.which, EXECUTABLES[browser])), None)


def locate(browser: str) -> str:
    if found := find(browser):
        return found
    raise TickwiseError(
        f"{browser} was not found on PATH; install it (`apt-get install {EXECUTABLES[browser][0]}` "
        f"on Debian), or name its executable in {_setting(browser)}"
    )


def is_browser(executable: str) -> bool:
    """As the oracle tells: by its name."""
    return any(part in Path(executable).name for part in ("chrom", "firefox"))


def _require_node() -> None:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else ""
    if tuple(map(int, re.findall(r"\d+", version))) < _DRIVER_NODE:
        found = f"and not {version.strip()}" if node else "and there is none"
        wanted = ".".join(map(str, _DRIVER_NODE))
        raise TickwiseError(f"driving a browser needs Node {wanted} or newer on PATH, {found}")


def install_driver() -> None:
    """Gets the pinned puppeteer-core, unless it is there already."""
    _require_node()
    folder = parts.SUPPORT_DIRECTORY / "browser"
    # Written last, so a folder without it is an interrupted installation.
    stamp = folder / "node_modules" / ".tickwise-stamp"
    with (folder / "package-lock.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        pinned = lock.read()
        if stamp.exists() and stamp.read_text() == pinned:
            return
        if not os.access(folder, os.W_OK) or shutil.which("npm") is None:
            raise TickwiseError(
                f"the first use of a browser needs npm on PATH, and the right to write to {folder}"
            )
        note("tickwise: installing puppeteer-core, which drives the browser")
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr) != 0:
            raise TickwiseError("npm could not install puppeteer-core")
        replace_file(stamp, pinned)
