"""A pass's options as text: `max-size=4 names=a,b verbose`."""

import dataclasses
import re
from typing import Any

from transforms.pipeline.definition import Pass

_OPTION = re.compile(r"""([^\s=]+)(?:=(?:\{([^{}]*)\}|"([^"]*)"|'([^']*)'|(\S*)))?|\S""")
BOOLEANS = {"": True, "true": True, "1": True, "false": False, "0": False}


def option_fields(pass_: Pass) -> dict[str, dataclasses.Field[Any]]:
    return {field.name.replace("_", "-"): field for field in dataclasses.fields(pass_.options)}


def parse_options(pass_: Pass, text: str) -> Any:
    """Return an instance of the pass's options, or raise ValueError."""
    fields, given = option_fields(pass_), {}
    for option in _OPTION.finditer(text):
        name, *spellings = option.groups("")
        if option[0] in pass_.inert_options.split():
            continue
        if name not in fields:
            known = ", ".join(fields) or "none"
            raise ValueError(f"'{pass_.name}' has no option '{name or option[0]}'; it has {known}")
        try:
            given[fields[name].name] = _value("".join(spellings), str(fields[name].type))
        except (KeyError, ValueError):
            raise ValueError(f"invalid value in option '{option[0]}' of '{pass_.name}'") from None
    return pass_.options(**given)


def _value(text: str, annotation: str) -> object:
    if "tuple" in annotation:
        element = annotation.replace("tuple", "")
        return tuple(_value(item.strip(), element) for item in text.split(",") if item.strip())
    if "bool" in annotation:
        return BOOLEANS[text.lower()]
    return int(text) if "int" in annotation else text


def spell_options(pass_: Pass, options: Any) -> tuple[str, ...]:
    """Return the options that are not at their default."""
    defaults = pass_.options()
    return tuple(
        f"{name}={spell_value(getattr(options, field.name))}"
        for name, field in option_fields(pass_).items()
        if getattr(options, field.name) != getattr(defaults, field.name)
    )


def spell_value(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(spell_value, value))
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"{{{text}}}" if " " in text else text
