"""One example for each move: what it alone makes of a program that must keep some text."""

import pytest

from reducer.editing.view import Context, View
from reducer.moves import all_moves
from reducer.search import Search, SearchOptions
from tests.reducer.moves.editing import valid_results
from tests.reducing import UNREGISTERED, read, readable, search, verdicts_of
from tests.support import run_opt


def function(body, arguments="", results=""):
    return f"func.func @f({arguments}) -> ({results}) {{\n{body}\n}}"


BAD = '"x.bad"() : () -> ()'
LOOP = "scf.for %i = %n to %n step %n"
IDENTITY = "affine_map<(d0, d1) -> (d0, d1)>"

# move: [(program, expected text of the result)]. Every program must keep its "x.bad".
EXAMPLES = {
    "delete-ops": [
        (
            'memref.global @unused : memref<f32>\nfunc.func @g() {\n"x.a"() : () -> ()\nreturn }\n'
            + function('"x.bad"() {uses = @g} : () -> ()\n"x.b"() : () -> ()\nreturn'),
            'module { func.func private @g() func.func @f() { "x.bad"() {uses = @g} : () -> () '
            "return",
        ),
        (f'"x.nest"() ({{\n{BAD}\n"x.last"() : () -> ()\n}}) : () -> ()', f"({{ {BAD} }})"),
    ],
    "weights": [
        (
            f'"x.bad"() {{w = dense<{list(range(400))}> : tensor<400xi32>}} : () -> ()',
            "w = dense<1> : tensor<400xi32>",
        )
    ],
    "hoist": [
        (function(f"{LOOP} {{ {BAD} }}\nreturn", "%n: index"), f"{{ {BAD} return }}"),
        (
            function(f'scf.if %c {{ "x.a"() : () -> () }} else {{ {BAD} }}\nreturn', "%c: i1"),
            f"{{ {BAD} return }}",
        ),
        (f"module {{ module @inner {{ {BAD} }} }}", f"module {{ {BAD} }}"),
    ],
    "forward": [
        (
            function('%0 = math.exp %a : f32\n"x.bad"(%0) : (f32) -> ()\nreturn', "%a: f32"),
            '{ "x.bad"(%arg0)',
        )
    ],
    "reuse": [
        (
            '%0 = "x.a"() : () -> i1\n%1 = "x.b"() : () -> i1\n"x.bad"(%1) : (i1) -> ()',
            '"x.a"() : () -> i1 "x.bad"(%0)',
        )
    ],
    "return-inner": [
        (
            function(
                '%0 = "x.bad"(%a) : (f32) -> f16\n%1 = arith.extf %0 : f16 to f32\n'
                "%2 = math.exp %1 : f32\nreturn %2 : f32",
                "%a: f32",
                "f32",
            ),
            "-> f16 return %0 : f16",
        )
    ],
    "arguments": [
        (
            function('"x.bad"(%b, %c) : (i8, i8) -> ()\nreturn', "%a: i1, %b: i8 {x.keep}, %c: i8")
            + "func.func @g(%a: i1, %b: i8) {\ncall @f(%a, %b, %b) : (i1, i8, i8) -> ()\nreturn }",
            '@f(%arg0: i8 {x.keep}) { "x.bad"(%arg0, %arg0) : (i8, i8) -> () return } '
            "func.func @g(%arg0: i8) { call @f(%arg0)",
        ),
        (
            'llvm.func @f(%a: !llvm.ptr, %b: i8) {\n"x.bad"(%a) : (!llvm.ptr) -> ()\nllvm.return }',
            "llvm.func @f(%arg0: !llvm.ptr) {",
        ),
    ],
    "results": [
        (
            function(f"{BAD}\nreturn %a : i1", "%a: i1", "i1")
            + "func.func @g(%a: i1) {\n%0 = call @f(%a) : (i1) -> i1\nreturn }",
            "call @f(%arg0) : (i1) -> ()",
        )
    ],
    "carried": [
        (
            function(
                f"%r:2 = {LOOP} iter_args(%x = %a, %y = %n) -> (f32, index) {{\n"
                '%z = "x.bad"(%x) : (f32) -> f32\nscf.yield %z, %y : f32, index }\nreturn',
                "%n: index, %a: f32",
            ),
            'step %arg0 { %0 = "x.bad"(%arg1) : (f32) -> f32 }',
        )
    ],
    "loops": [
        (
            function(
                f"scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {{ {BAD} }}\nreturn",
                "%n: index",
            ),
            "scf.parallel (%arg1) = (%arg0) to",
        )
    ],
    "inline": [
        (
            function(f"{BAD}\nreturn") + "func.func @g() {\ncall @f() : () -> ()\nreturn }",
            f"module {{ func.func @g() {{ {BAD} return }} }}",
        )
    ],
    "declare": [(function("return") + '"x.bad"() {uses = @f} : () -> ()', 'private @f() "x.bad"')],
    "branches": [
        (
            function(f"cf.cond_br %c, ^a, ^b\n^a:\n{BAD}\ncf.br ^b\n^b:\nreturn", "%c: i1"),
            f"cf.br ^bb1 ^bb1: // pred: ^bb0 {BAD} return }}",
        )
    ],
    "blocks": [
        (
            function('cf.br ^a(%c : i1)\n^a(%d: i1):\n"x.bad"(%d) : (i1) -> ()\nreturn', "%c: i1"),
            '{ "x.bad"(%arg0) : (i1) -> () return }',
        ),
        (
            function(
                f"cf.switch %c : i8, [default: ^a(%c : i8), 1: ^a(%c : i8)]\n^a(%d: i8):\n{BAD}\n"
                "return",
                "%c: i8",
            ),
            "default: ^bb1, 1: ^bb1 ]",
        ),
    ],
    "cases": [
        (
            function(
                "cf.switch %c : i8, [default: ^b, 1: ^b, 2: ^a(%c : i8), 3: ^b]\n"
                f"^a(%d: i8):\n{BAD}\nreturn\n^b:\nreturn",
                "%c: i8",
            ),
            "[ default: ^bb2, 2: ^bb1(%arg0 : i8) ]",
        ),
        (
            function(
                "scf.index_switch %n case 1 { scf.yield } "
                f"case 5 {{ {BAD}\nscf.yield }} default {{ scf.yield }}\nreturn",
                "%n: index",
            ),
            "scf.index_switch %arg0 case 5 {",
        ),
        (function(f"scf.if %c {{ {BAD} }} else {{ }}\nreturn", "%c: i1"), f"{BAD} }} return"),
    ],
    "unused-values": [('%0:3 = "x.bad"() : () -> (i1, i1, i1)', BAD)],
    "patterns": [
        (
            function(
                f"linalg.generic {{indexing_maps = [{IDENTITY}, {IDENTITY}], "
                'iterator_types = ["parallel", "parallel"]} ins(%a : memref<2x3xi8>) '
                f"outs(%b : memref<2x3xf32>) {{\n^b(%x: i8, %y: f32):\n{BAD}\n"
                "linalg.yield %y : f32 }\nreturn",
                "%a: memref<2x3xi8>, %b: memref<2x3xf32>",
            ),
            "[affine_map<() -> ()>], iterator_types = []} outs(%arg1 : memref<f32>)",
        ),
        (function(f"scf.forall (%i, %j) in (4, 4) {{ {BAD} }}\nreturn"), "forall (%arg0) in (4)"),
        (
            function(
                f"affine.for %i = 0 to 8 {{\n%0 = affine.load %m[%i] : memref<8xi8>\n{BAD} }}\n"
                "return",
                "%m: memref<8xi8>",
            ),
            "= 0 to 1 { %0 = affine.load %arg0[0]",
        ),
    ],
    "operands": [
        (
            function(
                '"x.bad"(%a, %a, %a, %a, %a, %a) : (i1, i1, i1, i1, i1, i1) -> ()\nreturn', "%a: i1"
            ),
            '"x.bad"()',
        )
    ],
    "listed-operands": [
        (
            function('"x.bad"(%a, %a) {each = array<i8: 1, 2>} : (i1, i1) -> ()\nreturn', "%a: i1"),
            '"x.bad"(%arg0) {each = array<i8: 2>}',
        )
    ],
    "attributes": [
        ('module @m attributes {x.a} { "x.bad"() {b = 1} : () -> () }', f"module {{ {BAD}")
    ],
    "numbers": [
        ('"x.bad"() {value = 7.25 : f32} : () -> ()', "value = 1.000000e+00 : f32"),
        ('"x.bad"() {value = dense<[3, 4]> : tensor<2xi8>} : () -> ()', "dense<1> : tensor<2xi8>"),
    ],
    "names": [
        (
            'module { module @outer { func.func private @"secret model"() }\n'
            '"x.bad"() {uses = @outer::@"secret model", text = "@outer"} : () -> () }',
            '@b { func.func private @a() } "x.bad"() {text = "", uses = @b::@a}',
        )
    ],
    "plain-types": [
        ('%0 = "x.bad"() : () -> memref<?xi8, strided<[2]>, 3>', "-> memref<1xi8> }"),
    ],
    "conversions": [
        (
            '%0 = "x.a"() : () -> i32\n%1 = arith.index_cast %0 : i32 to index\n'
            '"x.bad"(%1) : (index) -> ()',
            '-> i32 "x.bad"(%0)',
        )
    ],
    "ranks": [
        (
            function(
                f"%0 = memref.load %m[%i, %i] : memref<4x8xi8>\n{BAD}\nreturn",
                "%m: memref<4x8xi8>, %i: index",
            ),
            "memref.load %arg0[] : memref<i8>",
        )
    ],
    "extents": [
        (
            function(
                "%0 = tensor.extract_slice %t[0] [16] [1] : tensor<32xi8> to tensor<16xi8>\n"
                f"{BAD}\nreturn",
                "%t: tensor<32xi8>",
            ),
            "[0] [1] [1] : tensor<1xi8> to tensor<1xi8>",
        )
    ],
    "materialize": [
        (
            function('%0 = math.exp %a : f32\n"x.bad"(%0) : (f32) -> ()\nreturn', "%a: f32"),
            'arith.constant 1.000000e+00 : f32 "x.bad"(%cst)',
        )
    ],
    "simpler-users": [
        (
            "func.func private @g(f32, f32)\n"
            + function(
                '%0 = "x.bad"() : () -> f32\n%1 = math.exp %0 : f32\n'
                "call @g(%0, %0) : (f32, f32) -> ()\nreturn"
            ),
            "%2 = math.exp %0 : f32 return",
        )
    ],
    "sink": [
        (
            '%0 = "x.bad"() : () -> i8\n"x.loop"(%0) ({ "x.yield"() : () -> () }) : (i8) -> ()',
            "unrealized_conversion_cast %0 : i8 to i1",
        )
    ],
    "unwrap-function": [(function(f"{BAD}\nreturn"), f"module {{ {BAD} }}")],
}
TESTED_APART = {"slice", "locations", "passes", "return-element", "one-element"}
TESTED_APART |= {"clauses", "elements", "lists", "strings"}


