"""Whether a text that is not some value is another one, and not a description of it."""

import re
import unicodedata

from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Outline
from tickwise.teaching.notation import Value, read_value
from tickwise.teaching.reading import ERROR, is_alike
from tickwise.teaching.records import Shown

# Text from the probe or the engine, and characters that no page can show.
_UNSPELLABLE = re.compile(
    r"\$tickwise|\[native code\]|\b[A-Z]\w+Error\b|[\x7f-\x9f\ufffd]|\\u[dD][89a-fA-F]"
)
_PRINTS_AN_ERROR = re.compile(r".*\b(?:e|err|error|ex|reason)\b(?:\.message|\.stack|\s*[)}])")


def contradicts(claim: Claim, said: str, due: Shown, code: Outline) -> bool:
    if due.kind == "error" or ERROR.match(said):
        return due.kind == "error" and bool(ERROR.match(said))
    text = due.text.strip("'`") if due.kind == "value" else due.text
    last = (due.values or [f"'{text}'"])[-1]
    is_engines = due.site >= 0 and _PRINTS_AN_ERROR.match(code.bare, due.site)
    if (is_engines and last[1:-1] not in code.bare) or _UNSPELLABLE.search(text):
        return False
    if last[:1] in "'\"`" and _spelling(said) == _spelling(text):
        return False
    if due.kind == "value" and "<pending>" in text:
        return False  # a console shows a statement's value only after the jobs
    if any(key not in said + code.bare for key in re.findall(r"[{,]\s+(\w+): ", text)):
        return False  # people leave out the keys that they did not put in
    if value := read_value(said):
        return _is_other_value(claim, value[0], said[value[1] :], due)
    return _is_other_text(claim, re.split(r"\s+(?://|\(|<-|←|—|--)", said)[0], text, code)


def _spelling(text: str) -> str:
    return unicodedata.normalize("NFKC", text.rstrip(";.!").strip("'\"`"))


def _is_other_value(claim: Claim, value: Value, rest: str, due: Shown) -> bool:
    """A number may also be a label, a count, the bits of the value, or the start of a sum."""
    form = claim.statement.form if claim.statement and due.kind == "value" else None
    if form == "change":
        return value.kind == "keyword" or due.text.startswith("[")
    if form == "call" and due.text == "undefined":
        return value.kind == "keyword"  # or else it may be what the call leads to
    if value.kind != "number":
        return claim.strength == "literal" or not re.match(r"\s*[-+*/=%]", rest)
    if re.fullmatch(r"[01]{8,}", value.text) or re.match(r"\s*(?:[^\W\d]|[+*/=%])(?!/)", rest):
        return False
    if form and due.text in {"true", "false"}:
        return False  # as in `1e3 === 1000; // 1000`
    is_worded = not re.search(r"\d|^(?:true|false|null|undefined|NaN|-?Infinity)$", due.text)
    return claim.strength == "labelled" or not (is_worded and re.fullmatch(r"\d\d?", value.text))


def _is_other_text(claim: Claim, said: str, text: str, code: Outline) -> bool:
    """With no quotes."""
    is_translated = said.isascii() != text.isascii() or (text.isalpha() and read_value(text))
    is_described = re.search(r"[\[{]", text) and not re.search(r"[\[{]", said)
    if is_translated or is_described or len(said.split()) != len(text.split()):
        return False
    is_known = re.search(rf"""['"`]{re.escape(said)}['"`]""", code.bare)
    is_titled = claim.strength == "labelled" and claim.lead.endswith((":", "："))
    return bool(is_alike(said, text) or is_known or (is_titled and not read_value(text)))
