"""Reads a value as JavaScript, Node's console or a browser's writes it."""

import re
from functools import lru_cache
from typing import NamedTuple


class Value(NamedTuple):
    """`kind` is number, bigint, string, keyword, symbol, regexp, date, function, error, promise,
    list, record, hole or gap; `word` for text without quotes; `opaque` for what hides its content.
    """

    kind: str
    text: str = ""  # of a list or a record, its class; of a promise, its state
    items: tuple["Value", ...] = ()  # those without a key
    entries: tuple[tuple["Value", "Value"], ...] = ()
    is_approximate: bool = False  # the text says that it is rounded or cut short, or read it late


type Read = tuple[Value, int] | None

GAP = Value("gap")
ELLIPSIS = re.compile(r"\.{3,}|…+|。{3,}|⋮|etc\b\.?")
_SPACE = re.compile(r"(?:\s+|//(?! ?(?:\.\.\.|…)).*|/\*(?! ?(?:\.\.\.|…)).*?\*/)*")
_STRING = re.compile(
    r"""'((?:\\.|[^'\\\n])*+)'|"((?:\\.|[^"\\])*+)"|`((?:\\.|[^`\\])*+)`|[“”]([^“”]*)[“”]|‘([^‘’]*)’"""
)
_MORE_STRING = re.compile(r" \+\n\s*(?=['\"`])")
_ESCAPE = re.compile(
    r"\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{(10[\da-fA-F]{4}|[\da-fA-F]{1,5})\}|(.))"
)
_CONTROLS = dict(zip("ntrbfv0", "\n\t\r\b\f\v\0", strict=True))
_NUMBER = re.compile(
    r"(?P<about>(?:[~≈≒约]|(?:approx(?:\.|imately)?|about|around|roughly)\s)\s*)?"
    r"(?P<digits>[-+−]?(?:Infinity|NaN|0[xX][\da-fA-F_]+|0[bB][01_]+|0[oO][0-7_]+"
    r"|(?:(?:0|[1-9][\d_]*+)(?:\.\d++)?+|\.\d++)(?:[eE][-+]?\d+)?+))(?P<big>n)?"
    r"(?:(?P<cut>\.{2,}|…)|(?![0-9A-Za-z_%]|[.:/-]\d))"
)
_ATOMS = {
    "keyword": r"(true|false|null|undefined)(?![\w-]|\.\w)",
    "date": r"(\d{4}-\d\d-\d\dT[\d:.]+Z|Invalid Date)",
    "symbol": r"Symbol\(([^()\n]*)\)",
    "regexp": r"(/(?![/*\s])(?:\\.|\[(?:\\.|[^\]\\\n])*+\]|[^/\\\n\[])++/[dgimsuvy]*)(?![\w/.])",
    "function": r"\[(?:\w*Function|class):? ?(?:\(anonymous\))?([^\]\s]*)[^\]\n]*\]",
    "opaque": r"(\[(?:[A-Z]\w*|Getter/Setter|Circular \*\d+)\](?! [{\[])"
    r"|<items unknown>|Array[\[(]\d+[\])](?! ?\[))",
}
_ATOM = re.compile("|".join(_ATOMS.values()), re.A)
_ATOM_KINDS = list(_ATOMS)
_BOXED = re.compile(r"\[(Number|String|Boolean|BigInt|Symbol): ")
_ERROR = re.compile(r"\[?((?:[A-Z]\w*)?(?:Error|Exception))\b(?: \[\w+\])?(?:: ?(.*))?")
_OPENING = re.compile(
    r"(?:<ref \*\d+> )?(?:(?P<tag>[A-Z][\w$.]*|\[[A-Z][\w :]*\]) ?)?(?:\(\d+\) ?)?"
    r"(?:\[[A-Z][\w :]*\] (?=[\[{]))?(?P<bracket>[\[{])(?!object )"
)
_HOLES = re.compile(
    r"<?(?:(\d{1,4}) (?:[x×] )?)?empty(?: items?| slots?)?(?: ?[x×] ?(\d{1,4}))?>?(?=\s*[,\]])"
)
_GAP = re.compile(rf"(?:{ELLIPSIS.pattern})(?: ?\d* ?more \w+)?|/\*.*?\*/|//.*")
_STATE = re.compile(
    r"""(?:(?:<state>|\[\[PromiseStat\w+\]\]): ?)?"""
    r"""[<"'](pending|fulfilled|resolved|rejected)[>"'][:,]?"""
    r"\s*(?:(?:<\w+>|\[\[\w+\]\]):\s*)?"
)
_KEY = re.compile(r"([\w$#]+|\[[^\[\]\n]+\]|Symbol\([^()]*\))\s*:(?!//)")
_ARROW = re.compile(r":|=>|→|->")
_WORD = re.compile(r"(?:[^,\[\]{}()\n]|\([^()\n]*\)|\{[^{}]*\}|\[[^\[\]\n]*\])+")
_DEEPEST = 40


