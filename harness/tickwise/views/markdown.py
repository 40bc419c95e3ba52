"""Someone else's text in a Markdown report, where it stays text."""

import re

from tickwise.terminal import safe_text


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{safe_text(text).rstrip('\n')}\n{fence}"


def escaped(text: str) -> str:
    """Within a line, a heading or a table's cell."""
    return safe_text(re.sub(r"[\\`*_\[\]<>&~|]", r"\\\g<0>", " ".join(text.splitlines())))
