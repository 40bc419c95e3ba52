"""Where the compiled parts and the data are. Nothing else knows the layout of a checkout."""

from pathlib import Path

_IN_WHEEL = Path(__file__).with_name("_parts")  # made by packaging/wheel.cmake
if _IN_WHEEL.is_dir():
    _DATA = _BUILD = _IN_WHEEL
else:
    _DATA = Path(__file__).parents[2]
    _BUILD = _DATA / "build" / "release"

MODULE_DIRECTORY = _BUILD / "harness"
SUPPORT_DIRECTORY = _BUILD / "oracle" / "support"
EMBEDDED_V8 = SUPPORT_DIRECTORY / "tickwise_v8"  # only where there is libnode
FUZZER = _BUILD / "fuzz" / "tickwise-fuzz"
GUIDED_FUZZER = _BUILD / "fuzz" / "tickwise-fuzz-guided"  # only where there is libFuzzer
CORPUS = _DATA / "corpus"
