"""The fuzzing executable's records. fuzz/cli/records.cpp defines them."""

from typing import Any

type Record = dict[str, Any]
