"""Finding claims and judging them. No runtime is started here."""

import random
import textwrap

import pytest
from article_cases import CASES, DIGITS, claim
from articles import FIRST_SNIPPET, ORDER, QUEUES, STYLES, Lesson, fence

import tickwise

LABELS = [
    "start",
    "end",
    "one",
    "two",
    "done",
    "A",
    "B",
    "step 1",
    "step 2",
    "fim",
    "完成",
    "готово",
]


def check(folder, files):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    report = tickwise.check(folder / next(iter(files)), runtime=None)
    assert not report.errors
    return report.snippets


@pytest.mark.parametrize("name", CASES)
def test_verdict(tmp_path, name):
    text, verdict, reason = CASES[name]
    finding = check(tmp_path, {"a.md": text})[-1]
    assert finding.verdict + "!" * finding.fails == verdict, finding.reason
    assert reason in finding.reason


def test_snippet_is_not_accused_of_the_next_ones_output(tmp_path):
    text = fence("console.log('late');\nconsole.log('early');") + claim(ORDER, "early", "late")
    assert [finding.verdict for finding in check(tmp_path, {"a.md": text})] == [
        "unchecked",
        "holds",
    ]


def test_line_numbers_of_a_highlighter_are_no_output(tmp_path):
    gutter = '<td class="gutter"><pre>1<br>2<br>3</pre></td>'
    page = f"<pre>{DIGITS}</pre><table><tr>{gutter}<td><pre>1<br>3<br>2</pre></td></tr></table>"
    assert [finding.verdict for finding in check(tmp_path, {"a.html": page})] == ["holds"]


def test_component_of_mdx_does_not_cut_a_fence_at_its_blank_line(tmp_path):
    text = textwrap.indent(claim(ORDER.replace("\n", "\n\n"), "early", "late"), "    ")
    page = f'<Tab title="One">\n{text}</Tab>\n'
    assert [finding.verdict for finding in check(tmp_path, {"a.mdx": page})] == ["holds"]


def test_unfenced_code_is_told_from_prose(tmp_path):
    text = (
        "let us begin (slowly).\n\nconst p = Promise.resolve(7)\np\n  .then(console.log)\n\n"
        "Output:\n\n7\n\nconsole.log(7): this is prose.\n"
    )
    assert [(f.line, f.verdict) for f in check(tmp_path, {"a.txt": text})] == [(3, "holds")]


@pytest.mark.parametrize("style", STYLES)
def test_ways_of_saving_change_nothing(tmp_path, style):
    lesson, truth = Lesson([("timer", "step 2"), ("now", "step 1")]), ["step 1", "step 2"]
    files = STYLES[style](lesson, truth, truth)
    saved = {
        name: "\ufeff" + text.replace("\n", "\r\n").replace("step ", "step\xa0")
        for name, text in files.items()
    }
    clean = check(tmp_path, files)
    assert {finding.verdict for finding in clean} == {"holds"}
    assert check(tmp_path, saved) == clean


@pytest.mark.parametrize("style", STYLES)
def test_two_swapped_lines_never_hold(tmp_path, style):
    chance, failed, trials = random.Random(style), 0, 0
    which = 0 if style in FIRST_SNIPPET else -1
    while trials < 60:
        labels = chance.sample(LABELS, chance.randint(4, 7))
        lesson = Lesson([(chance.choice(list(QUEUES)), label) for label in labels])
        truth = tickwise.run(lesson.code()).output.lines
        swapped = truth[:]
        one, other = chance.sample(range(len(truth)), 2)
        swapped[one], swapped[other] = truth[other], truth[one]
        hosts = ("node", "node-esm", "node-esm@20", "node@10")
        if any(tickwise.permits(lesson.code(), swapped, host=host) for host in hosts):
            continue
        true = check(tmp_path, STYLES[style](lesson, truth, truth))[which]
        assert true.verdict in {"holds", "race"}, (lesson, true.reason)
        false = check(tmp_path, STYLES[style](lesson, swapped, truth))[which]
        assert false.verdict != "holds", (lesson, swapped)
        failed, trials = failed + false.fails, trials + 1
    assert failed >= 0.95 * trials
