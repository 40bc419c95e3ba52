"""The verdicts on claims: for a terminal, as JSON, and as a Markdown page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent

from tickwise._native import Counterexample, Goal
from tickwise.claiming.files import VERDICTS, Claim
from tickwise.claiming.testing import Result
from tickwise.terminal import plural, safe_text
from tickwise.views.documents import difference_json, schedule_json
from tickwise.views.markdown import fenced

EVIDENCE = "`upheld` is evidence and not proof: no generated program broke the rule."
_LEGEND = """\
| Word | Means |
|---|---|
| `es` | The language alone, with no timers or I/O |
| `node`, `node@10` | The newest Node, or that version, running a CommonJS script |
| `node-esm` | The newest Node, running an ES module |
| `browser` | A visible tab, in every order that the HTML Standard permits |
| `browser-hidden` | A tab in the background |
| task | A callback that the loop starts: a timer, an immediate, a message, I/O or a click |
| microtask | A promise handler, the code after an `await`, or a callback of `queueMicrotask` |
| tick | A callback of `process.nextTick` |
| can print | The program has a race, so another run may print something else |
| stall | Time that the process loses at an unlucky moment, as on a busy machine |
| premise | The situation that a rule is about |
| trace | One order in which a program's callbacks can run |"""
_CODE_OR_MARKUP = re.compile(r"(?<!`)(`[^`|]+`)(?!`)|([\\`*_\[\]<>|&#~!])")


def result_json(result: Result) -> dict[str, object]:
    report, found = result.report, result.report.counterexample
    document: dict[str, object] = {
        "id": result.claim.id,
        "says": result.claim.says,
        "host": result.profile.name,
        "verdict": result.verdict,
        "expected": result.expected,
        "programs": report.programs,
        "programs_with_premise": report.with_premise,
        "programs_cut_short": report.cut_short,
        "traces": report.traces,
        "counterexample": found.text if found else None,
        "confirmed": result.confirmed,
        "reason": grounds(result),
    }
    if result.operations:
        document["exhaustive"] = {"operations": result.operations, "complete": result.is_complete}
    if found:
        document |= {
            "module": found.goal == Goal.MODULE,
            "race": found.is_race,
            "lines": found.order.run.output.lines,
            "exit_code": found.order.run.output.exit_code,
            "stall_ms": found.order.stall_ms,
            "schedule": schedule_json(found.order.schedule),
            "runtime": result.runtime or None,
            "unconfirmed_because": result.reason or None,
            "finding": difference_json(result.contradiction) if result.contradiction else None,
        }
    return document


def grounds(result: Result) -> str:
    """Why the verdict is what it is."""
    report = result.report
    if report.counterexample:
        return report.counterexample.why
    tried = f"{plural(report.programs, 'program')} ({plural(report.traces, 'trace')})"
    if result.verdict == "vacuous":
        return f"The premise never occurred in {tried}."
    held = f"The premise occurred in {report.with_premise:,} of {tried}, and the rule held."
    if result.operations and result.is_complete:
        operations = plural(result.operations, "operation")
        return f"It holds for every program of up to {operations}. {held}"
    if not report.cut_short:
        return held
    verb = "was" if report.cut_short == 1 else "were"
    return f"{held} Of the programs, {report.cut_short:,} {verb} explored only in part."


def _printed(found: Counterexample) -> str:
    output = found.order.run.output
    printing, exiting = ("can print", "exit") if found.is_race else ("prints", "exits")
    said = f"it {printing} {', '.join(output.lines) or 'nothing'}"
    if output.exit_code:
        said += f" and {exiting} with {output.exit_code}"
    if found.order.stall_ms:
        said = f"after a stall of {found.order.stall_ms} ms, {said}"
    if found.goal == Goal.MODULE:
        said = f"as an ES module, {said}"
    return f"{said[0].upper()}{said[1:]}."


def _confirmation(result: Result) -> str:
    if result.contradiction:
        seen = ", ".join(result.contradiction.observed.output.lines)
        return f"A finding against the model: {result.runtime} printed {seen or 'nothing'}."
    if result.confirmed:
        return f"Confirmed on {result.runtime}."
    return f"Not confirmed: {result.reason}." if result.reason else "Not run on a real runtime."


