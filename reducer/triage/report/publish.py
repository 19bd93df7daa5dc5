"""Writes a report's files, each of them whole or not at all."""

import json
from pathlib import Path
from typing import Any

from reducer import InputError, Source
from reducer.triage.report.junit import junit_xml
from reducer.triage.report.model import Entry, Report
from reducer.triage.report.page import html_page
from reducer.triage.report.tracker import tracker_text
from reducer.triage.store.history import FILE_NAME

REPORT_FORMAT = 1


def check_folder(out: Path) -> None:
    """Refuse a folder in which a report would overwrite files that are not ours."""
    taken = [name for name in ("index.html", "junit.xml", "report.json") if (out / name).exists()]
    if taken and not ((out / FILE_NAME).exists() or any(out.glob("buckets/*/issue.md"))):
        raise InputError(f"a report would overwrite {out / taken[0]}; give --out another folder")


def publish(report: Report, out: Path) -> None:
    for entry in report.buckets:
        (out / entry.folder).mkdir(parents=True, exist_ok=True)
        _write(out / entry.reproducer, entry.exemplar.file)
        for suffix, data in entry.exemplar.inputs.items():
            _write(out / entry.folder / f"repro{suffix}", data)
        _write(out / entry.folder / "issue.md", tracker_text(entry, report))
        one_pass = out / entry.folder / "one-pass.mlir"
        if entry.exemplar.one_pass:
            _write(one_pass, entry.exemplar.one_pass.text)
        else:
            one_pass.unlink(missing_ok=True)
    _write(out / "index.html", html_page(report))
    _write(out / "junit.xml", junit_xml(report))
    _write(out / "report.json", json.dumps(_as_json(report), indent=2) + "\n")


def _write(path: Path, content: Source) -> None:
    partial = path.with_name(f".{path.name}.partial")
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _as_json(report: Report) -> dict[str, Any]:
    return {
        "format": REPORT_FORMAT,
        "compiler": report.version,
        "nights": report.nights,
        "findings": report.findings,
        "compiler_runs": report.runs,
        "seconds": round(report.seconds, 2),
        "buckets": [_bucket_json(entry) for entry in report.buckets],
        "set_aside": [
            {"path": str(path), "reason": reason, "detail": detail}
            for path, reason, detail in report.set_aside
        ],
    }


def _bucket_json(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "status": entry.status,
        "signature": entry.signature,
        "signatures": entry.signatures,
        "pass": entry.blamed_pass or None,
        "reproducer": entry.reproducer,
        "command": entry.command,
        "issue": f"{entry.folder}/issue.md",
        "reduced": entry.is_reduced,
        "operations": entry.exemplar.operations,
        "note": entry.exemplar.note or None,
        "regression": entry.is_regression,
        "link": entry.link or None,
        "muted": entry.muted,
        "counts": entry.counts,
        "findings": entry.findings,
    }
