"""Comments on single lines: a value, a place in the order, a throw, or "never runs"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from tickwise.teaching import code, cues
from tickwise.teaching.blocks import Line
from tickwise.teaching.code import Comment
from tickwise.teaching.documents import Snippet
from tickwise.teaching.outputs import Printed, Transcript
from tickwise.teaching.styles import Claim, Fit, Rank
from tickwise.teaching.styles.lines import is_value
from tickwise.teaching.words import (
    ELLIPSIS,
    NEARLY_SAME,
    WORD,
    Words,
    contains,
    is_subsequence,
    normalize,
    similarity,
    without_numbers,
    words,
)

_ORDINAL = re.compile(
    r"[\s(#\[第]*(\d{1,2})(?:st|nd|rd|th|[oa°])?(?![\w.]\w)[\ufe0f\u20e3.)\]:]*\s*(.*)"
)
_ORDINAL_WORDS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
]
_ORDINAL_WORD = re.compile(
    rf"(?:(?:runs|prints|logs|executes|printed|logged)\s+)?({'|'.join(_ORDINAL_WORDS)})\W*", re.I
)
_PREFIX = re.compile(r"\s*(?:[-=<]*>|[→⇒]|<-+|[^\W\d]+(?:\s[^\W\d]+)?\s*:)\s*")
_ERROR = re.compile(
    r"[^\w'\"]*(?:(?i:throws?|uncaught|\(in promise\)|an?)\W+)*((?:[A-Z][a-z]+)?Error)\b(.*)"
)
_NOT_DEFINED = re.compile(r"\b(\w+) is not defined")
_PLACE = re.compile(r"\s*(?:\(.*|//.*|<-.*|←.*)$")
_CONDITION = re.compile(r"strict|module|严格|\bES ?\d|\bIE\b", re.I)
_PROMISE = re.compile(r"Promise\s*\{")
_STRUCTURED = re.compile(r"\{|.\[|^\[.*\w: ")  # more than a flat array
_CLAUSE_END = re.compile(r"[,，;(]|\s[-=]")


def _place(text: str) -> int | None:
    """The place in the order that a comment gives, as in `// (2) a timer` or `// second`."""
    text = normalize(text)
    if number := _ORDINAL.match(text):
        return None if cues.TIME.match(text, number.end(1) - 1) else int(number[1])
    word = _ORDINAL_WORD.fullmatch(text)
    return _ORDINAL_WORDS.index(word[1].lower()) + 1 if word else None


def _is_rounded(claimed: Words, actual: Words) -> bool:
    """Whether it is the printed number with fewer decimals."""
    numbers = re.fullmatch(r"(\d+\.(\d+)) (\d+\.\d+)", " ".join(claimed + actual))
    if not numbers or len(numbers[1]) >= len(numbers[3]):
        return False
    return abs(float(numbers[1]) - float(numbers[3])) < 0.1 ** len(numbers[2])


@dataclass(eq=False)
class Remarks(Claim):
    snippet: Snippet = field(kw_only=True)

    def fit(self, transcript: Transcript) -> Fit | None:
        fits = list(_Reading(self.snippet, transcript).fits())
        order = ["false", "typo", "unsure", "true"]
        return min(fits, key=lambda fit: order.index(fit.kind), default=None)


def find_remarks(snippet: Snippet) -> Remarks | None:
    lines = [Line(snippet.file_line(comment.line), comment.text) for comment in snippet.comments]
    return Remarks(lines, Rank.BLOCK, snippet=snippet) if lines else None


class _Reading:
    def __init__(self, snippet: Snippet, transcript: Transcript) -> None:
        self._snippet, self._transcript = snippet, transcript
        self._code = ["", *code.blank(snippet.text).split("\n"), ""]
        self._printed: dict[int, list[Printed]] = {}
        for line in transcript.lines:
            self._printed.setdefault(line.site, []).append(line)

    def fits(self) -> Iterator[Fit]:
        comments = [comment for comment in self._snippet.comments if comment.text]
        beside = {c.line: c for c in comments if c.is_trailing and c.line in self._printed}
        values = {site: self._value(comment, site) for site, comment in beside.items()}
        places = {
            site: place for site, c in beside.items() if (place := _place(c.text)) is not None
        }
        are_values = all((fit := values[site]) and fit.kind == "true" for site in places)
        if not are_values and self._are_places(places):
            values = {site: fit for site, fit in values.items() if site not in places}
            yield from self._order(places)
        yield from filter(None, values.values())
        yield from self._unreached(comments)
        yield from self._elsewhere([c for c in comments if c.line not in beside])
        for comment in comments:
            yield from filter(None, [self._never(comment), self._throws(comment)])

    def _line(self, comment: Comment) -> int:
        return self._snippet.file_line(comment.line)

    def _are_places(self, places: dict[int, int]) -> bool:
        """Numbers may also count steps that print nothing, or be labels for the text to cite."""
        numbers = [_place(comment.text) for comment in self._snippet.comments]
        counted = {number for number in numbers if number is not None}
        highest = max(len(counted), len(self._transcript.lines))
        is_distinct = len(set(places.values())) == len(places)
        return is_distinct and len(counted) > 1 and all(n <= highest for n in places.values())

    def _order(self, places: dict[int, int]) -> Iterator[Fit]:
        claimed = sorted(places, key=lambda site: places[site])
        actual = [site for site in self._printed if site in places]
        if len(places) < 2:
            return
        if claimed == actual:
            yield Fit("true")
            return
        early, late = next(pair for pair in zip(actual, claimed, strict=True) if pair[0] != pair[1])
        texts = [self._printed[site][0].text for site in (late, early)]
        detail = "the comments put `{}` before `{}`, which is printed first".format(*texts)
        numbers = sorted(places.values())
        is_firm = numbers == list(range(1, len(self._transcript.lines) + 1))
        if claimed != sorted(claimed):  # from top to bottom they are labels
            yield Fit("false" if is_firm else "unsure", detail, self._snippet.file_line(late), True)

    def _value(self, comment: Comment, site: int) -> Fit | None:
        printed, text = self._printed[site], normalize(comment.text)
        actual: Words = tuple(chain.from_iterable(line.words for line in printed))
        if any(line.varies for line in printed):
            is_told = contains(without_numbers(words(text)), without_numbers(actual))
            return Fit("true") if is_told else None
        prefix = _PREFIX.match(text)
        bare = _PLACE.sub("", text[prefix.end() :] if prefix else text)
        claimed, shown = words(bare), ", ".join(line.text for line in printed[:10])
        if actual in (claimed, words(text)):
            return Fit("true")
        detail = f"the comment has `{comment.text}` where this line prints `{shown}`"
        mismatch = Fit("false", detail, self._line(comment))
        if cues.HEDGE.search(text) or cues.OR.search(text) or self._is_of_call(claimed, site):
            mismatch = mismatch._replace(kind="unsure")
        others = {line.words for line in self._transcript.lines if line.site != site}
        if claimed in others and not contains(actual, claimed):
            is_remark = self._prints_literal(site) and not is_value(bare)
            return mismatch._replace(kind="unsure") if is_remark else mismatch
        are_promises = _PROMISE.match(bare) and _PROMISE.match(shown)
        if are_promises and ("pending" in claimed) != ("pending" in actual):
            return mismatch
        if not is_value(bare):
            return Fit("true") if self._describes(text, bare, site, actual) else None
        if _is_rounded(claimed, actual):
            return Fit("true")
        values = tuple(line.words[-1] for line in printed)  # as in `log("i:", i); // 0, 1, 2`
        if claimed and claimed in (actual[-len(claimed) :], printed[0].words, values):
            return Fit("true")
        is_titled = prefix and ":" in prefix[0] and not cues.OUTPUT.search(prefix[0])
        if self._is_output_so_far(claimed, actual):
            return None
        if is_titled or ELLIPSIS.search(text) or not self._is_comparable(bare, site, actual):
            return None
        is_typo = bare[0] in "'\"" and similarity(claimed, actual) >= NEARLY_SAME
        return mismatch._replace(kind="typo") if is_typo and mismatch.kind == "false" else mismatch

    def _is_of_call(self, claimed: Words, site: int) -> bool:
        """In `console.log(f()); // 1`, the comment may give what `f` prints."""
        lines, own = self._transcript.lines, self._printed[site][0]
        before = lines[: lines.index(own)][-1:]
        return own.words == ("undefined",) and any(contains(b.words, claimed) for b in before)

    def _is_output_so_far(self, claimed: Words, actual: Words) -> bool:
        """As in `console.log(3); // 1 3 2`, where the comment lists what other lines print too."""
        whole = chain.from_iterable(line.words for line in self._transcript.lines)
        return contains(claimed, actual) and is_subsequence(claimed, whole)

    def _prints_literal(self, site: int) -> bool:
        return bool(re.search(r'(?:log|alert)\(\s*(?:"\s*"|\d+)\s*\)', self._code[site]))

    def _is_comparable(self, value: str, site: int, actual: Words) -> bool:
        """Whether a difference from what the line prints is one of substance."""
        printed, claimed = self._printed[site], words(value)
        if not claimed or "\\" in value or self._code[site].count("console") > 1:
            return False
        if any(_STRUCTURED.search(line.text) for line in printed):
            return False
        is_number = actual[-1][0].isdecimal() or actual[-1] in {"undefined", "nan"}
        if value.isdecimal() and (self._prints_literal(site) or not is_number):
            return False  # a label, or a time
        return len(printed) == 1 or len(claimed) == len(actual)

    def _describes(self, text: str, bare: str, site: int, actual: Words) -> bool:
        if ELLIPSIS.search(text) and contains(actual, words(bare)):
            return True
        if bare.startswith(("{", "[")) and words(bare) and is_subsequence(words(bare), actual):
            return True
        # `log("timer") // a timer task` only happens to have the word.
        is_meant = (
            not self._prints_literal(site) or cues.OUTPUT.search(text) or set(text) & set("'\"`")
        )
        is_told = contains(words(cues.TIME.sub(" ", text)), actual)
        return bool(is_meant and is_told and not cues.DOUBT.search(text))

    def _elsewhere(self, comments: list[Comment]) -> Iterator[Fit]:
        """Comments under a line that prints, or beside the call that leads to one."""
        keys = [line.words for line in self._transcript.lines]
        named: list[Words] = []
        alone = {comment.line for comment in comments if not comment.is_trailing}
        for comment in comments:
            above, is_single = comment.line - 1, comment.line + 1 not in alone
            if not comment.is_trailing and above in self._printed and is_single:
                fit = self._value(comment, above)
                if fit and fit.kind == "true":
                    yield fit
                    continue
            if comment.is_trailing or (self._code[above].strip() and is_single):
                prefix = _PREFIX.match(comment.text)
                bare = comment.text[prefix.end() :] if prefix else comment.text
                forms = map(words, [comment.text, bare, _CLAUSE_END.split(bare)[0]])
                named += [form for form in forms if form in keys][:1]
        if named and is_subsequence(named, keys) and len(named) == len(keys):
            yield Fit("true")

    def _unreached(self, comments: list[Comment]) -> Iterator[Fit]:
        """Values beside lines that an unforeseen error keeps from printing."""
        errors = [line.text for line in self._transcript.lines if line.is_uncaught]
        if not errors or any("error" in comment.text.casefold() for comment in comments):
            return
        for comment in comments:
            is_silent = comment.line not in self._printed
            if is_silent and is_value(comment.text) and code.PRINT.search(self._code[comment.line]):
                detail = f"`{comment.text}` is not printed, as it stops with `{errors[0]}`"
                yield Fit("unsure", detail, self._line(comment))

    def _never(self, comment: Comment) -> Fit | None:
        never = cues.NEVER.search(comment.text)
        site = comment.line + (not comment.is_trailing)
        if not never or not code.PRINT.search(self._code[site]) or not self._code[site].strip():
            return None
        if site not in self._printed:
            has_run = self._transcript.lines or self._transcript.run.status == "endless"
            return Fit("true") if has_run and not self._transcript.is_cut else None
        subject, rest = comment.text[: never.start()], comment.text[never.end() :]
        is_qualified = WORD.search(rest) or len(words(subject)) > 3 or re.search(r"[(\d]", subject)
        if is_qualified or re.search(r"\b(?:if|when|unless|else|se|si)\b", comment.text, re.I):
            return None
        shown = self._printed[site][0].text
        detail = f"the comment says that this line never prints, but it prints `{shown}`"
        return Fit("false", detail, self._line(comment))

    def _throws(self, comment: Comment) -> Fit | None:
        error = _ERROR.match(comment.text)
        if not error:
            return None
        name, lines = error[1], self._transcript.lines
        if any(
            re.search(rf"\b{name}\b", line.text)
            for line in lines
            if line.is_uncaught or line.site == comment.line
        ):
            return Fit("true")
        statement = self._code[comment.line]
        is_plain = statement[:1].strip() and not re.search(
            r"\b(?:catch|function)\b|=>|\{", statement
        )
        if (
            name == "Error"
            or not is_plain
            or "catch" in "".join(self._code)
            or self._transcript.is_open
        ):
            return None
        missing = _NOT_DEFINED.search(comment.text)
        if missing and re.search(rf"\bvar\s+{missing[1]}\b", self._snippet.text):
            return None  # a later example declares it
        is_conditional = any(_CONDITION.search(each.text) for each in self._snippet.comments)
        if (
            any(line.is_uncaught for line in lines)
            or cues.named_hosts(comment.text)
            or is_conditional
        ):
            return None
        return Fit(
            "false",
            f"the comment says that this line throws a {name}, but nothing throws",
            self._line(comment),
        )
