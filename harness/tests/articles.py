"""Small articles that state one program's output in each style."""

from typing import NamedTuple

QUEUES = {
    "now": "{};",
    "tick": "process.nextTick(() => {});",
    "job": "Promise.resolve().then(() => {});",
    "timer": "setTimeout(() => {}, 0);",
    "immediate": "setImmediate(() => {});",
    "late": "setTimeout(() => {}, 50);",
}


class Lesson(NamedTuple):
    """Each line of its program prints one label, from one of the QUEUES."""

    calls: list[tuple[str, str]]

    def code(self, remarks=None):
        lines = [QUEUES[queue].format(f"console.log('{label}')") for queue, label in self.calls]
        remarks = remarks or [""] * len(lines)
        return "\n".join(line + remark for line, remark in zip(lines, remarks, strict=True))


def fence(text, language="js"):
    return f"```{language}\n{text}\n```\n\n"


def _block(claim):
    return fence("\n".join(claim), "")


ORDER = "setTimeout(() => console.log('late'));\nconsole.log('early');"
RIGHT = fence(ORDER) + _block(["early", "late"])
WRONG = fence(ORDER) + _block(["late", "early"])


def trailing_comment(lesson, claim, truth):
    """Each line prints the next label, so the values in the comments give the order."""
    lines = []
    for queue, label in lesson.calls:
        call = QUEUES[queue].format("console.log(labels.shift())")
        lines.append(f"{call} // '{claim[truth.index(label)]}'")
    return fence("\n".join([f"const labels = {truth};", *lines]))


def quiz(lesson, claim, truth):
    options = [claim[:1], claim, claim[1:]]
    listed = "".join(f"- {name}: {', '.join(o)}\n" for name, o in zip("ABC", options, strict=True))
    return f"{fence(lesson.code())}{listed}\n#### Answer: B\n"


# Each takes a lesson, the claimed lines and the true ones, and gives the text of each file. The
# snippet under test is the last one of the first file, except where FIRST_SNIPPET says otherwise.
STYLES = {
    "next-fence": lambda s, c, _: {"a.md": f"{fence(s.code())}Het geeft:\n\n{_block(c)}"},
    "distant-fence": lambda s, c, _: {
        "a.md": fence(s.code()) + fence("console.log('other')") + _block(c) + _block(["other"])
    },
    "shell-transcript": lambda s, c, _: {"a.md": fence(s.code()) + _block(["$ node a.js", *c])},
    "same-as-earlier": lambda s, c, _: {
        "a.md": f"{fence(s.code())}{_block(c)}{fence(f'{{ {s.code()} }}')}The output is the same.\n"
    },
    "comment-block": lambda s, c, _: {"a.js": "\n// ".join([f"{s.code()}\n", *c])},
    "multiple-choice": lambda s, c, t: {"a.md": quiz(s, c, t)},
    "trailing-comment": lambda s, c, t: {"a.md": trailing_comment(s, c, t)},
    "order-numbers": lambda s, c, _: {
        "a.adoc": "[source,javascript]\n----\n"
        + s.code([f" // {c.index(label) + 1}" for _, label in s.calls])
        + "\n----\n"
    },
    "prose-inline": lambda s, c, _: {
        "a.mdx": f"{fence(s.code())}It logs `{'`, then `'.join(c)}`. Try it.\n"
    },
    "arrows": lambda s, c, _: {"a.txt": f"Kód\n\n{s.code()}\n\nVypíše {' → '.join(c)}.\n"},
    "numbered-list": lambda s, c, _: {
        "a.html": f"<pre><code>{s.code()}</code></pre>\n<p>In which order?</p>\n<ol>"
        + "".join(
            f"<li><code>{label}</code> comes now, as its queue is served.</li>" for label in c
        )
        + "</ol>"
    },
    "solution-file": lambda s, c, _: {
        "task.md": fence(s.code()),
        "solution.md": f"The console shows: {' '.join(c)}.\n",
    },
    "plain-lines": lambda s, c, _: {"a.txt": "\n".join([s.code(), "", "出力：", "", *c])},
}
FIRST_SNIPPET = {"distant-fence"}
