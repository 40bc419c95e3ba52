"""How many true inline claims `tickwise check` upholds, and how many it fails once they are false.

Takes any folders of teaching material. Which claims are true is not for `check` to say: a line such
as `f(x); // 3` counts if confined Node finds the two values equal. Each round then falsifies one
such claim in each snippet, in a copy of the folder.
"""

import argparse
import json
import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import tickwise
from tickwise._native import Goal, Job
from tickwise.errors import TickwiseError
from tickwise.runtimes import open_runtime
from tickwise.teaching.documents import Document
from tickwise.teaching.formats import UnreadableError
from tickwise.teaching.settings import Scope

STRING = r"""(?:"[^"\\\n]*"|'[^'\\\n]*')"""
ATOM = rf"{STRING}|-?\b\d+(?:\.\d+)?n?\b|\b(?:true|false|null|undefined|NaN)\b"
LITERAL = rf"{ATOM}|[\[{{](?:{ATOM}|\w+:|[\[\]{{}}:, ])*(?<=[\]}}])"
CLAIM = re.compile(
    r"^ *(?!(?:const|let|var|return|if|else|for|case|delete)\b)"
    r"(?P<code>[\w$\"'(\[](?:(?!//| = ).)*?);? *(?://|\n *//(?= *(?:=>|[\w ]*:))) *"
    r"(?:=> *|[\w ]*(?:[oO]utput|Ausgabe): *)?(?:Array |Object )?"
    rf"(?!0\d)(?P<literal>{LITERAL}) *$",
    re.M,
)
PRINT = re.compile(r"(?:console\.log|alert)\((.*)\)")
# Prints, for each program, the numbers of the claims that were true each time they were reached.
REFEREE = """
const { isDeepStrictEqual } = require("node:util");
process.on("unhandledRejection", () => {});
for (const program of programs) {
  const truth = new Map();
  const claim = (number, literal, ...values) => {
    const isTrue = isDeepStrictEqual(...structuredClone([[literal], values]));
    truth.set(number, isTrue && truth.get(number) !== false);
  };
  const quiet = () => {};
  const muted = new Proxy({}, { get: () => quiet });
  const realm = { claim, alert: quiet, console: muted, setTimeout: quiet };
  try { require("node:vm").runInNewContext(program, realm, { timeout: 200 }); } catch {}
  console.log(JSON.stringify([...truth.keys()].filter((number) => truth.get(number))));
}
"""


class Claim(NamedTuple):
    file: Path
    line: int
    literal: str


def snippets(folder: Path) -> Iterator[tuple[str, list[Claim]]]:
    """The code of each, in which the claims call the referee."""
    for file in tickwise.check(folder, runtime=None).files:
        try:
            document = Document(Path(file), Scope())
        except (TickwiseError, UnreadableError):
            continue
        lines = Path(file).read_text("utf-8").split("\n")
        for snippet in document.snippets:
            text, claims = snippet.text, list[Claim]()
            for found in reversed([*CLAIM.finditer(text)]):
                line = snippet.file_line(text.count("\n", 0, found.end()) + 1)
                code, literal = found["code"], found["literal"]
                code = printed[1] if (printed := PRINT.fullmatch(code)) else code
                is_computed = not re.fullmatch(LITERAL, code) or printed
                if is_computed and "".join(lines[line - 1 : line]).rstrip().endswith(literal):
                    call = f";claim({len(claims)}, {literal}, {code});"
                    text = text[: found.start()] + call + text[found.end() :]
                    claims.append(Claim(Path(file), line, literal))
            if claims:
                yield text, claims


def true_claims(folder: Path) -> list[list[Claim]]:
    """Those of each snippet."""
    node, found = open_runtime("node", confined=True, timeout_seconds=120), []
    for batch in batched(snippets(folder), 200):
        source = f"const programs = {json.dumps([text for text, _ in batch])};{REFEREE}"
        [seen] = node.run_fresh([Job(source, Goal.COMMONJS, None)])
        for (_, claims), line in zip(batch, seen.output.lines, strict=True):
            found.append([claims[number] for number in json.loads(line)])
    return [claims for claims in found if claims]


