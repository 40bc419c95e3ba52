"""`--optimised`: V8's optimising compilers have their own `await` and `then`."""

import json
import subprocess
from argparse import Namespace
from collections import Counter
from typing import TypedDict

from tickwise import parts, runtimes
from tickwise._native import Goal, Job, Schedule
from tickwise.errors import TickwiseError
from tickwise.fuzzing.target import Target

# A function goes to Maglev and then to TurboFan within a few calls, and is compiled on the spot.
_FLAGS = (
    "--no-concurrent-recompilation",
    "--no-lazy-feedback-allocation",
    "--invocation-count-for-maglev=2",
    "--invocation-count-for-turbofan=4",
    "--minimum-invocations-after-ic-update=1",
)
_SAMPLE = 12
_SECONDS_FOR_A_PROGRAM = 60


class Sample(TypedDict):
    programs: int
    optimised_programs: int
    lines: dict[str, int]  # by the compiler that made the function which printed them


def adjust(arguments: Namespace) -> None:
    """The flags become the runtime's own, so a finding records them and replays with them."""
    arguments.runtime_arg = [*arguments.runtime_arg, *_FLAGS]
    arguments.unguided = arguments.ideal_only = True


def sample(tested: Target, seed: int) -> Sample:
    """Runs some of the programs under a probe, and refuses to go on if none was optimised."""
    flags = ["--hot", "--json", "--goal=commonjs", "--without=strict"]
    command = [str(parts.FUZZER), "print", *flags, f"--seed={seed}", f"--programs={_SAMPLE}"]
    records = map(json.loads, subprocess.check_output(command).splitlines())
    oracle = runtimes.open_runtime(
        tested.located,
        preload=parts.SUPPORT_DIRECTORY / "tiers.cjs",
        arguments=tested.startup["runtime_args"],
        timeout_seconds=_SECONDS_FOR_A_PROGRAM,
        environment=tested.variables.values,
    )
    runs = oracle.run([Job(record["source"], Goal.COMMONJS, Schedule()) for record in records])
    tiers = [Counter(run.output.lines) for run in runs]
    optimised = sum(1 for one in tiers if one["maglev"] or one["turbofan"])
    if not optimised:
        raise TickwiseError(f"{tested.name} optimised none of {_SAMPLE} programs")
    lines = {tier: sum(one[tier] for one in tiers) for tier in ("cold", "maglev", "turbofan")}
    return {"programs": _SAMPLE, "optimised_programs": optimised, "lines": lines}


def describe(found: Sample) -> str:
    lines = found["lines"]
    share = {tier: count / sum(lines.values()) for tier, count in lines.items()}
    return (
        f"Of a sample of {found['programs']} programs, {found['optimised_programs']} ran optimised "
        f"code: TurboFan's printed {share['turbofan']:.0%} of the lines, and Maglev's "
        f"{share['maglev']:.0%}"
    )
