"""Short articles, each with the verdict that it must get."""

from articles import ORDER, fence

RACE = "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('check'));"
TICK = "queueMicrotask(() => console.log('job'));\nprocess.nextTick(() => console.log('tick'));"
NESTED = (
    "setImmediate(() => { console.log('t1'); Promise.resolve().then(() => console.log('p1')); });\n"
    "setImmediate(() => console.log('t2'));"
)
STALL = "setTimeout(() => console.log('slow'), 100);\nsetTimeout(() => console.log('fast'), 10);"
REJECTS = "Promise.reject(new Error('no'));\nsetTimeout(() => console.log('alive'), 50);"
DIGITS = "console.log(1);\nsetTimeout(() => console.log(2));\nconsole.log(3);"
WORDY = "setTimeout(() => console.log('timer has fired'));\nconsole.log('script is done');"
CLOSURES = "for (var i = 0; i < 3; i++) setTimeout(() => console.log('i is', i));"
COUNT = "\nfor (var i = 0; i < 1e9; i++) {}"
ENDLESS = "setInterval(() => { console.log('ping'); setTimeout(console.log, 50, 'pong'); }, 100);"
PENDING = "console.log(Promise.resolve(1).then((n) => n + 1));"
EXPANDED = 'Promise {{\n[[PromiseState]]: "fulfilled"\n[[PromiseResult]]: {}\n}}'
TWICE = "let n = 1;\nconsole.log(n); // 1\n\n// Once more.\nlet n = 2;\nconsole.log(n); // {}"


def scoped(code, *lines):
    return "\n".join(["{", code, *(f"// {line}" for line in lines), "}\n"])


def claim(code, *lines, lead="It prints:"):
    return f"{fence(code)}{lead}\n\n{fence(chr(10).join(lines), '')}"


