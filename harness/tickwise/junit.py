"""JUnit XML, in which a program's text stays text."""

import re
from xml.etree import ElementTree

# https://www.w3.org/TR/xml/#charsets: these have no form at all in XML.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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
    return _NOT_XML.sub("\ufffd", text) + "\n"
