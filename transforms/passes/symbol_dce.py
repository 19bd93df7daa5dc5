"""`--symbol-dce`"""

from transforms.pipeline.definition import Pass
from transforms.rewrite.symbols import erase_dead_symbols, expect_symbol_table

PASS = Pass(
    "symbol-dce",
    "Erase the private symbols that nothing uses",
    lambda root, options: erase_dead_symbols(expect_symbol_table(root)),
)
