"""Verify the IR on standard input with Triton's wheel, and print it in generic form."""

import re
import sys
import tempfile

from triton._C.libtriton import ir, nvidia

context = ir.context()
ir.load_dialects(context)
nvidia.load_dialects(context)
with tempfile.NamedTemporaryFile("w") as file:
    file.write(sys.stdin.read())
    file.flush()
    module = ir.parse_mlir_module(file.name, context)
# The wheel has no switch for generic form, but MLIR prints it for IR that does not verify.
module.set_attr("zzz", ir.builder(context).get_unit_attr())
print(re.sub(r", zzz(?=})| \{zzz\}", "", module.str_nodebug()))
