"""What `--fix` may write in place of a claim that failed.

A failure shows only that the text and the code disagree. Rewriting the text needs more: that it
is a copy of this very output and nothing else, and that the snippet alone decides that output.
"""

import re

from tickwise.teaching.claims import Claim
from tickwise.teaching.comparing import Fit
from tickwise.teaching.doubts import fit_apart
from tickwise.teaching.experiments import Behaviour, Experiment
from tickwise.teaching.fitting import fit
from tickwise.teaching.notation import Value, read_value
from tickwise.teaching.reading import REMARK
from tickwise.teaching.records import Shown
from tickwise.teaching.verdicts import Correction

# What broken code gives, and what each engine or console writes in its own way.
_SUSPECT = re.compile(r"\b(?:undefined|NaN|empty item|[fF]unction)|-0(?![.\d])|\[object |=>.*\{")
_COMPOUND = {"list", "record", "promise"}
_NO_COPY = "the text is not just a copy of an output"


def correction(
    claim: Claim, found: Fit, experiment: Experiment, behaviour: Behaviour
) -> Correction | str:
    """Or why there is none."""
    shown = [line for line in found.shown if not line.is_optional or len(found.shown) == 1]
    if behaviour.records[1:] or any(line.varies for line in shown):
        return "the output varies"
    is_anchored = claim.strength != "unlabelled" or found.is_reordering or found.kind == "typo"
    if not (claim.is_fixable and is_anchored and shown):
        return _NO_COPY
    is_value = claim.is_inline and len(shown) == 1 and read_value(claim.text)
    new = _value(claim, shown[0]) if is_value else _listing(claim, found, shown)
    if new is None:
        return _NO_COPY
    # The right lines in a wrong order can be nothing but this output.
    if found.is_reordering:
        return new
    for suspect in _SUSPECT.findall("\n".join(new.new)):
        if suspect not in claim.text:
            return "the fault may be in the code, or in how a console writes the value"
    return _other_influence(claim, found, experiment) or new


def _other_influence(claim: Claim, found: Fit, experiment: Experiment) -> str | None:
    stage, own = experiment.stage, claim.statement
    code, record = stage.code, experiment.home.records[0]
    is_whole = not (
        stage.borrowed or stage.imported or code.problem or record.uncaught or record.is_open
    )
    if not is_whole or "document" in stage.globals or stage.is_local:
        return "the output depends on more than the snippet"
    for host in () if stage.snippet.host else ("node", "browser", "node@10"):
        other = experiment.on(host)
        if not (other.obstacle or other.records[0].uncaught) and (
            fit(claim, other.records[0], code).detail != found.detail
        ):
            return f"the output is another on {host}"
    if own is None:
        return None
    if fit_apart(claim, own, experiment).detail != found.detail:
        return "the output depends on the snippet's other examples"
    used = code.declared.keys() & {name.text for name in code.names_in(own.start, own.end)}
    start = min(each.start for each in (own, *code.declared.values()))
    if (used or not own.is_top_level) and stage.examples.has_remark(start, own.end):
        return "a comment in the code may stand for a step, or explain the value"
    return None


def _value(claim: Claim, line: Shown) -> Correction | None:
    """One literal takes the place of another of its shape. Words about the old one would stay."""
    text, new = claim.text, line.values[0] if line.values else line.text
    value, actual = read_value(text), line.values and read_value(new)
    if (
        not value
        or text[value[1] :].strip(" ;.")
        or line.kind == "error"
        or (line.values or [])[1:]
    ):
        return None
    if _nesting(value[0]) != (_nesting(actual[0]) if actual else set()):
        return None
    if value[0].kind == "string" and line.values is None:
        new = repr(new)
    if text.startswith('"') and not re.search(r"""["\\]""", new):
        new = new.replace("'", '"')
    return Correction(claim.lines, [re.sub(r"\n\s*", " ", new) + text[value[1] :]])


def _nesting(value: Value) -> set[str]:
    """Such as `list` and `list record`, for an array of objects."""
    if value.kind not in _COMPOUND:
        return set()
    parts: list[Value] = [part for _, part in value.entries]
    parts.extend(value.items)
    return {value.kind, *(f"{value.kind} {inner}" for part in parts for inner in _nesting(part))}


def _listing(claim: Claim, found: Fit, shown: list[Shown]) -> Correction | None:
    """It has a line for each printed one, or most of them are right."""
    if len(claim.lines) != len(shown) and 2 * found.told <= max(len(claim.lines), len(shown)):
        return None
    text = claim.text
    # A line that only moves keeps the author's quotes and remarks.
    own = {text.count("\n", 0, mention.start): mention for mention in found.mentions}
    if len(own) != len(found.mentions) or len(own) != len(claim.lines):
        return None
    spare = [(mention.shown, claim.lines[at].text.strip()) for at, mention in own.items()]
    if any(re.match(r"\d+[.)]\s", spelling) for _, spelling in spare):
        return None
    lines = []
    for line in found.shown:
        kept = next((each for each in spare if each[0] and each[0].text == line.text), None)
        if kept:
            spare.remove(kept)
            lines.append(kept[1])
        elif line in shown:
            lines += line.text.split("\n")
    loses_words = any(REMARK.search(spelling) for _, spelling in spare if not read_value(spelling))
    return None if loses_words else Correction(claim.lines, lines)
