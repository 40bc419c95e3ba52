"""A snippet imports from the material that is being checked, and from nowhere else."""

import pytest
from articles import fence

MATH = "export const twice = (n) => 2 * n;\nconsole.log('loaded');"
USE = "import {{ twice }} from '{}';\nconsole.log(twice(2)); // 4\nconsole.log(twice(3)); // 7"


def claims(cli, page, path="book"):
    (cli.folder / "book").mkdir(exist_ok=True)
    cli.write("book/page.md", page)
    snippets = cli("check", "--json", path).json["snippets"]
    return [c for snippet in snippets if snippet["file"].endswith(".md") for c in snippet["claims"]]


def verdicts(cli, page):
    return [claim["verdict"] for claim in claims(cli, page)]


@pytest.mark.parametrize("path", ["book", "book/page.md"])
def test_file_beside_the_page(cli, path):
    (cli.folder / "book" / "lib").mkdir(parents=True)
    cli.write("book/lib/math.mjs", MATH)
    true, false = claims(cli, fence(USE.format("./lib/math.mjs")), path)
    assert (true["verdict"], false["verdict"], false["confirmed"]) == ("holds", "wrong", True)


@pytest.mark.parametrize("comment", ["// math.js", "// 📁 math.js", "/* file: ./math.js */"])
def test_file_that_the_page_shows(cli, comment):
    page = fence(f"{comment}\n{MATH}") + fence(USE.format("./math.js"))
    assert verdicts(cli, page) == ["holds", "wrong"]


def test_what_an_import_prints_is_part_of_the_output(cli):
    shown = fence("// a.js\nconsole.error('first');\nexports.n = 1;")
    use = fence("console.log(require('./a').n);\nconsole.log('last');")
    assert verdicts(cli, f"{shown}{use}It prints:\n\n```\nfirst\n1\nlast\n```\n") == ["holds"]
    assert verdicts(cli, f"{shown}{use}It prints:\n\n```\n1\nfirst\nlast\n```\n") == ["wrong"]


@pytest.mark.parametrize("name", ["../math.mjs", "./link.mjs", "./.hidden/math.mjs"])
def test_nothing_else_is_read(cli, name):
    (cli.folder / "book" / ".hidden").mkdir(parents=True)
    cli.write("math.mjs", MATH)
    cli.write("book/.hidden/math.mjs", MATH)
    (cli.folder / "book" / "link.mjs").symlink_to("../math.mjs")
    assert verdicts(cli, fence(USE.format(name))) == ["unchecked"] * 2


@pytest.mark.parametrize(
    "shown",
    [
        fence("// math.js\nexport const twice = () => 7;") + fence(f"// math.js\n{MATH}"),
        fence(f"// math.js\n// ...\n{MATH}"),
    ],
)
def test_file_that_may_be_another_accuses_nobody(cli, shown):
    assert verdicts(cli, shown + fence(USE.format("./math.js"))) == ["holds", "unchecked"]


def test_import_that_fails_settles_nothing(cli):
    page = fence(f"// math.js\n{MATH}\nnull.a;") + fence(USE.format("./math.js"))
    assert verdicts(cli, page) == ["unchecked"] * 2
