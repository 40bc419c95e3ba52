"""The few words that matter around a claim. cues.toml has them in each language.

They label a claim, tell a hedge from a certainty, and decide whether loose prose is firm enough to
be accused. They never make a claim hold.
"""

import re
import tomllib
from pathlib import Path

_LANGUAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
# Other scripts have no spaces, or join particles to a word.
_LETTER = "[a-zà-öø-ɏͰ-ԯḀ-ỿ]"


def _any_of(listed: str) -> re.Pattern[str]:
    patterns = dict.fromkeys(listed.replace("_?", r"\s*").replace("_", r"\s+").split())
    whole = [
        pattern for pattern in patterns if not re.search("[\u0590-\u1dff\u2020-\uffff]", pattern)
    ]
    parts = [pattern for pattern in patterns if pattern not in whole]
    return re.compile("|".join([f"(?<!{_LETTER})(?:{'|'.join(whole)})(?!{_LETTER})", *parts]), re.I)


def _cue(*keys: str) -> re.Pattern[str]:
    return _any_of(" ".join(words.get(key, "") for key in keys for words in _LANGUAGES.values()))


OUTPUT = _cue("output")
LABEL = re.compile(
    r"(?:(?:expected|actual|console|final|the|erwartete[rs]?)\s+)?"
    rf"(?:{_cue('output', 'label').pattern}){{1,2}}[为為是]?"
    r"(?:\s+(?:is|will be|value|output|out|esperad[oa]))?",
    re.I,
)
THROWS = _cue("throws")
# What follows is about the program after an edit, or after something that its user does.
CHANGE = _cue("change")
# A comment that stands for code.
GAP = _cue("gap")
# The code is an exercise, or is about another engine or edition, or one that is yet to come.
ELSEWHERE = _cue("elsewhere")
EDITION = _cue("edition")
WHEN = _cue("when")
ANSWER = _cue("answer")
EXPLANATION = _cue("explanation")
# The order that follows is one that the reader might expect, or that other code would give.
DOUBT = _cue("doubt")
ACTUALLY = _cue("actually")
HEDGE = _cue("hedge")
# Too common to count anywhere but in the claim's own sentence.
POSSIBILITY = _cue("possibility", "or")
SAME = _cue("same")
DIFFERENT = _cue("different")
# Between two lines, these say that the second comes first.
AFTER = re.compile(rf"(?:{_cue('after').pattern})(?!\s\d)", re.I)  # not "after 3 seconds"
THEN = _cue("then")
JOINT = _cue("then", "and")
OR = _cue("or")
NEVER = _cue("never")
TIMES = _cue("times")  # as in "3 times"
# Such a sentence may follow the callbacks into their queues, and not out of them.
QUEUE = _cue("queue")
# The model has none of these.
OTHER_RUNTIME = _any_of(r"deno bun d8 v8_\S+\.js quickjs")
_UNITS = (
    r"(?:ms|s|secs?|seconds?|milliseconds?|segundos?|secondes?|sekunden?)(?![a-z])|毫?秒|초|сек"
)
DURATION = re.compile(rf"\d\s*(?:{_UNITS})", re.I)
TIME = re.compile(rf"{DURATION.pattern}|秒|сек|\b(?:immediately|later|waits?|delay|pause)\b", re.I)

_FILLER = _cue("filler")
_QUALIFIER = re.compile(rf"{_cue('qualifier', 'hedge', 'browser').pattern}|\?|[❌✗]", re.I)
_QUOTED = re.compile(r"""(?<!\w)(['"`]).*?\1|\{.*\}|\[.*\]""", re.S)
_LONGEST_TITLE = 60
_BROWSER = _cue("browser")
_NODE = _any_of(r"node(?:\.?js)? commonjs")
_MODULE = _any_of("esm mjs (?:es6?|ecmascript)_?modules? esmodules? m[óo]dulos?_es")
_OLD_NODE = re.compile(
    r"(?:node(?:\.?js)?[^\d\n]{0,24}|\bv)(?:[4-9]|1[0-2])(?![\d,]|\s\d)"
    r"|(?:old|earl|previous|antig)\w*\s+(?:\w+\s+){0,2}"
    r"(?:node|vers|v8|engine)|chrome\D{0,12}(?:[56]\d|7[0-3])\b|[旧老低]版本",
    re.I,
)


def announces_output(sentence: str) -> bool:
    """As "It prints the following:" does, and "The result is the greatest of these:" does not."""
    cues = [*OUTPUT.finditer(sentence)]
    rest = _FILLER.sub("", sentence[cues[-1].end() :]) if cues else ""
    return bool(cues) and len(re.findall(r"\w{1,8}", rest)) <= 2 * (not _FILLER.search(sentence))


def is_output_title(text: str) -> bool:
    """`Output in Node:`, on a line of its own."""
    if not text.endswith((":", "：")):
        return bool(LABEL.fullmatch(text.strip(" =->*")))
    is_cued = LABEL.search(text) or named_hosts(text)
    return bool(is_cued) and len(text) < _LONGEST_TITLE and not TIME.search(text)


def qualifier(text: str) -> str | None:
    """The word by which a claim is only an example, or is true only somewhere or sometimes."""
    found = _QUALIFIER.search(_QUOTED.sub("", text))
    return found[0] if found else None


def named_hosts(text: str) -> frozenset[str]:
    """Among `node`, `node-esm`, `browser` and `old`."""
    cues = {"browser": _BROWSER, "node": _NODE, "node-esm": _MODULE, "old": _OLD_NODE}
    return frozenset(host for host, cue in cues.items() if cue.search(text))
