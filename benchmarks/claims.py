"""Times the catalogue of claims, and each refutation in it from several seeds.

Exits 1 if a target is missed.
"""

import statistics
import subprocess
import sys
from argparse import ArgumentParser

from support.paths import TICKWISE
from support.timing import timed
from tickwise.api import find_profile
from tickwise.claiming.files import Claim, read_claims
from tickwise.claiming.testing import Result

MOST_SECONDS_TO_REFUTE = 2
MOST_LINES = 8
MOST_SECONDS_FOR_CATALOGUE = 40


def time_refutation(claim: Claim, host: str, seeds: int) -> bool:
    seconds, programs, lines, missed = [], [], [], 0
    for seed in range(seeds):
        with timed() as cost:
            report = Result.search(claim, find_profile(host), seed).report
        seconds.append(cost.cpu_seconds)
        programs.append(report.programs)
        found = report.counterexample
        missed += found is None or not found.output_is_proof
        lines.append(found.text.count("\n") if found else 0)
    print(
        f"{claim.id:<46}{host:<10}{statistics.median(seconds):>9.3f}{max(seconds):>8.3f}"
        f"{statistics.median(programs):>10.0f}{max(programs):>6}{max(lines):>7}{missed:>8}"
    )
    return not missed and max(seconds) <= MOST_SECONDS_TO_REFUTE and max(lines) <= MOST_LINES


def time_catalogue() -> bool:
    with timed() as cost:
        status = subprocess.call([TICKWISE, "claims", "--jobs", "2"], stdout=subprocess.DEVNULL)
    print(f"catalogue: {cost.wall_seconds:.1f} s, {cost.cpu_seconds:.1f} s of CPU time")
    return status == 0 and cost.wall_seconds <= MOST_SECONDS_FOR_CATALOGUE


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--catalogue", action="store_true", help="time the whole command instead")
    arguments = parser.parse_args()
    if arguments.catalogue:
        return 0 if time_catalogue() else 1
    print(f"{'':<56}{'median s':>9}{'most':>8}{'programs':>10}{'most':>6}{'lines':>7}{'missed':>8}")
    met = [
        time_refutation(claim, host, arguments.seeds)
        for claim in read_claims().values()
        for host in claim.hosts
        if claim.expected_on(host) == "refuted"
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
