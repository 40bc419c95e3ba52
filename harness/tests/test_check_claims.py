"""Finding claims and judging them. No runtime is started here."""

import random

import pytest
from articles import FIRST_SNIPPET, ORDER, QUEUES, STYLES, Lesson, fence

import tickwise

RACE = "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('check'));"
TICK = "queueMicrotask(() => console.log('job'));\nprocess.nextTick(() => console.log('tick'));"
NESTED = (
    "setImmediate(() => { console.log('t1'); Promise.resolve().then(() => console.log('p1')); });\n"
    "setImmediate(() => console.log('t2'));"
)
STALL = "setTimeout(() => console.log('slow'), 100);\nsetTimeout(() => console.log('fast'), 10);"
REJECTS = "Promise.reject(new Error('no'));\nsetTimeout(() => console.log('alive'), 50);"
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


def claim(code, *lines, lead="It prints:"):
    return f"{fence(code)}{lead}\n\n{fence(chr(10).join(lines), '')}"


def check(folder, files):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    report = tickwise.check(folder / next(iter(files)), runtime=None)
    assert not report.errors
    return report.snippets


# The text; the verdict of its last snippet, with "!" if it fails the run; and part of the reason.
CASES = {
    "true": (claim(ORDER, "early", "late"), "holds", ""),
    "swapped": (claim(ORDER, "late", "early"), "wrong!", "`late` where the program prints `early`"),
    "misspelt": (claim(ORDER, "early", "lat"), "typo!", "`lat` is printed as `late`"),
    "annotated": (
        claim(ORDER, "'early' // at once", "(after 1 ms)", "late  ← a timer"),
        "holds",
        "",
    ),
    "ellipsis": (claim(NESTED, "t1", "p1", "..."), "holds", ""),
    "ellipsis, swapped": (claim(NESTED, "p1", "t1", "..."), "wrong!", ""),
    "line that never prints": (
        claim(
            f"{ORDER}\nnew Promise(() => {{}}).then(() => console.log('x'));", "early", "x", "late"
        ),
        "wrong!",
        "`x`",
    ),
    "other values": (
        claim("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i));", "0", "1"),
        "wrong!",
        "prints `2`",
    ),
    "needs a stall": (claim(STALL, "slow", "fast"), "wrong!", "needs a stall of 90 ms"),
    "race": (claim(RACE, "timer", "check"), "race!", "certain"),
    "hedged race": (claim(RACE, "timer", "check", lead="A ordem pode variar:"), "race", "varies"),
    "race with both orders": (
        claim(RACE, "$ node a", "timer", "check", "$ node a", "check", "timer"),
        "race",
        "both",
    ),
    "module only": (claim(TICK, "job", "tick"), "other-host", "node-esm"),
    "module, as said": (claim(TICK, "job", "tick", lead="As an ES module:"), "holds", ""),
    "old Node only": (claim(NESTED, "t1", "t2", "p1"), "other-host!", "node@10"),
    "old Node, as said": (claim(NESTED, "t1", "t2", "p1", lead="Node 10 prints:"), "holds", ""),
    "browser only": (
        claim(REJECTS, "Uncaught (in promise) Error: no", "alive"),
        "other-host",
        "browser",
    ),
    "browser only, said of Node": (
        claim(REJECTS, "Uncaught (in promise) Error: no", "alive", lead="Node prints:"),
        "other-host!",
        "the text speaks of node",
    ),
    "habit of both browsers": (
        claim(
            "setTimeout(() => console.log('timer'));\nonmessage = () => console.log('message');\n"
            "window.postMessage(0);",
            "timer",
            "message",
            lead="In a browser:",
        ),
        "holds",
        "HTML permits another",
    ),
    "console's formatting": (
        claim(
            "console.log([1, 2], Promise.resolve('a'));",
            'VM1:1 (2) [1, 2] Promise {<fulfilled>: "a"}',
        ),
        "holds",
        "",
    ),
    "error stream": (claim(ORDER.replace("log", "error", 1), "late", "early"), "wrong!", ""),
    "alert": (claim(ORDER.replace("console.log", "alert"), "early", "late"), "holds", ""),
    "page": (
        fence(
            "<button id=b></button>\n<script>b.onclick = () => { alert(1); alert(2); };</script>",
            "html",
        )
        + "1 -> 2\n",
        "holds",
        "browser",
    ),
    "earlier declaration": (
        fence("function f() {\n  console.log('in f');\n}\nconsole.log('unrelated');")
        + claim("setTimeout(f);\nconsole.log('out');", "out", "in f"),
        "holds",
        "",
    ),
    "fragment": (claim("load().then(() => console.log('a'));", "a"), "unchecked", "`load`"),
    "fragment that hides its error": (
        claim("try { load(); console.log(1); } catch { console.log(2); }", "1"),
        "unchecked",
        "`load`",
    ),
    "unsupported": (claim("console.log(require('os').EOL);", "a"), "unchecked", "unsupported"),
    "no claim": (fence(ORDER), "unchecked", "no claim"),
    "throws": (fence("null.x(); // TypeError: worded in any way"), "holds", ""),
    "does not throw": (fence("Object.keys('a'); // TypeError"), "wrong!", "nothing throws"),
    "never prints": (
        fence(
            "const f = () => queueMicrotask(f);\nf();\n"
            "setTimeout(() => console.log(1)); // never runs"
        ),
        "holds",
        "",
    ),
    "does print": (fence("setTimeout(() => console.log('x')); // never runs"), "wrong!", "never"),
    "after": (f'{fence(ORDER)}"late" is logged after "early".\n', "holds", ""),
    "after, swapped": (f'{fence(ORDER)}"early" is logged after "late".\n', "wrong!", ""),
    "a guess that is refuted": (
        f"{fence(ORDER)}You might expect late → early. It gives early → late.\n",
        "holds",
        "",
    ),
    "numbers as labels": (fence(ORDER.replace(";", "; // 1", 1) + " // 2"), "unchecked", ""),
    "names in a sentence": (f"{fence(ORDER)}Compare late and early.\n", "unchecked", ""),
    "quiz with no answer": (
        f"{fence(ORDER)}- A: late, early\n- B: late\n- C: early, late\n",
        "unchecked",
        "",
    ),
    "async arrow": (claim(f"(async () => {{}})();\n{ORDER}", "late", "early"), "wrong!", ""),
    "table": (f"{fence(ORDER)}| # | Output |\n|-|-|\n| 1 | late |\n| 2 | early |\n", "wrong!", ""),
    "console's own value": (claim(ORDER, "early", "undefined", "late"), "holds", ""),
    "verb before the line": (fence("console.log('good day');\n// outputs good day"), "holds", ""),
    "numbered labels with remarks": (
        claim("console.log('2. b');\nconsole.log('1. a');", "2. b ← first", "1. a ← then"),
        "holds",
        "",
    ),
    "options over several lines": (
        f"{fence(ORDER)}1. late\n   early\n2. early\n   late\n\nAnswer: 2\n",
        "holds",
        "",
    ),
    "skipped": (f"<!-- tickwise: skip -->\n{claim(ORDER, 'late', 'early')}", "unchecked", "skip"),
    "given": (f"<!-- tickwise: prints late | early -->\n{fence(ORDER)}", "wrong!", ""),
    "host by comment": (
        claim(f"// tickwise: host node\n{TICK}", "job", "tick"),
        "other-host!",
        "set to node",
    ),
}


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
