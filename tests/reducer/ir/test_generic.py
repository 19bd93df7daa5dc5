import random

import pytest

from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.ir.text import ParseError, end_of_attribute, split_list
from reducer.ir.tree import MAX_DEPTH, walk
from reducer.ir.types import shaped
from tests.programs import random_program
from tests.support import run_opt, shared

GENERIC = ("--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-debuginfo")

AWKWARD = r"""
#set = affine_set<(d0) : (d0 - 1 >= 0)>  // a > in a comment
!pair = tuple<i32, (i1) -> i1>
"builtin.module"() ({
  "x.uses"(%later#1) : (f32) -> ()
  %later:2, %c-5 = "x.defs"() {"a b" = "}\">", set = #set, unit,
      hex = 0x7C01 : f16,  // not a ) bracket
      blob = dense_resource<blob> : tensor<1xi32>} : () -> (!pair, f32, tensor<0xi32>)
    loc(#here)
  "x.cfg"(%later) ({
    "x.br"()[^a.b] : () -> ()
  ^a.b(%v: vector<8x[8]xf32> loc("größe":1:2), %w: memref<*xf32>):
    "x.end"(%c-5) {to = @"a b"::@c} : (tensor<0xi32>) -> ()
  }, {
  }, {
  ^empty:
  }) : (!pair) -> (() -> i1)
}) : () -> ()
#here = loc("a.mlir":1:1)
{-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-}
"""


def means(text, tool="mlir-opt-22", flags=GENERIC):
    return run_opt(tool, text, *flags)


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_awkward_syntax_keeps_its_meaning(inline, line_end):
    printed = print_generic(parse_generic(AWKWARD.replace("\n", line_end), inline))
    assert means(printed, flags=GENERIC[:2]) == means(AWKWARD, flags=GENERIC[:2])
    assert 'loc("a.mlir":1:1)' in printed
    assert print_generic(parse_generic(printed, inline)) == printed


@pytest.mark.parametrize(
    "text",
    [
        '"x.a"() {a = #x.u<http://b>, b = #x.u<[a//b]>} : () -> (!x.u<a//b>, i1)',
        '"x.a"() : () -> tensor<4x // a > b "\n f32>',
        '"x.a"() < // it"s >\n {a = #x.u<1>, // )\n b}> : () -> () loc // c\n (unknown)',
        '%0, // was %2 = "b"\n %1 = "x.a"(%1 // (first)\n) : (i1) -> (i1, i1)',
        '%0:2 = "x.a"() : () -> (i1, i8)\n"x.b"(%0 #1) : (i8) -> ()',
        '"x.a"() ({ "x.b"()[^a // not ^b]\n] : () -> ()\n^a: "x.c"() : () -> () }) : () -> ()',
        '// ends at a carriage return\r"x.a"() : () -> ()',
        '!f = (i32) -> i32\n"x.a"() {t = () -> !f} : () -> !f',
        '#s = affine_set<(d0) : (d0 >= 0)>\n"x.a"() {u = #dlti.dl_entry<"a", #s>} : () -> ()',
        '#d = distinct [0] <1>\n#s = @a :: @b\n"x.a"() {d = #d, s = #s} : () -> ()',
        '"x.a"() {a = dense_resource<"a"> : tensor<1xi8>} : () -> ()\n'
        '{-# dialect_resources: {builtin: {a: "0x0100000001"}} #-}',
        r'"x.a\22"() <[1]> {"k\0A" = "\\", "u"} : () -> !x.y<(a) -> b, "<">',
    ],
)
def test_corners_of_the_grammar_keep_their_meaning(text):
    printed = print_generic(parse_generic(text, inline_aliases=True))
    assert means(printed, flags=GENERIC[:2]) == means(text, flags=GENERIC[:2])


@pytest.mark.slow
def test_upstream_files_keep_their_meaning():
    for path in sorted(shared("formats/upstream").iterdir()):
        generic = means(path.read_text())
        again = means(print_generic(parse_generic(generic, inline_aliases=True)))
        # Aliases may be numbered differently; written out, they must agree.
        local = (*GENERIC, "--mlir-print-local-scope")
        assert again == generic or means(again, flags=local) == means(generic, flags=local), path


