"""A matrix as JSON, as JUnit XML and as a page."""

from xml.etree import ElementTree

from tickwise import __version__
from tickwise.conformance.cases import Outcome
from tickwise.conformance.results import STATUSES, Matrix, Result, Row
from tickwise.junit import junit_text
from tickwise.pages import render
from tickwise.views.lines import shared_start

_JUNIT_ELEMENTS = {
    "failed": "failure",
    "fixed": "failure",
    "known": "skipped",
    "skipped": "skipped",
}


def to_json(matrix: Matrix) -> dict[str, object]:
    return {
        **{str(status): count for status, count in matrix.counts().items()},
        "columns": [
            {"name": name, "confirmed_orders": matrix.confirmed(column)}
            | {str(status): count for status, count in matrix.counts(column).items()}
            for column, name in enumerate(matrix.columns)
        ],
        "cases": [_row_json(row, matrix.columns) for row in matrix.rows],
    }


def _row_json(row: Row, columns: list[str]) -> dict[str, object]:
    results = dict(zip(columns, map(_result_json, row.results), strict=True))
    allowed = {"allowed": _orders_json(row.case.allowed)} if row.case else {}
    return {"name": row.name, "file": str(row.path), **allowed, "results": results}


def _result_json(result: Result) -> dict[str, object]:
    return {
        "status": result.status,
        "reason": result.reason,
        "observed": _orders_json(result.observed),
        "confirmed": _orders_json(result.confirmed),
    }


def _orders_json(orders: tuple[Outcome, ...]) -> list[dict[str, object]]:
    return [order._asdict() for order in orders]


def to_junit(matrix: Matrix) -> str:
    """A suite for each column. A known deviation is a skip, and one that is fixed a failure."""
    suites = ElementTree.Element("testsuites", name="tickwise conform")
    for column, name in enumerate(matrix.columns):
        suite = ElementTree.SubElement(suites, "testsuite", name=name)
        for row in matrix.rows:
            test = ElementTree.SubElement(
                suite,
                "testcase",
                classname=f"{name}: {row.group}",
                name=row.name,
                file=str(row.path),
            )
            result = row.results[column]
            if element := _JUNIT_ELEMENTS.get(result.status):
                ElementTree.SubElement(test, element, message=f"{result.status}: {result.reason}")
    return junit_text(suites)


def _contrasts(row: Row, result: Result) -> list[tuple[Outcome, Outcome]]:
    """Each observed order that is forbidden, after the permitted one that starts most like it."""
    allowed = row.case.allowed if row.case else ()
    return [
        (max(allowed, key=lambda order: shared_start([order.lines, seen.lines])), seen)
        for seen in result.observed
        if allowed and seen not in allowed
    ]


def to_html(matrix: Matrix) -> str:
    return render(
        "conformance.html",
        matrix=matrix,
        statuses=STATUSES,
        version=__version__,
        contrasts=_contrasts,
        shared_start=shared_start,
    )
