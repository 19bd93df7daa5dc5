"""Verify the IR on standard input with CIRCT's wheel, and print it in generic form."""

import sys

import circt
from circt.ir import Context, Module

with Context() as context:
    circt.register_dialects(context)
    module = Module.parse(sys.stdin.read())
    print(module.operation.get_asm(print_generic_op_form=True, use_local_scope=True))
