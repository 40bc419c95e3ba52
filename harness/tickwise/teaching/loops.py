"""Examples that block by counting to a billion. The model waits instead of counting."""

import re

from tickwise.teaching import code

_COUNT = re.compile(
    r"(?:\bwhile\s*\(|\bfor\s*\([^;()]*;)\s*(?P<test>[\w$]+\s*<=?)\s*"
    r"(?P<bound>[\d_]+(?:\.\d+)?(?:e\d\d?)?|10\s*\*\*\s*\d\d?|[A-Za-z_$][\w$]*)\s*(?=[;)])"
)
_LONG = 1e6
_FARTHEST_IN_FULL = 2e8  # this takes the model seconds


def _bound(text: str, written: str) -> float:
    """0 if the text does not show it."""
    if not written[0].isdecimal():
        constant = re.search(rf"\b{re.escape(written)}\s*=\s*(\d[\d_.e]*)\s*[;\n]", text)
        written = constant[1] if constant else "0"
    try:
        return float(re.sub(r"10\s*\*\*\s*", "1e", written))
    except ValueError:
        return 0


def _long_counts(text: str) -> list[tuple[re.Match[str], float]]:
    bare = code.blank(text)
    found = ((loop, _bound(bare, loop["bound"])) for loop in _COUNT.finditer(bare))
    return [(loop, bound) for loop, bound in found if bound >= _LONG]


def counts_far(text: str) -> bool:
    return bool(_long_counts(text))


def is_within_reach(text: str) -> bool:
    return sum(bound for _, bound in _long_counts(text)) <= _FARTHEST_IN_FULL


def shorten(text: str, *, is_slow: bool = False) -> str:
    """Each long loop makes a few turns, and then waits as long as the rest would take.

    Both differ between a fast machine and a slow one. A snippet that prints the same on both does
    not depend on them.
    """
    turns, turns_in_a_ms = (101, 1e5) if is_slow else (100, 4e6)
    for loop, bound in reversed(_long_counts(text)):
        ms = max(1, min(bound // turns_in_a_ms, 1e6))
        wait = f"(end => {{ while (Date.now() < end); }})(Date.now() + {ms:.0f})"
        text = f"{text[: loop.start('test')]}{loop['test']} {turns} || {wait}{text[loop.end() :]}"
    return text
