"""The history's records as JSON, which unlike a pickle is safe to read and outlives our classes."""

import base64
import json
from dataclasses import is_dataclass
from typing import Any

from interestingness import Failure
from reducer import Reduced, Size
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.probe import Probe
from reducer.triage.run.symptom import Symptom


def to_json(record: Probe | Exemplar) -> str:
    return json.dumps(record, default=_plain)


def probe_from(text: str) -> Probe:
    fields = json.loads(text)
    return Probe(**fields | {"symptom": fields["symptom"] and _symptom(**fields["symptom"])})


def exemplar_from(text: str) -> Exemplar:
    fields = json.loads(text)
    file, root_cause = fields["file"], fields.get("root_cause")
    return Exemplar(
        **fields
        | {
            "symptom": _symptom(**fields["symptom"]),
            "root_cause": root_cause and _symptom(**root_cause),
            "found_as": fields.get("found_as") and tuple(fields["found_as"]),
            "stage": Stage(fields["stage"]),
            "file": file if isinstance(file, str) else base64.b64decode(file["base64"]),
            "command": tuple(fields["command"]),
            "comparison": tuple(fields.get("comparison", ())),
            "one_pass": fields["one_pass"] and _reduced(**fields["one_pass"]),
            "core": frozenset(fields["core"]),
        }
    )


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    return sorted(value)


def _symptom(failure: dict[str, Any], blamed_pass: str, operations: list[str]) -> Symptom:
    # Another release may have had other fields. Its reproducers run again, which fills in ours.
    known = failure.keys() & Failure.__dataclass_fields__
    kept = Failure.from_fields({name: failure[name] for name in known})
    return Symptom(kept, blamed_pass, frozenset(operations))


def _reduced(text: str, size: dict[str, Any], command: list[str], excerpt: str) -> Reduced:
    return Reduced(text, Size(**size), tuple(command), excerpt)