@pytest.mark.parametrize(
    ("move", "program", "expected"),
    [(move, *example) for move, examples in EXAMPLES.items() for example in examples],
    ids=[move for move, examples in EXAMPLES.items() for _ in examples],
)
def test_a_move_alone(move, program, expected):
    def is_interesting(text):
        return "x.bad" in text and text.count("uses =") == program.count("uses =")

    result, _ = search(read(program), is_interesting, moves=(move,))
    assert expected in readable(result.text)


def test_every_move_has_an_example_and_a_summary():
    assert set(all_moves()) == set(EXAMPLES) | TESTED_APART
    assert all(move.summary for move in all_moves().values())


def test_a_chain_keeps_its_depth_without_the_operations_between():
    body = """%0 = arith.muli %a, %a : i8
    %1 = arith.addi %0, %a : i8
    %2 = arith.muli %1, %a : i8
    return %2 : i8"""
    results = valid_results("forward", function(body, "%a: i8", "i8"), natural=True)
    assert any("%1 = arith.muli %0, %0 : i8 return %1" in result for result in results)


def test_operands_go_with_the_fields_of_a_tuple():
    call = '"x.call"(%a, %b, %a) {types = [tuple<i8, f32, i8>]} : (i8, f32, i8) -> ()\nreturn'
    (result,) = valid_results("elements", function(call, "%a: i8, %b: f32"))
    assert '"x.call"(%arg0) {types = [tuple<i8>]}' in result


