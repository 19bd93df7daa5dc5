"""A report as one self-contained page. The template escapes everything that it is given."""

import re
from collections.abc import Iterator
from pathlib import Path

import jinja2

from reducer.triage.report.model import STATUSES, Report
from reducer.triage.report.tracker import tracker_text

_TOKEN = re.compile(
    r"""(?P<comment>//.*)
    |(?P<operation>"[a-z_]\w*\.[\w.$]+"(?=\()|\b[a-z_]\w*\.[\w.$]+|\b(?:module|return)\b)
    |(?P<string>"(?:[^"\\\n]|\\.)*")
    |(?P<value>[%^][\w.$#-]+)
    |(?P<symbol>[@#]\w[\w.$-]*)
    |(?P<type>![\w.]+|\b(?:[su]?i\d+|b?f\d+\w*|index|tensor|memref|vector|complex)\b)
    |(?P<plain>\w+|[\s\S])""",
    re.VERBOSE,
)


def html_page(report: Report) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html").render(
        report=report, statuses=STATUSES, tokens=_tokens, issue=tracker_text
    )


def _tokens(text: str) -> Iterator[tuple[str | None, str]]:
    return ((token.lastgroup, token[0]) for token in _TOKEN.finditer(text))
