"""Files of claims. docs/claims.md gives the format."""

import difflib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tickwise import api, parts
from tickwise._native import Condition, Mistake, parse_condition
from tickwise.errors import TickwiseError
from tickwise.fields import Field
from tickwise.files import read_text

FORMAT = 1
CATALOGUE = parts.CORPUS / "claims"
VERDICTS = ("upheld", "refuted", "vacuous")
_CLAUSES = ("for", "if", "then")
_ID = re.compile(r"\w[\w.-]*")


@dataclass(frozen=True)
class Claim:
    id: str
    says: str
    hosts: tuple[str, ...]
    clauses: Mapping[str, str]  # as written
    condition: Condition
    expectations: Mapping[str, str]  # by host
    because: str
    corrected: str  # the id of a claim that puts it right
    topic: str
    place: Field

    @classmethod
    def read(cls, item: Field, topic: str) -> Self:
        entries = item.record(
            ("id", "says", "for", "then"), ("hosts", "if", "expect", "because", "corrected")
        )
        if not _ID.fullmatch(entries["id"].text()):
            entries["id"].fail("an id is made of letters, digits and hyphens, as in my-rule")
        clauses = {key: entries[key].sentence() for key in _CLAUSES if key in entries}
        condition = condition_of(clauses)
        if isinstance(condition, Mistake):
            entries[condition.clause].fail(f"in `{condition.clause}`: {condition.cause}")
        hosts, expectations = _hosts_and_expectations(entries.get("hosts"), entries.get("expect"))
        return cls(
            id=entries["id"].text(),
            says=entries["says"].sentence(),
            hosts=hosts,
            clauses=clauses,
            condition=condition,
            expectations=expectations,
            because=entries["because"].sentence() if "because" in entries else "",
            corrected=entries["corrected"].text() if "corrected" in entries else "",
            topic=topic,
            place=item,
        )

    def speaks_of(self, host: str) -> bool:
        """Whether it names this host, in any version."""
        return _family(host) in map(_family, self.hosts)

    def expected_on(self, host: str) -> str | None:
        """A version that the claim does not name is held to the newest."""
        return self.expectations.get(host) or self.expectations.get(_family(host))


def condition_of(clauses: Mapping[str, str]) -> Condition | Mistake:
    return parse_condition(clauses["for"], clauses.get("if", ""), clauses["then"])


def _family(host: str) -> str:
    return host.partition("@")[0]


def _host(name: str, place: Field) -> str:
    try:
        return api.find_profile(name.lower()).name
    except TickwiseError as error:
        place.fail(str(error))


def _hosts_and_expectations(
    listed: Field | None, expect: Field | None
) -> tuple[tuple[str, ...], dict[str, str]]:
    hosts: list[str] = []
    if listed:
        items = [listed] if listed.is_text else listed.items() or listed.fail("`hosts` is empty")
        hosts = [_host(item.text(), item) for item in items]
    if expect is None or expect.is_text:
        hosts = hosts or ["node"]
        expectations = dict.fromkeys(hosts, expect.choice(*VERDICTS)) if expect else {}
    else:
        by_host = expect.entries().items()
        expectations = {_host(name, one): one.choice(*VERDICTS) for name, one in by_host}
        hosts = [*hosts, *expectations] or expect.fail("`expect` is empty")
    return tuple(dict.fromkeys(hosts)), expectations


def _read_file(path: Path) -> list[Claim]:
    document = Field.parse(read_text(path), "the file", str(path))
    document.require_format(FORMAT)
    entries = document.record(("format", "claims"), ("title",))
    topic = entries["title"].sentence() if "title" in entries else path.name
    items = entries["claims"].items() or entries["claims"].fail("`claims` is empty")
    return [Claim.read(item, topic) for item in items]


def read_claims(path: Path = CATALOGUE) -> dict[str, Claim]:
    """The claims of a file, or of a folder's YAML files, by id."""
    files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
    if not files:
        raise TickwiseError(f"{path}: there is no .yaml file in this folder")
    claims: dict[str, Claim] = {}
    for claim in (claim for file in files for claim in _read_file(file)):
        if claims.setdefault(claim.id, claim) is not claim:
            claim.place.fail(f"the id `{claim.id}` is used twice")
    for claim in claims.values():
        if claim.corrected and claim.corrected not in claims:
            claim.place.entries()["corrected"].fail(no_such_claim(claim.corrected, claims))
    return claims


def similar_ids(wanted: str, ids: Iterable[str]) -> list[str]:
    """The one that `wanted` may be a slip for, or else those that it is a part of."""
    ids = list(ids)
    return difflib.get_close_matches(wanted, ids, n=1) or [name for name in ids if wanted in name]


def no_such_claim(wanted: str, ids: Iterable[str]) -> str:
    near = similar_ids(wanted, ids)
    return f"no claim has the id `{wanted}`" + (f"; did you mean `{near[0]}`?" if near else "")


def select(claims: Mapping[str, Claim], ids: Sequence[str]) -> list[Claim]:
    for wanted in ids:
        if wanted not in claims:
            raise TickwiseError(no_such_claim(wanted, claims))
    return [claims[wanted] for wanted in dict.fromkeys(ids or claims)]
