"""JUnit XML, in which a program's text stays text."""

from xml.etree import ElementTree

from tickwise.terminal import safe_text


def junit_text(suites: ElementTree.Element) -> str:
    """Gives each suite its totals."""
    for suite in suites:
        suite.set("tests", str(len(suite)))
        for total, element in {
            "failures": "failure",
            "errors": "error",
            "skipped": "skipped",
        }.items():
            suite.set(total, str(len(suite.findall(f"*/{element}"))))
    ElementTree.indent(suites)
    text = ElementTree.tostring(suites, "unicode", xml_declaration=True)
    return safe_text(text) + "\n"
