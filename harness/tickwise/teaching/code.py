"""What the text of a snippet shows without running it. The model's parser decides what is valid."""

import re
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

from tickwise._native import Goal, Program

LANGUAGES = {"js", "javascript", "cjs", "mjs", "jsx", "node", "nodejs", "es6", "ecmascript"}
TYPESCRIPT = {"ts", "typescript", "cts", "mts", "tsx"}
LANGUAGES |= TYPESCRIPT
GOALS = {"cjs": Goal.COMMONJS, "cts": Goal.COMMONJS, "mjs": Goal.MODULE, "mts": Goal.MODULE}

PRINT = re.compile(r"\bconsole\s*\.\s*\w+|\balert\b|\bstdout\.write\b")
_OPAQUE = re.compile(
    r"""//.* | /\*[\s\S]*?(?:\*/|\Z)
    | "(?:\\.|[^"\\\n]+)*+" | '(?:\\.|[^'\\\n]+)*+' | `(?:\\[\s\S]|[^`\\]+)*+`
    | ["'].{1000,}  # never closed, and too long to try again from each quote in it
    | (?<=[(=,:])\ ?/(?![/*])(?:\\.|[^/\\\n])+/""",
    re.X,
)
_PRINTED_LITERAL = re.compile(r"""(?:console\.\w+|alert)\(\s*(?:(['"`])([^\n$]*?)\1|(\d+))\s*\)""")
_NAME = re.compile(r"(?<![\w$.#])[A-Za-z_$][\w$]*")
_USE = re.compile(r"\s*(?:\.|\((?![^()]*\)\s*\{))")
_EMPTY_BODY = re.compile(r"(?:\bfunction\b[^(){}]*\([^()]*\)|=>)\s*\{(\s+)\}")
_LONGEST_COMMENT = 5000  # characters on one line
_LONGEST_DECLARATION = 200  # lines


class Comment(NamedTuple):
    line: int  # from 1, within the snippet
    text: str
    is_trailing: bool


@lru_cache(maxsize=64)
def blank(text: str) -> str:
    """The same text, with spaces in place of comments and of what is inside literals."""

    def spaces(found: re.Match[str]) -> str:
        blanked = "\n".join(" " * len(line) for line in found[0].split("\n"))
        return blanked if found[0].startswith(("//", "/*")) else f'"{blanked[1:-1]}"'

    return _OPAQUE.sub(spaces, text)


def comments(text: str) -> list[Comment]:
    """One for each line of each comment."""
    found: list[Comment] = []
    line, counted = 1, 0
    for match in _OPAQUE.finditer(text):
        if not match[0].startswith(("//", "/*")):
            continue
        line, counted = line + text.count("\n", counted, match.start()), match.start()
        is_trailing = bool(text[text.rfind("\n", 0, counted) + 1 : counted].strip())
        body = match[0][2:].removesuffix("*/") if match[0][1] == "*" else match[0][2:]
        for index, part in enumerate(body.split("\n")):
            content = re.sub(r"^\s*\*+(?:\s|$)", "", part[:_LONGEST_COMMENT]).strip()
            found.append(Comment(line + index, content, is_trailing and index == 0))
    return found


def _parses(text: str, *, typescript: bool) -> bool:
    problem = Program(text, None, typescript).problem
    return problem is None or problem.status != "syntax-error"


def compiles(text: str) -> bool:
    return _parses(text, typescript=False) or _parses(text, typescript=True)


def needs_types(text: str) -> bool:
    """Whether it is TypeScript, whatever its label says."""
    return not _parses(text, typescript=False) and _parses(text, typescript=True)


def nesting(bare: str) -> int:
    """How many more brackets it opens than it closes."""
    return sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))


def without_bare_blocks(text: str) -> str:
    """Leaves out the braces that authors put around an example to give it a scope of its own."""
    lines, depth, previous, is_inside = text.split("\n"), 0, ";", False
    for at, bare in enumerate(map(str.strip, blank(text).split("\n"))):
        opens = bare == "{" and depth == 0 and previous in ";}"
        depth += nesting(bare)
        if is_inside and depth == 0 and bare != "}":
            return text
        if opens or (is_inside and depth == 0):
            lines[at], is_inside = lines[at].replace(bare, " ", 1), opens
        previous = bare[-1:] or previous
    return "\n".join(lines)


def is_unfinished(text: str) -> bool:
    bare = blank(text).rstrip()
    in_comment = text.rfind("/*") > text.rfind("*/") and "/*" not in bare
    return nesting(bare) > 0 or in_comment or "`" in bare or bare.endswith(("=>", "=", ",", " +"))


def is_program(text: str, language: str) -> bool:
    """Authors also label outputs as JavaScript, and leave programs unlabelled."""
    if language not in LANGUAGES and language not in {"", "text", "txt", "plaintext"}:
        return False
    bare = blank(text)
    if re.search(r"\bconsole\.\w+\(.*\)", bare) and (language in LANGUAGES or compiles(text)):
        return True
    if not re.search(r"[\w)]\(|\s=\s|\b(?:class|function)\b.*\{", bare):
        return False
    return compiles(text) or (
        language in LANGUAGES and bool(re.search(r";\s*$|\) *\{$", bare, re.M))
    )


def has_placeholder(text: str) -> bool:
    """Whether a function's body is only a comment, as in an exercise."""
    bodies = _EMPTY_BODY.finditer(blank(text))
    return any(text[body.start(1) : body.end(1)].strip() for body in bodies)


def printed_literals(text: str) -> list[str]:
    """What the snippet would print if each call with a literal ran."""
    return [found[2] or found[3] or "" for found in _PRINTED_LITERAL.finditer(text)]


def undeclared_names(text: str) -> set[str]:
    """Names that are only ever called or looked into. Globals and reserved words are among them."""
    bare, used, other = blank(text), set[str](), set[str]()
    for name in _NAME.finditer(bare):
        before = bare[max(0, name.start() - 20) : name.start()]
        is_named_function = before.rstrip(" *").endswith("function")
        (used if _USE.match(bare, name.end()) and not is_named_function else other).add(name[0])
    return used - other - {"async", "await", "yield", "of", "get", "set", "static"}


def declaration(text: str, name: str) -> str | None:
    """The statement that declares `name` at the top level."""
    lines, bare = text.split("\n"), blank(text).split("\n")
    word = rf"{re.escape(name)}(?![\w$])"
    opening = re.compile(
        rf"(?:(?:async\s+)?function[\s*]+|class\s+|import\s.*\b|(?:const|let|var)\s+(?:[\[{{][^=]*\b)?){word}"
    )
    start = next((i for i in reversed(range(len(bare))) if opening.match(bare[i])), None)
    if start is None:
        return None
    for end in range(start + 1, min(len(lines), start + _LONGEST_DECLARATION) + 1):
        statement = "\n".join(lines[start:end])
        goes_on = "".join(bare[end : end + 3]).lstrip().startswith((".", "?", ":"))
        if not goes_on and not is_unfinished(statement) and compiles(statement):
            return statement
    return None


def replace_in_code(pattern: re.Pattern[str], replacement: str, text: str) -> str:
    """Leaves comments and literals alone."""
    edges = [0, *(edge for match in pattern.finditer(blank(text)) for edge in match.span()), None]
    return replacement.join(text[start:end] for start, end in batched(edges, 2, strict=True))
