"""Groups failures by their top three frames, as ClusterFuzz does: the baseline for triage."""

import re

_FRAME = re.compile(r"^\d+\s+(?:libMLIR|mlir-opt)\S*\s+0x\w+(\w{3})(?: ([^(\n]+))?", re.MULTILINE)


def stack_hash(output: str) -> str:
    """Return the compiler's own top three frames, or without a stack the error without numbers.

    A frame that has no symbol goes by its offset in the page, which is the same in every run.
    """
    if frames := _FRAME.findall(output):
        return " | ".join(name or offset for offset, name in frames[:3])
    error = re.search("error: (.*)", output, re.IGNORECASE)
    return re.sub(r"\d+", "N", error[1]) if error else ""