@pytest.mark.parametrize("tool", ["mlir-opt-16", "mlir-opt-19"])
def test_older_generic_forms_keep_their_meaning(tool):
    for seed in range(5):
        generic = means(random_program(seed), tool)
        assert means(print_generic(parse_generic(generic)), tool) == means(generic, tool)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('"a"(%x) : (i1) -> ()', "1:1: error: use of undeclared SSA value name '%x'"),
        ('%x = "a"() : () -> i1\n%x = "a"() : () -> i1', "2:6: error: redefinition of SSA value"),
        (
            '"a"() ({\n  "b"()[^c] : () -> ()\n}) : () -> ()',
            "2:3: error: reference to an undefined",
        ),
        ('"a"() {x = [1} : () -> ()', "1:14: error: unexpected '}'"),
        ('"a"() ({\n', "2:1: error: the file ends inside an operation"),
        ('"a"() : (i1) -> ()', "1:1: error: operands and their types differ in number"),
        ("\nfunc.func @f()", "2:1: error: expected an operation in generic form"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(ParseError) as caught:
        parse_generic(text)
    assert str(caught.value).startswith(message)


def test_damaged_text_gives_a_module_or_a_parse_error():
    chance, outcomes = random.Random(0), set()
    for _ in range(5000):
        text = AWKWARD
        for _ in range(chance.randint(1, 3)):
            at, source = chance.randrange(len(text)), chance.randrange(len(text))
            patch = text[source : source + chance.choice((0, 1, 1, 5))]
            text = text[:at] + patch + text[at + chance.choice((0, 1, 9)) :]
        try:
            module = parse_generic(text, inline_aliases=True)
        except ParseError:
            outcomes.add("error")
        else:
            outcomes.add("module")
            assert print_generic(module)
    assert outcomes == {"error", "module"}


def test_nesting_works_up_to_the_limit():
    def nested(depth):
        return '"x.n"() ({\n' * depth + "}) : () -> ()\n" * depth

    module = parse_generic(print_generic(parse_generic(nested(MAX_DEPTH))))
    assert sum(1 for _ in walk(module.operations)) == MAX_DEPTH
    with pytest.raises(ParseError, match="nest more than"):
        parse_generic(nested(MAX_DEPTH + 1))


def test_unused_aliases_and_blobs_are_not_printed():
    text = '#a = 1\n#b = [#a]\n#c = 2\n"x.y"() {v = #b} : () -> ()\n'
    text += '{-# dialect_resources: {builtin: {w: "0x01"}}, external_resources: {r: {k: true}} #-}'
    printed = " ".join(print_generic(parse_generic(text)).split())
    assert printed.startswith('#a = 1 #b = [#a] "x.y"')
    assert printed.endswith("{-# external_resources: { r: { k: true } } #-}")


def test_text_is_split_outside_brackets_and_strings():
    items = ['"a,b"', "(i1, i2) -> i3", "#x<a, (d0 >= 0)>", "[1, 2]"]
    assert split_list(", ".join(items)) == items
    for attribute in (*items, "-1.0e-05 : f32", "dense<[1, 2]> : tensor<2xi8>", "@a::@b"):
        assert end_of_attribute(f"{attribute} rest", 0) == len(attribute)


@pytest.mark.parametrize(
    ("text", "extents", "element"),
    [
        ("tensor<0xi32>", ("0",), "i32"),
        ("vector<8x[8]xf32>", ("8", "[8]"), "f32"),
        ("memref<?x2xvector<4xindex>, strided<[2, 1]>, 3>", ("?", "2"), "vector<4xindex>"),
    ],
)
def test_shaped_types_come_apart_and_back(text, extents, element):
    assert (shaped(text).extents, shaped(text).element, str(shaped(text))) == (
        extents,
        element,
        text,
    )
