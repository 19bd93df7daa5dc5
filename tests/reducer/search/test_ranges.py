"""The search spends few runs, on small candidates that can compile."""

import re

from reducer.editing.hints import mentioned
from reducer.editing.view import Context, View
from reducer.ir.printer import print_generic
from reducer.moves.passes import passes
from tests.reducing import read, search


def function(lines, arguments="%v0: f32", name="@main"):
    return f"func.func {name}({arguments}) {{\n" + "\n".join(lines) + "\nreturn }\n"


def chain(names):
    return [f'%v{n + 1} = "x.{name}"(%v{n}) : (f32) -> f32' for n, name in enumerate(names)]


def has(*names):
    return lambda text: all(f'"x.{name}"' in text for name in names)


def test_a_repetitive_input_without_a_location_starts_with_a_small_candidate():
    lines = [f'"x.layer"() : () -> tensor<{n + 2}xf32>' for n in range(2000)]
    lines[1700] = '"x.layer"() : () -> tensor<7xi4>'
    module = read(function(lines))
    result, tested = search(module, lambda text: "xi4>" in text and "x.layer" in text)
    assert result.operations == 4
    assert sum(map(len, tested)) < len(print_generic(module)) / 20


def test_a_name_in_a_stack_frame_is_found_sooner():
    names = [f"{one}_{other}" for one in "abcdefghijkl" for other in "mnopqrstuvwx"]
    names[100] = "top_k"
    module = read(function(f'"x.{name}"() : () -> ()' for name in names))

    def volume(output):
        return sum(map(len, search(module, has("top_k"), first_output=output)[1]))

    assert volume("@ 0x7f00 xla::TopKExpander::Expand()") < volume("")


def test_folders_and_addresses_are_no_hints():
    output = "/tmp/x_or_1/RngExpander.cc:58] Check failed\n@ 0x7f1add00 main"
    view = View(read(function(chain(["or", "add", "rng"]))), Context(failure_output=output))
    assert mentioned(view) == {"x.rng"}


def test_a_shape_or_a_clause_never_becomes_an_argument_or_a_result():
    lines = [
        line
        for n in range(20)
        for line in (
            f'%s{n} = "y.shape"() : () -> !y.shape',
            f'%r{n} = "y.declare"(%a, %s{n}) : (!y.ref, !y.shape) -> !y.ref',
            f'%m{n} = "x.map"(%r{n}) : (!y.ref) -> !y.ref',
            f'"x.target{n}"(%m{n}) : (!y.ref) -> ()',
        )
    ]

    def compiles(text):
        signature = re.search(r"function_type = (.*), sym_name", text)
        is_plain = not signature or ("shape" not in signature[1] and signature[1].endswith("-> ()"))
        return is_plain and text.count("x.target") <= text.count("x.map")

    module = read(function(lines, "%a: !y.ref"))
    _, tested = search(module, lambda text: compiles(text) and "x.target13" in text)
    several = [text for text in tested if text.count("x.target") > 1]
    assert several and all(map(compiles, several))


def test_a_window_keeps_private_callees_whole_and_called():
    calls = [f"call @g{n}() : () -> ()" for n in range(30)]
    callees = [function([f'"x.op{n}"() : () -> ()'], "", f"private @g{n}") for n in range(30)]

    def compiles(text):
        return "func.call" in text and '"private"}> ({\n  })' not in text

    module = read(function(calls) + "".join(callees))
    result, tested = search(module, lambda text: compiles(text) and has("op21")(text))
    several = [text for text in tested if text.count("x.op") > 1]
    assert result.operations == 7 and several and all(map(compiles, several))


def test_the_links_of_a_needed_chain_are_not_searched_for_one_by_one():
    names = ["first", *["link"] * 40, "last"]
    module = read(function(chain(names)))
    result, tested = search(
        module, lambda text: has("first", "last")(text) and text.count("x.link") == 40
    )
    assert result.operations == 45 and len(tested) < 2 * len(names)


def test_an_operation_is_still_known_after_a_pass_has_run():
    module = read(function(chain(["dead", *["link"] * 12])))
    without_dead = print_generic(read(function(chain(["link"] * 12))))
    view = View(module, Context(run_passes=lambda *_: without_dead))
    after = View(next(passes(view)).replacement(), view.context)
    assert after.by_uid.keys() == view.by_uid.keys() - {view.instances["x.dead"][0].uid}


def test_a_callee_is_inlined_where_its_placeholders_hide_the_failure():
    """The failure needs an operand that is not constant, and a result that is used."""
    lines = chain([*["link"] * 60, "bad", *["link"] * 60])
    callee = (
        "func.func private @g(%v0: f32) -> f32 {\n" + "\n".join(lines) + "\nreturn %v121 : f32 }"
    )
    caller = "func.func @main(%a: f32) -> f32 { %r = call @g(%a) : (f32) -> f32  return %r : f32 }"

    def is_interesting(text):
        is_live = "func.call" not in text or text.count("x.link") == 120
        return is_live and has("bad")(text)

    result, tested = search(read(caller + callee), is_interesting)
    assert result.operations == 4 and len(tested) < 30
