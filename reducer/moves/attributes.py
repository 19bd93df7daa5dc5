from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.segments import ALL_SEGMENT_ATTRIBUTES
from reducer.ir.tree import Operation
from reducer.odds import EVEN, NEARLY_CERTAIN

_STRUCTURAL = {"", "function_type", *ALL_SEGMENT_ATTRIBUTES}
_OPTIONAL = {"alignment", "arg_attrs", "res_attrs", "sym_visibility", "sym_name", "constant"}


def attributes(view: View) -> Iterator[Edit]:
    """Drop optional and discardable attributes."""
    for op in view.operations:
        for name, text in (*op.properties.items(), *op.attributes.items()):
            if not _is_kept(op, name, text):
                # `gpu.kernel` means something while there are gpu operations.
                foreign = "." in name and name.strip('"').partition(".")[0] not in view.dialects
                likely = name in _OPTIONAL or foreign or not (text or "." in name)
                # Any other may be what gives a value its meaning, as a global's contents do.
                yield Edit(
                    op,
                    f"{op.name} {name}",
                    odds=NEARLY_CERTAIN if likely else EVEN,
                    attributes={op: {name: None}},
                    keeps_defined=likely,
                    drops_optional=likely,
                )


def _is_kept(op: Operation, name: str, text: str) -> bool:
    return (
        name in _STRUCTURAL
        or name in dialect_of(op.name).required
        or (name == "sym_name" and op.name != "builtin.module")
        or (name == "sym_visibility" and op.regions == ((),))
        # A callee or the like. A name with a dialect's prefix is discardable, whatever it holds.
        or (text.startswith(("@", "[@")) and "." not in name)
        # Without its target, a result would be compiled for whatever machine reads it.
        or (name.endswith(("triple", ".target")) and text.startswith('"') and text != '""')
        # A default, such as fastmath<none>, which the compiler would put back.
        or text.endswith("<none>")
    )
