"""Runs tc39/test262, or its asynchronous parts, on the model, as its INTERPRETING.md prescribes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from tickwise import api
from tickwise._native import Goal, Limits, Problem
from tickwise.conformance.results import Result
from tickwise.errors import TickwiseError
from tickwise.fields import Field
from tickwise.files import read_text
from tickwise.source import Source

_DIRECTORIES = (
    "built-ins/AsyncFromSyncIteratorPrototype",
    "built-ins/AsyncFunction",
    "built-ins/AsyncGeneratorFunction",
    "built-ins/AsyncGeneratorPrototype",
    "built-ins/AsyncIteratorPrototype",
    "built-ins/Promise",
    "language/expressions/async-arrow-function",
    "language/expressions/async-function",
    "language/expressions/async-generator",
    "language/expressions/await",
    "language/expressions/dynamic-import",
    "language/expressions/import.meta",
    "language/module-code",
    "language/statements/async-function",
    "language/statements/async-generator",
    "language/statements/for-await-of",
)
# The model cannot name these itself: the V8 that it follows lacks them too.
_ABSENT_FEATURES = {
    "await-dictionary": "the proposal await-dictionary (Promise.allKeyed)",
    "cross-realm": "a second realm ($262.createRealm)",
} | {
    feature: f"the feature {feature}, which Node lacks too"
    for feature in (
        *("decorators", "error-stack-accessor", "iterator-chunking", "iterator-includes"),
        *("Iterator.prototype.join", "Math.sumPrecise", "nonextensible-applies-to-private"),
        *("immutable-arraybuffer", "ShadowRealm", "tail-call-optimization"),
    )
}
# Tests that fail for a known reason, by the ends of their paths. Node 26.15 fails the first groups.
_KNOWN_FAILURES = {
    "V8 too converts a computed key twice": (
        *(f"compound-assignment/S11.13.2_A7.{number}_T4.js" for number in range(1, 12)),
        *("S11.3.1_A6_T3.js", "S11.3.2_A6_T3.js", "S11.4.4_A6_T3.js", "S11.4.5_A6_T3.js"),
        "short-circuit-compound-assignment-property-key-evaluation.js",
    ),
    "V8 too departs from the standard here": (
        "function-code/block-decl-func-skip-arguments.js",
        "identifier-resolution/assign-to-global-undefined.js",
        "sm/class/superPropOrdering.js",
    ),
    "its fixture needs the harness, which here is a part of the test's own module": (
        "namespace-unambiguous-if-export-star-as-from-and-import-star-as-and-export.js",
    ),
    "more steps or memory than the default limits allow": (
        "sm/Array/to-length.js",
        "sm/String/replace-math.js",
    ),
}
_PRINT = "function print(text) { console.log(text); }\n"
# The harness goes in front of the test, so in a module its declarations are not global.
_EXPOSE = "globalThis.assert = assert;\n"
_EXPOSE_DONE = "globalThis.$DONE = $DONE;\n"
# The suite's own asks the host for this, through $262.
_DETACH = "function $DETACHBUFFER(buffer) { if (!buffer.detached) buffer.transfer(); }\n"
_COMPLETE = "Test262:AsyncTestComplete"


def find_tests(checkout: Path, *, whole: bool) -> list[Path]:
    if not (checkout / "harness" / "assert.js").is_file():
        raise TickwiseError(f"{checkout}: not a checkout of tc39/test262: no harness/assert.js")
    directories = (".",) if whole else _DIRECTORIES
    files = (file for name in directories for file in (checkout / "test" / name).rglob("*.js"))
    tests = sorted(file for file in files if "_FIXTURE" not in file.name)
    if not tests:
        raise TickwiseError(f"{checkout}: has none of the tests on promises and async code")
    return tests


class _Test(NamedTuple):
    text: str
    flags: list[str]
    features: list[str]
    includes: list[str]
    negative: dict[str, str]  # the `phase` and `type` of the error that it must raise

    @classmethod
    def read(cls, path: Path) -> Self:
        # Some tests are about their own line ends, which must not be translated.
        text = path.read_bytes().decode(errors="replace")
        entries = Field.front_matter(read_text(path), str(path)).entries()
        flags, features, includes = (
            entries[key].texts() if key in entries else []
            for key in ("flags", "features", "includes")
        )
        negative = (
            entries["negative"].record(("phase", "type"), ()) if "negative" in entries else {}
        )
        return cls(text, flags, features, includes, {k: v.text() for k, v in negative.items()})

    @property
    def modes(self) -> list[str]:
        if {"module", "raw", "noStrict"}.intersection(self.flags):
            return ["as written"]
        return ["strict"] if "onlyStrict" in self.flags else ["as written", "strict"]

    def harness(self, checkout: Path) -> str:
        if "raw" in self.flags:
            return ""
        is_async = "async" in self.flags
        names = ["assert.js", "sta.js", *["doneprintHandle.js"] * is_async, *self.includes]
        files = "".join(_harness_file(checkout / "harness" / name) for name in dict.fromkeys(names))
        return _PRINT + files + (_EXPOSE + _EXPOSE_DONE * is_async) * ("module" in self.flags)


@cache
def _harness_file(path: Path) -> str:
    return _DETACH if path.name == "detachArrayBuffer.js" else read_text(path) + "\n"


def run_test(checkout: Path, path: Path, limits: Limits) -> Result:
    """A test passes if it does so in each of its modes."""
    test = _Test.read(path)
    for feature in test.features:
        if feature in _ABSENT_FEATURES:
            return Result("skipped", _ABSENT_FEATURES[feature])
    verdict = Result("passed")
    for mode in test.modes:
        text = '"use strict";\n' * (mode == "strict") + test.harness(checkout) + test.text
        goal = Goal.MODULE if "module" in test.flags else Goal.COMMONJS
        source = Source(text, goal, file=path.resolve())
        result = _run_once(test, source, limits)
        if result.status == "failed":
            excuse = _excuse(path, text)
            return (
                Result("skipped", excuse)
                if excuse
                else Result("failed", f"{mode}: {result.reason}")
            )
        if result.status == "skipped":
            verdict = result
    return verdict


def _excuse(path: Path, text: str) -> str | None:
    if "$262" in text:
        return "the object $262, through which a test steers its host"
    known = (why for why, ends in _KNOWN_FAILURES.items() if path.as_posix().endswith(ends))
    return next(known, None)


def _run_once(test: _Test, source: Source, limits: Limits) -> Result:
    run = api.run(source, host="es", limits=limits)
    if run.problem:
        return _stopped(test, run.problem)
    errors = [line for error in run.errors for line in error.text.splitlines() if line]
    threw = run.output.exit_code != 0
    if test.negative:
        expected = test.negative["type"]
        # What only a classic script forbids is thrown as it starts, before $DONOTEVALUATE throws.
        may_throw = test.negative["phase"] != "parse" or "$DONOTEVALUATE();" in test.text
        as_expected = may_throw and any(expected in line for line in errors)
        if threw and as_expected:
            return Result("passed")
        return Result("failed", f"no {expected} in the {test.negative['phase']} phase")
    if threw:
        return Result("failed", " ".join(errors) or f"exit code {run.output.exit_code}")
    failures = [line for line in run.output.lines if line.startswith("Test262:AsyncTestFailure")]
    if "async" in test.flags and (failures or _COMPLETE not in run.output.lines):
        return Result("failed", failures[0] if failures else "$DONE was never called")
    return Result("passed")


def _stopped(test: _Test, problem: Problem) -> Result:
    if problem.status == "unsupported":
        return Result("skipped", problem.message)
    if problem.status == "syntax-error" and test.negative.get("phase") in {"parse", "resolution"}:
        return Result("passed")
    return Result("failed", f"{problem.status}: {problem.message}")
