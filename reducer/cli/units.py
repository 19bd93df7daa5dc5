"""Option types for amounts such as `90`, `15m` and `4G`."""

import re
from collections.abc import Mapping

import click


class Amount(click.ParamType):  # type: ignore[type-arg]
    def __init__(self, name: str, units: Mapping[str, float], example: str) -> None:
        self.name, self._units, self._example = name, units, example

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        found = re.fullmatch(r"(\d*\.?\d+) ?([a-z]*)", value.lower())
        if not found or found[2] not in self._units or not float(found[1]):
            self.fail(f"{value!r} is not a {self.name} such as {self._example}", param, ctx)
        return float(found[1]) * self._units[found[2]]


DURATION = Amount(
    "time", {"": 1, "ms": 1e-3, "s": 1, "m": 60, "min": 60, "h": 3600}, "90, 15m or 2h"
)
SIZE = Amount(
    "size",
    {
        prefix + suffix: 1024**power
        for power, prefix in enumerate("kmg", 1)
        for suffix in ("", "b", "ib")
    },
    "500M or 4G",
)