def test_a_blamed_allocation_is_returned_in_place_of_a_store():
    body = "%m = memref.alloc() : memref<i8>\nmemref.store %a, %m[] : memref<i8>\nreturn"
    result, _ = search(
        read(function(body, "%a: i8")),
        lambda text: "memref.alloc" in text and text.count("memref<i8>") > 1,
        first_output="error: 'memref.alloc' op is wrong",
    )
    assert "return %alloc" in readable(result.text)


def test_a_fortran_switch_becomes_a_branch_that_flang_has():
    body = "fir.select %a : i32 [1, ^one, unit, ^other]\n^one: return\n^other: return"
    results = valid_results("branches", function(body, "%a: i32"), "fir-opt")
    assert any("cf.br" in result for result in results)


def test_an_inner_value_is_returned_through_the_callers():
    text = """func.func @g(%a: i8) -> i64 {
      %0 = arith.extsi %a : i8 to i16
      %1 = arith.extsi %0 : i16 to i32
      %2 = arith.extsi %1 : i32 to i64
      return %2 : i64
    }
    """ + function("%0 = call @g(%a) : (i8) -> i64\nreturn %0 : i64", "%a: i8", "i64")
    (result,) = valid_results("return-inner", text)
    assert "@f(%arg0: i8) -> i32 { %0 = call @g(%arg0) : (i8) -> i32" in result


