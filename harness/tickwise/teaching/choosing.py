"""Decides which of the things that a text says about each snippet speaks for it."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from tickwise.teaching import code, cues, examples
from tickwise.teaching.documents import Document, Snippet
from tickwise.teaching.judging import Judge, Ruling, obstacle, unchecked
from tickwise.teaching.outputs import Experiment
from tickwise.teaching.search import FARTHEST_BLOCK, Surroundings
from tickwise.teaching.styles import Claim, Rank
from tickwise.teaching.styles.remarks import Remarks, find_remarks
from tickwise.teaching.verdicts import Verdict

_ADMITS_UNDEFINED = re.compile(r"reference\s?error|not defined", re.I)
# Two examples in one block declare the same name, so that it can only be run in parts.
_REDECLARED = "has already been declared"
_MOST_STARTS, _LONGEST_EXAMPLE = 3, 12  # in stretches of code between comments
_GRAVITY: list[Verdict] = ["unchecked", "holds", "other-host", "race", "typo", "wrong"]


def _gravity(ruling: Ruling) -> tuple[bool, int]:
    return ruling.finding.fails, _GRAVITY.index(ruling.finding.verdict)


def _is_borne_out(ruling: Ruling) -> bool:
    return ruling.finding.verdict in {"holds", "race", "other-host"}


def _is_reordering(ruling: Ruling) -> bool:
    return ruling.fit is not None and ruling.fit.is_reordering


def _is_stated(ruling: Ruling) -> bool:
    """Whether its claim sets out a whole output."""
    claim = ruling.claim
    return claim is not None and claim.rank < Rank.LOOSE and not isinstance(claim, Remarks)


def _gravest(rulings: list[Ruling]) -> Ruling:
    gravest = max(rulings, key=_gravity)
    # What looks like a wrong order is never passed on the strength of something else.
    doubted = (r for r in rulings if r.finding.verdict == "unchecked" and _is_reordering(r))
    return gravest if gravest.finding.fails else next(doubted, gravest)


class Reviewer:
    """Goes through a document from the top, since a claim may lean on the one before."""

    def __init__(self, document: Document, jitter_ms: int | None) -> None:
        self._document = document
        self._programs = {snippet.index: snippet for snippet in document.snippets}
        self._jitter_ms = jitter_ms
        self._experiments: dict[int, Experiment] = {}  # on the snippet in hand, and on later ones
        self._previous: Claim | None = None
        self._taken: set[int] = set()  # where the true claims of earlier snippets start

    def rulings(self) -> Iterator[Ruling]:
        for snippet in self._document.snippets:
            ruling = self._review(snippet)
            self._experiments.pop(snippet.index, None)
            if ruling.claim and ruling.claim.rank <= Rank.ANNOTATED_LIST and _is_borne_out(ruling):
                self._taken.update(line.number for line in ruling.claim.lines[:1])
            self._previous = ruling.claim
            finding, spaced = ruling.finding, "".join(snippet.text.split())
            finding.file, finding.line = str(self._document.path), snippet.block.line
            finding.fingerprint = hashlib.sha256(spaced.encode()).hexdigest()[:16]
            finding.heading = snippet.heading
            yield ruling

    def _review(self, snippet: Snippet) -> Ruling:
        if snippet.is_skipped:
            return unchecked("a comment says to skip it")
        whole = self._rule(self._experiment(snippet))
        is_settled = _is_stated(whole) and (_is_borne_out(whole) or whole.finding.verdict == "typo")
        if is_settled or _is_reordering(whole) or snippet.given is not None:
            return whole
        return self._by_example(examples.unwrapped(snippet), whole) or whole

    def _experiment(self, snippet: Snippet) -> Experiment:
        if snippet.index not in self._experiments:
            self._experiments[snippet.index] = Experiment(self._document, snippet, self._jitter_ms)
        return self._experiments[snippet.index]

    def _by_example(self, snippet: Snippet, whole: Ruling) -> Ruling | None:
        """Runs alone each stretch of code that ends in a claim."""
        edges = [0, *examples.boundaries(snippet), snippet.text.count("\n") + 1]
        rulings, first = list[Ruling](), 0
        for last in range(1, len(edges)):
            starts = dict.fromkeys([first, *range(last - 1, first, -1)[:_MOST_STARTS]])
            tried = (
                examples.excerpt(snippet, edges[start], edges[last])
                for start in starts
                if last - start <= min(_LONGEST_EXAMPLE, len(edges) - 2)
            )
            if ruling := self._best_example(tried, _REDECLARED in whole.finding.reason):
                rulings.append(ruling)
                first = last
        if all(ruling.finding.verdict == "unchecked" for ruling in rulings):
            return None
        claimed = {line.number for each in rulings if each.claim for line in each.claim.lines}
        is_explained = whole.finding.verdict == "unchecked" or (
            whole.finding.fails and whole.finding.claim_line in claimed
        )
        gravest = _gravest(rulings if is_explained else [*rulings, whole])
        if not gravest.finding.fails:
            rest = examples.excerpt(snippet, edges[first], edges[-1])
            home = Experiment(self._document, rest, self._jitter_ms).home
            if obstacle(home) or home.missing_name():
                return None
            gravest = next((r for r in rulings if r.finding.verdict == "unchecked"), gravest)
        if gravest is not whole:
            gravest.finding.reason += " (each example in the snippet is run alone)"
        return gravest

    def _best_example(self, tried: Iterable[Snippet], takes_remarks: bool) -> Ruling | None:
        """Only a wrong order is accused, as any other difference may come from the code above."""
        doubt = None
        for example in (each for each in tried if takes_remarks or examples.may_have_claim(each)):
            ruling = self._rule(Experiment(self._document, example, self._jitter_ms))
            if not (_is_stated(ruling) or (takes_remarks and isinstance(ruling.claim, Remarks))):
                continue
            if _is_borne_out(ruling) or _is_reordering(ruling):
                return ruling
            if ruling.finding.fails:
                reason = f"it may need the code above it: {ruling.finding.reason}"
                doubt = doubt or unchecked(reason)._replace(claim=ruling.claim)
        return doubt

    def _rule(self, experiment: Experiment) -> Ruling:
        snippet, home = experiment.snippet, experiment.home
        surroundings = Surroundings(self._document, snippet, self._programs)
        judge = Judge(experiment, surroundings)
        hindrance = obstacle(home)
        if hindrance and home.transcripts[0].run.status != "syntax-error":
            return unchecked(hindrance)
        remarks = find_remarks(snippet) if snippet.given is None else None
        found = [self._stated(experiment, surroundings, judge), remarks and judge.rule(remarks)]
        rulings = [ruling for ruling in found if ruling]
        if hindrance:  # only a claim that it is a syntax error can be checked
            return next((r for r in rulings if r.finding.verdict == "holds"), unchecked(hindrance))
        name = home.missing_name()
        if name and not any(r.claim and _ADMITS_UNDEFINED.search(r.claim.text) for r in rulings):
            return unchecked(f"a fragment: `{name}` is not defined")
        if not rulings:
            prints = home.transcripts[0].shown or code.PRINT.search(snippet.text)
            return unchecked("no claim found" if prints else "it prints nothing")
        return _gravest(rulings)

    def _stated(
        self, experiment: Experiment, surroundings: Surroundings, judge: Judge
    ) -> Ruling | None:
        snippet, ideal = experiment.snippet, experiment.home.transcripts[0]
        if not ideal.lines and snippet.given is None:
            return None
        unsure = distant = None
        for claims in surroundings.claims(ideal):
            rulings = [r for r in map(judge.rule, claims) if r and self._is_own(snippet, r)]
            decided = [ruling for ruling in rulings if ruling.finding.verdict != "unchecked"]
            unsure = unsure or next((r for r in rulings if r.finding.verdict == "unchecked"), None)
            if unsure and _is_reordering(unsure) and unsure.claim and unsure.claim.is_fenced:
                return next((ruling for ruling in decided if ruling.finding.fails), unsure)
            if near := [ruling for ruling in decided if ruling.claim and ruling.claim.is_near]:
                return _choose(near)
            distant = distant or (_choose(decided) if decided else None)
        if not distant and self._previous and surroundings.says_same_as_earlier():
            earlier = judge.rule(self._previous) if self._previous.rank <= Rank.RUN else None
            if earlier and (_is_borne_out(earlier) or _is_reordering(earlier)):
                earlier.finding.correction = None
                return earlier
        return distant or unsure

    def _is_own(self, snippet: Snippet, ruling: Ruling) -> bool:
        """A claim that does not fit may be about another snippet, or be put up to be refuted."""
        claim = ruling.claim
        if claim is None or claim.rank <= Rank.QUIZ or ruling.finding.verdict == "holds":
            return True
        if claim.lines[0].number in self._taken and not _is_borne_out(ruling):
            return False
        if cues.DOUBT.search(claim.lead) and ruling.finding.verdict != "race":
            return False
        if claim.is_near:
            return True
        if claim.lines[0].number < snippet.block.line:  # it may close the part before
            is_announced = _is_reordering(ruling) and cues.OUTPUT.search(claim.lead)
            return _is_borne_out(ruling) or bool(is_announced)
        between = [
            self._experiment(later).home.transcripts[0]
            for index in range(snippet.index + 1, snippet.index + FARTHEST_BLOCK)
            if (later := self._programs.get(index)) and later.block.line < claim.lines[0].number
        ]
        fits = [fit for transcript in between if (fit := claim.fit(transcript))]
        if any(fit.kind in {"true", "typo"} for fit in fits):
            return False
        if ruling.finding.fails and any(fit.is_reordering for fit in fits):
            ruling.finding.verdict, ruling.finding.fails = "unchecked", False
            ruling.finding.reason = "a wrong order follows, but may be that of a later snippet"
            ruling.finding.output = ruling.finding.correction = None
        return _is_borne_out(ruling) or (_is_reordering(ruling) and claim.rank <= Rank.RUN)


def _is_same_passage(guess: Claim | None, truth: Claim) -> bool:
    """As in "it looks like a, b; it is b, a", in any language."""
    if guess is None or guess.rank != Rank.RUN:
        return False
    return truth.lines[0].number - guess.lines[0].number in {0, 1}


def _orders_claimed(ruling: Ruling, race: Ruling) -> tuple[bool, ...]:
    claim, transcripts = ruling.claim, race.evidence[0].behaviour.transcripts
    return tuple(claim is not None and claim.is_true(each) for each in transcripts)


def _is_offered_too(ruling: Ruling) -> bool:
    """Whether it is a wrong order that the text gives as another possible one."""
    claim = ruling.claim
    if claim is None or ruling.finding.verdict != "wrong" or not _is_reordering(ruling):
        return False
    is_possible = cues.POSSIBILITY.search(claim.lead) and cues.OUTPUT.search(claim.lead)
    return claim.is_fenced and bool(is_possible or cues.OR.fullmatch(claim.lead.strip(" \n:：,，")))


def _choose(rulings: list[Ruling]) -> Ruling:
    """Among claims of one rank, in the order of the text."""
    first, borne_out = rulings[0], [ruling for ruling in rulings if _is_borne_out(ruling)]
    races = [ruling for ruling in rulings if ruling.finding.verdict == "race"]
    if races and len({_orders_claimed(each, races[0]) for each in borne_out}) > 1:
        finding = races[0].finding
        finding.hedged, finding.fails = True, False
        finding.reason = finding.reason.partition(";")[0] + "; the text gives both"
        return races[0]
    if not _is_borne_out(first) and borne_out:
        is_announced = first.claim and cues.OUTPUT.search(first.claim.lead)
        is_retracted = borne_out[0].claim and (
            cues.ACTUALLY.search(borne_out[0].claim.lead)
            or _is_same_passage(first.claim, borne_out[0].claim)
        )
        if is_retracted or (first.fit and not first.fit.is_reordering):
            first = borne_out[0]
        elif not is_announced:
            return unchecked("the text gives several orders, and not all are right")._replace(
                fit=first.fit
            )
    if _is_borne_out(first) and (impossible := next(filter(_is_offered_too, rulings), None)):
        return impossible
    for_hosts = [r for r in borne_out if r.claim and cues.named_hosts(r.claim.lead)]
    return max([first, *for_hosts], key=_gravity)
