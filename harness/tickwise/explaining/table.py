"""An order as a table for the terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from tickwise._native import stall_needed
from tickwise.explaining.story import Step, Story, code_of, line_of, other_branches
from tickwise.views.lines import printable

_WIDE_ENOUGH_FOR_STACK = 110
_MOST_LINES = 8
_MOST_FRAMES = 4
_MOST_TASKS = 6
_LONGEST_NAME = 20
_STYLES = {
    "begin": "bold",
    "print": "green",
    "paint": "green",
    "print-error": "red",
    "uncaught": "red",
    "stall": "yellow",
    "phase": "blue",
    "end": "bold",
}


def to_table(story: Story, width: int) -> Table:
    is_wide = width >= _WIDE_ENOUGH_FOR_STACK
    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 0, 0, is_wide))
    table.expand = True
    for title in ("step", "ms", "phase", "line"):
        table.add_column(title, justify="left" if title == "phase" else "right", no_wrap=True)
    table.add_column("what happens, and why", ratio=5, overflow="fold")
    for title in ("stack", "queues") if is_wide else ("stack and queues",):
        table.add_column(title, ratio=2 if is_wide else 3, overflow="fold")

    told: set[str] = set()
    races = {race["after"]: race for race in story["races"]}
    for number, step in enumerate(story["steps"], 1):
        # A rule is what the table is for. Any other remark is worth making once.
        happening = _happening(step, with_why=bool(step["rule"]) or step["why"] not in told)
        told.add(step["why"])
        if race := races.get(number):
            for branch in other_branches(story, race):
                rival = f"order {branch['order']}, which {stall_needed(branch['stall_ms'])}"
                happening.append(f"\nA race: {rival}, goes on with: {branch['action']}", "yellow")
            if race["why"] not in told:
                happening.append(f"\n{race['why']}", "dim")
            told.add(race["why"])
        stack, queues = _stack(step), _queues(step)
        state = (stack, queues) if is_wide else (Text("\n").join(filter(None, (stack, queues))),)
        where = (number, step["clock_ms"], step["phase"], printable(line_of(step)))
        table.add_row(*map(str, where), happening, *state, end_section=step["ends_task"])
    return table


def _happening(step: Step, *, with_why: bool) -> Text:
    text = Text()
    text.append(step["action"], _STYLES.get(step["type"], ""))
    lines = code_of(step).split("\n", _MOST_LINES)
    lines[_MOST_LINES:] = ["…"] * (len(lines) > _MOST_LINES)
    if step["code"]:
        text.append(" " + "\n".join(map(printable, lines)), "cyan")
    if remark := f"{step['why'] * with_why} {step['origin']}".strip():
        text.append(f"\n{remark}", "dim")
    return text


def _stack(step: Step) -> Text:
    """The innermost call first."""
    frames = step["stack"][::-1][:_MOST_FRAMES]
    names = [printable(frame["name"]) for frame in frames]
    lines = [name[: _LONGEST_NAME - 1] + "…" if name[_LONGEST_NAME:] else name for name in names]
    if step["depth"] > len(frames):
        lines.append(f"+{step['depth'] - len(frames):,} more")
    return Text("\n".join(lines), style="cyan")


def _queues(step: Step) -> Text:
    lines = []
    for name, queue in step["queues"].items():
        shown = [f"#{number}" for number in queue["tasks"][:_MOST_TASKS]]
        if queue["length"] > len(shown):
            shown.append(f"+{queue['length'] - len(shown):,}")
        lines.append(f"{name}: {' '.join(shown)}")
    return Text("\n".join(lines))
