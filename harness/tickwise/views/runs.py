"""One run of the model: its JSON, what people must know beside its lines, and its exit status."""

from collections import Counter

from tickwise._native import Output, Problem, Profile, Run
from tickwise.errors import Exit
from tickwise.problems import describe, explain, place
from tickwise.terminal import plural

_MOST_LISTED = 10


def exit_status(run: Run) -> Exit:
    return {"finished": Exit.OK, "endless": Exit.FOUND}.get(run.status, Exit.TROUBLE)


def host_json(profile: Profile) -> dict[str, object]:
    return {"host": profile.name, "rules": profile.rules}


def output_json(output: Output) -> dict[str, object]:
    return {"lines": output.lines, "exit_code": output.exit_code}


def problem_json(problem: Problem | None) -> dict[str, object] | None:
    if problem is None:
        return None
    return {
        "status": problem.status,
        "message": explain(problem),
        "line": problem.position.line or None,
        "column": problem.position.column or None,
    }


def run_json(run: Run) -> dict[str, object]:
    document = {
        "status": run.status,
        **output_json(run.output),
        "stderr": "".join(error.text for error in run.errors),
        "problem": problem_json(run.problem),
        "waiting": [
            {"kind": task.kind, "line": task.position.line, "column": task.position.column}
            for task in run.waiting
        ],
    }
    if run.problem:
        document["exit_code"] = None  # It never exited.
    if run.variable_spans or run.variable_order:
        document["variable"] = {
            "lines": run.variable_lines,
            "spans": [
                {"line": line, "kind": kind, "example": example}
                for line, kind, example in run.variable_spans
            ],
            "order": run.variable_order,
        }
    if run.assumption:
        document["assumption"] = run.assumption
    return document


def remarks(file: str, run: Run) -> list[str]:
    lines = [describe(file, run.problem)] if run.problem else []
    # A program that exits means to leave the rest.
    cut_off = run.waiting if run.problem else []
    waiting = Counter((place(file, task.position), task.kind) for task in cut_off)
    for (where, kind), times in list(waiting.items())[:_MOST_LISTED]:
        lines.append(f"{where}: never ran: {kind}" + (f" ({times:,} times)" if times > 1 else ""))
    if len(waiting) > _MOST_LISTED:
        lines.append(f"{file}: never ran: callbacks from {len(waiting) - _MOST_LISTED} more places")
    if run.variable_order:
        reason = run.assumption or "a clock or Math.random steers the program"
        lines.append(f"{file}: {reason}; this is one example")
    elif run.variable_spans:
        varying = plural(len(run.variable_lines), "line")
        lines.append(
            f"{file}: real runs vary on {varying}, through a clock, Math.random, a path or a stack"
        )
    return lines
