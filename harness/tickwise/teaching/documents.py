"""A file's blocks, the snippets among them, and what its author's comments ask for."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from tickwise._native import Goal, find_profile
from tickwise.errors import TickwiseError
from tickwise.teaching import code, cues
from tickwise.teaching.blocks import Block, Line
from tickwise.teaching.formats import read_blocks
from tickwise.teaching.settings import Scope, Tie

LARGEST_FILE = 8 << 20
_DIRECTIVE = re.compile(r"\s*tickwise:\s*(\S*)\s*(.*?)\s*", re.S)
_TITLE = re.compile(r"^(?:// *)?\w[\w /]{,30}(?:[:：]|;?$)", re.M)
_TASK = re.compile(r"task|question|exercise|problem|quiz", re.I)


@dataclass
class Snippet:
    index: int  # among the blocks
    block: Block
    text: str  # its lines are the block's
    heading: str
    html: str = ""  # the body of the page that it works on
    has_one_button: bool = False
    goal: Goal | None = None
    host: str | None = None
    is_skipped: bool = False
    given: list[Line] | None = None  # the claim, where a comment gives it
    comments: list[code.Comment] = field(default_factory=list)
    # Where it is one of several examples in a block: the code above it, and whether there is more.
    preceding: str = ""
    is_followed: bool = False

    def file_line(self, line: int) -> int:
        return self.block.first_line + line - 1


class Document:
    def __init__(self, path: Path, scope: Scope) -> None:
        self.path, self.scope = path, scope
        self.blocks = read_blocks(path, _read_text(path))
        self.snippets: list[Snippet] = []
        self.ties: list[Tie] = []
        pending: list[Line] = []
        heading = html = ""
        for index, block in enumerate(self.blocks):
            if block.kind == "heading":
                heading = block.text
            elif block.kind == "comment":
                pending += self._keep_for_snippet([Line(block.line, block.text)])
            elif block.kind == "code":
                snippet = self._snippet(index, block, heading, html)
                html = snippet.html
                if snippet.text:
                    self._obey(snippet, pending)
                    self.snippets.append(snippet)
                    pending = []

    def solution(self) -> "Document | None":
        """The file that answers this one: solution.md beside task.md, and the like."""
        for word in ("solution", "answer"):
            path = self.path.with_name(_TASK.sub(word, self.path.name))
            if path != self.path and path.is_file():
                return Document(path, self.scope)
        return None

    def _snippet(self, index: int, block: Block, heading: str, html: str) -> Snippet:
        """Its text is empty if the block is no program."""
        text = block.text
        for marker in self.scope.markers:
            text = text.replace(marker, "")
        snippet = Snippet(index, block, "", heading, html, host=self.scope.host)
        if block.language == "html":
            from tickwise.teaching.formats.webpage import read_page

            page = read_page(text)
            snippet.text, snippet.html = page.script if page.script.strip() else "", page.body
            snippet.has_one_button = page.buttons == 1
        elif code.is_program(text, block.language):
            snippet.text = _with_output_as_comment(textwrap.dedent(text))
        if self.scope.module is not None:
            snippet.goal = Goal.MODULE if self.scope.module else Goal.COMMONJS
        snippet.goal = code.GOALS.get(block.language, snippet.goal)
        snippet.comments = code.comments(snippet.text)
        return snippet

    def _keep_for_snippet(self, comments: list[Line]) -> list[Line]:
        """Takes the comments that tie sentences to rules, and returns the other directives."""
        kept = []
        for comment in comments:
            directive = _DIRECTIVE.fullmatch(comment.text)
            if directive and directive[1] == "claim" and directive[2]:
                self.ties.append(Tie(comment.number, directive[2]))
            elif directive:
                kept.append(comment)
        return kept

    def _obey(self, snippet: Snippet, before: list[Line]) -> None:
        own = [Line(snippet.file_line(comment.line), comment.text) for comment in snippet.comments]
        snippet.comments = [c for c in snippet.comments if not c.text.startswith("tickwise")]
        for number, text in before + self._keep_for_snippet(own):
            match re.split(r"\s+", text.partition(":")[2].strip(), maxsplit=1):
                case ["skip", *_]:
                    snippet.is_skipped = True
                case ["host", host] if find_profile(host):
                    snippet.host = host
                case ["host", host]:
                    raise TickwiseError(f"{self.path}:{number}: unknown host '{host}'")
                case ["prints", *claim]:
                    lines = re.split(r"\n|\s\|\s", "".join(claim))
                    snippet.given = [Line(number, line.strip()) for line in lines if line.strip()]
                case _:
                    raise TickwiseError(
                        f"{self.path}:{number}: a tickwise comment says `skip`, `host NAME`, "
                        "`prints LINE | LINE` or `claim ID`"
                    )


def _with_output_as_comment(text: str) -> str:
    """Some authors go on with "Output:" and the lines, without leaving the block."""
    titles = [title for title in _TITLE.finditer(text) if cues.OUTPUT.search(title[0])]
    if not titles:
        return text
    start = titles[-1].start()
    rest = code.blank(text)[start:]
    is_output = rest.strip() and not code.PRINT.search(rest) and code.compiles(text[:start])
    if not is_output or (re.search(r"[(=]", rest) and code.compiles(text)):
        return text
    return text[:start] + re.sub(r"(?m)^(?!\s*/[/*])", "// ", text[start:])


def _read_text(path: Path) -> str:
    with path.open(encoding="utf-8-sig") as file:
        try:
            text = file.read(LARGEST_FILE + 1)
        except UnicodeDecodeError as error:
            raise TickwiseError(
                f"{path}: it is not UTF-8; save it as that, or exclude it"
            ) from error
    if len(text) > LARGEST_FILE:
        raise TickwiseError(f"{path}: it has over {LARGEST_FILE:,} characters; exclude it")
    if "\0" in text:
        raise TickwiseError(f"{path}: it is not UTF-8 text; save it as that, or exclude it")
    return text
