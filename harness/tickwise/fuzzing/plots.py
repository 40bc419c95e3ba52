"""The geometry of a campaign's plots, which the page draws as SVG."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tickwise.fuzzing.timeline import Sample

WIDTH, HEIGHT = 300, 140
_UNITS = ((3600, "hours"), (60, "minutes"), (1, "seconds"))


class Plot(NamedTuple):
    title: str
    unit: str
    points: str
    # Each is a place on the axis, and the value there.
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def plots(samples: Sequence[Sample]) -> list[Plot]:
    rates = [
        (now["seconds"], (now["programs"] - before["programs"]) / elapsed)
        for before, now in pairwise(samples)
        if (elapsed := now["seconds"] - before["seconds"]) > 0
    ]
    series: dict[str, Sequence[tuple[float, float]]] = {
        "Programs judged a second": rates,
        "Edges of the model covered": [
            (one["seconds"], one["edges"]) for one in samples if one["edges"]
        ],
        "Scheduling features seen": [
            (one["seconds"], one["scheduling"]) for one in samples if one["scheduling"]
        ],
    }
    return [
        _plot(title, points, samples[-1]["seconds"]) for title, points in series.items() if points
    ]


def _plot(title: str, points: Sequence[tuple[float, float]], seconds: float) -> Plot:
    scale, unit = next((one for one in _UNITS if seconds >= 3 * one[0]), _UNITS[-1])
    right, x_ticks = _axis(seconds / scale, WIDTH)
    top, y_ticks = _axis(max(value for _, value in points), HEIGHT)
    places = (f"{x / scale / right * WIDTH:.1f},{HEIGHT - y / top * HEIGHT:.1f}" for x, y in points)
    return Plot(title, unit, " ".join(places), x_ticks, y_ticks)


def _axis(largest: float, length: int) -> tuple[float, list[tuple[float, str]]]:
    """From zero to a round number, in at most five steps."""
    largest = max(largest, 1)
    power = 10.0 ** math.floor(math.log10(largest / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= largest)
    steps = math.ceil(largest / step)
    return steps * step, [
        (round(length * i / steps, 1), f"{i * step:,g}") for i in range(steps + 1)
    ]
