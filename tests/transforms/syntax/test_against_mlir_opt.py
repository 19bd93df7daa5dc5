"""Both directions of custom syntax, with the real tool as the judge."""

import importlib
import re
import subprocess

import pytest

from reducer.ir.text import ParseError
from reducer.ir.tree import walk
from tests.support import run_opt, shared, tool
from tests.transforms.texts import GENERIC, MARKER, SAMPLES, normal, reference, references
from transforms.syntax import dialects
from transforms.syntax.dialects.linalg_named import NAMED
from transforms.syntax.reader import read_source
from transforms.syntax.writer import write_module
from transforms.verifier import read_verified


def named_operation(name, element, output):
    """Return a function that applies one of the named linalg operations."""
    named = NAMED[name]
    count = len(set(re.findall(r"\b[a-d]\b", named.body)))
    *ranks, rank = [len(loops) for loops in named.operands] or [2] * (count + 1)
    types = [f"tensor<{'?x' * own}{element}>" if own else "i32" for own in ranks]
    types[0] = {"select": "tensor<?x?xi1>", "fill": output}.get(name, types[0])
    out = f"tensor<{'?x' * rank}{output}>"
    axes = f"tensor<{sum(map(str.isupper, named.loops))}xi64>"
    steps = (
        f"{{strides = dense<2> : {axes}, dilations = dense<3> : {axes}}}" if named.strided else ""
    )
    names = [f"%a{index}" for index in range(len(types))]
    return f"""func.func @{name}({", ".join(map("{}: {}".format, names, types))}, %out: {out}) {{
      %0 = linalg.{name} {steps} ins({", ".join(names)} : {", ".join(types)})
           outs(%out : {out}) -> {out}
      return
    }}"""


def named_operations():
    own_types = [(name, "i32" if "unsigned" in name else "f32") for name in NAMED]
    texts = [named_operation(name, element, element) for name, element in own_types]
    scalars = ["i1", "i8", "i32", "f16", "f64"]
    return texts + [named_operation("matmul", one, other) for one in scalars for other in scalars]


def assert_both_directions(texts):
    expected = [normal(generic) for generic in references(texts)]
    modules = [read_verified(text) for text in texts]
    assert [normal(write_module(module, generic=True)) for module in modules] == expected
    printed = [write_module(module) for module in modules]
    assert [normal(generic) for generic in references(printed)] == expected
    assert [write_module(read_verified(text)) for text in printed] == printed


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_samples(sample):
    assert_both_directions([sample.read_text()])


def test_named_linalg_operations_have_the_same_maps_and_bodies():
    assert_both_directions(named_operations())


def test_samples_hold_an_operation_of_each_definition():
    texts = [sample.read_text() for sample in SAMPLES] + named_operations()
    names = {op.name for text in texts for op in walk(read_source(text).module.operations)}
    tried = [dialects.definition_of(name) for name in names]
    untried = []
    for dialect, place in dialects._MODULES.items():
        module, table = place.split(":")
        definitions = getattr(importlib.import_module(f"{dialects.__name__}.{module}"), table)
        untried += [f"{dialect}.{key}" for key, it in definitions.items() if it not in tried]
    assert not untried


def test_public_linalg_files():
    assert_both_directions([path.read_text() for path in shared("formats/linalg").glob("*/*.mlir")])


def test_models():
    # The real tool gives long lists of numbers in hexadecimal, and we leave them as they are.
    paths = [*shared("models").glob("*.linalg.mlir"), shared("wrong-code/input.mlir")]
    assert_both_directions([run_opt("mlir-opt-22", path.read_text()) for path in paths])


@pytest.fixture(scope="module")
def upstream():
    return [path.read_text() for path in sorted(shared("formats/upstream").glob("*.mlir"))]


@pytest.mark.slow
def test_upstream_files_come_back_from_the_command_with_their_locations(upstream):
    generic = references(upstream, "--mlir-print-debuginfo")
    flags = (*GENERIC, "--mlir-print-debuginfo", "--split-input-file")
    ours = run_opt("reduce-opt", MARKER.join(generic), *flags).split(MARKER)
    assert references(ours, "--mlir-print-debuginfo") == references(
        generic, "--mlir-print-debuginfo"
    )


def test_upstream_files_mean_the_same_in_our_custom_syntax(upstream):
    generic = references(upstream)
    ours = [write_module(read_verified(text)) for text in generic]
    for printed, expected in zip(references(ours), references(generic), strict=True):
        # A stray copy of a property among the attributes is the one thing that we drop.
        stray = re.compile(r"(?m)^(\s*\}\) \{.*)operandSegmentSizes = array<[^>]*>, ")
        assert printed == stray.sub(r"\1", expected)


def test_upstream_files_in_our_dialects_read_as_they_are(upstream):
    readable = {}
    for text in upstream:
        try:
            readable[text] = write_module(read_verified(text.replace("\0", " ")), generic=True)
        except ParseError as error:
            assert error.cause.startswith("custom op")
    assert len(readable) > len(upstream) / 3
    ours, theirs = references(list(readable.values())), references(list(readable))
    assert list(map(normal, ours)) == list(map(normal, theirs))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mlir-opt-16", "mlir-opt-19"])
def test_generic_form_of_older_releases(name, upstream):
    command = [tool(name), *GENERIC, "--mlir-print-debuginfo"]
    # They refuse some of today's files, and crash on others.
    runs = [subprocess.run(command, input=text.encode(), capture_output=True) for text in upstream]
    parts = [run.stdout.decode() for run in runs if run.returncode == 0]
    assert len(parts) > len(upstream) / 3
    for part in parts:
        read_verified(write_module(read_verified(part)))


def test_reductions_of_llvm_16_are_merged():
    old = """func.func @f(%i: index, %x: f32) -> f32 {
      %0 = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32 {
        scf.reduce(%x) : f32 {
        ^bb0(%a: f32, %b: f32):
          scf.reduce.return %a : f32
        }
      }
      return %0 : f32
    }"""
    printed = write_module(read_verified(run_opt("mlir-opt-16", old, *GENERIC)))
    assert reference(printed) == reference(old.replace("(%x) : f32", "(%x : f32)"))
