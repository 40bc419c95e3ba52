"""In which orders may this JavaScript print, and does the real runtime agree?"""

# ruff: noqa: E402
from tickwise import parts

# Before the imports below, which all need `tickwise._native`.
__path__.append(str(parts.MODULE_DIRECTORY))

from tickwise._native import VERSION as __version__  # noqa: N811
from tickwise._native import Limits, Listing, Order, Output, Problem, Run
from tickwise.api import guarantees, orders, permits, run
from tickwise.errors import TickwiseError
from tickwise.source import Source
from tickwise.teaching import check

__all__ = [
    "Limits",
    "Listing",
    "Order",
    "Output",
    "Problem",
    "Run",
    "Source",
    "TickwiseError",
    "__version__",
    "check",
    "guarantees",
    "orders",
    "permits",
    "run",
]
