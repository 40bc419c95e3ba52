"""Generate programs, and compare a real runtime with the model on each.

A difference is confirmed in a fresh process, reduced, and written under --out as a
program that runs by itself. With neither --time nor --programs it runs for 10 seconds.
With --exhaustive it runs to the end, and one that was cut short goes on where it stopped.

--out holds a campaign: the next run there first replays the stored findings, tells which
are still there, fixed or back, and carries on from the kept inputs.

With --last-good, a difference that the earlier build has too is old, and only counted.

Exits 0 if all agree; 1 on a finding that is neither known nor old; 2 if nothing was judged or
most was inconclusive.
"""

import random
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from tickwise import api, clusters, options, parts
from tickwise._native import Profile
from tickwise.conformance.evidence import CHECKS
from tickwise.conformance.known import Known
from tickwise.cores import usable_cores
from tickwise.errors import Exit
from tickwise.fuzzing import accepting, exhaustive, optimised, target
from tickwise.fuzzing.campaign import Campaign
from tickwise.fuzzing.findings import Setting
from tickwise.fuzzing.jobs import Jobs, Launch
from tickwise.fuzzing.process import LocalJob
from tickwise.fuzzing.reports import Report
from tickwise.fuzzing.run import Run
from tickwise.fuzzing.store import open_store
from tickwise.fuzzing.target import Target
from tickwise.fuzzing.triage import Reference
from tickwise.fuzzing.variables import Variables
from tickwise.fuzzing.view import print_report
from tickwise.terminal import console, note, print_json
from tickwise.views.documents import runtime_json

_DEFAULT_SECONDS = 10.0
_DEFAULT_FOLDER = Path("tickwise-out")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--time", type=options.seconds, metavar="S", help="stop after S seconds")
    add("--programs", type=options.count, metavar="N", help="stop after N programs")
    options.add_exhaustive(parser)
    add("--seed", type=options.whole_number, metavar="N", help="(default: a random one)")
    add(
        "--jobs",
        type=options.count,
        metavar="N",
        help="processes to run (default: one for each core, or each thread of the cluster)",
    )
    add(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"the campaign's folder (default: {_DEFAULT_FOLDER}, with /bun added for Bun)",
    )
    options.add_scheduler(parser)
    add(
        "--unguided", action="store_true", help="only generate programs, with no help from coverage"
    )
    checks = parser.add_mutually_exclusive_group()
    checks.add_argument(
        "--ideal-only", action="store_true", help="no stalls, replays or real clock"
    )
    checks.add_argument(
        "--optimised", action="store_true", help="run the programs in V8's optimised code"
    )
    checks.add_argument(
        "--check",
        action="append",
        default=[],
        choices=CHECKS,
        metavar="NAME",
        help=f"make only this check, of {', '.join(CHECKS)}; repeatable",
    )
    add(
        "--without",
        action="append",
        default=[],
        metavar="FEATURE",
        help="generate no program with FEATURE; repeatable",
    )
    add(
        "--favour",
        metavar="FEATURE",
        action="append",
        default=[],
        help="lean toward programs with FEATURE; repeatable",
    )
    add(
        "--nodes",
        type=options.count,
        metavar="N",
        help="the usual size of a generated program, in constructs (default: 92)",
    )
    options.add_module(parser)
    options.add_host(parser)
    options.add_runtime(parser)
    options.add_last_good(parser)
    options.add_runtime_settings(parser)
    options.add_transform(parser)
    target.add_arguments(parser)
    add(
        "--reference", metavar="PATH", help="the runtime that tells whom to suspect (default: node)"
    )
    add("--fresh", action="store_true", help="start a process of the runtime for each program")
    add(
        "--audit-every",
        type=options.count,
        metavar="N",
        help="run one program in N again in a fresh process (default: 500 to 10,000, by runtime)",
    )
    Known.add_arguments(parser)