def read_value(text: str, at: int = 0, depth: int = 0) -> Read:
    """The literal that starts at `at`, and where it ends."""
    if found := _NUMBER.match(text, at):
        if date := _ATOM.match(text, at):
            return Value("date", date[0]), date.end()
        digits = found["digits"].replace("_", "").replace("−", "-")
        kind, is_rough = "bigint" if found["big"] else "number", found["about"] or found["cut"]
        return Value(kind, digits, is_approximate=bool(is_rough)), found.end()
    if _STRING.match(text, at):
        return _read_string(text, at)
    if found := _ATOM.match(text, at):
        group = found.lastindex or 1
        return Value(_ATOM_KINDS[group - 1], found[group]), found.end()
    if depth > _DEEPEST:
        return None
    if (found := _BOXED.match(text, at)) and (inner := read_value(text, found.end(), depth + 1)):
        return Value("record", found[1], (inner[0],)), inner[1] + 1
    if found := _OPENING.match(text, at):
        return _read_contents(text, found, depth)
    return None


def count_values(text: str) -> int:
    """How many literals the text starts with."""
    count = at = 0
    while found := read_value(text, at):
        count, at = count + 1, len(text) - len(text[found[1] :].lstrip(" ,"))
    return count


@lru_cache(maxsize=4096)
def read_inspected(text: str) -> Value:
    """What `console.dir` printed."""
    if error := _ERROR.match(text):
        return Value("error", error[1], (Value("string", error[2] or ""),))
    found = None if "[byteLength]" in text else read_value(text)  # each console has its own way
    return found[0] if found and not text[found[1] :].strip() else Value("opaque", text)


def _read_string(text: str, at: int) -> Read:
    parts = []
    while found := _STRING.match(text, at):
        parts.append(found[found.lastindex or 0])
        more = _MORE_STRING.match(text, at := found.end())
        if not more:
            break
        at = more.end()
    raw = "".join(parts)
    if "\\" not in raw:
        return Value("string", raw), at
    cooked = _ESCAPE.sub(_unescape, raw).encode("utf-16", "surrogatepass")
    # People also quote a string as it is printed, with its backslashes single.
    return Value("string", cooked.decode("utf-16", "surrogatepass"), (Value("word", raw),)), at


def _unescape(escape: re.Match[str]) -> str:
    if escape[4] is not None:
        return _CONTROLS.get(escape[4], escape[4])
    return chr(int(escape[escape.lastindex or 0], 16))


def _skip(text: str, at: int) -> int:
    return found.end() if (found := _SPACE.match(text, at)) else at


def _read_contents(text: str, opening: re.Match[str], depth: int) -> Read:
    kind, closing = ("list", "]") if opening["bracket"] == "[" else ("record", "}")
    tag, at = opening["tag"] or "", _skip(text, opening.end())
    if tag == "Promise" and kind == "record":
        state = _STATE.match(text, at)
        kind, at = "promise", state.end() if state else at
        tag = state[1] if state and state[1] != "resolved" else "fulfilled"
    is_late = text.startswith("[[", _skip(text, opening.end()))  # a console's expanded view
    items, entries = list[Value](), list[tuple[Value, Value]]()
    while not text.startswith(closing, at):
        if text.startswith(",", at) and kind == "list":
            items.append(Value("hole"))
        elif holes := _HOLES.match(text, at):
            items, at = items + [Value("hole")] * int(holes[1] or holes[2] or 1), holes.end()
        elif key := _KEY.match(text, at):
            if not (found := _read_item(text, _skip(text, key.end()), depth)):
                return None
            entries.append((Value("string", key[1].strip("[]'")), found[0]))
            at = found[1]
        elif not (found := _read_item(text, at, depth)):
            return None
        elif arrow := _ARROW.match(text, _skip(text, found[1])):
            if not (value := _read_item(text, _skip(text, arrow.end()), depth)):
                return None
            entries.append((found[0], value[0]))
            at = value[1]
        else:
            items, at = [*items, found[0]], found[1]
        at = _skip(text, at)
        at = _skip(text, at + text.startswith(",", at))
    return Value(kind, tag, tuple(items), tuple(entries), is_late), at + 1


def _read_item(text: str, at: int, depth: int) -> Read:
    if gap := _GAP.match(text, at):
        return GAP, gap.end()
    found = read_value(text, at, depth + 1)
    if found and re.match(r" *(?:[,\]}:\n→…]|[=-]>|/[/*]|\.\.\.)", text[found[1] : found[1] + 80]):
        return found
    word = None if found is None and text[at : at + 1] in "[{" else _WORD.match(text, at)
    if text.startswith("[object ", at):
        word = _WORD.match(text, at)
    return (Value("word", word[0].strip()), word.end()) if word else None
