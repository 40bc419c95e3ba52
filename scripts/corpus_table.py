"""Writes every case of the corpus into one JSON file, for model/tests/corpus_test.cpp."""

import json
import sys
import types
from pathlib import Path

ROOT = Path(__file__).parents[1]

# The real package would load its compiled module, which a test build need not have.
package = sys.modules["tickwise"] = types.ModuleType("tickwise")
package.__path__ = [str(ROOT / "harness" / "tickwise")]

from tickwise.conformance.cases import Case, find_cases  # noqa: E402
from tickwise.errors import TickwiseError  # noqa: E402

FOLDERS = ("es", "node", "browser", "regression")


def row(case: Case) -> dict[str, object]:
    return {
        "name": case.name,
        "folder": str(case.path.parent.relative_to(ROOT / "corpus")),
        "source": case.text,
        "host": case.newest_host,
        "flags": case.flags,
        "module": case.is_module,
        "allowed": [order._asdict() for order in case.allowed],
        "forbidden": [order._asdict() for order in case.forbidden],
    }


def main(table: Path) -> None:
    try:
        cases = find_cases(filter(Path.is_dir, (ROOT / "corpus" / name for name in FOLDERS)))
    except TickwiseError as error:
        sys.exit(str(error))
    table.write_text(json.dumps([row(case) for case in cases]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
