"""Where the checkout's programs are. `benchmarks/run` has built them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TICKWISE = ROOT / "tickwise"
BUILD = ROOT / "build" / "release"
FUZZER = BUILD / "fuzz" / "tickwise-fuzz"
