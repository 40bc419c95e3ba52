"""The README and the manual say what happens."""

import re
import shlex
import subprocess
import sys
from itertools import pairwise

import pytest
from conftest import ROOT
from markdown_it import MarkdownIt

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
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


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
def test_transcripts_are_what_the_commands_print(cli, page):
    for block in blocks(page, "console"):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = step.partition("\n")
            program, *words = shlex.split(command)
            if program == "cat":
                cli.write(words[0], shown)
            else:
                assert program == "./tickwise"
                assert cli(*words).stdout == shown


def test_the_example_of_the_python_api_passes(cli):
    example = cli.write("test_example.py", "".join(blocks("docs/python.md", "python")))
    settings = cli.environment | {"PYTHONPATH": str(ROOT / "harness")}
    subprocess.run(
        [sys.executable, "-m", "pytest", example], cwd=cli.folder, env=settings, check=True
    )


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
