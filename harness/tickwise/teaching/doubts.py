"""Why a claim that a run contradicts may yet be right: the run is not of what the author means."""

import re

from tickwise.teaching import cues
from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Statement
from tickwise.teaching.comparing import Fit
from tickwise.teaching.experiments import Behaviour, Experiment
from tickwise.teaching.fitting import fit
from tickwise.teaching.notation import read_value
from tickwise.teaching.reading import tokens
from tickwise.teaching.staging import Stage, lacks

LONG_WORK = "the order depends on how long its work takes"
_LONGEST_GAP = 10  # words of a comment that stands for code
_SCRIPT_IN_HEAD = re.compile(r"<script>.*<body", re.S)
_WORDED_BY_LOCALE = re.compile(
    r"Intl\.(?!NumberFormat|Collator|Segmenter)|toLocale(?:Date|Time)|resolvedOptions|\b(?:unit|notation|currencyDisplay):"
    r"|(?:Intl|toLocaleString)\b.*['\"](?!en|de)[a-z]{2}\b|Date[\s\S]*toLocaleString"
)


def doubt(claim: Claim, found: Fit, experiment: Experiment, behaviour: Behaviour) -> str | None:
    stage, record = experiment.stage, behaviour.records[0]
    statement, shown = claim.statement, " ".join(line.text for line in found.shown)
    is_early = statement and statement.is_top_level and statement.start in record.ended
    is_stopped = (record.uncaught and not is_early) or "is not defined" in shown
    if is_stopped or re.search(r"\bcatch\b|\.then\b|\basync\b", stage.code.bare):
        for name in stage.missing_names():
            return f"a fragment: `{name}` is not defined"
    own = stage.code.names_in(statement.start, statement.end) if statement else []
    if "undefined" in shown and re.search(r"function|object|string|number|boolean", claim.text):
        for name in (each.text for each in own if each.text in stage.globals):
            if lacks(stage.host, name):
                return f"a fragment: `{name}` is not defined"
    unforeseen = {*record.uncaught} - {mention.shown for mention in found.mentions}
    if (
        unforeseen
        and not (found.is_reordering or found.kind == "typo")
        and (not found.is_false or unforeseen & {*found.shown})
    ):
        return f"it stops with `{record.uncaught[0].text}`"
    if not found.is_false:
        return f"it is not clear what the text claims: {found.detail}"
    if reason := claim.excuse or (stage.material and stage.material.doubt()):
        return reason
    if behaviour.observed_on and stage.has_chance:
        return "it may depend on chance or the clock"
    if _WORDED_BY_LOCALE.search(stage.code.bare) and not _has_other_digits(claim.text, shown):
        return "its wording comes from locale data, which each version changes"
    if found.is_reordering:
        runtime = cues.OTHER_RUNTIME.search(claim.lead)
        if behaviour.observed_on and "setTimeout" in stage.probed and experiment.works_long:
            return LONG_WORK
        return runtime and f"the text speaks of {runtime[0]}, whose loop is not modelled"
    value = read_value(claim.text) if len(found.shown) == 1 else None
    is_plain = value and value[0].kind != "string" and value[1] == len(claim.text)
    others = (fit(other, record, stage.code).kind for other in claim.other_options)
    if claim.other_options and not (is_plain or found.kind == "typo" or "true" in others):
        return "no option of the quiz spells the output out"
    if reason := claim.reservation or _gap(claim, stage, shown):
        return reason
    if statement is None:
        return None
    earlier = stage.examples.repeated(statement)
    if earlier and record.results(earlier.start) == record.results(statement.start):
        return "a fragment: a comment may stand for the step that changes it"
    if fit_apart(claim, statement, experiment).kind == "true":
        return "it is true only if run apart from the snippet's other examples"
    return None


def fit_apart(claim: Claim, statement: Statement, experiment: Experiment) -> Fit:
    apart = experiment.apart(statement)
    return fit(claim, apart.home.records[0], apart.stage.code)


def _has_other_digits(said: str, shown: str) -> bool:
    one, other = (sorted(re.findall(r"[0-9]|true|false", text)) for text in (said, shown))
    return len(one) == len(other) and one != other


def _gap(claim: Claim, stage: Stage, shown: str) -> str | None:
    """What the snippet leaves out, or has twice."""
    code = stage.code
    end = (
        claim.statement.end if claim.statement and claim.statement.is_top_level else len(code.text)
    )
    if any(
        each.form in {"rejected", "unsupported"} and each.start < end for each in code.statements
    ):
        return f"a fragment: {code.problem}"
    # What a function with no body gives.
    is_blank = re.search(r"undefined|NaN|null|\[\]|\{\}|^(?:0|''|false)?$", shown)
    if is_blank and re.search(r"\bfunction\b[^{]*\{\n\s*\}|=> \{\n\s*\}", code.text):
        return "a fragment: a function's body is left out"
    for comment in (each for each in code.comments if each.start < end):
        is_inner = any(each.start < comment.start < each.end for each in code.statements)
        before = code.bare[comment.follows - 1 : comment.follows]
        is_body = before == "{" and code.bare[comment.start :].lstrip().startswith("}")
        is_dots = re.fullmatch(r"[.…\s]+", comment.text)
        is_elided = (is_blank and (is_body or is_dots)) or (is_dots and not is_inner)
        is_terse = not comment.is_trailing and len(tokens(comment.text)) <= _LONGEST_GAP
        if is_elided or ((is_terse or before in "{=(") and cues.GAP.search(comment.text)):
            return "a fragment: a comment stands for some of its code"
    start = claim.statement.start if claim.statement else 0
    if re.search(r"\} *$", code.bare[:start]) and code.bare[start] in "+-/[":
        return "a console takes the `{` before it for an object, and a file for a block"
    if re.search(
        r"getOwnPropertyNames\([A-Z]|ownKeys\([A-Z]|keys\(\w+\.prototype", code.bare[start:end]
    ):
        return "each engine and edition gives its built-ins other properties"
    page, has_document = stage.snippet.block.text, "document" in stage.globals
    if page.count('type="module"') > 1 or (has_document and _SCRIPT_IN_HEAD.search(page)):
        return "its scripts are run as one, after the page's body"
    if has_document and not stage.snippet.is_by_its_page:
        return "a fragment: the text does not show the page that it works on"
    for name in (each.text for each in code.names_in(0, end) if each.text in stage.borrowed):
        return f"a fragment: it may need more than the earlier `{name}`"
    return None
