"""run.py PASSES FILE: run CIRCT's passes from its Python bindings."""

import sys

import circt
from circt.ir import Context, Module
from circt.passmanager import PassManager

with Context() as context:
    circt.register_dialects(context)
    module = Module.parse(open(sys.argv[2]).read())
    PassManager.parse(f"builtin.module({sys.argv[1]})").run(module.operation)
    print(module)
