"""A file's blocks, the snippets among them, and what its author's comments ask for."""

import hashlib
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tickwise._native import Goal, find_profile
from tickwise.errors import TickwiseError
from tickwise.teaching import code, cues
from tickwise.teaching.blocks import Block, Line
from tickwise.teaching.formats import read_blocks
from tickwise.teaching.settings import Scope, Tie

LARGEST_FILE = 8 << 20
_FARTHEST_PAGE = 2  # blocks
_DIRECTIVE = re.compile(r"\s*tickwise:\s*(\S*)\s*(.*?)\s*", re.S)
_TITLE = re.compile(r"^(?:// *)?\w[\w /]{,30}(?:[:：]|;?$)", re.M)
_REPL = re.compile(r"\s*>{1,3} (?!node |npm |npx )\S")
_PROMPT = re.compile(r"(?:>{1,3}|\.{3,}|\|)(?: |$)")
_TASK = re.compile(r"task|question|exercise|problem|quiz", re.I)


@dataclass
class Snippet:
    index: int  # among the blocks
    block: Block
    text: str  # its lines are the block's
    heading: str
    html: str = ""  # the body of the page that it works on
    has_one_button: bool = False
    is_by_its_page: bool = False
    goal: Goal | None = None
    host: str | None = None
    is_skipped: bool = False
    given: list[Line] | None = None  # the claim, where a comment gives it

    @cached_property
    def outline(self) -> code.Outline:
        return code.outline(code.with_semicolons(self.text))

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256("".join(self.text.split()).encode()).hexdigest()[:16]

    def file_line(self, line: int) -> int:
        return self.block.first_line + line - 1


class Document:
    def __init__(self, path: Path, scope: Scope, edited: Mapping[Path, str] | None = None) -> None:
        """`edited` has the texts that stand in for those of some files."""
        self.path, self.scope, self._edited = path, scope, edited or {}
        self.blocks = read_blocks(path, self._edited.get(path) or _read_text(path))
        self.snippets: list[Snippet] = []
        self.ties: list[Tie] = []
        self._html, self._page_at = "", -_FARTHEST_PAGE - 1
        pending: list[Line] = []
        heading = ""
        for index, block in enumerate(self.blocks):
            if block.kind == "heading":
                heading = block.text
            elif block.kind == "comment":
                pending += self._keep_for_snippet([Line(block.line, block.text)])
            elif block.kind == "code" and (found := self._snippets(index, block, heading)):
                for snippet in found:
                    self._obey(snippet, pending)
                self.snippets += found
                pending = []
        self.programs = {snippet.index: snippet for snippet in self.snippets}

    def solution(self) -> "Document | None":
        """The file that answers this one: solution.md beside task.md, and the like."""
        for word in ("solution", "answer"):
            path = self.path.with_name(_TASK.sub(word, self.path.name))
            if path != self.path and path.is_file():
                return Document(path, self.scope, self._edited)
        return None

    def _snippets(self, index: int, block: Block, heading: str) -> list[Snippet]:
        """A page's classic scripts are one, and its modules another."""
        text, goal = block.text, code.GOALS.get(block.language)
        for marker in self.scope.markers:
            text = text.replace(marker, "")
        if goal is None and self.scope.module is not None:
            goal = Goal.MODULE if self.scope.module else Goal.COMMONJS
        snippet = Snippet(index, block, "", heading, self._html, goal=goal, host=self.scope.host)
        self._page_at = index if block.language == "html" else self._page_at
        snippet.is_by_its_page = index - self._page_at <= _FARTHEST_PAGE
        if block.language == "html":
            from tickwise.teaching.formats.webpage import read_page

            page = read_page(text)
            self._html = snippet.html = page.body
            snippet.has_one_button = page.buttons == 1
            scripts = [(page.script, goal), (page.module, Goal.MODULE)]
            return [replace(snippet, text=own, goal=kind) for own, kind in scripts if own.strip()]
        text = textwrap.dedent(text)
        if _REPL.match(text) and code.is_program(typed := _with_results_as_comments(text), "js"):
            snippet.text = typed
        elif code.is_program(text := _with_output_as_comment(text), block.language):
            snippet.text = text
        return [snippet] if snippet.text else []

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
        comments = snippet.outline.comments if "tickwise:" in snippet.text else []
        own = [Line(snippet.file_line(comment.line), comment.text) for comment in comments]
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
    above, rest = text[: titles[-1].start()], text[titles[-1].start() :]
    bare = re.sub(r"(?s:/\*.*?\*/)|//.*", "", rest)
    is_output = bare.strip() and not re.search(r"\bconsole\b|\balert\b", bare)
    if not (is_output and code.outline(above).sites and code.compiles(above)):
        return text
    if re.search(r"[(=;]|\w\.\w", bare) and code.compiles(text):
        return text
    return above + re.sub(r"(?m)^(?!\s*/[/*])", "// ", rest)


def _with_results_as_comments(transcript: str) -> str:
    """Of a session in Node's or a browser's console."""
    lines, typed = list[str](), ""
    for line in transcript.split("\n"):
        prompt = _PROMPT.match(line)
        is_typed = (prompt and ">" in prompt[0]) or (typed and code.is_unfinished(typed))
        own = line[prompt.end() :] if prompt and is_typed else line
        typed = f"{typed}\n{own}" if is_typed and not (prompt and ">" in prompt[0]) else ""
        if is_typed:
            typed = typed or own
            lines.append(f";{own}" if typed == own and own.startswith(tuple("([`+-/")) else own)
        elif line.strip() and not line.lstrip().startswith("//"):
            lines.append(f"// {'' if lines[-1].startswith('//') else '=> '}{line}")
        else:
            lines.append(line)
    return "\n".join(lines)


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
