"""Could a result go into a bug report as it is, and could the input's front end have made it?"""

import re
from collections.abc import Iterator

from corpus.case import OPERATION, Case, Rules

_PLACEHOLDERS = ("unrealized_conversion_cast", "ub.poison")
_MODULES = {"builtin.module", "gpu.module", "vm.module"}
_ARGUMENTS = re.compile(r"function_type = \((.*?)\) ->")
_PORT = re.compile(r"\b(?:input|inout) \S+ : ([!\w.]+)")
_PARAMETERS = re.compile(r"<(?:->|>=|[^<>])*+>")
_SHAPED = re.compile(r"\b(tensor|memref|vector)<((?:[\d?]+x)*)")


def text_faults(text: str, source: str, rules: Rules) -> list[str]:
    body = text.split("{-#")[0]
    lines = sum(bool(line.strip()) and not line.startswith("//") for line in body.splitlines())
    faults = [f"has {op}" for op in _PLACEHOLDERS if op in body and op not in source]
    faults += [f"lacks /{rule}/" for rule in rules.keeps if not re.search(rule, text)]
    faults += [f"has /{rule}/" for rule in rules.lacks if re.search(rule, body)]
    if re.search(r'"(builtin\.module|\w+\.func)"\(', body):
        faults.append("generic form")
    if rules.lines and lines > rules.lines:
        faults.append(f"{lines} lines")
    return faults


def filing_faults(case: Case, text: str, generic: str) -> list[str]:
    """Return why a maintainer would send a result back."""
    faults = text_faults(text, case.source, case.rules)
    usual = _module_level(case.generic_source) | _MODULES
    if any(not name.endswith(".func") for name in _module_level(generic) - usual):
        faults.append("outside a function")
    return faults


def idiom_faults(case: Case, generic: str) -> list[str]:
    """Return what the result does that the input never does."""
    if not case.input:
        return []
    source = case.generic_source
    arguments = _argument_kinds(generic) - _argument_kinds(source)
    faults = [f"{kind} argument of {function}" for function, kind in arguments]
    faults += [f"{kind} of rank 0" for kind in _of_rank_0(generic) - _of_rank_0(source)]
    moved = _functions_around(case.operation, generic) - _functions_around(case.operation, source)
    return sorted(faults + [f"{case.operation} in {function}" for function in moved])


def _nesting(generic: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each operation's name with those of its ancestors, outermost first."""
    path: list[tuple[int, str]] = []
    for indent, name in OPERATION.findall(generic):
        path = [(depth, outer) for depth, outer in path if depth < len(indent)]
        yield name, [outer for _, outer in path]
        path.append((len(indent), name))


def _module_level(generic: str) -> set[str]:
    return {name for name, around in _nesting(generic) if around and around[-1] in _MODULES}


def _functions_around(operation: str | None, generic: str) -> set[str]:
    paths = (around for name, around in _nesting(generic) if name == operation)
    return {outer for around in paths for outer in around if outer.endswith(".func")}


def _argument_kinds(generic: str) -> set[tuple[str, str]]:
    """Pair each kind of function with the kinds of type that it takes.

    A type's kind is its name without parameters. Integers and floats are of one kind.
    """
    kinds = set()
    for operation in OPERATION.finditer(generic):
        # Parameters go first, since an affine map among them looks like the end of the arguments.
        signature = "".join(operation[0].partition("function_type = ")[1:])
        while (outer := _PARAMETERS.sub("", signature)) != signature:
            signature = outer
        names = re.findall(r"[!\w.]+", ", ".join(_ARGUMENTS.findall(signature)))
        kinds |= {(operation[2], _kind(name)) for name in names}
    return kinds | {("hw.module", _kind(name)) for name in _PORT.findall(generic)}


def _kind(name: str) -> str:
    return "number" if re.match(r"[su]?i\d|b?f\d", name) else name


def _of_rank_0(generic: str) -> set[str]:
    return {kind for kind, extents in _SHAPED.findall(generic) if not extents}