def main(arguments: Namespace) -> Exit:
    exhaustive.check_arguments(arguments)
    if arguments.optimised:
        optimised.adjust(arguments)
    if arguments.exhaustive:
        arguments.unguided = True
    elif arguments.time is None and arguments.programs is None:
        arguments.time = _DEFAULT_SECONDS
    known = Known.from_arguments(arguments)
    named_profile = api.find_profile(arguments.host) if arguments.host else None
    startup = target.startup_from(arguments, target.plain_startup())
    tested = Target(
        options.runtime(arguments), startup, Variables(arguments.env), programs_are_brief=True
    )
    last_good = tested.last_good(arguments.last_good) if arguments.last_good else None
    profile = named_profile or tested.info.profile
    if profile.notice:
        note(f"tickwise: {profile.notice}")
    reference = Reference(arguments.reference, tested)
    with ExitStack() as stack:
        store = stack.enter_context(open_store(arguments.out or _default_folder(tested)))
        launch, count = _where_to_run(arguments, stack)
        campaign = Campaign(store, _setting(arguments, tested, profile), last_good)
        accepting.give_programs_to_bare_ids(known, campaign, campaign.findings)
        campaign.replay_stored(tested, profile)
        command = _prepare_fuzzer(arguments, tested, campaign)
        command += accepting.known_flags(known, campaign)
        sweep = None
        if arguments.exhaustive:
            sweep = exhaustive.Sweep(arguments.exhaustive, campaign.setting, profile, store)
            command.append(f"--exhaustive={arguments.exhaustive}")
        run = Run(campaign, known, reference, tested.variables, sweep)
        if arguments.optimised:
            run.sample = optimised.sample(tested, campaign.setting["seed"])
            command.append("--hot")
        with Jobs(launch, command, count) as jobs:
            run.fuzz(jobs, arguments.time, arguments.programs)
        accepting.give_programs_to_bare_ids(known, campaign, campaign.present)
        if arguments.update_known:
            accepting.accept(known, campaign, run.variants)
        report = run.finish()
    _show(arguments, report, count)
    if report.trouble:
        note(f"tickwise: {report.trouble}")
        return Exit.INTERRUPTED if run.interrupted else Exit.TROUBLE
    return Exit.FOUND if report.failing else Exit.OK


def _default_folder(tested: Target) -> Path:
    """A campaign keeps to one kind of runtime."""
    return _DEFAULT_FOLDER if tested.info.kind == "node" else _DEFAULT_FOLDER / tested.info.kind


def _where_to_run(arguments: Namespace, stack: ExitStack) -> tuple[Launch, int]:
    if arguments.scheduler is None:
        return LocalJob, arguments.jobs or usable_cores()
    client = stack.enter_context(clusters.connect(arguments.scheduler))
    from tickwise.fuzzing.cluster import Cluster

    threads = clusters.threads_by_worker(client).values()
    return Cluster(client).launch, arguments.jobs or sum(threads)


def _setting(arguments: Namespace, tested: Target, profile: Profile) -> Setting:
    can_guide = parts.GUIDED_FUZZER.exists()
    if not can_guide and not arguments.unguided:
        note("tickwise: this build has no libFuzzer, so the search is unguided")
    return {
        "seed": random.randrange(2**32) if arguments.seed is None else arguments.seed,
        "host": profile.name,
        "rules": profile.rules,
        "host_was_named": bool(arguments.host),
        "runtime": runtime_json(tested.info),
        "build": tested.build,
        **tested.startup,
        "module": arguments.module,
        "without": arguments.without,
        "fresh": arguments.fresh,
        "guided": can_guide and not arguments.unguided,
        "compare": arguments.compare or "order",
    }


def _prepare_fuzzer(arguments: Namespace, tested: Target, campaign: Campaign) -> list[str]:
    """Gives the command that starts a job."""
    host = [f"--host={arguments.host}"] * bool(arguments.host)
    command = [str(parts.FUZZER), "run"]
    if campaign.setting["guided"]:
        fuzzer, inputs = str(parts.GUIDED_FUZZER), f"--inputs={campaign.store.inputs.absolute()}"
        own = tested.info.profile
        # A Node of which there is a notice may have a version that --host does not take.
        rules = f"--host={'node' if own.notice else own.rules}"
        campaign.minimise_inputs([fuzzer, "minimise", inputs, *(host or [rules])])
        hosts = ("es", "browser" if tested.info.is_browser else "node")
        command = [fuzzer, "run", inputs, *(f"--cases={parts.CORPUS / name}" for name in hosts)]
    return [
        *command,
        *host,
        f"--seed={campaign.setting['seed']}",
        f"--runtime={tested.located}",
        *(campaign.last_good.last_good_flags() if campaign.last_good else []),
        f"--compare={campaign.setting['compare']}",
        *[f"--audit-every={arguments.audit_every}"] * bool(arguments.audit_every),
        f"--support-dir={parts.SUPPORT_DIRECTORY}",
        *target.startup_flags({**tested.startup, "env": []}),
        *tested.variables.flags(is_local=arguments.scheduler is None),
        *(f"--check={check}" for check in arguments.check),
        *(f"--without={feature}" for feature in arguments.without),
        *(f"--favour={feature}" for feature in arguments.favour),
        *[f"--nodes={arguments.nodes}"] * bool(arguments.nodes),
        *["--goal=module"] * arguments.module,
        *["--ideal-only"] * arguments.ideal_only,
        *["--fresh"] * arguments.fresh,
    ]


def _show(arguments: Namespace, report: Report, jobs: int) -> None:
    if arguments.json:
        print_json(report.to_json())
    else:
        print_report(console(), report, jobs)
