"""The results of examples as JUnit XML, which most CI services can show."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hexside.dsl.examples import Results, Verdict
from hexside.dsl.render import as_text, printable


def to_junit(name: str, results: Results) -> bytes:
    verdicts = Counter(outcome.verdict for outcome in results.outcomes)
    counts = {
        "tests": str(verdicts.total()),
        "failures": str(verdicts[Verdict.FAILED]),
        "errors": "0",
        "skipped": str(verdicts[Verdict.SKIPPED]),
    }
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", counts, name=printable(name))
    for outcome in results.outcomes:
        source, start, _ = outcome.example.span
        case = SubElement(
            suite,
            "testcase",
            classname=printable(".".join([name, *outcome.example.scope.names])),
            name=printable(outcome.example.name),
            file=printable(source.path),
            line=str(source.position(start)[0]),
        )
        if outcome.verdict is Verdict.SKIPPED:
            SubElement(case, "skipped", message=printable(outcome.excuse))
        elif outcome.problems:
            failure = SubElement(case, "failure", message=printable(outcome.problems[0].message))
            failure.text = "\n".join(map(as_text, outcome.problems))
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
