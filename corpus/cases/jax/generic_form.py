"""Verify the IR on standard input with jaxlib, and print it in generic form."""

import sys

from jax._src.interpreters import mlir

with mlir.make_ir_context():
    module = mlir.ir.Module.parse(sys.stdin.read())
    print(module.operation.get_asm(print_generic_op_form=True, use_local_scope=True))
