"""An order as a Mermaid sequence diagram."""

import re
import textwrap
from collections.abc import Iterator

from tickwise._native import QUEUE_TITLES, stall_needed
from tickwise.explaining.story import Step, Story, code_of, line_of, other_branches
from tickwise.views.lines import printable

# Mermaid refuses a text of over 50,000 UTF-16 units, unless a site raises its `maxTextSize`.
_MOST_BYTES = 49_000
_LONGEST_CODE = 120
_MESSAGE_WIDTH = 48
_NOTE_WIDTH = 90
# All else could end a statement, start a comment, or be taken for markup.
_NOT_PLAIN = re.compile(r"""[^\w ()\[\]{}.,'"=>+\-*/!?…]""")
_OUTLETS = {"print": "output", "print-error": "output", "paint": "screen"}


def to_mermaid(story: Story) -> str:
    rivals = {race["after"]: other_branches(story, race) for race in story["races"]}
    lanes = _lanes(story)
    span = f"{next(iter(lanes))},{next(reversed(lanes))}"
    text = "sequenceDiagram\n" + "".join(
        f"  participant {lane} as {_label(title)}\n" for lane, title in lanes.items()
    )
    for number, step in enumerate(story["steps"], 1):
        lines = list(_statements(story, number, step, span))
        for branch in rivals.get(number, []):
            rival = f"order {branch['order']} ({stall_needed(branch['stall_ms'])})"
            lines.append(_note(span, f"A race. Next in {rival}: {branch['action']}"))
        more = "".join(f"  {line}\n" for line in lines)
        if len((text + more).encode()) > _MOST_BYTES:
            return f"{text}  {_note(span, f'Cut before step {number}, to fit in a diagram')}\n"
        text += more
    return f"{text}  {_note(span, 'The run goes on')}\n" if story["cut"] else text


def _lane(queue: str) -> str:
    return f"q_{queue}"  # A bare name might be a keyword.


def _lanes(story: Story) -> dict[str, str]:
    used = {name for step in story["steps"] for name in step["queues"]}
    lanes = {"output": "Output", "stack": "Call stack"}
    lanes |= {_lane(name): QUEUE_TITLES[name] for name in story["queues"] if name in used}
    if any(step["type"] == "paint" for step in story["steps"]):
        lanes["screen"] = "Screen"
    return lanes


def _statements(story: Story, number: int, step: Step, span: str) -> Iterator[str]:
    kind = step["type"]
    code = code_of(step)
    code = code[:_LONGEST_CODE] + "…" * (len(code) > _LONGEST_CODE)
    heading = f"{number}. " + f"Line {line_of(step)}: " * bool(step["line"]) + step["action"]
    words = f"{heading} {code}"
    if kind == "await" and step["subject"] is not None:
        code += f" (the rest is #{step['subject']})"
    message = "<br>".join(_label(part, _MESSAGE_WIDTH) for part in (heading, code) if part)
    if kind == "begin" and step["task"] is not None:
        if queue := story["tasks"][step["task"]]["queue"]:
            yield f"{_lane(queue)}->>stack: {message}"
        else:
            yield _note("stack", words)
        yield "activate stack"
        yield _note(span, f"{step['why']} {step['origin']}".replace("`", ""))
    elif step["subject"] is not None:
        queue = story["tasks"][step["subject"]]["queue"]
        lane = _lane("promises" if step["subject_is_pending"] or queue is None else queue)
        yield f"stack{'-x' if kind == 'cancel' else '-->>'}{lane}: {message}"
    elif kind in _OUTLETS:
        yield f"stack->>{_OUTLETS[kind]}: {message}"
    elif kind in {"phase", "wait", "stall", "busy-wait", "end"}:
        yield _note(span, words + f" (at {step['clock_ms']} ms)" * (kind != "wait"))
    elif kind not in {"return", "yield"}:  # The bar of the stack shows where a callback ends.
        yield f"stack->>stack: {message}"
    if step["ends_task"]:
        yield "deactivate stack"


def _note(lanes: str, text: str) -> str:
    return f"Note over {lanes}: {_label(text)}"


def _label(text: str, width: int = _NOTE_WIDTH) -> str:
    lines = textwrap.wrap(printable(text), width, break_on_hyphens=False)
    return "<br>".join(_NOT_PLAIN.sub(lambda found: f"#{ord(found[0])};", line) for line in lines)
