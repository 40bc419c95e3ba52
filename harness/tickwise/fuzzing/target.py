"""A runtime under test: how it is started, and which build it is."""

import hashlib
import json
import re
import subprocess
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, NotRequired, TypedDict

import msgspec

from tickwise import runtimes
from tickwise._native import DEFAULT_TIMEOUT_SECONDS, OracleError
from tickwise.fuzzing.variables import Variables, variable

# A Node that is built as a shared library has next to nothing in its executable.
_ENGINE_LIBRARY = re.compile(
    r"^\s*lib(?:node|uv|v8|javascriptcore|JavaScriptCore|mozjs)\S* => (/.*) \(0x", re.MULTILINE
)
_HASH_DIGITS = 16
_LONGEST_TIMEOUT_SECONDS = 86_400


class Startup(TypedDict):
    preload: str | None
    transform: NotRequired[str | None]
    runtime_args: list[str]
    env: list[str]  # the names alone
    timeout: Annotated[float, msgspec.Meta(gt=0, le=_LONGEST_TIMEOUT_SECONDS)]


class BuildId(TypedDict):
    hash: str
    name: str  # such as "node 26.10.0"
    tested: str  # when, in ISO 8601


def describe_build(build: BuildId) -> str:
    return f"{build['name']}, build {build['hash']}, tested {build['tested']}"


def add_arguments(parser: ArgumentParser) -> None:
    """Those of `Startup` that `options.add_runtime_settings` lacks."""
    parser.add_argument(
        "--runtime-arg",
        action="append",
        default=[],
        metavar="ARG",
        help="pass ARG to the runtime, as in --runtime-arg=--jitless; repeatable",
    )
    parser.add_argument(
        "--env",
        type=variable,
        action="append",
        default=[],
        metavar="NAME[=VALUE]",
        help="set a variable for the runtime, by default to its value here; repeatable",
    )


def plain_startup(timeout: float = DEFAULT_TIMEOUT_SECONDS) -> Startup:
    return {"preload": None, "transform": None, "runtime_args": [], "env": [], "timeout": timeout}


def startup_from(arguments: Namespace, otherwise: Startup) -> Startup:
    return {
        "preload": runtimes.script_path(arguments.preload) or otherwise["preload"],
        "transform": runtimes.script_path(arguments.transform) or otherwise.get("transform"),
        "runtime_args": arguments.runtime_arg or otherwise["runtime_args"],
        "env": sorted({*otherwise["env"], *dict(arguments.env)}),
        "timeout": arguments.timeout or otherwise["timeout"],
    }


def startup_flags(startup: Startup) -> list[str]:
    """`tickwise fuzz`, `tickwise replay` and the fuzzing executable all take these."""
    return [
        *[f"--preload={startup['preload']}"] * bool(startup["preload"]),
        *[f"--transform={startup.get('transform')}"] * bool(startup.get("transform")),
        *(f"--runtime-arg={word}" for word in startup["runtime_args"]),
        *(f"--env={name}" for name in startup["env"]),
        f"--timeout={startup['timeout']:g}",
    ]


class Target:
    def __init__(
        self,
        runtime: str,
        startup: Startup,
        variables: Variables | None = None,
        *,
        confined: bool = False,
        programs_are_brief: bool = False,
    ) -> None:
        self.startup = startup
        self.variables = variables or Variables()
        self.located = runtimes.locate(runtime)
        scripts = (
            Path(one) if one else None for one in (startup["preload"], startup.get("transform"))
        )
        self.stack = runtimes.Stack(self.located, *scripts)
        try:
            self.oracle = runtimes.open_runtime(
                self.located,
                preload=self.stack.preload,
                transform=self.stack.transform,
                arguments=startup["runtime_args"],
                timeout_seconds=startup["timeout"],
                environment=self.variables.values,
                confined=confined,
                programs_are_brief=programs_are_brief,
            )
        except OracleError as error:
            raise OracleError(self.variables.mask(str(error))) from None
        self.info = self.oracle.info
        self.name = self.stack.name_with(self.info)

    def last_good(self, old: str) -> "Target":
        """With this one's arguments and variables."""
        stack, startup = self.stack.last_good(old), self.startup.copy()
        startup["preload"] = runtimes.script_path(stack.preload) or None
        startup["transform"] = runtimes.script_path(stack.transform) or None
        earlier = Target(stack.runtime, startup, self.variables, programs_are_brief=True)
        runtimes.require_same_kind(self.info, earlier.info)
        if stack.runtime == old:
            earlier.name = earlier.info.name
        return earlier

    def last_good_flags(self) -> list[str]:
        """Tell the fuzzing executable that this is the last good build."""
        parts = {
            "": self.located,
            "-preload": self.stack.preload,
            "-transform": self.stack.transform,
        }
        return [f"--last-good{part}={value}" for part, value in parts.items() if value]

    @cached_property
    def build(self) -> BuildId:
        """The hash covers no path, and no variable's value, which it would let others guess."""
        startup, executable = self.startup, self.info.executable
        settings = [self.info.versions, startup["runtime_args"], dict.fromkeys(startup["env"])]
        digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
        linked = subprocess.run(["ldd", executable], capture_output=True, text=True, check=False)
        scripts = startup["preload"], startup.get("transform")
        for path in filter(None, [executable, *_ENGINE_LIBRARY.findall(linked.stdout), *scripts]):
            with Path(path).open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return {
            "hash": digest.hexdigest()[:_HASH_DIGITS],
            "name": self.name,
            "tested": datetime.now(UTC).isoformat(timespec="seconds"),
        }
