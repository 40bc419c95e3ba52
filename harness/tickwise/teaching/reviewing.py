"""Gathers the claims about one snippet, and has each judged."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tickwise.teaching import cues
from tickwise.teaching.claims import Claim
from tickwise.teaching.comments import find_claims
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.experiments import Experiment
from tickwise.teaching.judging import Judge
from tickwise.teaching.observing import Observer
from tickwise.teaching.prose import proposals
from tickwise.teaching.staging import Stage
from tickwise.teaching.surroundings import Surroundings
from tickwise.teaching.verdicts import Finding, Ruling

_BORNE_OUT = {"holds", "race", "other-host"}


class Review:
    def __init__(
        self, document: Document, snippet: Snippet, jitter_ms: int | None, observer: Observer | None
    ) -> None:
        self._document, self._snippet = document, snippet
        self._jitter_ms, self._observer = jitter_ms, observer
        self._around = Surroundings(document, snippet)
        self._inline = find_claims(snippet) if snippet.given is None else []
        self._rulings: dict[Claim, Ruling | None] = {}

    def finding(self) -> Finding:
        """Raises PendingError until the observer has run what it needs."""
        snippet, file = self._snippet, str(self._document.path)
        finding = Finding("unchecked", "no claim found", file=file, line=snippet.block.line)
        finding.fingerprint, finding.heading = snippet.fingerprint, snippet.heading
        if snippet.is_skipped:
            finding.reason = "a comment says to skip it"
        elif snippet.given:
            finding.claims = self._rule([Claim("output", "labelled", snippet.given)])
        elif self._inline or self._experiment.stage.prints or self._around.quiz():
            inline = self._rule(self._inline)
            failed = {ruling.line for ruling in inline if ruling.fails}
            others = (r for r in self._outputs() if r.file or r.line not in failed)
            finding.claims = [*inline, *others]
        for claim in finding.claims:
            claim.file = claim.file or file
        finding.sum_up()
        return finding

    @cached_property
    def _experiment(self) -> Experiment:
        stage = Stage(self._document, self._snippet, self._inline)
        return Experiment(stage, self._jitter_ms, self._observer)

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self._experiment, self._around, self._observer)

    def _rule(self, claims: list[Claim]) -> list[Ruling]:
        for claim in claims:
            if claim not in self._rulings:
                self._rulings[claim] = self._judge.rule(claim)
        return [ruling for claim in claims if (ruling := self._rulings[claim])]

    def _outputs(self) -> list[Ruling]:
        """Of the texts that may give the whole output, the plainest that is about it."""
        answers = self._around.quiz()
        if answers is not None and (self._rule(answers) or not answers):
            return self._rule(answers)
        if not self._experiment.stage.prints:
            return []
        unsure: list[Ruling] = []
        for claims in self._candidates():
            rulings = self._chosen([claim for claim in claims if self._rule([claim])])
            if any(r.verdict != "unchecked" or r.strength == "labelled" for r in rulings):
                return rulings
            unsure = unsure or rulings
        return [] if self._is_covered() else unsure

    def _is_covered(self) -> bool:
        """Whether the comments speak of every printed line."""
        told = [self._judge.fits.get(claim) for claim in self._inline if self._rulings[claim]]
        lines = {line for found in told if found for line in found.shown}
        return bool(told) and all(line in lines for line in self._experiment.home.records[0].lines)

    def _candidates(self) -> Iterator[list[Claim]]:
        blocks = list(self._around.blocks())
        yield [claim for claim in blocks if claim.is_near]
        # No real run is made just to look for its lines in prose, except in a task's solution.
        experiment = self._experiment
        if experiment.on(experiment.stage.host).obstacle and not self._document.solution():
            return
        sample = experiment.home.records[0]
        if experiment.home.obstacle or not sample.lines or self._is_covered():
            return
        yield list(self._around.lists())
        yield from proposals(self._snippet, self._around, sample)
        yield [claim for claim in blocks if not claim.is_near]
        snippets = self._document.snippets
        if self._snippet is not snippets[0] and self._around.says_same_as_earlier():
            earlier = Surroundings(self._document, snippets[snippets.index(self._snippet) - 1])
            own = [claim for claim in earlier.blocks() if claim.is_near][:1]
            yield [replace(claim, strength="unlabelled", is_fixable=False) for claim in own]

    def _chosen(self, claims: list[Claim]) -> list[Ruling]:
        """Beside a true output, another that is not announced as one is a guess or a variant."""
        claims = [c for c in claims if c.is_near or self._rule([c])[0].verdict != "unchecked"]
        rulings = self._rule(claims)
        true = [ruling for ruling in rulings if ruling.verdict in _BORNE_OUT]
        if len({ruling.text for ruling in true}) > 1:
            for race in (ruling for ruling in true if ruling.verdict == "race"):
                race.hedged, race.fails = True, False
                race.reason = race.reason.partition(";")[0] + "; the text gives both"
        if not true:
            return [r for r in rulings if r.strength == "labelled" or r.fails] or rulings[:1]
        return [
            ruling
            for claim, ruling in zip(claims, rulings, strict=True)
            if ruling is true[0]
            or (claim.strength == "labelled" and not claim.excuse)
            or (ruling.verdict == "other-host" and cues.named_hosts(claim.lead))
            or (ruling.fails and cues.OR.fullmatch(claim.lead.strip(" \n:：,，")))
        ]
