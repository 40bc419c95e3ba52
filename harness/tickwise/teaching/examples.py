"""A snippet may be several examples in a row, each with its own output in a comment."""

from dataclasses import replace
from itertools import accumulate

from tickwise.teaching import code, cues
from tickwise.teaching.documents import Snippet
from tickwise.teaching.styles.lines import is_value
from tickwise.teaching.words import words

_MOST_LINES = 2000


def boundaries(snippet: Snippet) -> list[int]:
    """How many lines come before each statement that follows a comment at the top level."""
    bare = code.blank(snippet.text).split("\n")
    if len(bare) > _MOST_LINES:
        return []
    commented = {comment.line - 1 for comment in snippet.comments if not comment.is_trailing}
    depths = accumulate(map(code.nesting, bare), initial=0)
    found, has_code, follows_comment = [], False, False
    for at, (line, depth) in enumerate(zip(bare, depths, strict=False)):
        if not line.strip():
            follows_comment = follows_comment or at in commented
            continue
        if has_code and follows_comment and depth == 0 and line.lstrip()[0] not in ".?:":
            found.append(at)
        has_code, follows_comment = True, False
    return found


def unwrapped(snippet: Snippet) -> Snippet:
    return replace(snippet, text=code.without_bare_blocks(snippet.text))


def may_have_claim(example: Snippet) -> bool:
    """A quick look, before it is run: whether it prints, and ends with words about that."""
    bare = code.blank(example.text)
    if not code.PRINT.search(bare):
        return False
    last_code = bare.rstrip().count("\n") + 1
    closing = [comment.text for comment in example.comments if comment.line > last_code]
    own = {*words(" ".join(example.text.split("\n")[:last_code]))}
    return not example.is_followed or any(
        cues.OUTPUT.search(text) or is_value(text) or own.intersection(words(text)[:1])
        for text in closing
    )


def excerpt(snippet: Snippet, start: int, end: int) -> Snippet:
    """The lines after the first `start`, up to the line `end`, as a snippet of their own."""
    lines = snippet.text.split("\n")
    own = [comment for comment in snippet.comments if start < comment.line <= end]
    return replace(
        snippet,
        block=snippet.block._replace(first_line=snippet.block.first_line + start),
        text="\n".join(lines[start:end]),
        comments=[comment._replace(line=comment.line - start) for comment in own],
        preceding="\n".join(lines[:start]),
        is_followed=end < len(lines),
    )
