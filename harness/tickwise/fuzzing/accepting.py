"""Between a campaign and the --known file."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from tickwise.conformance.evidence import Evidence
from tickwise.conformance.known import Known
from tickwise.fuzzing.campaign import Campaign
from tickwise.fuzzing.findings import Stored
from tickwise.fuzzing.records import Record
from tickwise.terminal import note

_LONGEST_PROGRAM = 8_000  # with its output. No reduction ends in a longer one
_FOR_THE_FUZZER = ("source", "goal", "features", "tree", "check", "symptom", "schedule", "expected")


def is_named(finding: Stored) -> bool:
    """A known deviation or a version switch. The model tells those exactly, by name."""
    return not re.fullmatch("[0-9a-f]{12}", finding["id"])


def give_programs_to_bare_ids(known: Known, campaign: Campaign, findings: Iterable[Stored]) -> None:
    """Up to release 0.3.0, the file had only ids."""
    for finding in findings:
        name = finding["id"]
        if not is_named(finding) and known.is_bare(campaign.runtime, name):
            known.accept_finding(campaign.runtime, name, "", [finding])
            note(
                f"tickwise: {known.path} has no program for {name}, so it stands for "
                f"{campaign.store.path_of(finding)}; check that, and --update-known writes it"
            )


def accept(known: Known, campaign: Campaign, variants: Sequence[Record]) -> None:
    for finding in campaign.present:
        name, reason = finding["id"], f"Found by fuzzing ({finding['cause']})."
        forms = [finding, *(cast(Evidence, one) for one in variants if one["of"] == name)]
        known.accept_finding(campaign.runtime, name, reason, [] if is_named(finding) else forms)
    known.save()


def known_flags(known: Known, campaign: Campaign) -> Iterator[str]:
    """Tell the fuzzer what is accepted, and the ids of the campaign's other findings."""
    for name, programs in known.findings_on(campaign.runtime):
        if not programs:
            yield _flag(name, [], accepted=True)
        # One each, as an argument may have only 128 KiB.
        yield from (_flag(name, [one], accepted=True) for one in filter(_is_short, programs))
    for finding in campaign.findings:
        if not is_named(finding) and not finding.get("warm_up") and _is_short(finding):
            yield _flag(finding["id"], [finding], accepted=False)


def _flag(name: str, programs: Sequence[Evidence], *, accepted: bool) -> str:
    documents = [
        {
            **{field: value for field, value in program.items() if field in _FOR_THE_FUZZER},
            "observed": {**program["observed"], "stderr": ""},
        }
        for program in programs
    ]
    return "--known=" + json.dumps({"id": name, "accepted": accepted, "programs": documents})


def _is_short(program: Evidence) -> bool:
    return len(program["source"]) + len("".join(program["observed"]["lines"])) <= _LONGEST_PROGRAM
