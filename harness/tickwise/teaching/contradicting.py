"""Whether a text that is not some value is another one, and not a description of it."""

import re
import unicodedata

from tickwise.teaching.claims import Claim
from tickwise.teaching.code import Outline
from tickwise.teaching.notation import Value, read_value
from tickwise.teaching.reading import ERROR, is_alike, tokens
from tickwise.teaching.records import Shown

# Text from the probe or the engine, characters that no page can show, and `console.table`.
_UNSPELLABLE = re.compile(
    r"\$tickwise|\[native code\]|\b[A-Z]\w+Error\b|[\x7f-\x9f\ufffd┌]|\\u[dD][89a-fA-F]"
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
    quoted = said[: value[1]] if (value := read_value(said)) else said
    is_told = (
        due.kind == "print" or last[:1] in "'\"`" or quoted != said or claim.lead[:1].isalpha()
    )
    if (is_told or text == "undefined") and _spelling(text) in {_spelling(said), _spelling(quoted)}:
        return False  # people put quotes around whatever is printed, or named in a sentence
    if due.kind == "value" and "<pending>" in text:
        return False  # a console shows a statement's value only after the jobs
    if any(key not in said + code.bare for key in re.findall(r"[{,]\s+(\w+): ", text)):
        return False  # people leave out the keys that they did not put in
    if value:
        own = code.bare[claim.statement.start : claim.statement.end] if claim.statement else ""
        if said[0] == "`" and said[value[1] :].strip():
            return False  # a sentence that starts with inline code
        if text == "undefined" and value[0].kind != "keyword" and _reads_foreign_key(own, code):
            return False
        return _is_other_value(claim, value[0], said[value[1] :], due, own)
    return _is_other_text(claim, re.split(r"\s+(?://|\(|<-|←|—|--)", said)[0], text, code)


def _reads_foreign_key(own: str, code: Outline) -> bool:
    """One that the code never sets may be another engine's, or a proposal's."""
    key = re.search(r"\.(\w+)[\s);]*$", own)
    return key is not None and key[1] not in code.bare.replace(key[0].rstrip(" );"), "")


def _spelling(text: str) -> str:
    return unicodedata.normalize("NFKC", text.rstrip(";.!").strip("'\"`"))


def _is_other_value(claim: Claim, value: Value, rest: str, due: Shown, own: str) -> bool:
    """A number may also be a label, a count, the bits of the value, or the start of a sum."""
    form = claim.statement.form if claim.statement and due.kind == "value" else None
    if value.kind == "list" and value.items and all(item.kind == "word" for item in value.items):
        return False  # as in `[no output]`
    if re.match(r"（[^（）]*）\w", rest):
        return False  # a sentence that starts with a value
    if form == "change":
        return value.kind == "keyword" or due.text.startswith("[")
    if form == "call" and due.text == "undefined":
        return value.kind == "keyword"  # or else it may be what the call leads to
    if value.kind != "number":
        return claim.strength == "literal" or not re.match(r"\s*[-+*/=%]", rest)
    is_bitwise = re.search(r"[^&|][&|^][^&|]|<<|>>|~", own)
    is_bits = re.fullmatch(r"[01]{3,}" if is_bitwise else r"[01]{8,}", value.text)
    if is_bits or re.match(r"\s*(?:[^\W\d]|[+*/=%])(?!/)", rest):
        return False
    if form and due.text in {"true", "false"}:
        return False  # as in `1e3 === 1000; // 1000`
    is_worded = not re.search(r"\d|^(?:true|false|null|undefined|NaN|-?Infinity)$", due.text)
    return claim.strength == "labelled" or not (is_worded and re.fullmatch(r"\d\d?", value.text))


def _is_other_text(claim: Claim, said: str, text: str, code: Outline) -> bool:
    """With no quotes."""
    is_translated = said.isascii() != text.isascii() or (text.isalpha() and read_value(text))
    is_described = re.search(r"[\[{]", text) and not re.search(r"[\[{]", said)
    is_type = text in {"number", "string", "boolean", "object", "function"} and text == said.lower()
    if is_translated or is_described or is_type or len(said.split()) != len(text.split()):
        return False
    is_longer = abs(len(tokens(said)) - len(tokens(text))) > 1 or f" {text}" in said
    if is_longer or (claim.strength == "unlabelled" and ":" in text and ":" not in said):
        return False
    is_known = re.search(rf"""['"`]{re.escape(said)}['"`]""", code.bare)
    is_titled = claim.strength == "labelled" and claim.lead.endswith((":", "："))
    return bool(is_alike(said, text) or is_known or (is_titled and not read_value(text)))
