"""What surrounds the operation that is being verified."""

from collections import ChainMap
from dataclasses import dataclass, field

from reducer.ir.tree import Block, Operation


@dataclass
class VerifyContext:
    ancestors: list[Operation] = field(default_factory=list)
    """Outermost first."""
    symbols: ChainMap[str, Operation] = field(default_factory=ChainMap)
    """By `@name`."""
    blocks: dict[int, Block] = field(default_factory=dict)
    """Those of its own region that it may branch to, by `uid`."""
