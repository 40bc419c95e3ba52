"""Sentences that an author has tied to a rule by its id."""

from functools import cache
from pathlib import Path

from tickwise.api import find_profile
from tickwise.claiming.confirming import Confirmer
from tickwise.claiming.files import Claim, no_such_claim, read_claims
from tickwise.claiming.testing import Result
from tickwise.claiming.view import grounds
from tickwise.errors import TickwiseError
from tickwise.teaching.settings import Tie
from tickwise.teaching.verdicts import Finding


class Rulebook:
    """Reads and tests each rule once, when a sentence first needs it."""

    def __init__(self, *, confirms: bool) -> None:
        self._confirmer = Confirmer() if confirms else None
        self._read = cache(read_claims)
        self._results: dict[tuple[str, str, str], Result] = {}

    def judge(self, file: Path, tie: Tie, host: str | None, own_rules: Path | None) -> Finding:
        claims = self._read() | (self._read(own_rules) if own_rules else {})
        if tie.id not in claims:
            raise TickwiseError(f"{file}:{tie.line}: {no_such_claim(tie.id, claims)}")
        claim = claims[tie.id]
        stated = [host] if host and claim.speaks_of(host) else []
        newest = [name for name in claim.hosts if "@" not in name] or claim.hosts
        results = [self._test(claim, name) for name in dict.fromkeys([*stated, *newest])]
        upheld = [result.profile.name for result in results if result.verdict == "upheld"]
        deciding = results[:1] if stated else results
        broken = next((result for result in deciding if result.verdict == "refuted"), None)

        finding = Finding("holds", "", file=str(file), line=tie.line, hosts=upheld)
        finding.rule = finding.fingerprint = tie.id
        if broken:
            finding.verdict = "other-host" if upheld else "wrong"
            finding.fails = bool(stated) or not upheld
            self._accuse(finding, broken)
        else:
            shown = max(deciding, key=lambda result: result.report.with_premise)
            finding.verdict = "holds" if shown.verdict == "upheld" else "unchecked"
            finding.reason = _ruling(shown)
        return finding

    def _test(self, claim: Claim, host: str) -> Result:
        key = (claim.place.file, claim.id, host)
        if key not in self._results:
            self._results[key] = Result.search(claim, find_profile(host))
        return self._results[key]

    def _accuse(self, finding: Finding, result: Result) -> None:
        claim = result.claim
        advice = claim.corrected and f"The corrected rule is `{claim.corrected}`."
        finding.reason = " ".join(filter(None, [_ruling(result), claim.because, advice]))
        if found := result.report.counterexample:
            finding.counterexample, finding.output = found.text, found.order.run.output.lines
        if not finding.fails:
            return
        if self._confirmer is None:
            finding.confirmation = "confirming is turned off"
            return
        result = self._confirmer.confirm(result)
        finding.confirmed = result.confirmed or None
        finding.confirmation = result.runtime if result.confirmed else result.reason
        if result.contradiction:
            finding.verdict, finding.fails, finding.confirmed = "unchecked", False, False
            finding.reason = f"{result.runtime} contradicts the model on the rule `{claim.id}`"


def _ruling(result: Result) -> str:
    verdict = f"the rule `{result.claim.id}` is {result.verdict} on {result.profile.name}"
    return f"{verdict}. {grounds(result)}"
