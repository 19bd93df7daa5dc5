"""The report of `--mlir-timing`."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

_RULE = f"==={'-' * 73}==="


class Timing:
    def __init__(self) -> None:
        self._start = time.perf_counter()
        self._seconds: defaultdict[str, float] = defaultdict(float)

    @contextmanager
    def of(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self._seconds[name] += time.perf_counter() - start

    def report(self) -> str:
        total = time.perf_counter() - self._start
        rows = {**self._seconds, "Rest": total - sum(self._seconds.values()), "Total": total}
        lines = [_RULE, "... Execution time report ...".center(79).rstrip(), _RULE]
        lines += [f"  Total Execution Time: {total:.4f} seconds", ""]
        lines.append("  ----Wall Time----  ----Name----")
        lines += [f"{spent:10.4f} ({spent / total:6.1%})  {name}" for name, spent in rows.items()]
        return "\n".join(lines)