def result_text(result: Result) -> str:
    claim, found = result.claim, result.report.counterexample
    head = f"{result.verdict:<8} {claim.id} on {result.profile.name}"
    if result.expected and result.expected != result.verdict:
        head += f", but {result.expected} was expected"
    if found is None:
        return f"{head}. {grounds(result)}"
    lines = [
        claim.says,
        indent(found.text.rstrip(), "    "),
        f"{_printed(found)} {_confirmation(result)}",
        found.why,
        claim.because,
        claim.corrected and f"The corrected rule is {claim.corrected}.",
    ]
    return f"{head}\n" + indent("\n".join(filter(None, lines)), " " * 9)


def _evidence(results: Sequence[Result]) -> str:
    is_exhaustive = any(result.operations for result in results)
    return "`upheld` speaks only of the small programs." if is_exhaustive else EVIDENCE


def summary(results: Sequence[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])
    claims = plural(len({result.claim.id for result in results}), "claim")
    failed = sum(result.fails for result in results)
    text = f"{claims}: {tally}; {plural(failed, 'failure')}."
    return f"{text} {_evidence(results)}" if counts["upheld"] else text


def _text(sentence: str) -> str:
    """As Markdown that shows the sentence, with its code spans and no other markup."""
    line = " ".join(sentence.splitlines())
    return safe_text(_CODE_OR_MARKUP.sub(lambda found: found[1] or f"\\{found[2]}", line))


def _link(claim_id: str) -> str:
    return f"[{_text(claim_id)}](#{claim_id.lower().replace('.', '')})"


def _verdicts(results: Sequence[Result]) -> str:
    hosts: dict[str, list[str]] = {}
    for result in results:
        hosts.setdefault(result.verdict, []).append(f"`{result.profile.name}`")
    return "; ".join(f"**{verdict}** on {', '.join(names)}" for verdict, names in hosts.items())


def _section(claim: Claim, results: Sequence[Result]) -> Iterator[str]:
    yield f"### {_text(claim.id)}"
    yield f"> {_text(claim.says)}"
    for result in results:
        if found := result.report.counterexample:
            yield f"**Refuted** on `{result.profile.name}`:"
            yield fenced(found.text, "js")
            yield _text(f"{_printed(found)} {_confirmation(result)} {found.why}")
        else:
            yield f"**{result.verdict.title()}** on `{result.profile.name}`. {grounds(result)}"
    if claim.because:
        yield f"Why it fails: {_text(claim.because)}"
    if claim.corrected:
        yield f"Say instead: {_link(claim.corrected)}."
    clauses = "\n".join(f"{key}: {text}" for key, text in claim.clauses.items())
    yield from ("<details><summary>The rule as tested</summary>", fenced(clauses, "yaml"))
    yield "</details>"


def markdown(results: Sequence[Result], seed: int) -> str:
    by_claim = [list(group) for _, group in groupby(results, lambda result: result.claim.id)]
    operations = next((result.operations for result in results), None)
    flag = f"--exhaustive {operations}" if operations else f"--seed {seed}"
    blocks = [
        "# Rules of the event loop, tested",
        "Each rule below was held against generated programs, in the orders that they may run. "
        f"A refuted rule comes with a short program that breaks it. {_evidence(results)}",
        _LEGEND,
        f"`tickwise claims {flag} --markdown FILE` wrote this page.",
    ]
    for topic, group in groupby(by_claim, lambda its: its[0].claim.topic):
        claims = list(group)
        rows = [
            f"| {_link(its[0].claim.id)} | {_text(its[0].claim.says)} | {_verdicts(its)} |"
            for its in claims
        ]
        blocks.append(f"## {_text(topic)}")
        blocks.append("\n".join(["| Id | Rule | Verdict |", "|---|---|---|", *rows]))
        blocks += [block for its in claims for block in _section(its[0].claim, its)]
    return "\n\n".join(blocks) + "\n"
