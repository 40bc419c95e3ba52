"""Checks files and folders."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from tickwise.errors import TickwiseError
from tickwise.teaching.choosing import Reviewer
from tickwise.teaching.confirming import Confirmer
from tickwise.teaching.documents import Document
from tickwise.teaching.formats import SUFFIXES, UnreadableError
from tickwise.teaching.rules import Rulebook
from tickwise.teaching.settings import Settings, nearest_file
from tickwise.teaching.verdicts import Finding, Report


def check_paths(
    paths: Iterable[Path],
    *,
    settings_file: Path | None,
    host: str | None,
    jitter_ms: int | None,
    runtime: str | None,
) -> Report:
    load = cache(Settings)
    settings_in = cache(lambda folder: load(settings_file or nearest_file(folder)))
    confirmer, report = Confirmer(runtime) if runtime else None, Report()
    rules = Rulebook(confirms=runtime is not None)
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        settings = settings_in(file.parent)
        if settings.excludes(file):
            continue
        scope = settings.scope(file)
        try:
            document = Document(file, scope._replace(host=host or scope.host))
            report.snippets += [*_findings(document, jitter_ms, confirmer)]
            for tie in document.ties + settings.ties(file):
                report.snippets.append(rules.judge(file, tie, host or scope.host, settings.claims))
        except TickwiseError as error:
            report.errors.append(str(error))
        except UnreadableError as error:
            report.errors.append(f"{file}: {error}; exclude it")
        except OSError as error:
            report.errors.append(f"{error.filename}: {error.strerror}")
        else:
            report.files.append(str(file))
    return report


def _findings(
    document: Document, jitter_ms: int | None, confirmer: Confirmer | None
) -> Iterator[Finding]:
    for finding, _, _, evidence in Reviewer(document, jitter_ms).rulings():
        if finding.fails and evidence and confirmer:
            confirmer.confirm(finding, evidence)
        elif finding.fails:
            finding.confirmation = "confirming is turned off"
        yield finding


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        path.stat()  # to fail here, with the file's name
        yield path
        return
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(f for f in folders if not f.startswith(".") and f != "node_modules")
        files = (Path(folder, name) for name in sorted(names))
        yield from (file for file in files if file.suffix.lower() in SUFFIXES and file.is_file())
