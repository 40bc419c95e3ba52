"""Checks files and folders."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from tickwise.api import find_profile
from tickwise.errors import TickwiseError
from tickwise.teaching.documents import Document
from tickwise.teaching.formats import SUFFIXES, UnreadableError
from tickwise.teaching.observing import Observer, PendingError
from tickwise.teaching.reviewing import Review
from tickwise.teaching.rules import Rulebook
from tickwise.teaching.settings import Settings, nearest_file
from tickwise.teaching.staging import Stage
from tickwise.teaching.verdicts import Finding, Report

_MOST_PENDING = 400  # snippets, each of which keeps its document in memory


class Checker:
    def __init__(
        self,
        settings_file: Path | None = None,
        host: str | None = None,
        jitter_ms: int | None = None,
        runtime: str | None = None,
        trust: bool = False,
    ) -> None:
        if host is not None:
            find_profile(host)
        load = cache(Settings)
        self._settings_in = cache(lambda folder: load(settings_file or nearest_file(folder)))
        self._host, self._jitter_ms = host, jitter_ms
        self._observer = Observer(runtime, trusts=trust) if runtime else None
        self._rules = Rulebook(confirms=runtime is not None)

    def check(self, paths: Iterable[Path], edited: Mapping[Path, str] | None = None) -> Report:
        """`edited` has the texts that stand in for those of some files."""
        report, pending = Report(), dict[int, Review]()
        for file in dict.fromkeys(file for path in paths for file in self._files(path, report)):
            try:
                document = self.read(file, edited)
                settings = self._settings_in(file.parent)
                ties = [
                    self._rules.judge(file, tie, document.scope.host, settings.claims)
                    for tie in document.ties + settings.ties(file)
                ]
            except TickwiseError as error:
                report.errors.append(str(error))
            except OSError as error:
                report.errors.append(f"{error.filename}: {error.strerror}")
            else:
                report.files.append(str(file))
                for snippet in document.snippets:
                    review = Review(document, snippet, self._jitter_ms, self._observer)
                    report.snippets.append(Finding("unchecked", ""))
                    pending |= _try({len(report.snippets) - 1: review}, report)
                report.snippets += ties
            if len(pending) > _MOST_PENDING:
                self._settle(pending, report)
                pending = {}
        self._settle(pending, report)
        return report

    def read(self, file: Path, edited: Mapping[Path, str] | None = None) -> Document:
        scope = self._settings_in(file.parent).scope(file)
        try:
            return Document(file, scope._replace(host=self._host or scope.host), edited)
        except UnreadableError as error:
            raise TickwiseError(f"{file}: {error}; exclude it") from error

    def _settle(self, pending: dict[int, Review], report: Report) -> None:
        while pending and self._observer:
            self._observer.run_waiting()
            pending = _try(pending, report)
        if self._observer:
            self._observer.forget()

    def _files(self, path: Path, report: Report) -> Iterator[Path]:
        """Follows links, and enters each folder once."""

        def is_wanted(each: Path) -> bool:
            return not self._settings_in(each.parent).excludes(each)

        def refuse(error: OSError) -> None:
            report.errors.append(f"{error.filename}: {error.strerror}")

        if not path.is_dir():
            path.stat()  # to fail here, with the file's name
            yield from filter(is_wanted, [path])
            return
        seen, is_empty = {path.resolve()}, True
        for folder, folders, names in os.walk(path, onerror=refuse, followlinks=True):
            inner = [Path(folder, name) for name in sorted(folders)]
            folders.clear()
            for each in sorted(inner, key=Path.is_symlink):
                is_own = not each.name.startswith(".") and each.name != "node_modules"
                if is_own and each.resolve() not in seen and is_wanted(each):
                    seen.add(each.resolve())
                    folders.append(each.name)
            for file in (Path(folder, name) for name in sorted(names)):
                # A link that leads nowhere is reported when it is read.
                if file.suffix.lower() in SUFFIXES and (file.is_file() or not file.exists()):
                    is_empty = False
                    yield from filter(is_wanted, [file])
        if is_empty:
            report.errors.append(f"{path}: it has no file that `check` reads")


def stage_at(file: Path, line: int) -> Stage:
    """The snippet that has this line, or else the last one above it, whose claim it may be."""
    document = Checker().read(file)
    above = [snippet for snippet in document.snippets if snippet.block.line <= line]
    if not above:
        raise TickwiseError(f"{file}:{line}: there is no snippet at or above this line")
    return Stage(document, above[-1])


def _try(reviews: dict[int, Review], report: Report) -> dict[int, Review]:
    """Puts each finding in its place, and returns the reviews that wait for a real run."""
    waiting = {}
    for at, review in reviews.items():
        try:
            report.snippets[at] = review.finding()
        except PendingError:
            waiting[at] = review
    return waiting
