"""Holds one claim against the orders of each host, and gives the verdict."""

from tickwise import api, browsers
from tickwise.teaching import cues
from tickwise.teaching.claims import Claim
from tickwise.teaching.comparing import Fit
from tickwise.teaching.correcting import correction
from tickwise.teaching.doubts import LONG_WORK, doubt
from tickwise.teaching.experiments import Behaviour, Experiment
from tickwise.teaching.fitting import fit
from tickwise.teaching.observing import PLACES, Observer
from tickwise.teaching.records import Record
from tickwise.teaching.surroundings import Surroundings
from tickwise.teaching.verdicts import Ruling

_OLD_HOSTS = ("node@12", "node@10")
_HOSTS = (
    "node",
    "node-esm",
    "browser",
    "node-esm@26.10",
    "node@22",
    "node@20",
    "node-esm@20",
    "node@18",
    *_OLD_HOSTS,
)
_RUNS_IN_A_BROWSER = 3  # it cannot be steered to an order


class Judge:
    def __init__(
        self, experiment: Experiment, surroundings: Surroundings, observer: Observer | None
    ) -> None:
        self._experiment, self._surroundings, self._observer = experiment, surroundings, observer
        self._stage = experiment.stage
        self._set_host = self._stage.snippet.host
        self.fits: dict[Claim, Fit] = {}  # on the ideal schedule at home

    def rule(self, claim: Claim) -> Ruling | None:
        """None if an unlabelled text turns out to be no claim."""
        if claim.strength == "unlabelled" and not claim.file and self._experiment.is_too_long:
            return None
        home = self._experiment.home
        if home.obstacle:
            is_claim = claim.strength != "unlabelled"
            return self._about(claim, Ruling("unchecked", home.obstacle)) if is_claim else None
        fits = [self._fit(claim, record) for record in home.records]
        self.fits[claim] = fits[0]
        if all(each.kind == "unrelated" for each in fits):
            return None
        named, tried = self._named_hosts(claim), home
        if not self._set_host and named and not self._is_named(home, named):
            wished = (self._experiment.on(h) for h in ("node-esm", "browser", "node") if h in named)
            tried = next(filter(self._can_run, wished), home)
        if tried is not home:
            fits = [self._fit(claim, record) for record in tried.records]
        ruling = self._where_true(claim, tried, fits, named)
        ruling = ruling or self._elsewhere(claim, tried, fits[0], named)
        ruling = ruling or self._accuse(claim, tried, fits)
        ruling.observed_on = tried.observed_on or None
        return self._about(claim, ruling)

    def _about(self, claim: Claim, ruling: Ruling) -> Ruling:
        ruling.file, ruling.line = claim.file or "", ruling.line or claim.lines[0].number
        ruling.subject, ruling.strength, ruling.text = claim.subject, claim.strength, claim.text
        return ruling

    def _fit(self, claim: Claim, record: Record) -> Fit:
        return fit(claim, record, self._stage.code)

    def _named_hosts(self, claim: Claim) -> frozenset[str]:
        """The claim's own introduction says more than the snippet's."""
        if self._stage.snippet.block.language == "html":
            return frozenset({"browser"})
        return cues.named_hosts(claim.lead) or self._surroundings.hosts

    def _can_run(self, behaviour: Behaviour) -> bool:
        """A host on which the code stops early proves nothing."""
        if behaviour.obstacle:
            return False
        own, usual = behaviour.records[0], self._experiment.home.records[0]
        return len(own.uncaught) <= len(usual.uncaught) or len(own.lines) > len(usual.lines)

    def _is_named(self, behaviour: Behaviour, named: frozenset[str]) -> bool:
        if self._set_host:
            return behaviour.host == self._set_host
        if "@" in behaviour.host:
            return "old" in named and behaviour.host in _OLD_HOSTS
        if behaviour.host == "node" and "node-esm" in named:
            return "node" in named or behaviour.is_module
        return behaviour.host in named

    def _where_true(
        self, claim: Claim, behaviour: Behaviour, fits: list[Fit], named: frozenset[str]
    ) -> Ruling | None:
        rivals = [at for at, each in enumerate(fits) if each.kind != "true"]
        if len(rivals) == len(fits):
            return None
        host = "node-esm" if behaviour.host == "node" and behaviour.is_module else behaviour.host
        is_home = behaviour is self._experiment.home
        if rivals and host not in _OLD_HOSTS:  # nobody is misled by a Node that is gone
            return self._race(claim, behaviour, rivals[0], fits[rivals[0]], host)
        if rivals or not (is_home or self._is_named(behaviour, named)):
            return Ruling("other-host", f"true only on {host}", hosts=[host])
        reason = f"true of every order on {host}"
        if behaviour.observed_on:
            reason = f"observed on {behaviour.observed_on}, as the model cannot run it"
        elif behaviour.has_paper_orders:
            reason = "both browsers give this order, though HTML permits another"
        return Ruling("holds", reason, hosts=[host])

    def _race(
        self, claim: Claim, behaviour: Behaviour, rival: int, found: Fit, host: str
    ) -> Ruling:
        own, order = f"{claim.lead}\n{claim.whole or claim.text}", behaviour.orders[rival]
        hedged = bool(cues.POSSIBILITY.search(own)) or self._surroundings.hedges(claim)
        cost = f"after a stall of {order.stall_ms} ms" if order.stall_ms else "with no stall"
        said = "says that the order varies" if hedged else "states one as certain"
        reason = f"{host} also prints another order, {cost}; the text {said}"
        ruling = Ruling("race", reason, not hedged, hedged, [host], _output(found))
        if ruling.fails and self._experiment.works_long:
            return Ruling("unchecked", LONG_WORK)
        if ruling.fails:
            self._confirm(ruling, claim, behaviour, found, rival)
        return ruling

    def _elsewhere(
        self, claim: Claim, tried: Behaviour, found: Fit, named: frozenset[str]
    ) -> Ruling | None:
        is_timing = found.is_reordering or not claim.is_inline
        others = _HOSTS if is_timing else (*_HOSTS[:3], "node@10")
        true_on = []
        for other in (self._experiment.on(host) for host in others if host != tried.host):
            is_whole = self._can_run(other) or (claim.subject == "throw" and not other.obstacle)
            fits = [self._fit(claim, record) for record in other.records] if is_whole else []
            if any(each.kind == "true" for each in fits):
                if self._is_named(other, named):
                    return self._where_true(claim, other, fits, named)
                true_on.append(other.host)
        if not true_on:
            return None
        hosts = [host for host in true_on if "@" not in host] if "node" in true_on else true_on
        reason, fails = f"true only on {', '.join(hosts)}", found.is_false
        # Another version of the same host; or a module, where the text says only "Node".
        is_kin = any(
            host.startswith("node-esm" if tried.is_module else tried.host) for host in hosts
        )
        if self._set_host and not (tried.is_module and is_kin):
            reason += f", and the host is set to {self._set_host}"
        elif all(host in _OLD_HOSTS for host in hosts):
            fails = found.is_reordering and not self._surroundings.is_dated
            reason += ", and the text does not say so" * fails
        elif not (claim.is_inline or is_kin) and self._is_named(tried, named):
            reason += f", and the text speaks of {tried.host}"
        else:
            fails = False
        fails = fails and not doubt(claim, found, self._experiment, tried)
        ruling = Ruling("other-host", reason, fails, hosts=hosts, output=_output(found))
        if fails:
            self._confirm(ruling, claim, tried, found)
        return ruling

    def _accuse(self, claim: Claim, behaviour: Behaviour, fits: list[Fit]) -> Ruling:
        found = next((each for each in fits if each.kind == "typo"), fits[0])
        if fits[1:] and not found.is_false and cues.HEDGE.search(claim.text):
            return Ruling("race", "it has several orders, and the text says so", hedged=True)
        reason = doubt(claim, found, self._experiment, behaviour)
        if reason := reason or (
            None if found.is_reordering else self._surroundings.reservation(claim)
        ):
            return Ruling("unchecked", reason)
        ruling = Ruling("typo" if found.kind == "typo" else "wrong", found.detail, True)
        ruling.output, ruling.line = _output(found), found.line
        if found.is_reordering and not behaviour.observed_on:
            stalled = self._experiment.explore(behaviour.host, None)
            for order, record in zip(stalled.orders, stalled.records, strict=False):
                if self._fit(claim, record).kind == "true":
                    if self._experiment.works_long:
                        return Ruling("unchecked", LONG_WORK)
                    ruling.stall_ms = order.stall_ms
                    ruling.reason += f"; the claimed order needs a stall of {order.stall_ms} ms"
                    break
        ruling.correction = correction(claim, found, self._experiment, behaviour)
        self._confirm(ruling, claim, behaviour, found)
        return ruling

    def _confirm(
        self,
        ruling: Ruling,
        claim: Claim,
        behaviour: Behaviour,
        found: Fit,
        race: int | None = None,
    ) -> None:
        """Withdraws the accusation unless a real runtime contradicts the claim in the same way."""
        if self._observer is None:
            ruling.confirmation = "real runs are turned off"
            return
        for seen in self._real_runs(self._observer, claim, behaviour, race):
            if isinstance(seen, str):  # there is no runtime to ask
                ruling.confirmation = seen
                return
            real, name = self._fit(claim, seen), self._observer.name
            is_alike = real.detail == found.detail or any(line.varies for line in found.shown)
            is_order = race is not None or found.is_reordering
            if real.kind == "true" or not (is_alike or (is_order and real.is_false)):
                ruling.verdict, ruling.fails, ruling.confirmed = "unchecked", False, False
                ruling.output = _output(real)
                what = "bears the claim out" if real.kind == "true" else "gives another result"
                ruling.reason = f"it may depend on the machine or the place: a run on {name} {what}"
                return
            ruling.confirmed, ruling.confirmation = True, name

    def _real_runs(
        self, observer: Observer, claim: Claim, behaviour: Behaviour, race: int | None
    ) -> list[Record | str]:
        """On the real clock. Only the other order of a race is steered."""
        stage, failures = self._stage, list[str]()
        if behaviour.host not in {"node", "node-esm"}:
            is_browser = api.find_profile(behaviour.host).is_browser
            for browser in [*browsers.EXECUTABLES] * _RUNS_IN_A_BROWSER * is_browser:
                seen = observer.in_browser(browser, stage, behaviour.is_module)
                if not isinstance(seen, str) and (race is None or self._fit(claim, seen).is_false):
                    return [seen]
                failures.append(seen if isinstance(seen, str) else "a browser cannot be steered")
            # The newest Node can stand in where the model says that it prints the same.
            node = self._experiment.on("node")
            if (
                node.obstacle
                or race is not None
                or node.records[0].shown != behaviour.records[0].shown
            ):
                why = "; ".join(dict.fromkeys(failures))
                return [why or f"there is no {behaviour.host} to run it on"]
        if race is not None:
            return [observer.steered(stage, behaviour.is_module, behaviour.orders[race].schedule)]
        places = range(len(PLACES) if stage.is_local else 1)
        runs = [observer.on_node(stage, behaviour.is_module, place) for place in places]
        if behaviour.observed_on and not self._set_host:  # the model could not try a browser
            runs.append(observer.on_node(stage, behaviour.is_module, is_global=True))
        return runs


def _output(found: Fit) -> list[str]:
    return [part for line in found.shown for part in line.text.split("\n")]
