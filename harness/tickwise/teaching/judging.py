"""Holds one claim against the orders of each host, and gives the verdict."""

import re
from typing import NamedTuple

from tickwise.teaching import code, cues, loops
from tickwise.teaching.confirming import SANDBOXED_NODES, Evidence
from tickwise.teaching.outputs import Behaviour, Experiment, Transcript
from tickwise.teaching.search import Surroundings
from tickwise.teaching.styles import Claim, Fit, Rank
from tickwise.teaching.styles.mentions import ENGINE_ERROR
from tickwise.teaching.verdicts import Correction, Finding

_OLD_HOSTS = ("node@12", "node@10")
_HOSTS = (
    "node",
    "node-esm",
    "browser",
    "node@22",
    "node@20",
    "node-esm@20",
    "node@18",
    *_OLD_HOSTS,
)
_MOST_ORDERS = 200
_STACK_TRACE = re.compile(r"\bconsole\.trace\b|\.stack\b")
_NODES_OWN = re.compile(r"\b(?:nextTick|setImmediate)\b")


class Ruling(NamedTuple):
    finding: Finding
    claim: Claim | None = None
    fit: Fit | None = None
    # A real runtime has to repeat one of these before the finding is held against the author.
    evidence: tuple[Evidence, ...] = ()


def unchecked(reason: str) -> Ruling:
    return Ruling(Finding("unchecked", reason))


def obstacle(behaviour: Behaviour) -> str | None:
    """Why the model cannot say in which orders the snippet prints."""
    problem = behaviour.problem
    if problem and problem.status != "endless":
        place = f" ({behaviour.source.name})" if behaviour.source.name else ""
        kind = {"syntax-error": "a fragment, or not JavaScript"}.get(problem.status, problem.status)
        return f"{kind}: {problem.message}{place}"
    if behaviour.transcripts[0].run.variable_order:
        return behaviour.transcripts[0].run.assumption or "chance or the time of day steers it"
    if len(behaviour.transcripts) > _MOST_ORDERS:
        return f"limit: it has over {_MOST_ORDERS} orders"
    return None