# The text; the verdict of its last snippet, with "!" if it fails the run; and part of the reason.
CASES = {
    "true": (claim(ORDER, "early", "late"), "holds", ""),
    "swapped": (claim(ORDER, "late", "early"), "wrong!", "`late` where the code prints `early`"),
    "misspelt": (claim(ORDER, "early", "lat"), "typo!", "`lat` where the code prints `late`"),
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
    "module, as said": (
        claim(TICK, "job", "tick", lead="As an ES module:"),
        "other-host",
        "@26.10",
    ),
    "old Node only": (claim(NESTED, "t1", "t2", "p1"), "other-host!", "node@10"),
    "one order for each host": (
        fence(NESTED.replace("setImmediate", "setTimeout"))
        + "In a browser: t1 → p1 → t2.\n\nIn Node: t1 → t2 → p1.\n",
        "other-host!",
        "node@10",
    ),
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
    "an expanded promise": (claim(PENDING, EXPANDED.format(2)), "holds", ""),
    "an expanded promise, false": (claim(PENDING, EXPANDED.format(3)), "unchecked", ""),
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
    "does not throw": (fence("Object.keys('a'); // TypeError"), "wrong!", "nothing is thrown"),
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
    "explanation in the same comment": (
        fence(f"{DIGITS}\n// Output: 1, 3, 2\n// Why:\n// 1. at once: 1, 3\n// 2. timer: 2"),
        "holds",
        "",
    ),
    "remark after a run": (f"{fence(DIGITS)}`1 → 3 → 2`. Sync (1, 3) goes first.\n", "holds", ""),
    "digits run together": (f"{fence(DIGITS)}输出：132\n", "holds", ""),
    "digits run together, swapped": (f"{fence(DIGITS)}输出：123\n", "wrong!", ""),
    "guess and truth in one sentence": (
        f"{fence(DIGITS)}Tuloste näyttää olevan 1 > 2 > 3, vaikka se on 1 > 3 > 2.\n",
        "holds",
        "",
    ),
    "numbered labels in a numbered list": (
        fence("console.log('2. b');\nconsole.log('1. a');") + "Answer:\n\n1. `2. b`\n2. `1. a`\n",
        "holds",
        "",
    ),
    "a count for a repeated line": (claim(CLOSURES, "i is 3 (three times)"), "holds", ""),
    "a count in prose": (f"{fence(CLOSURES)}It logs `i is 3` x3.\n", "holds", ""),
    "output above the code": (f"It prints:\n\n```\nearly\nlate\n```\n{fence(ORDER)}", "holds", ""),
    "output inside the fence": (fence(f"{ORDER}\nOutput:\nlate\nearly"), "wrong!", ""),
    "template tags": (
        f"{{% highlight js %}}\n{ORDER}\n{{% endhighlight %}}\n\nlate → early\n",
        "wrong!",
        "",
    ),
    "options in blocks": (
        f"{fence(ORDER)}A.\n```\nlate\nearly\n```\nB.\n```\nearly\nlate\n```\n\n"
        "The answer is option B since timers wait.\n",
        "holds",
        "",
    ),
    "two examples": (fence(f"{ORDER}\n// early, late\n{DIGITS}\n// 1, 3, 2"), "holds", ""),
    "two examples, one swapped": (
        fence(f"let n;\n{ORDER}\n// early → late\nlet n;\n{DIGITS}\n// 1 → 2 → 3"),
        "wrong!",
        "`2` where",
    ),
    "two examples, one false": (
        fence(f"{ORDER}\n// early, late\nconsole.log(1 + 1);\n// Output:\n// 3"),
        "wrong!",
        "",
    ),
    "a long count is no race": (claim(RACE + COUNT, "timer", "check"), "unchecked", "how long"),
    "a long count, swapped": (claim(ORDER + COUNT, "late", "early"), "wrong!", ""),
    "a long count that shows": (
        claim(f"{COUNT}\nconsole.log(i);", "100"),
        "wrong!",
        "1000000000",
    ),
    "a long count whose time decides": (
        claim(
            f"setTimeout(() => console.log('a'), 900);{COUNT}\nsetTimeout(() => console.log('b'));",
            "a",
            "b",
        ),
        "unchecked",
        "how long",
    ),
    "a button that no page shows": (
        claim(
            f"document.querySelector('#go').addEventListener('click', () => {{\n{ORDER}\n}});",
            "late",
            "early",
        ),
        "wrong!",
        "",
    ),
    "elements that no page shows": (
        fence("console.log(document.querySelectorAll('li').length); // 3"),
        "unchecked",
        "page",
    ),
    "times from a clock": (
        claim(
            "const t = Date.now();\n"
            "for (const n of [2, 1]) setTimeout(() => console.log(n, Date.now() - t), n * 100);",
            "1 103",
            "2 201",
        ),
        "holds",
        "",
    ),
    "banner left out": (
        claim(f"console.log('--- demo ---');\n{ORDER}", "early", "late"),
        "holds",
        "",
    ),
    "exercise": (
        fence("function sum() {\n  // to do\n}\nconsole.log(sum(1, 2)); // 3"),
        "unchecked",
        "a comment stands for",
    ),
    "what the call prints": (
        fence("const f = () => console.log(7);\nconsole.log(f()); // 7"),
        "unchecked",
        "",
    ),
    "description of the output": (
        claim(DIGITS, "1", "the script goes on", "the timer fires"),
        "unchecked",
        "",
    ),
    "another runtime": (claim(STALL, "$ deno run a.js", "slow", "fast"), "unchecked", "deno"),
    "numbered options with no answer": (
        f"{fence(ORDER)}- 1: late\n- 2: early\n- 3: nothing\n",
        "unchecked",
        "",
    ),
    "answer under a heading of its own": (
        f"{fence(ORDER)}- 1: late, early\n- 2: early, late\n\n#### Card 7\n\nAnswer: 2\n",
        "holds",
        "",
    ),
    "a word for output inside a value": (
        claim("console.log('a');", "'user:logged-in'", lead="Its type is:"),
        "unchecked",
        "",
    ),
    "bare lines under a comment": (fence(f"{ORDER}\n// Output\nearly\nlate"), "holds", ""),
    "blank lines among comments": (fence(f"{ORDER}\n// late\n\n// early"), "wrong!", ""),
    "titles that tell the time": (
        claim(ORDER, "// prints at once:", "early", "// prints 1 ms later:", "late"),
        "holds",
        "",
    ),
    "array with properties": (fence("console.log('ab'.match('b')); // ['b']"), "holds", ""),
    "a translated line": (claim(DIGITS, "1", "3", "таймер"), "unchecked", ""),
    "a pause that starts with a printed number": (
        claim(DIGITS, "1", "3", "1 second later:", "2"),
        "holds",
        "",
    ),
    "the wrong order as a remark": (
        fence(f"{DIGITS}\n// Output: 1, 3, 2 (NOT 1, 2, 3!)"),
        "holds",
        "",
    ),
    "hedge inside the block": (claim(RACE, "timer / check (the order varies)"), "race", "varies"),
    "lines cut short": (f"{fence(WORDY)}script is → timer has\n", "holds", ""),
    "a wrong value is not cut off": (
        f"{fence(WORDY)}script is done → timer has failed\n",
        "unchecked",
        "",
    ),
    "a walk through the code": (
        f"{fence(ORDER)}A timer is set.\n\nSo `early` shows.\n\nThe stack empties.\n\n"
        "The loop turns.\n\nOnly now comes `late`.\n",
        "holds",
        "",
    ),
    "never, of something else": (
        fence("console.log(9); // 9, and f() not called"),
        "holds",
        "",
    ),
    "never, of a time": (
        fence("setTimeout(() => console.log('x')); // not run at 0ms"),
        "unchecked",
        "",
    ),
    "throws in a module": (
        fence("// In a module:\nleak = 1; // ReferenceError"),
        "other-host",
        "esm",
    ),
    "rounded number": (fence("console.log(2 / 3); // 0.67"), "holds", ""),
    "badly rounded number": (fence("console.log(2 / 3); // 0.69"), "wrong!", ""),
    "ellipsis inside a line": (
        fence("for (const n of 'abcde') console.log('n', n);\n// Output: n a, n b, ... n e"),
        "holds",
        "",
    ),
    "the number of an item": (f"{fence(DIGITS)}Answer:\n\n1) 1 3 2\n", "holds", ""),
    "a time between two lines": (
        f"{fence(DIGITS)}It logs 1 and 3 immediately, then 2.\n",
        "holds",
        "",
    ),
    "undefined left out": (
        claim("const f = (n) => console.log(n);\nconsole.log(f(1));\nconsole.log(f(2));", "1 2"),
        "unchecked",
        "",
    ),
    "numbered lines, some cut short": (
        fence(WORDY.replace("script", "Step 1:").replace("timer", "Step 2:"))
        + "Output:\n\n1. Step 1: is\n2. Step 2: has fired (after 1 ms)\n",
        "holds",
        "",
    ),
    "one order told twice is no hedge": (
        fence(f"{RACE}\n// timer\n// check\n\n// The loop has phases."),
        "race!",
        "certain",
    ),
    "ticks in a list of tips": (
        fence(f"{ORDER}\n// early, late") + "- ❌ Block the loop\n- ✅ Use streams\n",
        "holds",
        "",
    ),
    "values without their label": (fence(f"{CLOSURES} // 3 3 3"), "holds", ""),
    "a name that only a browser has": (
        fence("console.log(name); // ReferenceError: name is not defined"),
        "holds",
        "node",
    ),
    "a name that a later example declares": (
        fence("console.log(n); // ReferenceError: n is not defined\nvar n = 1;"),
        "unchecked",
        "",
    ),
    "words before an error": (
        fence("f();\nvar f;\n// 报错！Uncaught TypeError: f is not a function"),
        "holds",
        "",
    ),
    "a timer's handler as text": (
        claim("setTimeout('console.log(2)');\nconsole.log(1);", "1", "2"),
        "unchecked",
        "stops with",
    ),
    "a copy button's label": (claim(f"{ORDER}\n复制代码", "early", "late"), "holds", ""),
    "a console's value in prose": (f"{fence(DIGITS)}It logs `1 3 undefined 2`.\n", "holds", ""),
    "the output so far, beside a line": (
        fence(f"{DIGITS} // 1 3 2\nconsole.log(4); // 1 3 4 2"),
        "holds",
        "",
    ),
    "after a delay, in Spanish": (
        fence(f'{WORDY}\n// Salida: "script is done" y luego, después de 2 s, "timer has fired"'),
        "unchecked",
        "",
    ),
    "I/O is no hedge": (claim(RACE, "timer", "check", lead="With no I/O:"), "race!", ""),
    "a module by its syntax": (claim(f"await 0;\n{ORDER}", "early", "late"), "holds", "node-esm"),
    "in a bare block": (fence(scoped(ORDER, "early", "late")), "holds", ""),
    "in bare blocks": (
        fence(scoped(ORDER, "early", "late") + scoped(DIGITS, "1", "3", "2")),
        "holds",
        "",
    ),
    "in bare blocks, swapped": (
        fence(scoped(ORDER, "late", "early") + scoped(DIGITS, "1", "3", "2")),
        "wrong!",
        "`late`",
    ),
    "one name in two examples": (fence(TWICE.format(2)), "holds", ""),
    "one name in two examples, one false": (fence(TWICE.format(3)), "wrong!", ""),
    "bold answer": (f"{fence(DIGITS)}- A: 1 2 3\n- **B: 1 3 2**\n- C: 3 2 1\n", "holds", ""),
    "bold answer, wrong": (f"{fence(DIGITS)}- **1 2 3**\n- 1 3 2\n- 3 2 1\n", "wrong!", ""),
    "bold line of a list": (f"{fence(ORDER)}It prints:\n\n- early\n- **late**\n", "holds", ""),
    "endless": (claim(ENDLESS, "ping", "pong", "ping", "..."), "holds", ""),
    "endless, swapped": (claim(ENDLESS, "ping", "ping", "pong", "..."), "wrong!", "`pong`"),
    "endless, from the middle": (claim(ENDLESS, "pong", "ping", "pong"), "unchecked", ""),
    "an impossible order after the true one": (
        claim(ORDER, "early", "late") + "Or:\n\n" + fence("late\nearly", ""),
        "wrong!",
        "`late`",
    ),
    "another order, discussed after the true one": (
        claim(ORDER, "early", "late") + "With no timer:\n\n" + fence("late\nearly", ""),
        "holds",
        "",
    ),
    "a hedge in a heading": (
        f"{fence(RACE)}## Does it vary?\n\n" + fence("timer\ncheck", ""),
        "race",
        "varies",
    ),
    "a line without its own remark": (
        claim(f"{ORDER}\nconsole.log('end (before the timer)');", "early", "end", "late"),
        "unchecked",
        "",
    ),
    "an output comment above ticked tips": (
        fence(f"{ORDER}\n// early\n// late") + "- early is sync ✅\n- late is a task\n",
        "holds",
        "",
    ),
    "a value after a crash": (
        fence("console.log(1); // 1\nnull.x;\nconsole.log(2); // 2"),
        "unchecked",
        "stops with",
    ),
}
HEDGES = [
    "Sıra değişebilir:",
    "Kolejność zależy od maszyny:",
    "Thứ tự không được đảm bảo:",
    "Urutannya tidak dijamin:",
    "De volgorde is niet gegarandeerd:",
    "Порядок не гарантовано:",
    "الترتيب غير مضمون:",
    "क्रम बदल सकता है:",
    "ลำดับไม่แน่นอน:",
    "順序不確定：",
]
CASES |= {lead: (claim(RACE, "timer", "check", lead=lead), "race", "varies") for lead in HEDGES}
