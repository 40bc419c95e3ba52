"""A run of a real runtime that the model does not permit."""

from rich.console import Console

from tickwise.views.documents import Difference
from tickwise.views.lines import printable, side_by_side

_STDERR_LINES = 12

# The gravest first.
SYMPTOMS = {
    "crash": "crashes where the model finishes",
    "hang": "does not end where the model finishes",
    "exit-code": "exits with another code than the model",
    "lines": "prints other lines than the model",
    "order": "prints in an order that the model does not permit",
}


def symptom_text(difference: Difference) -> str:
    if difference["observed"]["ending"] == "untransformed":
        return "refuses a program that the last good transform takes"
    return SYMPTOMS[difference["symptom"]]


def rank(difference: Difference) -> int:
    return list(SYMPTOMS).index(difference["symptom"])


def print_difference(
    console: Console, runtime: str, difference: Difference, judge: str = "model"
) -> None:
    expected, observed = difference["expected"], difference["observed"]
    left, right = expected["lines"], observed["lines"]
    if observed["ending"] != "exited" or observed["exit_code"] != expected["exit_code"]:
        ending = observed["reason"] or f"exit code {observed['exit_code']}"
        left, right = [*left, f"[exit code {expected['exit_code']}]"], [*right, f"[{ending}]"]
    console.print(side_by_side((judge, runtime), left, right))
    if errors := expected.get("stderr", ""):
        console.print("  standard error:", style="bold")
        sides = errors.splitlines(), observed["stderr"].splitlines()
        console.print(side_by_side((judge, runtime), *sides))
    elif difference["symptom"] != "order" and observed["stderr"].strip():
        console.print(f"  standard error of {runtime}:", style="bold")
        for line in observed["stderr"].strip("\n").split("\n")[:_STDERR_LINES]:
            console.print(f"    {printable(line)}", style="dim", soft_wrap=True)
