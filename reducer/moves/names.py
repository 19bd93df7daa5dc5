import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.functions import functions
from reducer.editing.spelling import spelled
from reducer.editing.view import View
from reducer.ir.names import Name, NameKind, describes_target, names_in, renamed, short_names
from reducer.ir.text import BARE_NAME
from reducer.ir.tree import Module, Operation
from reducer.moves.strings import is_sized_string
from reducer.odds import LONG_SHOT, NEARLY_CERTAIN

# Runners and interpreters look for these, and they give nothing away.
_ENTRY_POINTS = ("main", "__transform_main")
# Each edit goes over the whole module, so further names share edits.
_MOST_EDITS = 64


def names(view: View) -> Iterator[Edit]:
    """Give symbols, types, fields, ports and resources short names, and empty other strings."""
    roles, kept = _names(view)
    free = short_names({*roles, *kept})
    new_names, unused = {}, next(free)
    for old, role in roles.items():
        if old and role is NameKind.STRING and not re.fullmatch(BARE_NAME, old):
            new_names[old] = ""
        elif len(unused) < len(old):
            new_names[old], unused = unused, next(free)
    if resources := {old: new_names.pop(old) for old in _resource_keys(view) if old in new_names}:
        build = functools.partial(_with_resources_renamed, view, resources)
        yield Edit(kind="resources", detail=tuple(resources), replacement=build)
    listed = list(new_names.items())
    count = min(len(listed), _MOST_EDITS)
    for share in (dict(listed[at::count]) for at in range(count)):
        respell = functools.partial(renamed, new_names=share)
        # A failure seldom depends on any name, so all of them share one run.
        yield Edit(detail=tuple(share), odds=NEARLY_CERTAIN, respell=respell)
    if demangled := _with_short_parts(view, list(new_names)):
        respell = functools.partial(renamed, new_names=demangled)
        # This is the fallback, so it must not share a run with the plain names.
        yield Edit(kind="parts", detail=tuple(demangled), odds=LONG_SHOT, respell=respell)


def _names(view: View) -> tuple[dict[str, NameKind], set[str]]:
    """Return the names that may change, in the order that they get new ones, and the others."""
    kept = {*_ENTRY_POINTS, *(op.name for op in view.operations)}
    if view.context.policy.runs_program:
        # The linker resolves a declaration by its name.
        kept.update(_symbol(f.op) for f in functions(view) if not f.has_body)
    # A module's name mostly goes altogether, and should not use up the first letter.
    symbols = sorted(view.symbols.values(), key=lambda op: op.dialect == "builtin")
    found = [Name(_symbol(op), NameKind.SYMBOL) for op in symbols]
    for op, key, text in spelled(view):
        if op and is_sized_string(op, key):
            continue
        is_keyword = op and key and _holds_keywords(op, key)
        for name in names_in(text):
            if name.role is NameKind.TARGET or (is_keyword and name.role is NameKind.STRING):
                kept.add(name.text)
            found.append(name)
    roles: dict[str, NameKind] = {}
    for text, role in found:
        if text not in kept and not _is_compilers_own(view, text):
            roles[text] = min(role, roles.get(text, role))
    return roles, kept


def _is_compilers_own(view: View, text: str) -> bool:
    """Recognize an operation or intrinsic, such as `llvm.sqrt`, and flags joined by `|`."""
    dialect, _, rest = text.partition(".")
    is_dialect = dialect in view.dialects or dialect_of(dialect).variadic is not None
    is_flags = "|" in text and all(flag.isidentifier() for flag in text.split("|"))
    return is_flags or (is_dialect and bool(re.fullmatch(BARE_NAME, rest)))


def _symbol(op: Operation) -> str:
    return (op.get("sym_name") or "").strip('"')


def _holds_keywords(op: Operation, key: str) -> bool:
    declared = key in dialect_of(op.name).keywords or key in dialect_of(key).keywords
    return declared or key == "sym_visibility" or describes_target(key)


def _resource_keys(view: View) -> list[str]:
    return [key.strip('"') for section, _, key in view.module.resources if "dialect" in section]


def _with_resources_renamed(view: View, new_names: Mapping[str, str]) -> Module | None:
    module = apply(view, [Edit(respell=functools.partial(renamed, new_names=new_names))])
    resources = {
        (section, group, new_names.get(key.strip('"'), key)): blob
        for (section, group, key), blob in view.module.resources.items()
    }
    return module and replace(module, resources=resources)


def _with_short_parts(view: View, old_names: list[str]) -> dict[str, str]:
    """Keep the structure of mangled names, for a compiler that derives one from another."""
    known = filter(None, (dialect_of(name).mangling for name in view.dialects))
    if not (mangling := next(known, None)):
        return {}
    old_names = [name for name in old_names if name.startswith(mangling.prefix)]
    pattern = mangling.part
    parts = dict.fromkeys(part for name in old_names for part in pattern.findall(name))
    short = dict(zip([part for part in parts if len(part) > 2], short_names(parts), strict=False))
    new = {old: pattern.sub(lambda part: short.get(part[0], part[0]), old) for old in old_names}
    return {old: name for old, name in new.items() if name != old}
