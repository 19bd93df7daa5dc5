"""Large inputs, made on the spot."""

import re
from collections.abc import Iterator
from random import Random

from corpus.case import CORPUS, generic_form

_ARITHMETIC = ("arith.addi", "arith.muli", "arith.xori")
_WEIGHT_TENSORS = 50


def _step(index: int, crashing: int, result: str, operand: str) -> str:
    """Return one line of a program in which `--test-mlir-reducer` fails on a single step."""
    if index == crashing:
        return f'{result} = "test.op_crash"({operand}, %x) : (i32, i32) -> i32\n'
    return f"{result} = {_ARITHMETIC[index % 3]} {operand}, %x : i32\n"


def chain(operations: int) -> Iterator[str]:
    yield "func.func @main(%x: i32, %v0: i32) -> i32 {\n"
    for index in range(operations):
        yield _step(index, operations * 5 // 7, f"%v{index + 1}", f"%v{index}")
    yield f"return %v{operations} : i32\n}}\n"


def functions(operations: int) -> Iterator[str]:
    """Functions of ten operations, in which each is called by the one at half its number."""
    count = operations // 10
    for number in range(count):
        yield f"func.func {'private ' * bool(number)}@f{number}(%x: i32, %v0: i32) -> i32 {{\n"
        for index, callee in enumerate([2 * number + 1, 2 * number + 2, *[count] * 6]):
            result, operand = f"%v{index + 1}", f"%v{index}"
            if callee < count:
                yield f"{result} = call @f{callee}(%x, {operand}) : (i32, i32) -> i32\n"
            else:
                yield _step(index, 5 if number == count * 5 // 7 else -1, result, operand)
        yield "return %v8 : i32\n}\n"


def blocks(operations: int) -> Iterator[str]:
    """Blocks of four operations, each of which may skip the next."""
    count = operations // 4
    yield "func.func @main(%x: i32) -> i32 {\ncf.br ^b0(%x : i32)\n"
    for index in range(count):
        near, far = index + 1, min(index + 2, count)
        yield f"^b{index}(%a{index}: i32):\n"
        yield _step(index, count * 5 // 7, f"%v{index}", f"%a{index}")
        yield f"%w{index} = arith.subi %v{index}, %x : i32\n"
        yield f"%c{index} = arith.cmpi slt, %w{index}, %x : i32\n"
        yield f"cf.cond_br %c{index}, ^b{near}(%v{index} : i32), ^b{far}(%w{index} : i32)\n"
    yield f"^b{count}(%result: i32):\nreturn %result : i32\n}}\n"


def nest(depth: int) -> Iterator[str]:
    yield "func.func @main(%x: i32, %c: i1) {\n"
    yield "scf.if %c {\n" * depth
    yield _step(0, 0, "%v", "%x")
    yield "}\n" * depth
    yield "return\n}\n"


def weights(megabytes: int, as_resources: bool) -> Iterator[str]:
    """A chain that reads one number from each of its large tensors."""
    elements = megabytes * 10**6 // _WEIGHT_TENSORS // 8
    type_ = f"tensor<{elements}xi32>"
    blobs = (Random(index).randbytes(4 * elements).hex() for index in range(_WEIGHT_TENSORS))
    yield "func.func @main(%x: i32, %i: index) -> i32 {\n%v0 = arith.addi %x, %x : i32\n"
    for index in range(_WEIGHT_TENSORS):
        value = f"dense_resource<w{index}>" if as_resources else f'dense<"0x{next(blobs)}">'
        yield f"%w{index} = arith.constant {value} : {type_}\n"
        yield f"%e{index} = tensor.extract %w{index}[%i] : {type_}\n"
        yield f"%s{index} = arith.addi %e{index}, %v{index} : i32\n"
        yield _step(index, _WEIGHT_TENSORS * 5 // 7, f"%v{index + 1}", f"%s{index}")
    yield f"return %v{_WEIGHT_TENSORS} : i32\n}}\n"
    if as_resources:
        yield "{-# dialect_resources: { builtin: {\n"
        for index, blob in enumerate(blobs):
            yield f'{"," * bool(index)}w{index}: "0x04000000{blob}"\n'
        yield "} } #-}\n"


def model(rounds: int) -> str:
    """Return one function that computes each bundled model so many times, in generic form."""
    packing = {"mlp": ["--linalg-block-pack-matmul=block-factors=2,2,2"]}
    names = ("heat", "resnet", "mlp")
    lines = []
    for name in names:
        text = (CORPUS / "models" / f"{name}.linalg.mlir").read_text()
        generic = generic_form("mlir-opt-22", text, *packing.get(name, []))
        function = "\n".join(generic.strip().splitlines()[1:-1])
        private = f'sym_name = "{name}", sym_visibility = "private"'
        lines.append(re.sub(r'sym_name = "main"(, sym_visibility = "\w+")?', private, function))
    lines.append("func.func @main(%s0: f32) -> f32 {")
    for index, name in enumerate(names * rounds):
        lines.append(f"%r{index} = call @{name}() : () -> f32")
        lines.append(f"%s{index + 1} = arith.addf %s{index}, %r{index} : f32")
    lines.append(f"return %s{len(names) * rounds} : f32\n}}")
    return generic_form("mlir-opt-22", "\n".join(lines), "--inline=default-pipeline=")
