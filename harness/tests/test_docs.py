"""The README and the manual say what happens."""

import re
import shlex
import subprocess
import sys
from doctest import ELLIPSIS, OutputChecker
from functools import cache
from itertools import pairwise

import pytest
from conftest import ROOT
from markdown_it import MarkdownIt

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
# The catalogue is generated, and has a glossary of its own.
MANUAL = [page for page in PAGES if page.name not in {"CHANGELOG.md", "claims-catalogue.md"}]
TERMS = ["stall", "jitter", "drain", "schedule", "profile", "ideal"]
# What runs the README's other commands.
RUN_ELSEWHERE = {
    "./test.sh": ROOT / ".ci/run",
    "scripts/build_wheel.sh": ROOT / "packaging/tests/test_wheel.py",
}


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def blocks(name, language):
    found = [token.content for token in tokens(ROOT / name) if token.info == language]
    assert found
    return found


@pytest.mark.parametrize("line", "".join(blocks("README.md", "sh")).splitlines())
def test_the_readmes_commands_succeed(cli, line):
    program, *words = shlex.split(line, comments=True)
    if program == "./tickwise":
        result = cli(*words)
        assert result.returncode == 0, result.stdout + result.stderr
    else:
        assert (ROOT / program).name in RUN_ELSEWHERE[program].read_text()


def transcript(page):
    """Each command that the page shows after a `$`, with what it prints."""
    text = "".join(token.content for token in tokens(page) if token.info == "console")
    return [step.split("\n", 1) for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]]


@pytest.mark.parametrize("page", list(filter(transcript, PAGES)), ids=lambda page: page.name)
def test_transcripts_are_what_the_commands_print(cli, page):
    """`cat` makes a file, `...` stands for any text, and a failure needs its `echo $?`."""
    status = 0
    for command, shown in transcript(page):
        if command == "echo $?":
            assert shown == f"{status}\n"
            status = 0
            continue
        assert status == 0, f"the command before `{command}` failed"
        program, *words = shlex.split(command)
        if program == "cat":
            cli.write(words[0], shown)
            continue
        assert program in {"./tickwise", "tickwise"}
        with cli.start(*words, stderr=subprocess.STDOUT) as process:
            printed = re.sub(r" +$", "", process.communicate(timeout=300)[0], flags=re.MULTILINE)
        assert OutputChecker().check_output(shown, printed, ELLIPSIS), f"$ {command}\n{printed}"
        status = process.returncode
    assert status == 0


def test_the_example_of_the_python_api_passes(cli):
    example = cli.write("test_example.py", "".join(blocks("docs/python.md", "python")))
    settings = cli.environment | {"PYTHONPATH": str(ROOT / "harness")}
    subprocess.run(
        [sys.executable, "-m", "pytest", example], cwd=cli.folder, env=settings, check=True
    )


@cache
def anchors(page):
    """As GitHub makes them."""
    titles = [
        title.content for start, title in pairwise(tokens(page)) if start.type == "heading_open"
    ]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in (token.attrs["href"] for token in inline if token.type == "link_open"):
        if "://" not in link:
            name, _, anchor = link.partition("#")
            target = page.parent / (name or page.name)
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def prose(page):
    """Each piece of text outside headings and code, and whether it is bold or leads elsewhere."""
    for start, block in pairwise(tokens(page)):
        if start.type != "heading_open":
            depth = 0
            for token in block.children or ():
                depth += token.nesting if token.tag in {"strong", "a"} else 0
                if token.type == "text":
                    yield token.content, depth > 0


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_a_term_is_defined_or_linked_where_a_page_first_uses_it(page):
    def is_explained(term):
        pattern = re.compile(rf"\b{term}s?\b", re.IGNORECASE)
        return next((marked for text, marked in prose(page) if pattern.search(text)), True)

    assert [term for term in TERMS if not is_explained(term)] == []
