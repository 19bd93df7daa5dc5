"""Kernels and their launches."""

from reducer.dialects.dialect import Dialect, FunctionTypes


class _KernelTypes(FunctionTypes):
    most_results = 0


DIALECT = Dialect(
    "gpu",
    isolated=(),
    variadic={"gpu.wait", "gpu.printf"},
    required={"kernel", "dimension"},
    function_types=_KernelTypes(),
)
