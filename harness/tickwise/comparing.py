"""Holds a user's program against a real runtime."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tickwise._native import (
    Compared,
    Comparer,
    Comparison,
    Goal,
    Job,
    Limits,
    Oracle,
    Order,
    Profile,
    Program,
    compare_by_observation,
)
from tickwise.disk import Disk
from tickwise.errors import TickwiseError
from tickwise.source import Source


class Referee:
    """The model under one profile, beside one runtime."""

    def __init__(
        self,
        oracle: Oracle,
        profile: Profile,
        limits: Limits,
        compared: Compared = Compared.ORDER,
        *,
        transforms: bool = False,
    ) -> None:
        self._oracle = oracle
        self._transforms = transforms
        self.runtime = oracle.info
        self.profile = profile
        self._limits = limits
        self._comparer = Comparer(oracle, profile, limits, compared)

    def diff(self, source: Source, timeout_seconds: float) -> Comparison:
        with self._prepared(source) as (program, job):
            return self._comparer.diff(program, job, timeout_seconds)

    def diff_by_observation(self, source: Source, reference: Oracle) -> Comparison:
        with self._prepared(source) as (program, job):
            # Transformed text runs in a folder of its own, so the reference's must too.
            is_copied = self._transforms and not source.typescript
            both = Job(source.text, program.goal, None) if is_copied else job
            return compare_by_observation(self._oracle, reference, both)

    def confirm(self, source: Source, orders: Sequence[Order]) -> list[Comparison]:
        with self._prepared(source) as (program, job):
            return self._comparer.confirm(program, job, orders)

    @contextmanager
    def _prepared(self, source: Source) -> Iterator[tuple[Program, Job]]:
        """The job runs a file where it lies if the runtime then loads it as the model does."""
        program = source.compile(self.profile, self._limits)
        if self._transforms and (bundle := self._bundle(source)):
            yield program, Job(bundle, program.goal, None)
            return
        is_node = self.runtime.kind == "node"
        # Amaro is the part of Node that erases types.
        erases_types = self.runtime.kind in {"bun", "deno"} or "amaro" in self.runtime.versions
        if source.typescript and not erases_types and not self._transforms:
            raise TickwiseError(f"{source.name}: {self.runtime.name} cannot run TypeScript")
        goal_by_name = source.goal or (Goal.COMMONJS if is_node else None)
        if source.file and goal_by_name == program.goal:
            yield program, Job(source.text, program.goal, None, str(source.file))
        elif source.typescript:
            with tempfile.TemporaryDirectory() as folder:
                declared = "main.mts" if program.goal == Goal.MODULE else "main.cts"
                copy = Path(
                    folder, "main.ts" if is_node and program.is_module_by_syntax else declared
                )
                copy.write_bytes(source.text.encode())
                yield program, Job(source.text, program.goal, None, str(copy))
        else:
            yield program, Job(source.text, program.goal, None)

    def _bundle(self, source: Source) -> str | None:
        """The program with the files that it loads, if there are any."""
        disk, main = Disk(self._limits), source.file
        bundled = source.bundled(disk, self.profile, self._limits)
        if main is None or bundled is source:
            return None
        for path in disk.imported(main):
            if not path.is_relative_to(main.parent) or f"/{main.name}" in disk.texts[path]:
                raise TickwiseError(
                    f"{source.name}: with --transform, {path} must lie in the program's folder, "
                    "and must not import the program"
                )
        return bundled.text
