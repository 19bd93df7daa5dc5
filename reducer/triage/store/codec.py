"""The history's records as JSON, which unlike a pickle is safe to read and outlives our classes."""

import base64
import functools
import json
from dataclasses import is_dataclass
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")
_field_types = functools.cache(get_type_hints)


def to_json(record: object) -> str:
    return json.dumps(record, default=_plain)


def from_json(kind: type[T], text: str) -> T:
    """Fields that another release lacked get their defaults, and those that we lack are dropped."""
    record: T = _typed(kind, json.loads(text))
    return record


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    return sorted(value)


def _typed(kind: Any, value: Any) -> Any:
    if value is None:
        return None
    if isinstance(value, dict) and value.keys() == {"base64"}:
        return base64.b64decode(value["base64"])
    if isinstance(kind, UnionType):  # The other side is None or bytes.
        return _typed(get_args(kind)[0], value)
    if isinstance(kind, type) and is_dataclass(kind):
        types = _field_types(kind)
        return kind(**{key: _typed(types[key], value[key]) for key in value.keys() & types})
    if isinstance(value, dict):
        return {key: _typed(get_args(kind)[1], each) for key, each in value.items()}
    return (get_origin(kind) or kind)(value)
