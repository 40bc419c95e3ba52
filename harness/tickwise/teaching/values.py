"""Whether a claimed value is the one that a program gave. None where the text cannot tell."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from tickwise.teaching.notation import ELLIPSIS, GAP, Value

type Truth = bool | None

_PRIMITIVES = {"number", "bigint", "string", "keyword", "symbol"}
_ANY_CLASS = {"", "Object", "Array"}
_NOISE = Decimal("1e-12")  # what binary fractions and a machine's own `Math` add to a number
_LONGEST_NUMBER = 400


def is_same(claimed: Value, actual: Value) -> Truth:
    if claimed == GAP:
        return True
    if actual.kind in {"opaque", "gap"} or claimed.kind == "opaque":
        return claimed == actual or None
    if claimed.kind == "word":
        is_text = actual.kind in {"string", "word"} and claimed.text == actual.text
        is_function = actual.kind == "function" and re.match(r"[ƒf]\b|function\b", claimed.text)
        return bool(is_text or is_function) or None
    if claimed.kind != actual.kind:
        return _of_another_kind(claimed, actual)
    match claimed.kind:
        case "number" | "bigint":
            return _is_same_number(claimed, actual)
        case "string":
            return _is_same_string(claimed, actual.text)
        case "list" | "record":
            return _is_same_object(claimed, actual)
        case "promise":
            if claimed.text != actual.text:
                return None if claimed.is_approximate else False
            return _all(map(is_same, claimed.items[:1], actual.items[:1]))
        case "function":
            return claimed.text in {"", actual.text} or None
        case "symbol":
            return claimed.text.strip("'\"") == actual.text
        case _:
            return claimed.text == actual.text


def _all(truths: Iterable[Truth]) -> Truth:
    found = set(truths)
    return False if False in found else None if None in found else True


def _of_another_kind(claimed: Value, actual: Value) -> Truth:
    """Each console has its own way with all but plain data."""
    kinds = {claimed.kind, actual.kind}
    if "hole" in kinds:
        return None if "undefined" in {claimed.text, actual.text} else False
    if claimed.kind == "string" and actual.kind in {"date", "regexp"}:
        return claimed.text == actual.text or None
    if [is_same(claimed, value) for _, value in actual.entries] == [True]:
        return None  # as in `console.log({ total }); // 3`
    is_plain = actual.kind in _PRIMITIVES or (actual.kind in {"list", "record"} and not actual.text)
    if kinds == {"list", "record"}:
        return None if claimed.text or actual.text or not actual.items else False
    if actual.kind == "symbol" or (claimed.kind == "string" and actual.kind not in _PRIMITIVES):
        return None
    return False if is_plain and actual.kind != "word" else None


def _decimal(text: str) -> Decimal:
    return Decimal(int(text, 0)) if re.match(r"[-+]?0[xbo]", text, re.I) else Decimal(text)


def _is_same_number(claimed: Value, actual: Value) -> Truth:
    if len(claimed.text) > _LONGEST_NUMBER or re.search(r"e[-+]?\d{4}", claimed.text, re.I):
        return claimed.text == actual.text or None
    said, real = _decimal(claimed.text), _decimal(actual.text)
    if not (said.is_finite() and real.is_finite()):
        return str(said) == str(real)
    if said == real or (claimed.kind == "number" and float(said) == float(real)):
        return said.is_signed() == real.is_signed()
    decimals, error = -int(said.as_tuple().exponent), abs(said - real)
    unit = Decimal(1).scaleb(-decimals)
    is_near = error < unit and said.is_signed() == real.is_signed()
    if claimed.is_approximate:
        return is_near or None
    if claimed.kind == "number" and error <= _NOISE * abs(real) and real % 1:
        return None
    if is_near and decimals > 0:
        return (decimals > 1 and 2 * error <= unit) or None
    return False


def _is_same_string(claimed: Value, actual: str) -> Truth:
    """A page cannot show which kind of space a string has, and seldom shows how many."""
    actual = re.sub(r"[^\S\n\t\r]", " ", actual)
    spellings = [claimed.text, *(raw.text for raw in claimed.items)]
    if actual in (re.sub(r"[^\S\n\t\r]", " ", text) for text in spellings):
        return True
    if re.fullmatch(r"-?\d\.\d{14,}(?:e[-+]\d+)?", actual) and claimed.text[:15] == actual[:15]:
        return None  # each machine's `Math` has its own last digits
    head, *others = (part.strip() for part in ELLIPSIS.split(claimed.text))
    if others and not ELLIPSIS.search(actual) and actual.startswith(head):
        return (len(others) == 1 and actual.endswith(others[0])) or None
    return None if "".join(claimed.text.split()) == "".join(actual.split()) else False


def _is_same_object(claimed: Value, actual: Value) -> Truth:
    if claimed.text not in _ANY_CLASS and claimed.text != actual.text:
        are_arrays = claimed.text.endswith("Array") and actual.text.endswith("Array")
        is_rest_true = _is_same_object(claimed._replace(text=""), actual)
        return (
            False
            if are_arrays or (is_rest_true is False and (actual.items or actual.entries))
            else None
        )
    is_open = GAP in claimed.items
    own = {_key(key): value for key, value in actual.entries}
    said = {_key(key): value for key, value in claimed.entries}
    is_hidden = actual.text.startswith("Weak") or GAP in actual.items
    if is_hidden or any(key.kind == "word" for key, _ in claimed.entries):
        return None
    truths = [is_same(value, own[key]) for key, value in said.items() if key in own]
    if said.keys() - own.keys():
        # A browser's console also shows what Node's hides.
        hidden = {"length", "__proto__", "constructor", "size"}
        extra = [said[key].kind for key in said.keys() - own.keys() - hidden if key.isidentifier()]
        truths.append(
            False if set(extra) - {"function", "word", "opaque"} and not actual.text else None
        )
    if claimed.kind == "record" and not is_open:
        missing = [(key, own[key].kind) for key in own.keys() - said.keys()]
        truths += [
            None if kind in {"function", "opaque"} or key.startswith("Symbol(") else False
            for key, kind in missing
        ]
    loose = [item for item in claimed.items if item != GAP and (said or item.kind == "word")]
    if claimed.kind == "record" and loose:  # `{ name, age }`, or `{ mean: 9,5 }`
        return (not said and _are_same_items(claimed.items, actual.items)) or None
    if actual.text and not actual.entries and claimed.entries:
        return None
    return _all([*truths, _are_same_items(claimed.items, actual.items)])


def _key(key: Value) -> str:
    if key.kind in {"list", "record"}:
        return repr(key._replace(text=""))
    return key.text.strip("[]") if key.kind in {"string", "number"} else repr(key)


def _are_same_items(claimed: Sequence[Value], actual: Sequence[Value]) -> Truth:
    if GAP not in claimed:
        if len(claimed) == len(actual):
            return _all(map(is_same, claimed, actual))
        is_described = any(item.kind == "word" for item in claimed)
        # Old consoles left out the holes at the end.
        has_holes = {item.kind for item in actual[len(claimed) :]} == {"hole"}
        return None if is_described or has_holes else False
    head, tail = claimed[: claimed.index(GAP)], claimed[::-1][: claimed[::-1].index(GAP)]
    if len(head) + len(tail) > len(actual):
        return False
    ends = _all([*map(is_same, head, actual), *map(is_same, tail, actual[::-1])])
    return ends if claimed.count(GAP) == 1 else ends and None
