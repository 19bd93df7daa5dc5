"""A report as JUnit XML: a test case for each bucket, which fails if it is new or regressed."""

import re
from xml.etree import ElementTree

from reducer.triage.report.model import Report

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(report: Report) -> str:
    failures = sum(entry.is_alarming for entry in report.buckets)
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root,
        "testsuite",
        name="reduce-triage",
        tests=str(len(report.buckets)),
        failures=str(failures),
        errors="0",
        skipped=str(len(report.buckets) - failures - report.count("fixed")),
        time=f"{report.seconds:.2f}",
    )
    for entry in report.buckets:
        case = ElementTree.SubElement(
            suite, "testcase", classname=entry.blamed_pass or "compiler", name=entry.id
        )
        if entry.status != "fixed":
            tag = "failure" if entry.is_alarming else "skipped"
            message = f"{'muted' if entry.muted else entry.status}: {entry.title}"
            outcome = ElementTree.SubElement(case, tag, message=message)
            outcome.text = f"{entry.command}\n\n{entry.excerpt}"
    ElementTree.indent(root)
    return _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode")) + "\n"
