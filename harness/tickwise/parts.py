"""Where the compiled parts and the data are. Nothing else knows the layout of a checkout."""

from pathlib import Path

_CHECKOUT = Path(__file__).parents[2]
_BUILD = _CHECKOUT / "build" / "release"

MODULE_DIRECTORY = _BUILD / "harness"
SUPPORT_DIRECTORY = _BUILD / "oracle" / "support"
FUZZER = _BUILD / "fuzz" / "tickwise-fuzz"
GUIDED_FUZZER = _BUILD / "fuzz" / "tickwise-fuzz-guided"  # only where there is libFuzzer
CORPUS = _CHECKOUT / "corpus"