def test_results_go_from_the_inner_regions_that_give_them():
    text = """"x.machine"() ({
    ^bb0(%a: i1):
      "x.state"() ({ "x.output"(%a) : (i1) -> () }) : () -> ()
    }) {function_type = (i1) -> i1, sym_name = "m"} : () -> ()"""
    (result,) = valid_results("results", text)
    assert '"x.output"()' in result


def test_any_field_of_a_declared_record_may_be_the_one_that_stays():
    module = read("func.func private @f(!x.record<{a: i1, b: f64, c: i8}>)")
    result, _ = search(module, lambda text: "f64" in text, moves=("lists",))
    assert "{b: f64}" in result.text


def test_a_constant_replaces_a_call_together_with_its_declaration():
    body = '%0 = call @g() : () -> i8\n"x.bad"(%0) : (i8) -> ()\nreturn'
    module = read("func.func private @g() -> i8\n" + function(body))
    result, _ = search(module, lambda text: "x.bad" in text, moves=("materialize",))
    assert "@g" not in readable(result.text)


def test_inlining_a_body_of_half_the_size_is_a_new_edit():
    def detail(count):
        body = f"{BAD}\n" * count
        text = f"func.func @g() {{\n{body}return }}\n" + function("call @g() : () -> ()\nreturn")
        (edit,) = all_moves()["inline"].edits(View(read(text), Context()))
        return edit.detail

    assert detail(12) == detail(11) != detail(4)


def test_a_broadcast_of_a_splat_becomes_a_splat():
    body = """%0 = vector.broadcast %a : f32 to vector<4xf32>
    %1 = vector.shape_cast %0 : vector<4xf32> to vector<2x2xf32>
    return %1 : vector<2x2xf32>"""
    (result,) = valid_results("forward", function(body, "%a: f32", "vector<2x2xf32>"))
    assert "vector.broadcast %arg0 : f32 to vector<2x2xf32> return" in result


def test_locations_go_with_their_aliases():
    module = read(function(f"{BAD}\nreturn", "%a: i1"), "mlir-opt-22", "--mlir-print-debuginfo")
    assert module.aliases
    assert "loc" not in search(module, lambda text: "x.bad" in text, moves=("locations",))[0].text


def test_the_compilers_passes_are_moves():
    sums = "".join(f"%{n + 1} = arith.addi %{n}, %{n} : i32\n" for n in range(12))
    module = read(
        function(f'%0 = arith.constant 1 : i32\n{sums}"x.bad"(%12) : (i32) -> ()\nreturn')
    )
    with verdicts_of(lambda text: "x.bad" in text) as verdicts:
        result = Search(
            module,
            verdicts,
            SearchOptions(moves=("passes",)),
            run_passes=lambda text, flags: run_opt(
                "mlir-opt-22", text, UNREGISTERED, "--mlir-print-op-generic", *flags
            ),
        ).run()
    assert 'arith.constant 4096 : i32 "x.bad"' in readable(result.text)
