from random import Random

import pytest

from tests.support import ROOT
from tests.transforms.linalg.spelling import function
from tests.transforms.passes.running import execute, operations, optimize, reference

INTEGER_OPS = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui"]
INTEGER_OPS += [
    "divsi",
    "divui",
    "remsi",
    "remui",
    "floordivsi",
    "ceildivsi",
    "shli",
    "shrsi",
    "shrui",
]
FLOAT_OPS = ["addf", "subf", "mulf", "divf", "maximumf", "minimumf"]
INTEGER_PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_PREDICATES = [order + rest for order in "ou" for rest in ("eq", "gt", "ge", "lt", "le", "ne")]
FLOATS = ["0.0", "-0.0", "1.0", "0.1", "-2.5", "3.0e-5", "777.125"]


def constant_expressions(rng):
    """Yield two constants with their type, an operation on `%a` and `%b`, and its type."""
    for _ in range(6):
        for name in INTEGER_OPS:
            type_ = rng.choice(["i8", "i32", "i64"])
            right = rng.randrange(8) if "sh" in name else rng.choice([-7, -2, 1, 3, 127])
            yield rng.randint(-127, 127), right, type_, f"{name} %a, %b : {type_}", type_
        for predicate in INTEGER_PREDICATES:
            yield (
                rng.randint(-2, 2),
                rng.randint(-2, 2),
                "i8",
                f"cmpi {predicate}, %a, %b : i8",
                "i1",
            )
        for name in FLOAT_OPS:
            type_, right = rng.choice(["f32", "f64"]), rng.choice(FLOATS[2 * (name == "divf") :])
            yield rng.choice(FLOATS), right, type_, f"{name} %a, %b : {type_}", type_
        for predicate in FLOAT_PREDICATES:
            yield *rng.choices(FLOATS[:3], k=2), "f32", f"cmpf {predicate}, %a, %b : f32", "i1"
        for name, to in [("extsi", "i32"), ("extui", "i32"), ("trunci", "i8"), ("uitofp", "f32")]:
            yield rng.randint(-999, 999), 0, "i16", f"{name} %a : i16 to {to}", to
        yield rng.choice(FLOATS), "0.0", "f32", "extf %a : f32 to f64", "f64"


def test_constants_fold_to_what_the_reference_gets():
    text = "\n".join(
        f"""func.func @f{number}() -> {result} {{
            %a = arith.constant {left} : {type_}
            %b = arith.constant {right} : {type_}
            %r = arith.{operation}
            return %r : {result}
        }}"""
        for number, (left, right, type_, operation, result) in enumerate(
            constant_expressions(Random(0))
        )
    )
    assert reference(optimize(text, "--canonicalize")) == reference(text, "--canonicalize")


def names_after(body):
    text = f"func.func @f(%i: i32, %x: f32, %m: memref<i32>) {{\n{body}\nreturn\n}}"
    return [op.name for op in operations(optimize(text, "--canonicalize"))[2:-1]]


@pytest.mark.parametrize(
    ("constant", "name"),
    [("0 : i32", "divsi"), ("0 : i32", "remui"), ("32 : i32", "shli"), ("-1 : i32", "shrui")],
)
def test_undefined_arithmetic_is_left_alone(constant, name):
    body = f"%c = arith.constant {constant}\n%r = arith.{name} %c, %c : i32"
    assert f"arith.{name}" in names_after(f"{body}\nmemref.store %r, %m[] : memref<i32>")


@pytest.mark.parametrize(("zero", "stays"), [("0.0", True), ("-0.0", False)])
def test_only_negative_zero_is_neutral_in_a_sum(zero, stays):
    body = f"""%c = arith.constant {zero} : f32
        %sum = arith.addf %c, %x : f32
        %bits = arith.bitcast %sum : f32 to i32
        memref.store %bits, %m[] : memref<i32>"""
    assert ("arith.addf" in names_after(body)) == stays


def test_dead_code_goes_and_effects_stay():
    body = """%loaded = memref.load %m[] : memref<i32>
        %unused = memref.alloc() : memref<4xf32>
        %test = arith.cmpi eq, %loaded, %i : i32
        scf.if %test { %twice = arith.addi %i, %i : i32 }
        memref.store %i, %m[] : memref<i32>"""
    assert names_after(body) == ["memref.store"]


@pytest.mark.parametrize(("end", "stores", "loops"), [(0, 0, 0), (2, 1, 0), (3, 1, 1)])
def test_constant_control_flow_is_resolved(end, stores, loops):
    names = names_after(f"""%start = arith.constant 0 : index
        %step = arith.constant 2 : index
        %end = arith.constant {end} : index
        %yes = arith.constant true
        scf.for %n = %start to %end step %step {{
            scf.if %yes {{ memref.store %i, %m[] : memref<i32> }}
        }}""")
    assert [names.count(name) for name in ("memref.store", "scf.for", "scf.if")] == [
        stores,
        loops,
        0,
    ]


