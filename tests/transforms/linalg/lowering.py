"""Works around the lowerings of MLIR that fail on valid random programs."""

import json
import re

from tests.support import ROOT
from tests.transforms.passes.running import reference


def make_runnable(text, folder):
    """Avoid two of MLIR's lowerings that fail: of single tiles, and of several dynamic sizes."""
    script = (ROOT / "corpus/models/lower-packs.mlir").read_text()
    script = script.replace("%packs :", "%packs {lowerPadLikeWithInsertSlice = false} :")
    script = script.replace("%unpacks :", "%unpacks {lowerUnpadLikeWithExtractSlice = false} :")
    (folder / "lower.mlir").write_text(script)
    library = f"--transform-preload-library=transform-library-paths={folder / 'lower.mlir'}"
    return _DYNAMIC_EXPANSION.sub(_as_gather, reference(text, library, "--transform-interpreter"))


_DYNAMIC_EXPANSION = re.compile(
    r"tensor.expand_shape (\S+) (.*) output_shape \[(.*%.*%.*)\] : (.*) into (.*)"
)


def _as_gather(found):
    source, groups, sizes, before, after = found.groups()
    groups, sizes = json.loads(groups), sizes.split(", ")
    lines = [
        f"tensor.generate {', '.join(size for size in sizes if not size.isdigit())} {{",
        f"^bb0({', '.join(f'%at{axis}: index' for axis in range(len(sizes)))}):",
    ]
    for place, group in enumerate(groups):
        indices, basis = ", ".join(f"%at{a}" for a in group), ", ".join(sizes[a] for a in group)
        lines.append(f"%from{place} = affine.linearize_index [{indices}] by ({basis}) : index")
    indices = ", ".join(f"%from{place}" for place in range(len(groups)))
    lines.append(f"%element = tensor.extract {source}[{indices}] : {before}")
    return "\n".join([*lines, "tensor.yield %element : i32", f"}} : {after}"])
