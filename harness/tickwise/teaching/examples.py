"""A snippet may be several examples in a row, each with its own output in a comment."""

from dataclasses import replace
from itertools import accumulate

from tickwise.teaching import code
from tickwise.teaching.documents import Snippet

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