def test_constants_stay_inside_an_operation_that_may_be_isolated():
    text = """func.func @f() {
        "other.kernel"() ({
            %c = arith.constant 1 : i32
            "other.use"(%c) : (i32) -> ()
        }) : () -> ()
        return
    }"""
    after = operations(optimize(text, "--allow-unregistered-dialect", "--canonicalize"))
    assert [op.name for op in after[2:5]] == ["other.kernel", "arith.constant", "other.use"]


def test_a_reshaped_constant_keeps_its_elements_in_order():
    text = """func.func @f() -> tensor<3x2xi8> {
        %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
        %flat = tensor.collapse_shape %c [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
        %r = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2]
            : tensor<6xi8> into tensor<3x2xi8>
        return %r : tensor<3x2xi8>
    }"""
    assert "dense<[[1, 2], [3, 4], [5, 6]]>" in optimize(text, "--canonicalize")


def test_affine_applications_compose():
    text = """func.func @f(%i: index) -> index {
        %three = arith.constant 3 : index
        %a = affine.apply affine_map<(d)[s] -> (d * s + 1)>(%i)[%three]
        %r = affine.apply affine_map<(a, b) -> (a * 2 - b)>(%a, %i)
        return %r : index
    }"""
    (application,) = operations(optimize(text, "--canonicalize"), "affine.apply")
    assert application.get("map") == "affine_map<(d0) -> (d0 * 5 + 2)>"


def test_a_model_in_affine_loops_returns_the_same_number():
    text = (ROOT / "corpus/wrong-code/input.mlir").read_text()
    assert execute(optimize(text, "--canonicalize", "--cse")) == ["1.420820e-01"]


def test_an_unknown_operation_of_a_pure_dialect_stays():
    text = 'func.func @f() { "tensor.print"() : () -> ()  return }'
    assert "tensor.print" in optimize(text, "--allow-unregistered-dialect", "--canonicalize")


@pytest.mark.parametrize(
    ("type_", "constant", "operation"),
    [
        ("i8192", "-1 : i8192", "arith.addi %c, %c : i8192"),
        (
            "tensor<2x1x!a.text>",
            'dense<["a b", "c,d"]> : tensor<2x!a.text>',
            "tensor.expand_shape %c [[0, 1]] output_shape [2, 1]"
            " : tensor<2x!a.text> into tensor<2x1x!a.text>",
        ),
    ],
    ids=["wide", "strings"],
)
def test_unusual_constants_are_left_alone(type_, constant, operation):
    text = function("", type_, f"%c = arith.constant {constant}", f"%r = {operation}")
    ours = optimize(text, "--canonicalize")
    assert reference(ours) == reference(text)


def applications(expression, count):
    lines = [
        f"%v{n + 1} = affine.apply affine_map<(d) -> ({expression})>(%v{n})" for n in range(count)
    ]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("expression", "count"), [(f"d * {1 << 40} + 1", 3), ("d floordiv 3 * 2 + d mod 7 + 9", 7)]
)
def test_composed_maps_neither_overflow_nor_explode(expression, count):
    text = f"""func.func private @printI64(i64)
    func.func @run(%v0: index) {{
        {applications(expression, count)}
        %r = arith.index_cast %v{count} : index to i64
        call @printI64(%r) : (i64) -> ()
        return
    }}
    func.func @main() -> f32 {{
        %start = arith.constant 123456789 : index
        call @run(%start) : (index) -> ()
        %zero = arith.constant 0.0 : f32
        return %zero : f32
    }}"""
    after = optimize(text, "--canonicalize")
    assert len(after) < 2 * len(text) and execute(after) == execute(text)


def test_an_affine_counter_does_not_become_a_symbol_of_an_application():
    text = """func.func @main() -> f32 {
        %zero = arith.constant 0 : index
        %total = affine.for %i = 0 to 4 iter_args(%sum = %zero) -> index {
            %square = tensor.empty(%i, %i) : tensor<?x?xi8>
            %flat = tensor.collapse_shape %square [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
            %size = tensor.dim %flat, %zero : tensor<?xi8>
            %next = arith.addi %sum, %size : index
            affine.yield %next : index
        }
        %integer = arith.index_cast %total : index to i32
        %r = arith.sitofp %integer : i32 to f32
        return %r : f32
    }"""
    after = optimize(text, "--canonicalize")
    assert "tensor" not in after and execute(after) == ["1.400000e+01"]


@pytest.mark.parametrize(
    "definition",
    [
        "%a = affine.apply affine_map<(d) -> (d + 1)>(%a)",
        "%a = arith.addi %b, %zero : index  %b = arith.addi %a, %zero : index",
        "%a = scf.if %yes -> index { scf.yield %a : index } else { scf.yield %zero : index }",
    ],
)
def test_a_value_that_depends_on_itself_is_left_alone(definition):
    text = f"""%zero = arith.constant 0 : index  %yes = arith.constant true
        {definition}
        "a.use"(%a, %yes, %zero) : (index, i1, index) -> ()"""
    after = optimize(text, "--allow-unregistered-dialect", "--canonicalize")
    assert reference(after) == reference(text)