class Judge:
    def __init__(self, experiment: Experiment, surroundings: Surroundings) -> None:
        self._experiment, self._surroundings = experiment, surroundings
        self._set_host = experiment.snippet.host

    def rule(self, claim: Claim) -> Ruling | None:
        """None if the claim is not about this snippet."""
        home = self._experiment.home
        fits = [claim.fit(transcript) for transcript in home.transcripts]
        fit = next(filter(None, fits), None)
        if fit is None:
            return self._in_browser(claim) if self._may_be_about_browser(home) else None
        named = self._named_hosts(claim)
        behaviour = home
        if not self._set_host and not self._is_named(home, named):
            behaviour = next(filter(self._can_run, self._behaviours_of(named)), home)
        ruling = self._where_true(claim, behaviour, named) or self._elsewhere(
            claim, behaviour, named
        )
        if ruling is None:
            fit = claim.fit(behaviour.transcripts[0]) or fit
            typo = next((each for each in fits if each and each.kind == "typo"), None)
            ruling = self._accuse(claim, behaviour, typo or fit)
        if ruling.finding.fails and ruling.evidence:
            ruling = ruling._replace(evidence=self._with_stand_in(*ruling.evidence))
        return _about(claim, ruling)

    def _with_stand_in(self, own: Evidence) -> tuple[Evidence, ...]:
        """Where a host cannot be run, the newest Node can stand in if it prints the same."""
        if own.behaviour.host in SANDBOXED_NODES:
            return (own,)
        node = self._experiment.on("node")
        alike = [each for each in node.transcripts if each.shown == own.transcripts[0].shown]
        return (own, Evidence(node, alike)) if alike else (own,)

    def _may_be_about_browser(self, home: Behaviour) -> bool:
        """There `this` is another object, and an uncaught error does not end the program."""
        is_cut_short = any(line.is_uncaught for line in home.transcripts[0].lines)
        uses_this = "this" in code.blank(self._experiment.snippet.text)
        return not self._set_host and (is_cut_short or uses_this)

    def _in_browser(self, claim: Claim) -> Ruling | None:
        browser = self._experiment.on("browser")
        if not self._can_run(browser):
            return None
        ruling = self._where_true(claim, browser, self._named_hosts(claim))
        return _about(claim, ruling) if ruling else None

    def _named_hosts(self, claim: Claim) -> frozenset[str]:
        """The claim's own introduction says more than the snippet's."""
        snippet, introduction = self._experiment.snippet, self._surroundings.introduction
        opening = "\n".join(comment.text for comment in snippet.comments if comment.line == 1)
        named = cues.named_hosts(claim.lead) or cues.named_hosts(f"{introduction}\n{opening}")
        return named | {"browser"} if snippet.block.language == "html" else named

    def _behaviours_of(self, named: frozenset[str]) -> list[Behaviour]:
        return [
            self._experiment.on(host) for host in ("node-esm", "browser", "node") if host in named
        ]

    def _can_run(self, behaviour: Behaviour) -> bool:
        """A host that lacks a name prints too little to contradict anything."""
        is_whole = behaviour.missing_name() in {None, self._experiment.home.missing_name()}
        return is_whole and not obstacle(behaviour)

    def _is_named(self, behaviour: Behaviour, named: frozenset[str]) -> bool:
        if self._set_host:
            return behaviour.host == self._set_host
        if "@" in behaviour.host:
            return "old" in named and behaviour.host in _OLD_HOSTS
        if behaviour.host == "node" and "node-esm" in named and "node" in named:
            return True
        if behaviour.is_module and behaviour.host != "browser":
            return "node-esm" in named or (
                self._experiment.snippet.goal is not None and behaviour.host == "node"
            )
        return behaviour.host in named and not (behaviour.host == "node" and "node-esm" in named)

    def _where_true(
        self, claim: Claim, behaviour: Behaviour, named: frozenset[str]
    ) -> Ruling | None:
        rivals = [each for each in behaviour.transcripts if not claim.is_true(each)]
        if len(rivals) == len(behaviour.transcripts):
            return None
        host = "node-esm" if behaviour.host == "node" and behaviour.is_module else behaviour.host
        if rivals and host in _OLD_HOSTS:  # nobody is misled by the races of a Node that is gone
            return Ruling(Finding("other-host", f"true only on {host}", hosts=[host]))
        if rivals:
            return self._race(claim, behaviour, rivals[0], host)
        if behaviour.host != "node" and not self._is_named(behaviour, named):
            return Ruling(Finding("other-host", f"true only on {host}", hosts=[host]))
        reason = f"the only order on {host}"
        if any(not claim.is_true(each) for each in behaviour.paper_orders):
            reason = "both browsers give this order, though HTML permits another"
        return Ruling(Finding("holds", reason, hosts=[host]))

    def _race(self, claim: Claim, behaviour: Behaviour, rival: Transcript, host: str) -> Ruling:
        own = f"{claim.lead}\n{claim.text}"
        around = f"{self._surroundings.discussion}\n{self._surroundings.text_before(claim)}"
        hedged = bool(cues.HEDGE.search(f"{own}\n{around}") or cues.POSSIBILITY.search(own))
        fit = claim.fit(rival)
        hedged = hedged or bool(fit and fit.has_alternatives)
        stall = rival.order.stall_ms if rival.order else 0
        reason = f"{host} also prints another order, " + (
            f"after a stall of {stall} ms" if stall else "with no stall"
        )
        reason += (
            "; the text says that the order varies"
            if hedged
            else "; the text states one as certain"
        )
        finding = Finding(
            "race", reason, not hedged, hedged=hedged, hosts=[host], output=rival.shown
        )
        return Ruling(finding, evidence=(Evidence(behaviour, [rival]),))

    def _elsewhere(self, claim: Claim, tried: Behaviour, named: frozenset[str]) -> Ruling | None:
        others = [self._experiment.on(host) for host in _HOSTS if host != tried.host]
        true_on = [
            behaviour
            for behaviour in others
            if self._can_run(behaviour)
            and not _breaks_off(behaviour, tried, claim)
            and any(claim.is_true(transcript) for transcript in behaviour.transcripts)
        ]
        if not true_on:
            return None
        for behaviour in true_on:
            if self._is_named(behaviour, named):
                return self._where_true(claim, behaviour, named)
        hosts = [behaviour.host for behaviour in true_on]
        if "node" in hosts:
            hosts = [host for host in hosts if "@" not in host]
        reason, fails = f"true only on {', '.join(hosts)}", True
        is_family_named = any(
            host.partition("@")[0].removesuffix("-esm") in named for host in hosts
        )
        if self._set_host:
            reason += f", and the host is set to {self._set_host}"
        elif all(host in _OLD_HOSTS for host in hosts):
            is_dated = "old" in cues.named_hosts(self._surroundings.discussion)
            fails = not is_dated and "SyntaxError" not in claim.text
            reason += ", and the text does not say so" * fails
        elif self._is_named(tried, named) and not (is_family_named and not tried.is_module):
            reason += f", and the text speaks of {tried.host}"
        else:
            fails = False
        fit = claim.fit(tried.transcripts[0])
        fails = fails and fit is not None and not self._excuse(claim, tried.transcripts[0], fit)
        finding = Finding(
            "other-host", reason, fails, hosts=hosts, output=tried.transcripts[0].shown
        )
        return Ruling(finding, fit=fit, evidence=(Evidence(tried, tried.transcripts),))

    def _accuse(self, claim: Claim, behaviour: Behaviour, fit: Fit) -> Ruling:
        ideal = behaviour.transcripts[0]
        if excuse := self._excuse(claim, ideal, fit):
            return unchecked(excuse)._replace(fit=fit)
        finding = Finding(
            "typo" if fit.kind == "typo" else "wrong", fit.detail, True, output=ideal.shown
        )
        if fit.kind == "false":
            stalled = self._experiment.explore(behaviour.host, None).transcripts[:_MOST_ORDERS]
            order = next((each.order for each in stalled if claim.is_true(each)), None)
            if order and loops.counts_far(self._experiment.snippet.text):
                return unchecked("the order depends on how long its loop takes")
            if order:
                finding.stall_ms = order.stall_ms
                finding.reason += f"; the claimed order needs a stall of {order.stall_ms} ms"
            runtime = cues.OTHER_RUNTIME.search(claim.lead)
            if runtime and (order or _NODES_OWN.search(behaviour.source.text)):
                return unchecked(f"the text speaks of {runtime[0]}, whose loop is not modelled")
        if fit.spelling and claim.rank == Rank.BLOCK and len(behaviour.transcripts) == 1:
            spelt = zip(fit.spelling, ideal.lines, strict=True)
            lines = [own or line.text for own, line in spelt if own or not line.is_optional]
            finding.correction = Correction(claim.lines, lines)
        return Ruling(finding, fit=fit, evidence=(Evidence(behaviour, behaviour.transcripts),))

    def _excuse(self, claim: Claim, ideal: Transcript, fit: Fit) -> str | None:
        """Why a claim that does not match may yet be right."""
        experiment = self._experiment
        if names := experiment.undefined_names():
            return f"a fragment: `{names[0]}` is not defined"
        if fit.kind == "unsure":
            return f"it is not clear that the text claims an output: {fit.detail}"
        if ideal.is_open and not fit.is_reordering:
            return "it prints without end, or too much to compare"
        if fit.is_reordering or claim.rank == Rank.GIVEN:
            return None
        for line in ideal.lines:
            if (error := ENGINE_ERROR.search(line.text)) and error[0] not in claim.text:
                return f"a fragment: it stops with `{line.text}`"
        text = experiment.snippet.text
        if code.has_placeholder(text):
            return "a fragment: the body of a function is left out"
        if "document." in code.blank(text) and not experiment.snippet.html:
            return "a fragment: the text does not show the page that it works on"
        if _STACK_TRACE.search(text):
            return "it prints a stack trace, which differs from engine to engine"
        if experiment.borrowed and fit.kind != "typo":
            return (
                f"a fragment: it may need more than the earlier `{next(iter(experiment.borrowed))}`"
            )
        browser = experiment.on("browser")
        return (
            obstacle(browser)
            if browser.problem and browser.problem.status == "unsupported"
            else None
        )


def _about(claim: Claim, ruling: Ruling) -> Ruling:
    ruling.finding.claim_file = claim.file
    ruling.finding.claim_line = (ruling.fit and ruling.fit.line) or next(
        (n for n, _ in claim.lines), None
    )
    return ruling._replace(claim=claim)


def _breaks_off(other: Behaviour, tried: Behaviour, claim: Claim) -> bool:
    """A host on which an error that the text never mentions ends the program proves nothing."""
    own, usual = other.transcripts[0], tried.transcripts[0]
    errors = {line.text for line in own.lines if ENGINE_ERROR.search(line.text)} - {*usual.shown}
    return len(own.lines) <= len(usual.lines) and bool(errors) and "Error" not in claim.text
