"""Hunt for counterexamples to stated rules about scheduling.

Each claim is held against generated programs, in every order that they may run. It is
refuted by a short program, which is then run on the real runtime; upheld if its premise
occurred and it never broke; and vacuous if the premise never occurred. With
--exhaustive the programs are all the small ones, so a counterexample is a smallest one,
and a run that was cut short goes on where it stopped.

Exits 1 if a verdict is not the one that its claim expects, if a claim that expects none is
refuted, or if the runtime contradicts the model.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from tickwise import api, clusters, options, runtimes
from tickwise._native import Oracle, Profile
from tickwise.claiming.confirming import Confirmer
from tickwise.claiming.files import CATALOGUE, Claim, read_claims, select, similar_ids
from tickwise.claiming.sweeping import sweep_all
from tickwise.claiming.testing import (
    CATALOGUE_PROGRAMS,
    DEFAULT_PROGRAMS,
    DEFAULT_SEED,
    Result,
    searching,
)
from tickwise.claiming.view import markdown, result_json, result_text, summary
from tickwise.cores import usable_cores
from tickwise.errors import Exit, TickwiseError
from tickwise.files import replace_file
from tickwise.terminal import print_json, progress_bar, say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=CATALOGUE,
        metavar="FILE",
        help="a YAML file of claims, or a folder of them (default: the catalogue)",
    )
    parser.add_argument(
        "--only", action="append", default=[], metavar="ID", help="test this claim; may be repeated"
    )
    parser.add_argument("--host", help="test on this host (default: those that each claim names)")
    parser.add_argument(
        "--runtime", help="confirm on this runtime, and test on its host (default: each host's own)"
    )
    parser.add_argument(
        "--no-confirm", action="store_true", help="run no counterexample on a real runtime"
    )
    extent = parser.add_mutually_exclusive_group()
    options.add_exhaustive(extent)
    extent.add_argument(
        "--programs",
        type=options.count,
        metavar="N",
        help=f"the most to try for each claim on each host (default: {DEFAULT_PROGRAMS:,}, or "
        f"{CATALOGUE_PROGRAMS:,} where the catalogue expects `upheld`)",
    )
    parser.add_argument(
        "--seed",
        type=options.whole_number,
        default=DEFAULT_SEED,
        metavar="N",
        help="decides the programs (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs",
        type=options.count,
        default=usable_cores(),
        metavar="N",
        help="searches at a time (default: one for each core)",
    )
    options.add_scheduler(parser)
    parser.add_argument("--markdown", type=Path, metavar="OUT", help="write the verdicts as a page")


def main(arguments: Namespace) -> Exit:
    if not arguments.file.exists():
        for name in similar_ids(str(arguments.file), read_claims()):
            raise TickwiseError(
                f"{arguments.file}: there is no such file; did you mean `--only {name}`?"
            )
    if arguments.scheduler and not arguments.exhaustive:
        raise TickwiseError("--scheduler shares out the programs of --exhaustive, so give that too")
    if arguments.scheduler and arguments.runtime and not arguments.host:
        raise TickwiseError("with --scheduler and --runtime, name the workers' rules with --host")
    claims = select(read_claims(arguments.file), arguments.only)
    if arguments.markdown and not arguments.markdown.parent.is_dir():
        raise TickwiseError(f"{arguments.markdown.parent}: there is no such folder")
    oracle = runtimes.open_runtime(arguments.runtime) if arguments.runtime else None
    pairs = _pair_with_hosts(claims, arguments, oracle)
    confirmer = Confirmer(oracle)

    results = []
    with _searching(pairs, arguments) as searches:
        for found in searches:
            results.append(found if arguments.no_confirm else confirmer.confirm(found))
            if not arguments.json:
                say(result_text(results[-1]), flush=True)

    if arguments.markdown:
        replace_file(arguments.markdown, markdown(results, arguments.seed))
    if arguments.json:
        print_json({"seed": arguments.seed, "claims": list(map(result_json, results))})
    else:
        say(f"\n{summary(results)}")
    return Exit.FOUND if any(result.fails for result in results) else Exit.OK


@contextmanager
def _searching(
    pairs: list[tuple[Claim, Profile]], arguments: Namespace
) -> Iterator[Iterator[Result]]:
    if not arguments.exhaustive:
        with searching(pairs, arguments.seed, arguments.programs, arguments.jobs) as results:
            yield results
        return
    address = arguments.scheduler
    with (
        clusters.executor(address) if address else ThreadPoolExecutor(arguments.jobs) as pool,
        progress_bar() as progress,
    ):
        bar = progress.add_task("starting", total=1)

        def show(subject: str, programs: int, total: int) -> None:
            description = f"{subject}: {programs:,} of {total:,} programs"
            progress.update(bar, description=description, completed=programs / total)

        yield sweep_all(pairs, arguments.exhaustive, pool, show, is_remote=bool(address))


def _pair_with_hosts(
    claims: list[Claim], arguments: Namespace, oracle: Oracle | None
) -> list[tuple[Claim, Profile]]:
    if not arguments.host and not oracle:
        return [(claim, api.find_profile(host)) for claim in claims for host in claim.hosts]
    profile = options.profile(arguments, oracle)
    # The catalogue has rules for every host, and most say nothing of this one.
    if arguments.file == CATALOGUE and not arguments.only:
        claims = [claim for claim in claims if claim.speaks_of(profile.name)]
    return [(claim, profile) for claim in claims]
