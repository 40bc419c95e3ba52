"""Audits a host's objects against the real runtime.

The runtime lists the properties of each root. For each property there are programs that read it,
spy on it while the host is exercised, and call it wrongly. The model must print what the runtime
does, or say that it cannot tell. A host is a `Surface`.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched, groupby
from typing import NamedTuple

from tickwise import api
from tickwise._native import Goal, Job, Oracle, Output
from tickwise.errors import TickwiseError
from tickwise.source import Source


def run_each_alone(oracle: Oracle, programs: Sequence[str]) -> list[Output]:
    jobs = [Job(program, Goal.COMMONJS, None) for program in programs]
    return [seen.output for seen in oracle.run_fresh(jobs)]


@dataclass(frozen=True)
class Surface:
    # Expressions for the host's objects. Their prototypes are walked too, up to the language's.
    roots: Sequence[str]
    # Bodies of async functions that make the host do its work, and tell `note` what they see.
    exercises: Sequence[str]
    # Comes first in each program. It defines `atEnd(f)`, which calls `f` once all else has run.
    # The promise `finished` stands for the program's steps.
    prelude: str
    # Properties that are left out, as "root key", each with the reason.
    exempt: Mapping[str, str] = field(default_factory=dict)
    run: Callable[[Oracle, Sequence[str]], Sequence[Output]] = run_each_alone


class Property(NamedTuple):
    root: str
    key: str  # an expression
    is_function: bool


class Probe(NamedTuple):
    """A program. Its steps that the model cannot run are left out, so that they hide no others."""

    name: str
    setup: str
    steps: Sequence[str]


class Difference(NamedTuple):
    probe: str
    program: str
    real: list[str]
    model: list[str]

    def __str__(self) -> str:
        real, model = [*self.real, "(end)"], [*self.model, "(end)"]
        pairs = zip(real, model, strict=False)
        first = next((pair for pair in pairs if pair[0] != pair[1]), ("another exit code", ""))
        return f"{self.probe}\n    real:  {first[0]}\n    model: {first[1]}"


class Audit(NamedTuple):
    compared: int
    unknown: int
    differences: list[Difference]


# Lines wait until the end, since printing is among the things that are spied on.
_TOOLS = """
const { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const text = String, say = console.log, notes = [];
const kind = (value) => (value === null ? "null" : typeof value);
const show = (value) => (kind(value) === "object" || kind(value) === "function"
  ? kind(value) : `${kind(value)} ${text(value)}`);
const note = (line) => { notes[notes.length] = line; };
const failure = (error) => note(`threw ${error?.name} ${error?.code} ${error?.message}`);
const kinds = (values) => {
  let all = "";
  for (let i = 0; i < values.length; i++) all += ` ${kind(values[i])}`;
  return all;
};
const holderOf = (object, key) =>
  getOwnPropertyDescriptor(object, key) ? object : holderOf(getPrototypeOf(object), key);
const spyOn = (original) => function (...given) {
  note(`spy:${kinds(given)}`);
  return new.target ? new original(...given) : apply(original, this, given);
};
atEnd(() => { for (let i = 0, count = notes.length; i < count; i++) say(notes[i]); });
"""

_LIST = """
const language = [Object.prototype, Function.prototype, Error.prototype, null];
const wellKnown = (key) => Symbol[key.description?.replace("Symbol.", "")] === key;
const found = new Map();
for (let object = root; object === root || !language.includes(object);
     object = getPrototypeOf(object)) {
  for (const key of ownKeys(object)) {
    if (typeof key === "symbol" && !wellKnown(key)) continue;
    const name = typeof key === "symbol" ? key.description : JSON.stringify(key);
    const isFunction = typeof getOwnPropertyDescriptor(object, key)?.value === "function";
    if (!found.has(name)) found.set(name, isFunction);
  }
}
note(JSON.stringify([...found]));
"""

# On the object that has the property, so that every heir sees it.
_SPY_ON_METHOD = "holderOf(root, key)[key] = spyOn(root[key]);"
_SPY_ON_READS = """{
  const holder = holderOf(root, key), old = getOwnPropertyDescriptor(holder, key);
  if (old.configurable) defineProperty(holder, key, {
    get() { note("spy: read"); return old.get ? apply(old.get, this, []) : old.value; },
    set(value) { note("spy: written"); if (old.set) apply(old.set, this, [value]); },
  });
}"""
_WRONG_RECEIVERS = ("undefined", "{}", "7")
_WRONG_ARGUMENTS = (
    "", "undefined, undefined", "null, null", "-1, -1", "'text', 'text'", "{}, {}",
    "Symbol.iterator", "() => {}, () => {}", "'text', () => {}, 7",
)  # fmt: skip


def _call(receiver: str, arguments: str) -> str:
    return (
        f"note({json.dumps(f'on {receiver} with ({arguments})')}); "
        f"const result = apply(root[key], {receiver}, [{arguments}]); note(kind(result)); "
        "if (result instanceof Promise) result.then(() => {}, failure)"
    )


def program_of(surface: Surface, setup: str, steps: Sequence[str]) -> str:
    body = "".join(f"  try {{ {step} }} catch (error) {{ failure(error); }}\n" for step in steps)
    return f"{surface.prelude}{_TOOLS}{setup}\nconst finished = (async () => {{\n{body}}})();\n"


def list_properties(surface: Surface, oracle: Oracle) -> list[Property]:
    programs = (program_of(surface, f"const root = {root};{_LIST}", ()) for root in surface.roots)
    listings = surface.run(oracle, list(programs))
    properties = []
    for root, listing in zip(surface.roots, listings, strict=True):
        assert listing.lines, f"cannot list {root}"
        properties += [
            Property(root, key, is_function)
            for key, is_function in json.loads(listing.lines[0])
            if f"{root} {key.strip('"')}" not in surface.exempt
        ]
    return properties


def probes_of(surface: Surface, target: Property) -> Iterator[Probe]:
    name = f"{target.root}[{target.key}]"
    setup = f"const root = {target.root}, key = {target.key};\n"
    yield Probe(f"read {name}", setup, ["note(show(root[key]))"])
    spy = _SPY_ON_METHOD if target.is_function else _SPY_ON_READS
    exercises = [f"note('exercise {i}'); {one}" for i, one in enumerate(surface.exercises)]
    yield Probe(f"spy on {name}", setup + spy, exercises)
    if target.is_function:
        receivers = [_call(one, "'text', () => {}") for one in _WRONG_RECEIVERS]
        arguments = [_call("root", one) for one in _WRONG_ARGUMENTS]
        yield Probe(f"call {name}", setup, receivers + arguments)


def _all_probes(surface: Surface, properties: Sequence[Property]) -> Iterator[Probe]:
    for root, group in groupby(properties, key=lambda one: one.root):
        targets = list(group)
        # Of most properties the model knows only that they exist, so one program asks for all.
        steps = [f"note(text({one.key}) + ({one.key} in root))" for one in targets]
        yield Probe(f"look for the properties of {root}", f"const root = {root};\n", steps)
        for target in targets:
            yield from probes_of(surface, target)


def audit(surface: Surface, oracle: Oracle, properties: Sequence[Property]) -> Audit:
    """Counts steps. The model goes first, so the runtime gets only programs that it can run."""
    profile = oracle.info.profile

    def is_known(program: str) -> bool:
        run = api.run(Source(program, Goal.COMMONJS), host=profile)
        assert run.status != "syntax-error", program
        return run.status == "finished" and not run.variable_order

    trials, unknown = [], 0
    for probe in _all_probes(surface, properties):
        if not is_known(program_of(surface, probe.setup, [])):
            unknown += len(probe.steps)
            continue
        steps = [one for one in probe.steps if is_known(program_of(surface, probe.setup, [one]))]
        unknown += len(probe.steps) - len(steps)
        is_whole = steps and is_known(program_of(surface, probe.setup, steps))
        for group in [steps] if is_whole else [[step] for step in steps]:
            trials.append((probe.name, program_of(surface, probe.setup, group), len(group)))

    compared, differences = 0, []
    for batch in batched(trials, 64, strict=False):
        outputs = surface.run(oracle, [program for _, program, _ in batch])
        for (name, program, count), real in zip(batch, outputs, strict=True):
            source = Source(program, Goal.COMMONJS)
            try:
                agrees = api.permits(source, real.lines, exit_code=real.exit_code, host=profile)
            except TickwiseError:
                unknown += count
                continue
            compared += count
            if not agrees:
                model = api.run(source, host=profile).output.lines
                differences.append(Difference(name, program, real.lines, model))
    return Audit(compared, unknown, differences)
