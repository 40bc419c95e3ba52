"""Holds one claim against one run: finds the lines or the value that it is about."""

import re
from collections.abc import Iterator

from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Outline, Statement
from tickwise.teaching.comparing import Fit, compare
from tickwise.teaching.notation import read_value
from tickwise.teaching.reading import ERROR, tokens
from tickwise.teaching.records import Record, Shown

_PLAIN_DATA = re.compile(r"[\[{]|Map\b|Set\b|\w+Array\b")


def fit(claim: Claim, record: Record, code: Outline) -> Fit:
    if claim.subject == "order":
        return _order(claim, record)
    if claim.subject == "silence":
        return _silence(claim, record)
    if found := _syntax_error(claim, code):
        return found
    if not claim.is_inline:
        return compare(claim, record.lines, record, code, is_open=record.is_open)
    statement, fits = claim.statement, list[Fit]()
    is_over = statement is not None and statement.is_top_level and statement.start in record.ended
    for shown in _subjects(claim, record, code):
        if shown and all(shown != each.shown for each in fits):
            is_whole = is_over and all(line.site < 0 or line.site in claim.sites for line in shown)
            fits.append(
                compare(claim, shown, record, code, is_open=record.is_open and not is_whole)
            )
            if fits[-1].kind == "true":
                return fits[-1]
    if claim.subject == "throw" and statement and (found := _throw(claim, statement, record, code)):
        return found
    if not fits:
        return _unsure(claim, "nothing is printed or computed here")
    if claim.lines[1:]:  # a listing is about what has most of its lines
        return max(fits, key=lambda each: (each.is_reordering, each.told, each.kind == "typo"))
    found = max(fits, key=lambda each: each.is_reordering)
    in_part = (each for each in fits[1:3] if each.told and not each.is_false)
    if found.is_false and not found.is_reordering and (part := next(in_part, None)):
        return part._replace(kind="unsure")
    return found


def _unsure(claim: Claim, detail: str) -> Fit:
    return Fit("unrelated" if claim.strength == "unlabelled" else "unsure", detail)


def _subjects(claim: Claim, record: Record, code: Outline) -> Iterator[list[Shown]]:
    """All that a comment in this place can be about, the likeliest first."""
    statement, own = claim.statement, [line for line in record.lines if line.site in claim.sites]
    if statement is None:
        yield own
        return
    key, end = statement.start, statement.end
    during, values = set(record.during.get(key, ())), record.values.get(key, [])
    inside = [line for line in record.lines if line in during or key <= line.site < end]
    if thrown := record.thrown.get(key):
        yield from (inside + thrown, thrown)
        return
    if statement.form == "function" and not inside and code.sites_in(key, end):
        return  # it may be what the function would print, if it were called
    is_void = all(re.match(r"undefined$|Promise|$", value.text) for value in values)
    changed = [[each] for each in record.changed.get(key, []) if _PLAIN_DATA.match(each.text)]
    if claim.subject == "value" and not any(re.search(r"[\[{]", each.text) for each in values):
        yield from changed[::-1]  # as in `list.push(2); // [1, 2]`
    if claim.subject == "value" and not is_void and statement.form != "change":
        yield values
    yield from (inside, own, inside + values) if claim.lines[1:] else (own, inside)
    yield from changed
    if not (inside and is_void):
        yield values
    is_lone = (lone := read_value(claim.text)) and lone[1] == len(claim.text)
    is_listing = len(tokens(claim.text)) > 1 and not is_lone
    if key not in record.ended or not (is_listing or (is_void and not inside)):
        return
    # The output of the code since the last claim, or so far, with what that code prints later.
    late = record.lines[record.script_end :] if record.script_end is not None else []
    for since in claim.since:
        lines = record.lines[record.ended.get(since.start, 0) : record.ended[key]]
        yield lines + [line for line in late if since.end <= line.site < end]
        if not code.bare[end:].strip(" \n};"):
            yield lines + late


def _syntax_error(claim: Claim, code: Outline) -> Fit | None:
    """For a claim about code that is not run, as no file could hold it."""
    named, statement = ERROR.match(claim.text), claim.statement
    is_foreseen = named[1] in {"SyntaxError", "Error"} if named else claim.subject == "throw"
    about = [statement] if statement else code.statements if named and named[1] != "Error" else []
    if is_foreseen and any(
        each.form == "rejected" or each.start in code.restarts for each in about
    ):
        return Fit("true")
    is_skipped = statement and statement.form in {"rejected", "unsupported"}
    return _unsure(claim, "it cannot be parsed") if is_skipped else None


def _throw(claim: Claim, statement: Statement, record: Record, code: Outline) -> Fit | None:
    """For a claim of a throw that nothing bears out word for word."""
    named, thrown = ERROR.match(claim.text), record.thrown.get(statement.start)
    if not named:
        return Fit("true", shown=thrown) if thrown else Fit("unrelated")
    if thrown or any(line.site in claim.sites and "rror" in line.text for line in record.lines):
        return None
    has_ended = statement.start in record.ended
    late = [error for error in record.uncaught if error.text.startswith(named[1])]
    if late and (record.script_end is not None or not code.bare[statement.end :].strip()):
        return Fit("true", shown=late)  # a promise that it made is rejected, or it sums up the run
    # It might throw in strict code, in a compiler, or later on.
    results = record.values.get(statement.start, []) if statement.form == "call" else []
    is_firm = (
        claim.strength != "unlabelled"
        and named[1] not in {"Error", "SyntaxError"}
        and statement.form in {"call", "expression", "variable", "name"}
        and statement.is_top_level
        and has_ended
        and not (record.uncaught or code.is_typescript)
        and not any(re.match(r"Promise|$", result.text) for result in results)
    )
    detail = f"the text says that this throws a {named[1]}, but nothing is thrown"
    return Fit(
        "false" if is_firm else "unsure", detail, shown=record.during.get(statement.start, [])
    )


def _order(claim: Claim, record: Record) -> Fit:
    first: dict[int, str] = {}
    for line in record.lines:
        if line.site in claim.sites:
            first.setdefault(line.site, line.text)
    if len(first) < len(claim.sites):
        return Fit("unsure", "not every numbered line is printed", shown=record.lines)
    for early, late, (number, _) in zip(first, claim.sites, claim.lines, strict=True):
        if early != late:
            detail = f"the comments put `{first[late]}` before `{first[early]}`, which comes first"
            return Fit("false", detail, number, record.lines, is_reordering=True)
    return Fit("true", shown=record.lines)


def _silence(claim: Claim, record: Record) -> Fit:
    if printed := [line for line in record.lines if line.site in claim.sites]:
        detail = f"the comment says that this never prints, but it prints `{printed[0].text}`"
        return Fit("unrelated" if claim.excuse else "false", detail, shown=printed)
    return Fit("unsure", "the run was cut short") if record.is_cut else Fit("true")