def falsify(literal: str, chance: random.Random) -> str:
    """Changes one value in it: its size, sign, case, punctuation or type; or drops an element."""
    atoms = [atom for atom in re.finditer(ATOM, literal) if literal[atom.end() :][:1] != ":"]
    if not atoms:
        return "[0]" if literal[0] == "[" else "{ a: 0 }"
    found = chance.choice(atoms)
    atom, head, tail = found[0], literal[: found.start()], literal[found.end() :]
    if atom[0] in "'\"":
        options = [
            atom.swapcase(),
            atom[:-1] + "s" + atom[-1],
            re.sub(r"[,.:-]", ";", atom, count=1),
        ]
        options += [atom[0] + atom[2:]] * atom[1].isalnum()
    elif number := re.fullmatch(r"(-?)(\d+)(.*)", atom):
        options = [f"{number[1]}{int(number[2]) + 1}{number[3]}"] * (len(number[2]) < 15)
        options += [f"{'' if number[1] else '-'}{number[2]}{number[3]}"]
        options += [f'"{atom}"'] * bool(head)
    else:
        options = [{"true": "false", "false": "true", "undefined": "null"}.get(atom, "0")]
    whole = [head + option + tail for option in options if option != atom]
    if head.rstrip().endswith(",") and tail.strip() == "]":
        whole.append(head.rstrip(", ") + tail)
    return chance.choice(whole)


def verdicts(folder: Path, claims: list[Claim]) -> list[str]:
    found = {(c.file, c.line): c for c in tickwise.check(folder).claims}
    rulings = (found.get((str(claim.file), claim.line)) for claim in claims)
    return ["not found" if r is None else "fails" if r.fails else r.verdict for r in rulings]


def mutants(folder: Path, chosen: list[Claim], chance: random.Random) -> list[tuple[Claim, str]]:
    texts = {file: file.read_text("utf-8").split("\n") for file in {claim.file for claim in chosen}}
    false = [claim._replace(literal=falsify(claim.literal, chance)) for claim in chosen]
    for (file, line, old), new in zip(chosen, false, strict=True):
        texts[file][line - 1] = texts[file][line - 1].rstrip().removesuffix(old) + new.literal
    with tempfile.TemporaryDirectory() as copy:
        moved = {file: Path(copy, file.relative_to(folder)) for file in texts}
        for file, lines in texts.items():
            moved[file].parent.mkdir(parents=True, exist_ok=True)
            moved[file].write_text("\n".join(lines), "utf-8")
        found = verdicts(Path(copy), [claim._replace(file=moved[claim.file]) for claim in false])
    return list(zip(false, found, strict=True))


def show(title: str, results: list[tuple[Claim, str]], good: str, *, verbose: bool) -> None:
    counts = Counter(verdict for _, verdict in results)
    shares = (f"{n:,} {verdict} ({n / len(results):.1%})" for verdict, n in counts.most_common())
    print(f"{len(results):,} {title}: {', '.join(shares)}")
    for claim, verdict in results if verbose else ():
        if verdict != good:
            print(f"  {claim.file}:{claim.line}: {verdict}: {claim.literal}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="list each claim that is missed")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    true, false = list[tuple[Claim, str]](), list[tuple[Claim, str]]()
    for folder in arguments.folders:
        groups = true_claims(folder)
        claims = [claim for group in groups for claim in group]
        true += zip(claims, verdicts(folder, claims), strict=True)
        for _ in range(arguments.rounds if groups else 0):
            false += mutants(folder, [chance.choice(group) for group in groups], chance)
    show("true claims", true, "holds", verbose=arguments.verbose)
    show("made false", false, "fails", verbose=arguments.verbose)
    return int(any(verdict == "holds" for _, verdict in false))


if __name__ == "__main__":
    sys.exit(main())
