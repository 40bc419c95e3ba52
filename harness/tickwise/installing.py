"""Gets a runtime from its makers: Node from its own downloads, Bun and Deno from npm."""

import fcntl
import hashlib
import os
import platform
import re
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated, NamedTuple, TypedDict

import msgspec

from tickwise.errors import TickwiseError
from tickwise.files import replace_file
from tickwise.runtimes import INSTALLABLE, STAMP, install_directory
from tickwise.terminal import note

# The variable that names a mirror, and Node's own address.
_NODE_RELEASES = "NODEJS_ORG_MIRROR", "https://nodejs.org/dist"
_NODE_NIGHTLIES = "NODEJS_NIGHTLY_MIRROR", "https://nodejs.org/download/nightly"
_PROCESSORS = {"x86_64": "x64", "aarch64": "arm64"}
# The packages with the executables, which `bun` and `deno` depend on, and where in them those are.
_NPM_BUILDS = {
    "bun": ({"x64": "@oven/bun-linux-x64", "arm64": "@oven/bun-linux-aarch64"}, "bin/bun"),
    "deno": ({"x64": "@deno/linux-x64-glibc", "arm64": "@deno/linux-arm64-glibc"}, "deno"),
}
_SILENCE_SECONDS = 60


class _Release(TypedDict):
    version: Annotated[str, msgspec.Meta(pattern=r"^v\d+\.\d+\.\d+[-\w]*\Z")]
    date: str
    files: list[str]


class _Node(NamedTuple):
    """https://github.com/nodejs/node#verifying-binaries"""

    address: str
    processor: str

    def newest(self, prefix: str | None) -> str:
        index = f"{self.address}/index.json"
        try:
            releases = msgspec.json.decode(_get(index), type=list[_Release])
        except msgspec.DecodeError as error:
            raise TickwiseError(f"{index}: not a list of Node's releases: {error}") from error
        fitting = [
            (_numbers(release["version"]), release["date"], release["version"][1:])
            for release in releases
            if f"linux-{self.processor}" in release["files"]
            and (prefix is None or f"{release['version']}.".startswith(f"v{prefix}."))
        ]
        if not fitting:
            raise TickwiseError(f"{index} lists no such Node for linux-{self.processor}")
        return max(fitting)[-1]

    def fetch(self, version: str, executable: Path) -> None:
        name, folder = f"node-v{version}-linux-{self.processor}", f"{self.address}/v{version}"
        sums = _get(f"{folder}/SHASUMS256.txt").decode(errors="replace").splitlines()
        archive = _get(f"{folder}/{name}.tar.xz")
        if [hashlib.sha256(archive).hexdigest(), f"{name}.tar.xz"] not in map(str.split, sums):
            raise TickwiseError(f"{folder}/{name}.tar.xz does not have its published checksum")
        _unpack(BytesIO(archive), f"{name}/bin/node", executable)


class _Npm(NamedTuple):
    """npm knows the user's registry, and checks what it downloads. No package's script runs."""

    program: str
    processor: str
    folder: Path

    def newest(self, prefix: str | None) -> str:
        wanted = f"{self.program}@{prefix or 'latest'}"
        listed = self._ask("view", wanted, "version", "--json")
        versions = re.findall(r'"(\d+\.\d+\.\d+)"', listed)
        if not versions:
            raise TickwiseError(f"npm has no {wanted}")
        return str(max(versions, key=_numbers))

    def fetch(self, version: str, executable: Path) -> None:
        packages, member = _NPM_BUILDS[self.program]
        name = self._ask("pack", f"{packages[self.processor]}@{version}", "--json=false").strip()
        with (self.folder / name).open("rb") as archive:
            _unpack(archive, f"package/{member}", executable)

    def _ask(self, action: str, package: str, *words: str) -> str:
        if shutil.which("npm") is None:
            raise TickwiseError(f"installing {self.program} needs npm on PATH")
        command = ["npm", action, package, *words, "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(
            command,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode != 0:
            said = "; ".join(re.sub(r"(?m)^npm \S+ ", "", done.stderr).strip().splitlines()[:2])
            raise TickwiseError(f"npm could not get {package}: {said}")
        return done.stdout


def install(name: str) -> Path:
    """Gets the newest version that fits the name, unless it is here, and returns its executable."""
    wanted = INSTALLABLE.fullmatch(name)
    if wanted is None:
        raise TickwiseError(
            f"cannot install '{name}'; give a name such as node@20, node@nightly, bun or deno"
        )
    program, prefix = wanted["program"], wanted["version"]
    home = install_directory() / name
    home.parent.mkdir(parents=True, exist_ok=True)
    with (home.parent / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for interrupted in home.parent.glob(".getting-*"):
            shutil.rmtree(interrupted)
        with tempfile.TemporaryDirectory(prefix=".getting-", dir=home.parent) as folder:
            _update(home, program, prefix, Path(folder))
    return home / "bin" / program


def _update(home: Path, program: str, prefix: str | None, scratch: Path) -> None:
    """What is installed stays until the new one is whole, and has run."""
    maker = _maker(program, scratch, is_nightly=prefix == "nightly")
    installed = (home / STAMP).read_text() if (home / STAMP).exists() else None
    if installed is not None and installed == prefix:
        return
    try:
        version = maker.newest(None if prefix == "nightly" else prefix)
    except TickwiseError as error:
        if installed is None:
            raise
        note(f"tickwise: {home.name} stays as it is, and may not be the newest: {error}")
        return
    if version == installed:
        return
    note(f"tickwise: getting {program} {version}")
    executable = scratch / "new" / "bin" / program
    executable.parent.mkdir(parents=True)
    maker.fetch(version, executable)
    trial = subprocess.run([executable, "--version"], capture_output=True, text=True, check=False)
    if trial.returncode != 0:
        said = trial.stderr.partition("\n")[0] or f"exit code {trial.returncode}"
        raise TickwiseError(f"{program} {version} does not run on this machine: {said}")
    replace_file(scratch / "new" / STAMP, version)
    if home.exists():
        home.rename(scratch / "old")
    (scratch / "new").rename(home)


def _maker(program: str, scratch: Path, *, is_nightly: bool) -> _Node | _Npm:
    processor = _PROCESSORS.get(platform.machine())
    if processor is None or platform.system() != "Linux":
        raise TickwiseError("runtimes can be installed only on Linux, for x86-64 or Arm")
    if program != "node":
        return _Npm(program, processor, scratch)
    variable, address = _NODE_NIGHTLIES if is_nightly else _NODE_RELEASES
    return _Node((os.environ.get(variable) or address).rstrip("/"), processor)


def _numbers(version: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", version)[:3]))


def _get(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=_SILENCE_SECONDS) as response:
            return bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        raise TickwiseError(f"cannot get {address}: {getattr(error, 'reason', error)}") from error


def _unpack(archive: IO[bytes], member: str, executable: Path) -> None:
    """That one file, so that no name in the archive decides where anything goes."""
    try:
        with tarfile.open(fileobj=archive, mode="r|*") as entries:
            entry = next((one for one in entries if one.name == member and one.isfile()), None)
            content = entries.extractfile(entry) if entry else None
            if content is None:
                raise TickwiseError(f"the download has no {member}")
            replace_file(executable, content.read())
    except tarfile.TarError as error:
        raise TickwiseError(f"the download with {member} is damaged: {error}") from error
    executable.chmod(0o755)
